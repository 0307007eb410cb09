"""The one account of a game's draws: what each risked, whose card it was, and what came of it.

The review, a match's awards and the ladder's stars all read it.
"""

from typing import NamedTuple

from mypy_extensions import i64

from gatitos.engine.formats.event_shapes import DrawEvent, Event
from gatitos.engine.formats.events import follow_event
from gatitos.engine.referee import Referee
from gatitos.engine.state.happenings import Follower
from gatitos.engine.state.kinds import NO_CARD, NUMBERS, is_kitten
from gatitos.engine.state.moves import NOBODY

UNSEEN = -2


class Placers(Follower):
    """Follows whole events. A card belongs to whoever last hid it, gave it or put it in order."""

    def __init__(self, pile_size: int) -> None:
        self.marks = [UNSEEN] * pile_size  # top first: a seat, or NOBODY if the card was only seen

    def left_pile(self, seat: i64, position: i64, card: i64, witnesses: i64) -> None:
        self.marks.pop(position)

    def hid(self, seat: i64, position: i64, card: i64) -> None:
        self.marks.insert(position, seat)

    def covered(self, seat: i64, card: i64) -> None:
        self.marks.insert(0, seat)

    def looked(self, seat: i64, count: i64, cards: i64) -> None:
        self.marks[:count] = [max(mark, NOBODY) for mark in self.marks[:count]]

    def arranged(self, seat: i64, count: i64, cards: i64) -> None:
        self.marks[:count] = [int(seat)] * count

    def shuffled(self, kitten: i64, on_top: i64) -> None:
        self.marks = [NOBODY] * on_top + [UNSEEN] * (len(self.marks) - on_top)

    def swapped(self) -> None:
        self.marks[0], self.marks[-1] = self.marks[-1], self.marks[0]


class Draw(NamedTuple):
    step: int  # the moves made before it
    seat: int
    taker: int  # the seat that it went to, which is another's under a claim
    position: int
    card: str
    risk: float  # of a kitten, as the drawer saw it
    foreseen: bool  # the drawer knew the card, or that it was a kitten
    placer: int | None
    held: bool
    fatal: bool

    @property
    def is_kitten(self) -> bool:
        return is_kitten(NUMBERS[self.card])

    @property
    def trapper(self) -> int | None:
        """Whose kitten this was, if it went off on someone else."""
        return self.placer if self.is_kitten and not self.held and self.placer != self.taker else None


def draws_in(played: Referee) -> list[Draw]:
    ahead, behind = (Referee(played.rules, played.players, played.start) for _ in range(2))
    placers = Placers(ahead.core.pile_size)
    draws = []
    for step, move in enumerate(played.moves):
        ahead.advance(move)
        news = [entry.in_full() for entry in ahead.journal.entries[behind.event_count :]]
        for event in news:
            if event["type"] == "draw":
                draws.append(_draw(step, event, news, behind, placers))
            follow_event(event, placers)
        behind.advance(move)
    return draws


def _draw(step: int, event: DrawEvent, news: list[Event], before: Referee, placers: Placers) -> Draw:
    seat, core = event["seat"], before.core
    position = int(core.pile_size) - 1 if event["bottom"] else int("second" in event)
    risk, placer = before.risk(seat, position), placers.marks[position]
    return Draw(
        step=step,
        seat=seat,
        taker=event.get("target", seat),
        position=position,
        card=event["card"],
        risk=risk,
        foreseen=risk == 1 or core.known_at(seat, position) != NO_CARD,
        placer=None if placer in (UNSEEN, NOBODY) else placer,
        held="held" in event,
        fatal=any(other["type"] == "explode" for other in news),
    )
