"""When something happens by itself at a table. Every time here follows from public facts alone."""

from math import inf

from gatitos.protocol.tables import ClockKind
from gatitos.tables.model.helping import window_seconds
from gatitos.tables.model.presence import Attendance
from gatitos.tables.model.table import Table
from gatitos.tables.state import Player

WINDOW_SHARE = 0.6  # bots answer a window sooner than they take a turn
GRACES_IN_A_PAUSE = 10
# Two nodes that disagree on who is there must not stop and start a clock at full speed.
STOPPING_SECONDS = 0.25


def has_stand_in(player: Player, attendance: Attendance) -> bool:
    return player.bot is None and (player.left or player.id in attendance.stood_in_for)


def is_played_by_bot(player: Player, attendance: Attendance) -> bool:
    return player.bot is not None or has_stand_in(player, attendance)


def is_running(table: Table) -> bool:
    return table.status == "playing" and not table.state.settings.paused


def bots_to_act(table: Table, attendance: Attendance) -> list[int]:
    if not is_running(table):
        return []
    players = table.state.players
    if not attendance.stood_in_for and not any(player.bot or player.left for player in players):
        return []
    referee = table.running_game()
    awaited = referee.awaited()
    return [  # a stand-in spends nobody's now cards
        seat
        for seat in referee.waiting()
        if players[seat].bot is not None or (seat in awaited and has_stand_in(players[seat], attendance))
    ]


def bots_due(table: Table) -> float:
    settings = table.state.settings
    delay = settings.bot_seconds
    if table.running_game().in_window:
        delay *= WINDOW_SHARE
        if settings.nope_seconds is not None:
            delay = min(delay, settings.nope_seconds / 2)
    return table.since + delay


def is_clock_stopped(table: Table) -> bool:
    return table.state.round is not None and table.state.round.clock_stopped


def idle_since(table: Table, attendance: Attendance) -> float:
    return max(table.since, attendance.break_ended)


def countdown(table: Table, attendance: Attendance) -> tuple[ClockKind, float] | None:
    """The kind and length of the clock that began at `table.since`."""
    referee, settings, players = table.referee, table.state.settings, table.state.players
    if referee is None or referee.over:
        return None
    if settings.paused:
        return "idle", settings.grace_seconds * GRACES_IN_A_PAUSE
    if is_clock_stopped(table):
        return None
    if referee.in_window:
        seconds = window_seconds(table.state)
        if seconds is not None:
            return "nope", seconds
    elif is_played_by_bot(players[referee.awaited()[0]], attendance):
        return None
    if settings.turn_seconds is not None:
        return "turn", settings.turn_seconds
    people = 0
    for player in players:
        people += player.bot is None and not player.left  # quicker than `is_person`
    return ("idle", settings.grace_seconds) if people > 1 else None


def clock_due(table: Table, attendance: Attendance) -> float:
    """When it runs out, stops for want of players, or starts again."""
    if is_clock_stopped(table) and is_running(table):
        return table.since if attendance.watched else inf
    clock = countdown(table, attendance)
    if clock is None or clock[0] == "idle":
        return inf
    return table.since + (min(clock[1], STOPPING_SECONDS) if attendance.deserted else clock[1])


def next_due(table: Table, attendance: Attendance) -> float:
    if table.starts_at is not None:
        return table.starts_at
    return min(clock_due(table, attendance), bots_due(table) if bots_to_act(table, attendance) else inf)
