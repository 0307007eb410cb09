"""The `--db` option, for the commands that use the server's database."""

import click
from platformdirs import user_data_path

db_option = click.option(
    "--db",
    metavar="PATH_OR_URL",
    envvar="GATITOS_DB",
    show_envvar=True,
    default=lambda: str(user_data_path("gatitos", appauthor=False) / "gatitos.db"),
)
