"""The `--db` option, for the commands that use the server's database."""

import click

from gatitos.system.folders import data_folder

db_option = click.option(
    "--db",
    metavar="PATH_OR_URL",
    envvar="GATITOS_DB",
    show_envvar=True,
    default=lambda: str(data_folder() / "gatitos.db"),
)
