"""The one account of a game's draws: what each risked, whose card it was, and what came of it.

The review, a match's awards and the ladder's stars all read it.
"""

from typing import NamedTuple

from gatitos.engine.formats.event_shapes import DrawEvent, Event
from gatitos.engine.formats.events import follow_event
from gatitos.engine.formats.placers import Placers
from gatitos.engine.referee import Referee
from gatitos.engine.state.kinds import NO_CARD, NUMBERS, is_kitten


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
    position = placers.position_of(event)
    risk = before.risk(seat, position)
    return Draw(
        step=step,
        seat=seat,
        taker=event.get("target", seat),
        position=position,
        card=event["card"],
        risk=risk,
        foreseen=risk == 1 or core.known_at(seat, position) != NO_CARD,
        placer=placers.placer_of(event),
        held="held" in event,
        fatal=any(other["type"] == "explode" for other in news),
    )
