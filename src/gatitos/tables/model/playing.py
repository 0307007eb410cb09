"""What a seated player does during a game."""

from math import ceil
from typing import cast

from gatitos.engine.errors import GatitosError
from gatitos.engine.formats.shapes import Move
from gatitos.engine.reading import read_object
from gatitos.tables.model.deadlines import countdown, idle_since
from gatitos.tables.model.presence import Attendance
from gatitos.tables.model.table import Table
from gatitos.tables.modes import is_alone
from gatitos.tables.state import Player


def own_seat(table: Table, player: Player) -> int:
    seat = table.seat_of(player.id)
    if seat is None:
        raise GatitosError("not_seated")
    return seat


def make_move(table: Table, player: Player, seq: int, move: object, now: float) -> None:
    fields = read_object(move, "move")
    seat = own_seat(table, player)
    if fields.setdefault("seat", seat) != seat:
        raise GatitosError("not_your_seat")
    if seq != table.seq:
        raise GatitosError("stale")
    table.running_game()
    if table.state.settings.paused:
        raise GatitosError("paused")
    table.make(cast(Move, fields), now)
    if table.seq != seq:  # a seat that came back by passing would show that it had passed
        take_seat_back(table, player)


def take_seat_back(table: Table, player: Player) -> None:
    if player.hurried:
        table.edit()
        player.hurried = False


def hurry(table: Table, player: Player, attendance: Attendance, now: float) -> None:
    own_seat(table, player)
    referee = table.running_game()
    clock = countdown(table, attendance)
    if clock is None or clock[0] != "idle":
        raise GatitosError("nobody_to_hurry")
    left = idle_since(table, attendance) + clock[1] - now
    if left > 0:
        raise GatitosError("too_soon", count=ceil(left))
    if table.state.settings.paused:
        table.edit().settings.paused = False
        table.since = now
    elif referee.in_window:
        table.close_window(now)  # naming the idle seat would tell who had passed
    else:
        table.edit().players[referee.awaited()[0]].hurried = True


def hold(table: Table, player: Player, seconds: float, now: float) -> None:
    """Puts off the start of the present wait, for bots and clocks alike. It runs out if it isn't renewed."""
    table.running_game()
    if not is_alone(table.state, player.id):
        raise GatitosError("others_are_waiting")
    game = table.edit().round
    assert game is not None
    game.held_for = seconds
    table.since = max(now + seconds, table.shown_at)


def may_have_hints(table: Table, player_id: int | None) -> bool:
    people = [player.id for player in table.state.players if player.bot is None]
    is_helped = any(player.hints and player.id == player_id for player in table.state.players)
    return table.status == "playing" and (people == [player_id] or is_helped) and table.mode.gives_hints


def add_entropy(table: Table, player: Player, entropy: str) -> None:
    table.edit()
    player.entropy = entropy.strip().lower()
