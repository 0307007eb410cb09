"""Reviews of finished games: one at a time, for each address in turn, and kept."""

import json
import logging
from collections.abc import Callable
from typing import Protocol

from gatitos.api.config import Limits
from gatitos.engine.errors import GatitosError
from gatitos.review import review_game
from gatitos.review.analysis import METHOD
from gatitos.tables.live.fair_queues import FairSemaphore
from gatitos.tables.live.resources import Resources
from gatitos.tables.model.table import to_json

MAX_FAILURES = 100

log = logging.getLogger(__name__)


def write_review(record: str, progress: Callable[[float], None]) -> str:
    return to_json(review_game(json.loads(record), progress))


def is_current(review: str | None) -> bool:
    """One by an earlier method may say what is untrue, so it is made again."""
    return review is not None and review.startswith(f'{{"method":{METHOD},')


class Reviewer(Protocol):
    """Runs `write_review` where it holds up no move."""

    @property
    def progress(self) -> float:
        """Of the review that is running; 0 between reviews."""

    async def review(self, owner: str, record: str) -> str: ...

    def close(self) -> None: ...


class Reviews:
    def __init__(self, resources: Resources, limits: Limits, reviewer: Reviewer) -> None:
        self._resources = resources
        self._limits = limits
        self._reviewer = reviewer
        self._semaphore = FairSemaphore(1)
        self._running: str | None = None
        self._failures: dict[str, GatitosError] = {}  # each is kept until someone is told of it
        self.queue: dict[str, str] = {}  # the address that asked, by game

    def progress(self, game_id: str, address: str) -> float:
        """Queues the game if need be. Its review is in the store once it is done."""
        if game_id in self._failures:
            raise self._failures.pop(game_id)
        if game_id not in self.queue:
            own = sum(asker == address for asker in self.queue.values())
            if len(self.queue) >= self._limits.queued_reviews or own >= self._limits.reviews_per_address:
                raise GatitosError("too_many_reviews")
            self.queue[game_id] = address
            self._resources.in_background(self._review(game_id, address))
        return round(self._reviewer.progress, 2) if self._running == game_id else 0

    def close(self) -> None:
        self._reviewer.close()

    async def _review(self, game_id: str, address: str) -> None:
        store = self._resources.store
        async with self._semaphore.held(address):
            self._running = game_id
            try:
                latest = await store.load_game(game_id)
                if latest is not None and not is_current(latest.review):  # else it was done while it waited
                    review = await self._reviewer.review(address, latest.record)
                    await store.save_review(game_id, review)
                    self._resources.counts["reviews"] += 1
            except GatitosError as error:
                self._fail(game_id, GatitosError(error.code, **error.details))  # without its frames
            except Exception:
                log.exception("review_failed")
                self._fail(game_id, GatitosError("worker_failed"))
            finally:
                self._running = None
                del self.queue[game_id]

    def _fail(self, game_id: str, error: GatitosError) -> None:
        self._failures[game_id] = error
        if len(self._failures) > MAX_FAILURES:
            del self._failures[next(iter(self._failures))]
