"""What an attentive player remembers of a game, small enough to keep up during a playout."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from gatitos.bots.simple.tactics import ESCAPE_CARDS, TOP_CHANGERS
from gatitos.engine.state.agenda import PILE
from gatitos.engine.state.happenings import BOTTOM, EVERYONE, Observer
from gatitos.engine.state.kinds import NO_CARD, has
from gatitos.engine.state.moves import NOBODY
from gatitos.engine.state.spec import GameSpec
from gatitos.engine.state.traits import ARRANGES, EXPLODES, FACE_UP

HABITS: Final = 4  # not yet seen, on top, near it, deep
_CALM_CARDS_A_KITTEN: Final = 7


def shies_away(play: i64) -> bool:
    """Whether it is what one plays for fear of the top card."""
    return (ESCAPE_CARDS | TOP_CHANGERS) >> play & 1 != 0


class Memory(Observer):
    """All of it is public but `defuses`, of which a seat may read only its own row."""

    def __init__(self, spec: GameSpec) -> None:
        self.spec: Final = spec
        self.players: Final[i64] = spec.players
        # By observer and holder: the Defuses that one knows the other to have.
        self.defuses: Final = vec[i64]([0] * (spec.players * spec.players))
        self.draws: Final = vec[i64]([0] * spec.players)  # each seat's chances of finding a spare Defuse
        self.wasted: Final = vec[i64]([0] * spec.players)  # cards spent to dodge no danger
        self.habit: Final = vec[i64]([0] * spec.players)  # where its last kitten turned up
        self.pile_size: i64 = 0
        self.living: i64 = 0
        self.last_inserter: i64 = NOBODY  # until a Shuffle
        self.hider: i64 = NOBODY  # the same, until a kitten turns up
        self.draws_since_hidden: i64 = 0
        self.peeker: i64 = NOBODY
        self.peeked_cards: i64 = 0  # how many of those it saw are still on top
        self.altered = False
        self.alarmist: i64 = NOBODY  # who shied from the present top card, and may know it
        self.attacked = False
        self.play: i64 = NO_CARD  # the latest

    def begin(self, pile_size: i64) -> None:
        for cell in range(self.players * self.players):
            self.defuses[cell] = self.spec.first_defuses[cell % self.players]
        for seat in range(self.players):
            self.draws[seat] = self.spec.deal if self.spec.deals_spare_defuses else i64(0)
            self.wasted[seat] = 0
            self.habit[seat] = 0
        self.pile_size = pile_size
        self.living = self.players
        self.attacked = False
        self._forget_pile()

    def copy_from(self, other: "Memory") -> None:
        for cell in range(self.players * self.players):
            self.defuses[cell] = other.defuses[cell]
        for seat in range(self.players):
            self.draws[seat] = other.draws[seat]
            self.wasted[seat] = other.wasted[seat]
            self.habit[seat] = other.habit[seat]
        self.pile_size = other.pile_size
        self.living = other.living
        self.last_inserter = other.last_inserter
        self.hider = other.hider
        self.draws_since_hidden = other.draws_since_hidden
        self.peeker = other.peeker
        self.peeked_cards = other.peeked_cards
        self.altered = other.altered
        self.alarmist = other.alarmist
        self.attacked = other.attacked
        self.play = other.play

    def known_defuses(self, observer: i64, holder: i64) -> i64:
        return self.defuses[observer * self.players + holder]

    def is_calm(self, seat: i64) -> bool:
        """Whether the seat has no reason to fear the top card, as far as anyone can tell."""
        return (
            self.peeker == NOBODY
            and (self.hider == NOBODY or (self.hider != seat and self.draws_since_hidden > 3))
            and (self.living - 1) * _CALM_CARDS_A_KITTEN < self.pile_size
        )

    def began_turn(self, seat: i64, turns: i64, attacked: bool) -> None:
        self.attacked = attacked

    def played(self, seat: i64, play: i64, target: i64) -> None:
        self.play = play
        if shies_away(play):
            if seat == self.peeker or seat == self.hider:
                self.alarmist = seat
            elif not self.attacked and self.is_calm(seat):
                self.wasted[seat] += 1

    def moved(self, card: i64, source: i64, to: i64, witnesses: i64) -> None:
        if source == PILE and to < PILE:
            self.draws[to] += 1
        if card == self.spec.defuse:
            if source < PILE:
                self._count_defuse(witnesses, source, -1)
            if to < PILE:
                self._count_defuse(witnesses, to, 1)

    def left_pile(self, seat: i64, position: i64, card: i64, witnesses: i64) -> None:
        self.pile_size -= 1
        could_be_hidden = has(card, EXPLODES) or has(card, FACE_UP)
        if witnesses == EVERYONE and could_be_hidden and self.hider != NOBODY:
            depth = self.draws_since_hidden
            self.habit[self.hider] = 3 if position == BOTTOM or depth > 2 else 2 if depth > 0 else 1
            self.hider = NOBODY
        if position == 0:
            self.draws_since_hidden += 1
            self.alarmist = NOBODY
            self.peeked_cards -= 1
            if self.peeked_cards <= 0:
                self.peeker = NOBODY

    def went_out(self, seat: i64) -> None:
        self.living -= 1
        self.draws[seat] = 0

    def came_back(self, seat: i64) -> None:
        self.living += 1

    def hid(self, seat: i64, position: i64, card: i64) -> None:
        self._forget_pile()
        self.pile_size += 1
        self.last_inserter = seat
        self.hider = seat

    def covered(self, seat: i64, card: i64) -> None:
        self._forget_pile()
        self.pile_size += 1

    def looked(self, seat: i64, count: i64, cards: i64) -> None:
        self.peeker = seat
        self.peeked_cards = count
        self.altered = has(self.play, ARRANGES)
        if self.altered:
            self.alarmist = NOBODY

    def shuffled(self, kitten: i64, on_top: i64) -> None:
        self._forget_pile()

    def swapped(self) -> None:
        self._forget_pile()

    def _forget_pile(self) -> None:
        self.last_inserter = NOBODY
        self.hider = NOBODY
        self.draws_since_hidden = 0
        self.peeker = NOBODY
        self.peeked_cards = 0
        self.altered = False
        self.alarmist = NOBODY

    def _count_defuse(self, witnesses: i64, holder: i64, change: i64) -> None:
        for observer in range(self.players):
            cell = observer * self.players + holder
            if witnesses >> observer & 1 and self.defuses[cell] + change >= 0:
                self.defuses[cell] += change
