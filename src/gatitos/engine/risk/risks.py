"""A game's risks. Each seat's is worked out when it is first asked for, and from then on kept up."""

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from gatitos.engine.formats.events import follow_event
from gatitos.engine.formats.journal import Journal
from gatitos.engine.risk.opening import tracker_for
from gatitos.engine.risk.tracker import KittenTracker, as_risk
from gatitos.engine.risk.worlds import HOLDER
from gatitos.engine.state.core import Core
from gatitos.engine.state.kinds import NO_CARD, is_kitten


def _kittens_in_pile(core: Core) -> i64:
    kittens: i64 = 0
    for position in range(core.pile_size):
        kittens += i64(is_kitten(core.card_at(position)))
    return kittens


def is_countable(opening: Core) -> bool:
    """All its kittens start in the pile, and none can be held or lie face up."""
    spec = opening.spec
    return spec.all_kittens_explode and spec.counts[HOLDER] == 0 and _kittens_in_pile(opening) == spec.kittens


class Risks:
    def __init__(
        self, opening: Callable[[], Core], told: dict[int, float] | None = None, countable: bool = False
    ) -> None:
        """A game that was made from a view has no past, so it is `told` what that came to for the viewer.

        In a `countable` game everyone always knows how many kittens the pile holds.
        """
        self._countable: Final = countable
        self._opening: Final = opening
        self._told: Final = told
        self._trackers: dict[int, KittenTracker] = {}

    def copy(self) -> "Risks":
        twin = Risks(self._opening, self._told, self._countable)
        twin._trackers = {seat: tracker.copy() for seat, tracker in self._trackers.items()}
        return twin

    def at(self, core: Core, journal: Journal, seat: i64, position: i64) -> float:
        """The chance that the card at this place in the pile is a kitten. NOBODY is a spectator."""
        if position >= core.pile_size:
            return 0.0
        card = core.known_at(seat, position)
        if card != NO_CARD:
            return float(is_kitten(card))
        if self._told and seat in self._told and position == 0 and not journal.entries:
            return self._told[seat]
        if self._countable and journal.may_know_order >> (seat & 15) & 1 == 0:
            kittens = _kittens_in_pile(core)  # most seats, most of the time, and far quicker than a tracker
            return as_risk(float(kittens), float(core.pile_size - kittens))
        tracker = self._trackers.get(seat)
        if tracker is None:
            tracker = self._trackers[seat] = tracker_for(self._opening(), seat, self._told is None)
        while tracker.events_heard < len(journal.entries):
            event = journal.entries[tracker.events_heard].shared(seat)
            tracker.events_heard += 1
            if event["type"] != "turn" and event["type"] != "resolve":  # they move no card
                follow_event(event, tracker)
            if tracker.pile_changed:
                tracker.see_top(tracker.events_heard in journal.face_up_after)
        return tracker.risk(position, core.steps == 0)
