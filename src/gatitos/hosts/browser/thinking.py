"""Where a device thinks: reviews in another worker, and all else on the spot."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from msgspec import json

from gatitos.api.reviews import write_review
from gatitos.engine.errors import GatitosError
from gatitos.hosts.browser.browser import Browser
from gatitos.tables.model.table import to_json

T = TypeVar("T")


class OnTheSpot:
    """Interpreted, bots and hints run no playouts, and take milliseconds."""

    async def run(self, owner: Hashable, function: Callable[..., T], *arguments: Any) -> T:
        return function(*arguments)

    def close(self) -> None:
        pass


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
