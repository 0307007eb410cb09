"""Wakes a room when a bot, a clock or someone's absence is due."""

import asyncio
import logging
from collections.abc import Callable
from math import inf
from typing import Protocol, TypeVar

from gatitos.engine.formats.shapes import Move, View
from gatitos.storage.store import StoreUnavailableError
from gatitos.tables.live.clock import Timer
from gatitos.tables.live.resources import Resources
from gatitos.tables.model import autoplay, deadlines
from gatitos.tables.model.presence import Attendance
from gatitos.tables.model.table import Table

T = TypeVar("T")
RETRY_SECONDS = 0.5

log = logging.getLogger(__name__)


class Scheduled(Protocol):
    """A room, as its scheduler sees it."""

    table: Table
    resources: Resources
    attendance: Attendance
    attendance_until: float
    closed_because: str | None
    owner: str

    @property
    def is_attended(self) -> bool: ...

    async def run(self, action: Callable[[Table, float], T], *, trusting: bool = False) -> T: ...


class Scheduler:
    def __init__(self, room: Scheduled) -> None:
        self._room = room
        self._timer: Timer | None = None
        self._wakes_at = inf
        self._not_before = 0.0
        self._awake = False

    def schedule(self) -> None:
        room = self._room
        if not self._awake and room.closed_because is None:
            moment = max(self._not_before, min(self._next_action(), room.attendance_until))
            if moment < self._wakes_at:  # waking for nothing is cheaper than a new timer at every move
                self.cancel()
                self._wakes_at = moment
                self._timer = room.resources.clock.call_at(moment, self._wake)

    def _next_action(self) -> float:
        table, attendance = self._room.table, self._room.attendance
        moment = deadlines.next_due(table, attendance)
        if moment != inf and autoplay.slow_bots(table, attendance):
            return min(moment, autoplay.thinking_begins(table))
        return moment

    def cancel(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer = None
        self._wakes_at = inf

    def _wake(self) -> None:
        self.cancel()
        room = self._room
        if room.resources.clock.now() < min(self._next_action(), room.attendance_until):
            self.schedule()
        else:
            self._awake = True
            room.resources.in_background(self._act())

    async def _act(self) -> None:
        room = self._room
        try:
            seq, views = await self._in_turn(self._act_or_ask)
            if views:
                thoughts = await self._think(views)
                await self._in_turn(
                    lambda table, now: (
                        autoplay.act_if_due(table, room.attendance, thoughts, now)
                        if table.seq == seq
                        else None
                    )
                )
        except Exception as error:
            self._not_before = room.resources.clock.now() + RETRY_SECONDS
            if room.closed_because is None and not isinstance(error, StoreUnavailableError):
                log.exception("autoplay_failed", extra={"table": room.table.code})
        self._awake = False
        self.schedule()

    async def _in_turn(self, action: Callable[[Table, float], T]) -> T:
        room = self._room
        await room.resources.work_queue.turn((room.owner, room.is_attended))
        return await room.run(action, trusting=True)

    def _act_or_ask(self, table: Table, now: float) -> tuple[int, dict[int, tuple[View, int]]]:
        """Acts at once, unless slow bots must think first: then gives each one's view and seed."""
        slow = autoplay.slow_bots(table, self._room.attendance)
        if not slow:
            autoplay.act_if_due(table, self._room.attendance, {}, now)
        elif now >= self._next_action():
            referee = table.running_game()
            return table.seq, {seat: (referee.view(seat), autoplay.bot_seed(table, seat)) for seat in slow}
        return table.seq, {}

    async def _think(self, views: dict[int, tuple[View, int]]) -> dict[int, Move]:
        resources, table = self._room.resources, self._room.table
        now, in_window = resources.clock.now(), table.running_game().in_window
        # How long it needs depends on its cards, so it moves at a moment that is fixed beforehand.
        answer_at = max(deadlines.bots_due(table), now + autoplay.LEAST_THINKING_SECONDS)
        moves = await asyncio.gather(
            *[
                autoplay.think_in_time(resources.think, self._room.owner, view, seed, answer_at - now)
                for view, seed in views.values()
            ]
        )
        await resources.clock.sleep_until(answer_at)
        if not in_window:  # in a window, only a bot with a Nope can be late
            resources.counts["bots_late"] += moves.count(None)
        return {seat: move for seat, move in zip(views, moves, strict=True) if move is not None}
