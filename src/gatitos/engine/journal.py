"""What has happened and who saw it. A playout runs without one."""

from functools import lru_cache
from typing import Any, Final

from mypy_extensions import i64

from gatitos.engine.moves import NOBODY

EVERYONE: Final = -1

Event = dict[str, Any]
_Frozen = tuple[tuple[str, Any], ...]


class Entry:
    """Never changed once made, so that all the games in a process can share their equal entries."""

    def __init__(self, public: _Frozen, secret: _Frozen, witnesses: i64) -> None:
        self.public: Event = dict(public)
        self.whole: Event = dict(public + secret) if secret else self.public
        self.witnesses = witnesses
        self.list_keys = tuple([key for key, value in self.whole.items() if isinstance(value, tuple)])

    def seen_by(self, seat: i64) -> Event:
        """A copy, which the reader may change."""
        witnessed = self.witnesses == EVERYONE or (seat != NOBODY and self.witnesses >> seat & 1 != 0)
        event = (self.whole if witnessed else self.public).copy()
        for key in self.list_keys:
            if key in event:
                event[key] = list(event[key])
        return event

    def in_full(self) -> Event:
        """An event's own seat sees all of it."""
        return self.seen_by(self.public["seat"])


_shared_entry: Final = lru_cache(maxsize=8192)(Entry)


def _freeze(event: Event) -> _Frozen:
    return tuple([(key, tuple(value) if isinstance(value, list) else value) for key, value in event.items()])


class Journal:
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.discard: list[str] = []  # bottom first

    def tell(self, event: Event) -> None:
        self.entries.append(_shared_entry(_freeze(event), (), EVERYONE))

    def confide(self, event: Event, secret: Event, witnesses: i64) -> None:
        """All learn of `event`; the seats in the `witnesses` mask learn `secret` with it."""
        self.entries.append(_shared_entry(_freeze(event), _freeze(secret), int(witnesses)))

    def take_back(self, card: str) -> None:
        """Removes the topmost such card from the discard pile."""
        del self.discard[len(self.discard) - 1 - self.discard[::-1].index(card)]

    def seen_by(self, seat: i64, since: int) -> list[Event]:
        return [entry.seen_by(seat) for entry in self.entries[since:]]
