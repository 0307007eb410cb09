"""A process of its own for reviews."""

from functools import partial
from typing import Any

from gatitos.api.reviews import write_review
from gatitos.hosts.http import coming_engine
from gatitos.hosts.http.workers import SPAWN, Workers

_progress: Any = None  # in the worker: the number that it shares with the server


class ProcessReviewer:
    def __init__(self) -> None:
        self._progress = SPAWN.RawValue("d", 0)
        self._worker = Workers(1, partial(_share, self._progress))

    @property
    def progress(self) -> float:
        return float(self._progress.value)

    async def review(self, owner: str, record: str) -> str:
        await coming_engine.wait_for_it()  # without it, the review that is kept would be a rough one
        try:
            return await self._worker.run(owner, _review_in_worker, record)
        finally:
            self._progress.value = 0

    def close(self) -> None:
        self._worker.close()


def _share(progress: Any) -> None:
    global _progress
    _progress = progress


def _review_in_worker(record: str) -> str:
    return write_review(record, partial(setattr, _progress, "value"))
