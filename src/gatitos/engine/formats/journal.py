"""What has happened and who saw it. A playout runs without one."""

from typing import Final, cast

from mypy_extensions import i64

from gatitos.engine.formats.event_shapes import Event
from gatitos.engine.formats.events import Keys, write_event
from gatitos.engine.state.happenings import (
    ARRANGED,
    BURIED,
    COVERED,
    DISCARD,
    EVERYONE,
    HID,
    LIFTED,
    LOOKED,
    SHUFFLED,
    SPILLED,
    Observer,
)
from gatitos.engine.state.kinds import NAMES


class Entry:
    """Never changed once made, so that all the games in a process can share their equal entries."""

    def __init__(
        self,
        kind: int,
        seat: int,
        other: int,
        card: int,
        number: int,
        witnesses: int,
        spilled: tuple[int, ...],
    ) -> None:
        name, public, secret = write_event(kind, other, card, number, spilled)
        self.public: Keys = {"type": name, "seat": seat, **public}
        self.whole: Keys = self.public | secret if secret else self.public
        self.witnesses: i64 = witnesses
        self.key: i64 = 0  # among the shared ones
        self.list_keys = tuple([key for key, value in self.whole.items() if isinstance(value, list)])

    def shared(self, seat: i64) -> Event:
        """Only to be read."""
        return cast(Event, self.whole if self.witnesses >> (seat & 15) & 1 else self.public)

    def seen_by(self, seat: i64) -> Event:
        """A copy, which the reader may change."""
        event = cast(Keys, self.shared(seat)).copy()
        for key in self.list_keys:
            if key in event:
                event[key] = list(event[key])
        return cast(Event, event)

    def in_full(self) -> Event:
        """An event's own seat sees all of it."""
        return self.seen_by(self.public["seat"])


_SLOTS: Final = 32749  # a prime, which spreads the keys as a dictionary's hash doesn't
_shared: Final[list[Entry | None]] = [None] * _SLOTS


def _shared_entry(kind: i64, seat: i64, other: i64, card: i64, number: i64, witnesses: i64) -> Entry:
    """A plain table, since `lru_cache` took a tenth of a move's time."""
    if kind >> 7 or card >> 18 or number >> 12 > 0:  # too large for the key
        return Entry(kind, seat, other, card, number, witnesses, ())
    key = ((((card << 13 | number + 2) << 16 | witnesses) << 4 | other + 1) << 4 | seat) << 7 | kind
    entry = _shared[key % _SLOTS]
    if entry is None or entry.key != key:
        entry = Entry(kind, seat, other, card, number, witnesses, ())
        entry.key = key
        _shared[key % _SLOTS] = entry
    return entry


class Journal(Observer):
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.discard: list[str] = []  # bottom first
        self.face_up_after: tuple[int, ...] = ()  # the counts of entries at which that kitten showed on top
        self.may_know_order: i64 = 0  # as witnesses: those with more to go by than the count of kittens
        self._spilled: tuple[int, ...] = ()

    def hear(self, kind: i64, seat: i64, other: i64, card: i64, number: i64, witnesses: i64) -> None:
        super().hear(kind, seat, other, card, number, witnesses)
        if kind == SPILLED:
            self._spilled = (*self._spilled, card)
        elif self._spilled:
            self.entries.append(Entry(kind, seat, other, card, number, witnesses, self._spilled))
            self._spilled = ()
        else:
            self.entries.append(_shared_entry(kind, seat, other, card, number, witnesses))
        if kind == SHUFFLED:
            self.may_know_order = i64(EVERYONE) if number else i64(0)
        elif kind in (LOOKED, ARRANGED, HID, BURIED):
            self.may_know_order |= witnesses
        elif kind in (LIFTED, COVERED):
            self.may_know_order = EVERYONE

    def moved(self, card: i64, source: i64, to: i64, witnesses: i64) -> None:
        if to == DISCARD:
            self.discard.append(NAMES[card])
        elif source == DISCARD:  # the topmost such card
            del self.discard[len(self.discard) - 1 - self.discard[::-1].index(NAMES[card])]

    def saw_face_up_top(self) -> None:
        self.face_up_after = (*self.face_up_after, len(self.entries))

    def seen_by(self, seat: i64, since: int) -> list[Event]:
        return [entry.seen_by(seat) for entry in self.entries[since:]]

    def copy(self) -> "Journal":
        twin = Journal()
        twin.entries = self.entries.copy()
        twin.discard = self.discard.copy()
        twin.face_up_after = self.face_up_after
        twin.may_know_order = self.may_know_order
        return twin
