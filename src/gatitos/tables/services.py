"""What the tables of one node are handed: the store, the time, somewhere to think, and counters."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from typing import Any, Protocol

from gatitos.engine.errors import GatitosError
from gatitos.storage.store import Store
from gatitos.tables.autoplay import Thinker

Counts = defaultdict[str, float]

log = logging.getLogger(__name__)


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    """Unix time, since deadlines are stored and shared between nodes."""

    def now(self) -> float:
        return time.time()

    def call_at(self, moment: float, callback: Callable[[], None]) -> Timer:
        # The loop's timers count whole milliseconds, and one that fired early would find nothing due.
        delay = moment - self.now()
        return asyncio.get_running_loop().call_later(delay + 0.001 if delay > 0 else 0, callback)

    async def sleep_until(self, moment: float) -> None:
        woken = asyncio.Event()
        self.call_at(moment, woken.set)
        await woken.wait()


@dataclass
class Services:
    store: Store
    think: Thinker
    clock: Clock = field(default_factory=Clock)
    counts: Counts = field(default_factory=lambda: defaultdict(int))
    tasks: set[asyncio.Task[Any]] = field(default_factory=set)

    def in_background(self, work: Coroutine[Any, Any, object]) -> None:
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self.tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error is not None and not isinstance(error, GatitosError):  # those are logged where they arise
            log.error("task_failed", exc_info=error)
