"""Games that start with no host's word: one that the players call for, and a quick match's."""

from contextlib import suppress

from gatitos.engine.decks.rules import Rules
from gatitos.engine.errors import GatitosError
from gatitos.tables.model import hosting, seating
from gatitos.tables.model.playing import own_seat
from gatitos.tables.model.presence import Attendance
from gatitos.tables.model.table import Table
from gatitos.tables.modes import quick_match
from gatitos.tables.state import START_WAIT_SECONDS, Player, Settings

FILLING_BOT = "normal"


def call(table: Table, player: Player, attendance: Attendance, now: float) -> None:
    own_seat(table, player)
    state = table.edit()
    if table.mode.is_part_of_a_contest:
        raise GatitosError("tournament_table")
    if table.status != "over":
        raise GatitosError("game_in_progress" if table.referee else "not_started")
    staying = sum(not one.left for one in state.players) + len(state.queue)
    if table.mode.fixed_seats is None:
        hosting.check_enough_players(table, staying)
    player.ready = True
    if all(one.ready or one.id in attendance.away for one in state.players if one.is_person):
        _start(table, attendance, now)
    elif state.start_wait is None:
        table.start_in(START_WAIT_SECONDS, now)


def call_off(table: Table, player: Player, attendance: Attendance) -> None:
    """The host's word goes for everyone."""
    if table.status == "over":
        state = table.edit()
        for one in state.players if player.id == attendance.host else [player]:
            one.ready = False
        if not any(one.ready for one in state.players):
            state.start_wait = None


def start_if_due(table: Table, attendance: Attendance, now: float) -> None:
    state = table.state
    if table.starts_at is not None and now >= table.starts_at:
        table.edit().start_wait = None
        wanted = any(one.is_person and (one.ready or table.status == "lobby") for one in state.players)
        if wanted or table.mode.is_part_of_a_contest:
            with suppress(GatitosError):  # too few are left: the lobby says so
                _start(table, attendance, now)


def _start(table: Table, attendance: Attendance, now: float) -> None:
    state, seats = table.state, table.mode.fixed_seats
    if seats is not None:
        # A stranger who has gone isn't coming back.
        gone = attendance.away if table.status == "over" else attendance.hung_up
        for player in list(state.players):
            if player.id in gone and not player.ready:
                seating.remove(table, player)
        hosting.back_to_lobby(table, now)
        if not any(player.is_person for player in state.players):
            return
        while len(state.players) < seats:
            seating.add_bot(table, FILLING_BOT)
    hosting.start_game(table, now)


def quick_table(code: str, now: float) -> Table:
    table = hosting.empty_table(Rules(), Settings(turn_seconds=quick_match.TURN_SECONDS), now)
    table.code, table.state.kind = code, "quick"
    return table


def is_gathering(table: Table) -> bool:
    return table.mode.gathers_strangers and table.state.last_game is None and table.status == "lobby"


def sit_for_quick_match(table: Table, name: str, avatar: int | None, key: str, now: float) -> int | None:
    state = table.edit()
    if not state.players:
        table.start_in(START_WAIT_SECONDS, now)
    seat = seating.add_person(table, name, avatar, key)
    if len(state.players) == table.mode.fixed_seats:
        hosting.start_game(table, now)
    return seat
