"""Other processes, for thinking that would hold up the event loop: compiled code keeps the GIL."""

import asyncio
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from gatitos.engine.errors import GatitosError
from gatitos.system.processes import available_cores, when_parent_ends

T = TypeVar("T")

MAX_WORKERS = 8
NICENESS = 19
SPAWN = multiprocessing.get_context("spawn")


def spare_cores() -> int:
    return min(MAX_WORKERS, max(1, available_cores() - 1))


class Workers:
    """They start when first needed, and again if one dies."""

    def __init__(self, count: int, prepare: Callable[[], None] | None = None) -> None:
        self._count = count
        self._prepare = prepare
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, function: Callable[..., T], *arguments: Any) -> T:
        if self._pool is None:
            self._pool = ProcessPoolExecutor(self._count, SPAWN, _begin, (self._prepare,))
        pool = self._pool
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, function, *arguments)
        except BrokenProcessPool:
            if self._pool is pool:
                self.close()
            raise GatitosError("worker_failed") from None

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


def _begin(prepare: Callable[[], None] | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    if sys.platform != "win32":
        os.nice(NICENESS)
    when_parent_ends(lambda: os._exit(0))
    if prepare is not None:
        prepare()
