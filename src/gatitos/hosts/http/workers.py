"""Other processes, for thinking that would hold up the event loop: compiled code keeps the GIL."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Hashable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import Any, TypeVar

from gatitos.engine.errors import GatitosError
from gatitos.hosts.http import coming_engine
from gatitos.system.processes import available_cores
from gatitos.tables.live.fair_queues import FairSemaphore

T = TypeVar("T")

MAX_WORKERS = 8
NICENESS = 19
SPAWN = multiprocessing.get_context("spawn")


def spare_cores() -> int:
    return min(MAX_WORKERS, max(1, available_cores() - 1))


class Workers:
    """They start when first needed, and again if one dies or the compiled engine comes."""

    def __init__(self, count: int, prepare: Callable[[], None] | None = None) -> None:
        self._count = count
        self._prepare = prepare
        self._semaphore = FairSemaphore(count)
        self._pool: ProcessPoolExecutor | None = None
        self._has_new_engine = False
        self._closed = False
        # Nothing is ever sent: a worker leaves when our end closes, as it does if we are killed.
        self._their_end, self._our_end = SPAWN.Pipe(duplex=False)

    async def run(self, owner: Hashable, function: Callable[..., T], *arguments: Any) -> T:
        """Owners get them in turn."""
        await self._semaphore.acquire(owner)
        work = asyncio.create_task(self._try_twice(function, arguments))
        work.add_done_callback(self._finished)
        return await asyncio.shield(work)  # a worker stays busy, though its caller gives up

    def _finished(self, work: asyncio.Task[Any]) -> None:
        self._semaphore.release()
        if not work.cancelled():
            work.exception()

    async def _try_twice(self, function: Callable[..., T], arguments: tuple[Any, ...]) -> T:
        for _ in range(2):
            if self._closed:
                raise GatitosError("server_stopping")
            if not self._has_new_engine and coming_engine.has_come():
                self._has_new_engine = True
                self._retire()
            if self._pool is None:
                self._pool = ProcessPoolExecutor(self._count, SPAWN, _begin, (self._their_end, self._prepare))
            pool = self._pool
            try:
                return await asyncio.get_running_loop().run_in_executor(pool, function, *arguments)
            except BrokenProcessPool:
                if self._pool is pool:
                    self._pool = None
        raise GatitosError("worker_failed")

    def close(self) -> None:
        """Ends them at once, whatever they are doing."""
        self._closed = True
        self._our_end.close()
        self._their_end.close()
        self._retire()

    def _retire(self) -> None:
        """Those at work finish it first."""
        if self._pool is not None:
            self._pool.shutdown(wait=False)
            self._pool = None


def _begin(lifeline: Any, prepare: Callable[[], None] | None) -> None:
    def leave_with_the_server() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    if sys.platform != "win32":
        os.nice(NICENESS)
    threading.Thread(target=leave_with_the_server, daemon=True).start()
    if prepare is not None:
        prepare()
