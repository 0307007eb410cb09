"""A helping hand for one seat: more time, hints, extra Defuses, or a share of someone's device."""

from gatitos.engine.errors import GatitosError
from gatitos.protocol.requests import SeatChanges
from gatitos.tables.model import deck
from gatitos.tables.model.table import Table
from gatitos.tables.state import Player, TableState

MORE_SECONDS = 5
SECONDS_TO_PASS_A_DEVICE = 7


def help_player(table: Table, player: Player, changes: SeatChanges) -> None:
    if not player.is_person and (changes.more_time or changes.hints):
        raise GatitosError("help_for_people")
    if changes.extra_defuses is not None:
        deck.give_extra_defuses(table, player, changes.extra_defuses)
    table.edit()
    if changes.more_time is not None:
        player.more_time = changes.more_time
    if changes.hints is not None:
        player.hints = changes.hints


def share_device(table: Table, owner: Player, guest: Player) -> None:
    table.edit()
    owner.device = guest.device = owner.device or guest.id


def shares_device(state: TableState, player: Player) -> bool:
    if not player.device or player.left:
        return False
    return any(one.device == player.device and one is not player and not one.left for one in state.players)


def window_seconds(state: TableState) -> float | None:
    """It goes by who sits at the table, and never by what they hold."""
    seconds = state.settings.nope_seconds
    if not seconds:
        return seconds
    more_time = shared = False
    for player in state.players:
        more_time = more_time or (player.more_time and not player.left)
        shared = shared or (player.device != 0 and shares_device(state, player))
    return seconds + MORE_SECONDS * more_time + SECONDS_TO_PASS_A_DEVICE * shared
