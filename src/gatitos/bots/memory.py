"""What an attentive player remembers of a game, small enough to keep up during a playout."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from gatitos.bots.tactics import is_escape
from gatitos.engine.box import Box
from gatitos.engine.cards import CARD_BITS, CARD_MASK, DEFUSE, IMPLODING, KITTEN, SHUFFLE, is_kitten
from gatitos.engine.moves import NOBODY

HABITS: Final = 4  # not yet seen, on top, near it, deep
_CALM_CARDS_A_KITTEN: Final = 7


class Memory:
    """All of it is public but `defuses`, of which a seat may read only its own row."""

    def __init__(self, box: Box) -> None:
        self.box: Final = box
        self.players: Final[i64] = box.players
        # By observer and holder: the Defuses that one knows the other to have.
        self.defuses: Final = vec[i64]([0] * (box.players * box.players))
        self.draws: Final = vec[i64]([0] * box.players)  # each seat's chances of finding a spare Defuse
        self.wasted: Final = vec[i64]([0] * box.players)  # cards spent to dodge no danger
        self.habit: Final = vec[i64]([0] * box.players)  # where its last kitten turned up
        self.pile_size: i64 = 0
        self.living: i64 = 0
        self.last_inserter: i64 = NOBODY  # until a Shuffle
        self.hider: i64 = NOBODY  # the same, until a kitten turns up
        self.draws_since_hidden: i64 = 0
        self.peeker: i64 = NOBODY
        self.peeked_cards: i64 = 0  # how many of those it saw are still on top
        self.altered = False
        self.alarmist: i64 = NOBODY  # who shied from the present top card, and may know it

    def begin(self, pile_size: i64) -> None:
        for cell in range(self.players * self.players):
            self.defuses[cell] = 1
        for seat in range(self.players):
            self.draws[seat] = self.box.deal if self.box.deals_spare_defuses else i64(0)
            self.wasted[seat] = 0
            self.habit[seat] = 0
        self.pile_size = pile_size
        self.living = self.players
        self.shuffled()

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

    def known_defuses(self, observer: i64, holder: i64) -> i64:
        return self.defuses[observer * self.players + holder]

    def is_calm(self, seat: i64) -> bool:
        """Whether the seat has no reason to fear the top card, as far as anyone can tell."""
        return (
            self.peeker == NOBODY
            and (self.hider == NOBODY or (self.hider != seat and self.draws_since_hidden > 3))
            and (self.living - 1) * _CALM_CARDS_A_KITTEN < self.pile_size
        )

    def played(self, seat: i64, cards: i64, attacked: bool) -> None:
        if is_escape(cards) or cards == SHUFFLE:
            if seat == self.peeker or seat == self.hider:
                self.alarmist = seat
            elif not attacked and self.is_calm(seat):
                self.wasted[seat] += 1
        while cards & CARD_MASK == DEFUSE:
            self._count_defuse(-1, seat, -1)
            cards >>= CARD_BITS

    def drew(self, seat: i64, card: i64, from_bottom: bool) -> None:
        """Only a kitten, which all see, is told from other cards."""
        self.pile_size -= 1
        if is_kitten(card):
            self._kitten_found(seat, card, from_bottom)
        else:
            self.draws[seat] += 1
        if not from_bottom:
            self.draws_since_hidden += 1
            self.alarmist = NOBODY
            self.peeked_cards -= 1
            if self.peeked_cards <= 0:
                self.peeker = NOBODY

    def exploded(self, seat: i64) -> None:
        self.living -= 1
        self.draws[seat] = 0

    def hid(self, seat: i64) -> None:
        self.shuffled()
        self.pile_size += 1
        self.last_inserter = seat
        self.hider = seat

    def peeked(self, seat: i64, count: i64, altering: bool) -> None:
        self.peeker = seat
        self.peeked_cards = count
        self.altered = altering
        if altering:
            self.alarmist = NOBODY

    def shuffled(self) -> None:
        self.last_inserter = NOBODY
        self.hider = NOBODY
        self.draws_since_hidden = 0
        self.peeker = NOBODY
        self.peeked_cards = 0
        self.altered = False
        self.alarmist = NOBODY

    def defuse_taken(self, taker: i64, giver: i64, in_public: bool) -> None:
        """The giver is NOBODY for the discard pile."""
        witnesses = i64(-1) if in_public else 1 << taker | 1 << giver
        self._count_defuse(witnesses, taker, 1)
        if giver != NOBODY:
            self._count_defuse(witnesses, giver, -1)

    def _kitten_found(self, seat: i64, kitten: i64, from_bottom: bool) -> None:
        if kitten == KITTEN:
            self._count_defuse(-1, seat, -1)
        if self.hider != NOBODY and kitten != IMPLODING:
            depth = self.draws_since_hidden
            self.habit[self.hider] = 3 if from_bottom or depth > 2 else 2 if depth > 0 else 1
            self.hider = NOBODY

    def _count_defuse(self, witnesses: i64, holder: i64, change: i64) -> None:
        for observer in range(self.players):
            cell = observer * self.players + holder
            if witnesses >> observer & 1 and self.defuses[cell] + change >= 0:
                self.defuses[cell] += change
