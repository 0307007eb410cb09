"""Sharing what is scarce: the event loop and the workers. An owner is whoever asked for the work."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from math import inf
from time import perf_counter

QUEUED_SHARE = 0.1  # of the loop's time, for each owner, while people are playing
QUEUED_BURST_SECONDS = 0.05
PEOPLE_SECONDS = 2


class _Lines:
    """A line for each owner. Whoever is served goes behind the other owners."""

    def __init__(self) -> None:
        self.lines: dict[Hashable, deque[asyncio.Future[None]]] = {}

    def join(self, owner: Hashable) -> asyncio.Future[None]:
        turn = asyncio.get_running_loop().create_future()
        self.lines.setdefault(owner, deque()).append(turn)
        return turn

    def serve(self, owner: Hashable) -> bool:
        """False if that one had given up."""
        line = self.lines.pop(owner)
        turn = line.popleft()
        if line:
            self.lines[owner] = line
        if turn.cancelled():
            return False
        turn.set_result(None)
        return True


class FairSemaphore:
    """A few places, given to the owners in turn."""

    def __init__(self, count: int) -> None:
        self._free = count
        self._waiting = _Lines()

    async def acquire(self, owner: Hashable) -> None:
        if self._free:
            self._free -= 1
            return
        turn = self._waiting.join(owner)
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self.release()
            raise

    def release(self) -> None:
        while self._waiting.lines:
            if self._waiting.serve(next(iter(self._waiting.lines))):
                return
        self._free += 1

    @asynccontextmanager
    async def held(self, owner: Hashable) -> AsyncIterator[None]:
        await self.acquire(owner)
        try:
            yield
        finally:
            self.release()


class WorkQueue:
    """Work on the event loop that isn't a person's move: a step at a time, with the sockets read between."""

    def __init__(self) -> None:
        self._waiting = _Lines()
        self._rested_at: dict[Hashable, float] = {}
        self._people_until = -inf
        self._serving: asyncio.Task[None] | None = None
        self._arrival = asyncio.Event()

    def note_a_persons_move(self) -> None:
        self._people_until = perf_counter() + PEOPLE_SECONDS

    def turn(self, owner: Hashable) -> asyncio.Future[None]:
        """The step is all that the caller does until it next waits."""
        if self._serving is None:
            self._serving = asyncio.create_task(self._serve())
        if owner not in self._waiting.lines:
            self._arrival.set()
        return self._waiting.join(owner)

    async def _serve(self) -> None:
        while self._waiting.lines:
            began = perf_counter()
            # With no person playing there is nobody to yield to.
            limit = began + QUEUED_BURST_SECONDS if began < self._people_until else inf
            rested = self._rested_at
            owner = next((one for one in self._waiting.lines if rested.get(one, 0) <= limit), None)
            if owner is None:
                await self._rest(min(rested[one] for one in self._waiting.lines) - limit)
            elif self._waiting.serve(owner):
                await asyncio.sleep(0)
                if limit != inf:
                    rested[owner] = max(began, rested.get(owner, 0)) + (perf_counter() - began) / QUEUED_SHARE
        now = perf_counter()
        self._rested_at = {owner: moment for owner, moment in self._rested_at.items() if moment > now}
        self._serving = None

    async def _rest(self, seconds: float) -> None:
        self._arrival.clear()
        alarm = asyncio.get_running_loop().call_later(seconds + 0.001, self._arrival.set)
        await self._arrival.wait()
        alarm.cancel()
