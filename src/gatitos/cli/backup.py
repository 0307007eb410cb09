"""`gatitos backup`: a copy of the database, safe to make while it is being served."""

from pathlib import Path

import click

from gatitos.cli.database import db_option
from gatitos.cli.language import current_words
from gatitos.storage.backup import back_up


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@db_option
def command(file: Path, db: str) -> None:
    back_up(db, file)
    print(current_words().say("backup.done", place=file))
