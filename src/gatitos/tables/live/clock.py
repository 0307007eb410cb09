"""Time as it is handed to the tables, and the part of it in which this node was away."""

import asyncio
import sys
import time
from collections.abc import Callable
from functools import partial
from math import inf
from typing import Protocol

TICK_SECONDS = 0.25
STALL_SECONDS = 1
OUT_OF_TOUCH_SECONDS = 2  # less than the lease on what other nodes report


class Timer(Protocol):
    def cancel(self) -> None: ...


# Unlike `time.monotonic` on Linux and macOS, this goes on while the machine sleeps.
steady_seconds: Callable[[], float]
if sys.platform == "linux":
    steady_seconds = partial(time.clock_gettime, time.CLOCK_BOOTTIME)
elif sys.platform == "darwin":
    steady_seconds = partial(time.clock_gettime, time.CLOCK_MONOTONIC)
else:
    steady_seconds = time.monotonic


class Clock:
    """Unix time at the start, counted on from there, so that setting the system's clock moves no wait."""

    def __init__(self) -> None:
        self._offset = time.time() - steady_seconds()

    def now(self) -> float:
        return self._offset + steady_seconds()

    def keep_up_with(self, moment: float) -> None:
        """Nodes share deadlines, so all go by the one furthest ahead. To `Uptime`, a leap is an absence."""
        behind = moment - self.now()
        if behind > 0:
            self._offset += behind

    def call_at(self, moment: float, callback: Callable[[], None]) -> Timer:
        # The loop's timers count whole milliseconds, and one that fired early would find nothing due.
        delay = moment - self.now()
        return asyncio.get_running_loop().call_later(delay + 0.001 if delay > 0 else 0, callback)

    async def sleep_until(self, moment: float) -> None:
        woken = asyncio.Event()
        self.call_at(moment, woken.set)
        await woken.wait()


class Uptime:
    """We were away while the process stood still, as under a closed lid, or couldn't hear the other nodes."""

    def __init__(self, clock: Clock, shared: bool) -> None:
        self._clock = clock
        self._back_since = self._ticked_at = clock.now()
        self._in_touch_at = self._ticked_at if shared else inf
        self._timer: Timer | None = None

    def back_since(self, now: float) -> float:
        if now > self._ticked_at + STALL_SECONDS or now > self._in_touch_at + OUT_OF_TOUCH_SECONDS:
            self._back_since = self._ticked_at = now
        return self._back_since

    def note_contact(self, unbroken: bool) -> None:
        now = self._clock.now()
        self._back_since = self.back_since(now) if unbroken else now
        self._in_touch_at = now

    def tick(self) -> None:
        """Goes on by itself until `stop`."""
        now = self._clock.now()
        self.back_since(now)
        self._ticked_at = now
        self._timer = self._clock.call_at(now + TICK_SECONDS, self.tick)

    def stop(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
