"""What the tables of one node are handed: the store, the time, somewhere to think, and counters."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Coroutine, Generator
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast

from gatitos.engine.errors import GatitosError
from gatitos.storage.store import Store
from gatitos.tables.live.clock import Clock, Uptime
from gatitos.tables.live.fair_queues import WorkQueue
from gatitos.tables.model.autoplay import Thinker

T = TypeVar("T")
Counts = defaultdict[str, float]

log = logging.getLogger(__name__)


@dataclass
class Resources:
    store: Store
    think: Thinker
    clock: Clock = field(default_factory=Clock)
    counts: Counts = field(default_factory=lambda: defaultdict(int))
    tasks: set[asyncio.Task[Any]] = field(default_factory=set)
    work_queue: WorkQueue = field(default_factory=WorkQueue)
    listed: set[str] = field(default_factory=set)  # rooms on offer that the open list has yet to look at
    unheard_until: dict[str, float] = field(
        default_factory=dict
    )  # by table, whose guests a browser can't hear

    def __post_init__(self) -> None:
        self.uptime = Uptime(self.clock, self.store.shared)

    async def in_steps(self, work: Generator[None, None, T], owner: str) -> T:
        """Long work on the event loop, which yields wherever it can be put down."""
        while True:
            try:
                next(work)
            except StopIteration as done:
                return cast(T, done.value)
            await self.work_queue.turn((owner, "steps"))

    def in_background(self, work: Coroutine[Any, Any, object]) -> None:
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self.tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error is not None and not isinstance(error, GatitosError):  # those are logged where they arise
            log.error("task_failed", exc_info=error)
