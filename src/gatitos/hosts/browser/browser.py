"""What the worker lends to Python. Only text and numbers cross over."""

from collections.abc import Awaitable, Callable
from typing import Protocol


class DeviceStorage(Protocol):
    """The device's storage, which all its tabs share. It tells the page itself when it fails."""

    def read(self, key: str) -> Awaitable[str]:
        """Empty if there is surely nothing. Raises if it can't tell."""

    def write(self, entries: str) -> Awaitable[str]:
        """Writes a JSON list of `Entry`, all or none, and gives `stored`, `stale` or `failed`."""

    def signal(self, text: str) -> None:
        """To the other tabs."""


class Browser(Protocol):
    storage: DeviceStorage
    site: str  # the home page's address

    def post(self, message: str) -> None:
        """One of `FromWorker`, as JSON."""

    def review(self, record: str, progress: Callable[[float], None]) -> Awaitable[str]:
        """Runs `review_outcome` in another worker."""

    def wake_thinker(self) -> bool:
        """Starts the worker that `think` needs, if it hasn't started, and says whether it is ready."""

    def think(self, task: str) -> Awaitable[str]:
        """Runs `thought` there."""
