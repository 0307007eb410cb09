"""The moves that nobody sends: bots', stand-ins', and those of a clock that has run out."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from hashlib import sha256

from gatitos.bots import LIVE_PLAYOUTS, make_bot
from gatitos.bots.rivals import RIVALS
from gatitos.engine.formats.shapes import Move, View
from gatitos.tables.model import deadlines, next_game
from gatitos.tables.model.presence import Attendance
from gatitos.tables.model.table import Table

STAND_IN = "normal"
SLOW_LEVEL = "hard"
# It starts this long before its move is due, and is always given the least.
LEAST_THINKING_SECONDS = 0.2
TURN_THINKING_SECONDS = 0.7

# For a table's owner, gives a level's move for a view and a seed, off the event loop.
Thinker = Callable[[str, str, View, int], Awaitable[Move]]

log = logging.getLogger(__name__)


def choose_move(level: str, view: View, seed: int, playouts: int = LIVE_PLAYOUTS) -> Move:
    return make_bot(level, seed, playouts).choose(view)


def thinking_begins(table: Table) -> float:
    in_window = table.running_game().in_window
    return deadlines.bots_due(table) - (LEAST_THINKING_SECONDS if in_window else TURN_THINKING_SECONDS)


def bot_seed(table: Table, seat: int) -> int:
    """The same on every node, and unguessable, so that nobody can foretell where a bot hides a kitten."""
    assert table.state.round is not None
    digest = sha256(b"bot %d %d " % (table.seq, seat) + table.state.round.seed).digest()
    return int.from_bytes(digest[:7])


def slow_bots(table: Table, attendance: Attendance) -> list[int]:
    """Never one that nobody waits for: the time that it took would show that it holds a now card."""
    return [
        seat
        for seat in deadlines.bots_to_act(table, attendance)
        if table.state.players[seat].bot == SLOW_LEVEL and seat in table.running_game().awaited()
    ]


async def think_in_time(think: Thinker, owner: str, view: View, seed: int, seconds: float) -> Move | None:
    """None if the slow bot is late or fails."""
    if view["phase"] == "nope" and len(view["legal"]) == 1:
        return view["legal"][0]
    try:
        async with asyncio.timeout(seconds):
            move = await think(owner, SLOW_LEVEL, view, seed)
    except TimeoutError:
        return None
    except Exception:
        log.exception("bot_failed")
        return None
    return move if move in view["legal"] else None


def act_if_due(table: Table, attendance: Attendance, thoughts: dict[int, Move], now: float) -> None:
    """`thoughts` holds the slow bots' moves, by seat; a slow bot without one plays by instinct."""
    next_game.start_if_due(table, attendance, now)
    seq = table.seq
    seats = deadlines.bots_to_act(table, attendance)
    if seats and now >= deadlines.bots_due(table):
        for seat in seats:
            move = _set_by_mode(table, seat) or thoughts.get(seat) or _quick_move(table, seat)
            table.make(move, now, chosen=table.state.players[seat].bot is not None)
            if table.seq != seq:
                return
    if now < deadlines.clock_due(table, attendance):
        return
    if attendance.deserted or deadlines.is_clock_stopped(table):
        _stop_or_start_clock(table, now)
    else:
        _time_out(table, now)


def _stop_or_start_clock(table: Table, now: float) -> None:
    """The stop is stored, so that it holds on every node and after the table has left memory."""
    game = table.edit().round
    assert game is not None
    game.clock_stopped = not game.clock_stopped
    if not game.clock_stopped:
        table.since = now


def _time_out(table: Table, now: float) -> None:
    referee = table.running_game()
    if referee.in_window:
        table.close_window(now)
        return
    seat = referee.awaited()[0]
    draw: Move = {"seat": seat, "do": "draw"}
    table.make(draw if draw in referee.legal(seat) else _quick_move(table, seat), now, chosen=False)


def _quick_move(table: Table, seat: int) -> Move:
    legal = table.running_game().legal(seat)
    if len(legal) == 1:
        return legal[0]
    player = table.state.players[seat]
    level = player.rival if player.rival in RIVALS else player.bot
    view = table.running_game().view(seat)
    try:
        return choose_move(level or STAND_IN, view, bot_seed(table, seat), playouts=0)
    except Exception:
        log.exception("bot_failed")
        return legal[0]


def _set_by_mode(table: Table, seat: int) -> Move | None:
    game, bots = table.state.round, [player.bot is not None for player in table.state.players]
    return table.mode.bot_move(game, table.running_game(), seat, bots) if game and bots[seat] else None
