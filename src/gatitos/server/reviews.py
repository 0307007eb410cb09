"""Reviews of finished games: one at a time in a process of their own, behind a short queue, and kept."""

import asyncio
import json
import logging
from functools import partial
from typing import Any

from gatitos.engine.errors import GatitosError
from gatitos.review import review_game
from gatitos.server.workers import SPAWN, Workers
from gatitos.storage.store import StoredGame
from gatitos.tables.services import Services
from gatitos.tables.table import to_json

log = logging.getLogger(__name__)

_progress: Any = None  # in the worker: the number that it shares with the server


class Reviews:
    def __init__(self, services: Services, limit: int) -> None:
        self._services = services
        self._limit = limit
        self._progress = SPAWN.RawValue("d", 0)
        self._worker = Workers(1, partial(_share, self._progress))
        self._turn = asyncio.Lock()
        self._failures: dict[str, GatitosError] = {}  # each is kept until someone is told of it
        self.queue: list[str] = []

    def progress(self, game: StoredGame) -> float:
        """Queues the game if need be. Its review is in the store once it is done."""
        if game.id in self._failures:
            raise self._failures.pop(game.id)
        if game.id not in self.queue:
            if len(self.queue) >= self._limit:
                raise GatitosError("too_many_reviews")
            self.queue.append(game.id)
            self._services.in_background(self._review(game))
        return round(self._progress.value, 2) if self.queue[0] == game.id else 0

    def close(self) -> None:
        self._worker.close()

    async def _review(self, game: StoredGame) -> None:
        store = self._services.store
        async with self._turn:
            try:
                latest = await store.load_game(game.id)
                if latest is not None and latest.review is None:  # else it was done while it waited
                    await store.save_review(game.id, await self._worker.run(_review_in_worker, game.record))
                    self._services.counts["reviews"] += 1
            except GatitosError as error:
                self._failures[game.id] = GatitosError(error.code, **error.details)  # without its frames
            except Exception:
                log.exception("review_failed")
                self._failures[game.id] = GatitosError("worker_failed")
            finally:
                self._progress.value = 0
                self.queue.remove(game.id)


def _share(progress: Any) -> None:
    global _progress
    _progress = progress


def _review_in_worker(record: str) -> str:
    return to_json(review_game(json.loads(record), partial(setattr, _progress, "value")))
