"""`--keep-days`: deletes what has gone unchanged through that much time of serving.

Rows are stamped by clocks that may be wrong either way, and a store may lie unused for months. So the store
also holds a ledger of the time for which it has been served, with the earliest that any node's clock read in
each part of it. A row stamped before all the readings of the last so many days wasn't written in them.
"""

import logging
from bisect import bisect_right

from msgspec import DecodeError, Struct, json

from gatitos.storage.store import Document, Store

KIND = "time served"
LONGEST_PERIOD = 600
SPANS = 100  # so a row may outlast its time by a hundredth

log = logging.getLogger(__name__)


class Span(Struct, array_like=True):
    begins: float  # in seconds served
    earliest: float  # in Unix seconds


class Ledger(Struct):
    """A stored format."""

    served: float = 0
    spans: list[Span] = []


def _read_ledger(stored: Document | None) -> Ledger:
    """One that is missing or damaged starts afresh, which only keeps things longer."""
    try:
        return Ledger() if stored is None else json.decode(stored.text, type=Ledger)
    except DecodeError:
        return Ledger()


class Retention:
    def __init__(self, store: Store, keep_seconds: float) -> None:
        self.period = min(LONGEST_PERIOD, keep_seconds / SPANS)
        self._store = store
        self._keep_seconds = keep_seconds
        self._ledger = Ledger()
        self._served_since = 0.0

    def count_served(self, seconds: float) -> None:
        self._served_since += seconds

    async def write_ledger(self, now: float) -> None:
        """Before this node stamps any row, and every `period` from then on."""
        served = self._ledger.served + self._served_since
        counted = self._served_since
        while True:
            stored = await self._store.load_document(KIND)
            ledger = _read_ledger(stored)
            ledger.served = max(ledger.served, served)  # nodes that serve at once count that time once
            self._note_reading(ledger, now)
            new = Document(1 if stored is None else stored.version + 1, json.encode(ledger).decode())
            if await self._store.save_document(KIND, "", new, now):
                self._ledger = ledger
                self._served_since -= counted
                return

    def _note_reading(self, ledger: Ledger, now: float) -> None:
        spans = ledger.spans
        if spans and ledger.served < spans[-1].begins + self._keep_seconds / SPANS:
            spans[-1].earliest = min(spans[-1].earliest, now)
        else:
            spans.append(Span(ledger.served, now))
        too_old = bisect_right(spans, self._kept_from(ledger), key=lambda span: span.begins) - 1
        del spans[: max(0, too_old)]

    def _kept_from(self, ledger: Ledger) -> float:
        """A reading stands for the period after it, and the ledger may be a period behind."""
        return ledger.served - self._keep_seconds - 2 * self.period

    async def purge(self) -> None:
        spans = self._ledger.spans
        if spans and spans[0].begins <= self._kept_from(self._ledger):
            tables, games = await self._store.delete_older(min(span.earliest for span in spans))
            if tables or games:
                log.warning("purged", extra={"tables": tables, "games": games})

    def kept_until(self, stamp: float, now: float) -> float:
        """At the least: any time switched off comes on top."""
        spans, served = self._ledger.spans, self._ledger.served + self._served_since
        first = spans[0].begins if spans else served
        written = max((span.begins for span in spans if span.earliest <= stamp), default=first)
        return now + written + self._keep_seconds - served
