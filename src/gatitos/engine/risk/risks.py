"""A game's risks. Each seat's is worked out when it is first asked for, and from then on kept up."""

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from gatitos.engine.formats.events import follow_event
from gatitos.engine.formats.journal import Journal
from gatitos.engine.risk.opening import tracker_for
from gatitos.engine.risk.tracker import KittenTracker
from gatitos.engine.state.core import Core
from gatitos.engine.state.kinds import NO_CARD, is_kitten


class Risks:
    def __init__(self, opening: Callable[[], Core], told: dict[int, float] | None = None) -> None:
        """A game that was made from a view has no past, so it is `told` what that came to for the viewer."""
        self._opening: Final = opening
        self._told: Final = told
        self._trackers: dict[int, KittenTracker] = {}

    def copy(self) -> "Risks":
        twin = Risks(self._opening, self._told)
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
