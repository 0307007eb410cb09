"""What has happened and who saw it. A playout runs without one."""

from typing import Any, Final

from mypy_extensions import i64

from gatitos.engine.moves import NOBODY

EVERYONE: Final = -1

Event = dict[str, Any]


class Entry:
    def __init__(self, public: Event, secret: Event | None, witnesses: i64) -> None:
        self.public = public
        self.secret = secret
        self.witnesses = witnesses


class Journal:
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.discard: list[str] = []  # bottom first

    def tell(self, event: Event) -> None:
        self.entries.append(Entry(event, None, EVERYONE))

    def confide(self, event: Event, secret: Event, witnesses: i64) -> None:
        """All learn of `event`; the seats in the `witnesses` mask learn `secret` with it."""
        self.entries.append(Entry(event, secret, witnesses))

    def take_back(self, card: str) -> None:
        """Removes the topmost such card from the discard pile."""
        del self.discard[len(self.discard) - 1 - self.discard[::-1].index(card)]

    def seen_by(self, seat: i64, since: int) -> list[Event]:
        events = []
        for entry in self.entries[since:]:
            event = entry.public.copy()
            witnessed = entry.witnesses == EVERYONE or (seat != NOBODY and entry.witnesses >> seat & 1 != 0)
            if entry.secret is not None and witnessed:
                event.update(entry.secret)
            for key in ("cards", "hand"):  # the reader may change what it is given
                if key in event:
                    event[key] = list(event[key])
            events.append(event)
        return events
