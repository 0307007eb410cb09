"""`gatitos table`: a browser on a table with your bots at it, to play against or to watch."""

import tempfile
from contextlib import ExitStack
from pathlib import Path

import click

from gatitos.arena.entrants import read_entrants
from gatitos.arena.seated import SeatedBot
from gatitos.cli.inputs import move_seconds_option, rules_option
from gatitos.cli.language import current_words
from gatitos.engine.decks.rules import Rules
from gatitos.engine.decks.specs import dealable_sizes
from gatitos.engine.errors import GatitosError
from gatitos.system.processes import end_as_on_ctrl_c


@click.command()
@click.option("--bots", metavar="A,B,...", required=True)
@click.option("--watch", is_flag=True)
@rules_option
@click.option("--bot-seconds", type=click.FloatRange(0, 60), metavar="N", default=0.9, show_default=True)
@move_seconds_option
@click.option("--no-browser", is_flag=True)
def command(
    bots: str, watch: bool, rules: Rules, bot_seconds: float, move_seconds: float | None, no_browser: bool
) -> None:
    # aiohttp is slow to import, and --help needs none of it.
    from gatitos.api.config import Config
    from gatitos.cli.bot_table import BotTable
    from gatitos.hosts.http.addresses import LOOPBACK
    from gatitos.hosts.http.logs import start_logging
    from gatitos.hosts.http.running import serve

    entrants, words = read_entrants(bots), current_words()
    sizes = [size - (not watch) for size in dealable_sizes(rules)]
    if len(entrants) not in sizes:
        raise GatitosError(
            "bots_to_watch" if watch else "bots_to_play", low=sizes[0], high=sizes[-1], count=len(entrants)
        )
    end_as_on_ctrl_c()
    start_logging("warning")
    with ExitStack() as cleanup:
        seated = [cleanup.enter_context(SeatedBot(entrant, move_seconds, words)) for entrant in entrants]
        folder = cleanup.enter_context(tempfile.TemporaryDirectory())
        settings = {"rules": rules.to_dict(), "bot_seconds": bot_seconds}
        config = Config(str(Path(folder, "table.db")), LOOPBACK, 0, listing=False, quick_match=False)
        table = BotTable(seated, settings, watch, not no_browser, words)
        serve(config, table)
    if table.failure is not None:
        raise table.failure
