"""`gatitos play`: the game in a terminal, against bots or at a served table."""

import getpass
from contextlib import suppress
from itertools import cycle, islice

import click
from click.core import ParameterSource

from gatitos.arena.entrants import Entrant, read_entrants
from gatitos.cli.inputs import move_seconds_option, rules_option
from gatitos.cli.language import current_words, language_flags
from gatitos.engine.decks.rules import Rules
from gatitos.engine.decks.specs import dealable_sizes
from gatitos.engine.errors import GatitosError
from gatitos.locales.printable import printable
from gatitos.protocol.fields import MAX_NAME
from gatitos.system.processes import end_as_on_ctrl_c
from gatitos.tables.names import look_of
from gatitos.terminal import saves
from gatitos.terminal.local import LocalTable, unfinished_game
from gatitos.terminal.player import Leaving, Player
from gatitos.terminal.screen import Screen
from gatitos.terminal.solo_game import SoloGame

_NEW_GAME_OPTIONS = ("bots", "rules", "seed")


@click.command()
@click.argument("link", required=False)
@click.option("--bots", metavar="A,B,...", default="normal,normal,easy", show_default=True)
@rules_option
@click.option("--seed", type=int, metavar="S")
@click.option("--name", metavar="NAME")
@click.option("--resume", is_flag=True)
@click.option("--quick", is_flag=True)
@click.option("--tables", is_flag=True)
@click.option("--bot-seconds", type=click.FloatRange(0, 60), metavar="N", default=0.6, show_default=True)
@move_seconds_option
def command(
    link: str | None,
    bots: str,
    rules: Rules,
    seed: int | None,
    name: str | None,
    resume: bool,
    quick: bool,
    tables: bool,
    bot_seconds: float,
    move_seconds: float | None,
) -> None:
    player = Player(Screen(language_flags()), current_words())
    own_name = printable(name).strip()[:MAX_NAME] if name and look_of(name) else _login_name()
    if link is not None:
        _forbid_beside("LINK", *_NEW_GAME_OPTIONS, "resume", "bot_seconds", "move_seconds")
        # Slow to import, and a game against bots has no use for them.
        from gatitos.terminal.connection import Link, parse_server
        from gatitos.terminal.joining import Visit

        visit = Visit(player, own_name, name_was_given=name is not None)
        if quick:
            _forbid_beside("--quick", "tables")
            visit.quick_match(parse_server(link))
        elif tables:
            visit.list_tables(parse_server(link))
        else:
            visit.join(Link.parse(link))
        return
    if given := _given("quick", "tables"):
        raise click.UsageError(current_words().say("cli.play.needs_server", option=f"--{given[0]}"))
    if resume:
        _forbid_beside("--resume", *_NEW_GAME_OPTIONS)
    with suppress(Leaving):
        game = None if _given(*_NEW_GAME_OPTIONS) else unfinished_game(player, ask_first=not resume)
        if game is None and resume:
            raise GatitosError("nothing_to_resume")
        entrants = list(read_entrants(bots))
        if not _given("bots"):
            entrants = _fitted(entrants, rules)
        game = game or (SoloGame.deal(own_name, entrants, rules, seed), saves.new_game_name())
        if any(":" in level for level in game[0].levels):
            end_as_on_ctrl_c()
        LocalTable(player, *game, bot_seconds, move_seconds).play()


def _fitted(bots: list[Entrant], rules: Rules) -> list[Entrant]:
    """The usual bots, or as many of them as the deck seats."""
    players = min(dealable_sizes(rules), key=lambda size: abs(size - 1 - len(bots)))
    return list(islice(cycle(bots), players - 1))


def _given(*options: str) -> list[str]:
    source_of = click.get_current_context().get_parameter_source
    return [option for option in options if source_of(option) is not ParameterSource.DEFAULT]


def _forbid_beside(cause: str, *options: str) -> None:
    if given := _given(*options):
        flag = "--" + given[0].replace("_", "-")
        raise click.UsageError(current_words().say("cli.play.conflict", option=flag, cause=cause))


def _login_name() -> str:
    try:
        return printable(getpass.getuser()).capitalize()[:MAX_NAME]
    except (KeyError, OSError):  # an account with no name
        return current_words().say("terminal.nameless")
