"""Where a device thinks: searches and reviews in other workers, and all else on the spot."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar, cast

from msgspec import json

from gatitos.api.reviews import write_review
from gatitos.bots import LIVE_PLAYOUTS
from gatitos.bots.hint import hint
from gatitos.engine.errors import GatitosError
from gatitos.hosts.browser.browser import Browser
from gatitos.tables.model.autoplay import choose_move
from gatitos.tables.model.table import to_json

T = TypeVar("T")

SEARCHES: dict[str, Callable[..., object]] = {"choose_move": choose_move, "hint": hint}


class OnTheSpot:
    async def run(self, owner: Hashable, function: Callable[..., T], *arguments: Any) -> T:
        return function(*arguments)

    def close(self) -> None:
        pass


class WorkerThinker:
    """A search would hold up the table. Until its worker is ready, instinct answers, which takes no time."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser

    async def run(self, owner: Hashable, function: Callable[..., T], *arguments: Any) -> T:
        if LIVE_PLAYOUTS and self._browser.wake_thinker():
            return cast(T, json.decode(await self._browser.think(to_json([function.__name__, arguments]))))
        return function(*arguments, playouts=0)

    def close(self) -> None:
        pass


def thought(task: str) -> str:
    """In the other worker."""
    name, arguments = json.decode(task)
    return to_json(SEARCHES[name](*arguments))


class WorkerReviewer:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self.progress = 0.0

    async def review(self, owner: str, record: str) -> str:
        try:
            outcome = json.decode(await self._browser.review(record, self._note))
        finally:
            self.progress = 0
        if "refusal" in outcome:
            raise GatitosError(outcome["refusal"], **outcome["details"])
        return str(outcome["review"])

    def _note(self, share: float) -> None:
        self.progress = share

    def close(self) -> None:
        pass


def review_outcome(record: str, progress: Callable[[float], None]) -> str:
    """In the other worker."""
    try:
        return to_json({"review": write_review(record, progress)})
    except GatitosError as error:
        return to_json({"refusal": error.code, "details": error.details})
