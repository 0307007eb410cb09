"""A table that is already playing, with one person at it."""

from collections.abc import Callable, Generator

from gatitos.tables.model import seating
from gatitos.tables.model.hosting import empty_table
from gatitos.tables.model.table import Table
from gatitos.tables.modes.mode import SoloStart


def solo_table(start: SoloStart, key: str, now: Callable[[], float]) -> Generator[None, None, Table]:
    """In steps, since the game may have a long past."""
    table = empty_table(start.rules, start.settings, now())
    players = table.state.players
    seating.add_person(table, start.name, start.avatar, key)
    for bot in start.bots:
        seating.add_bot(table, bot.level, bot.name)
        players[-1].rival = bot.rival or players[-1].rival
    players.insert(start.seat, players.pop(0))
    for player, count in zip(players, start.rules.extra_defuses or (), strict=False):
        player.extra_defuses = count
    table.set_round(start.game, now())
    yield from table.replay_in_steps(start.moves)
    table.since = now()
    if table.running_game().must_resolve:
        table.close_window(table.since)
    return table
