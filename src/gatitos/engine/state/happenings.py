"""What the primitives tell, and the one account of what each thing told does to hands and pile."""

from typing import Final

from mypy_extensions import i64

from gatitos.engine.state.agenda import PILE
from gatitos.engine.state.kinds import CARD_BITS, CARD_MASK, NO_CARD, is_kitten
from gatitos.engine.state.moves import NOBODY

EVERYONE: Final = 0xFFFF  # as witnesses: the seats' bits, and the last for spectators
UNKNOWN: Final = -2  # a position that wasn't seen
BOTTOM: Final = -1  # as a position

# Places, above the seats' hands and PILE.
DISCARD: Final = 16
STASH: Final = 17
ASIDE: Final = 18  # in front of a player, or on its way back to the pile

# The comments say what `other`, `card` and `number` hold.
BEGAN_TURN: Final = 0  # whether attacked, -, turns
PLAYED: Final = 1  # target, cards, want and above it what it is played as
NOPED: Final = 2  # -, card, nopes
RESOLVED: Final = 3  # -, cards, whether it stands
DREW: Final = 4  # its claimer if it has one, card, position
DREW_TO_HOLD: Final = 5  # the same, of a kitten that stays in the hand
DEFUSED: Final = 6  # -, card
HID: Final = 7  # -, card, position
SPILLED: Final = 8  # -, a card of the hand that is about to go out
WENT_OUT: Final = 9  # -, kitten, whether it lies in front of them
LOOKED: Final = 10  # -, cards, count
ARRANGED: Final = 11  # -, cards, count
SHUFFLED: Final = 12  # -, kitten, how many of it were put on top
REVERSED: Final = 13  # -, -, direction
TOOK: Final = 14  # giver, card, by what play
RAIDED: Final = 15  # wearer, card, by what play
MISSED: Final = 16  # target, want
RECOVERED: Final = 17  # -, card
WON: Final = 18
LIFTED: Final = 19  # -, card
BURIED: Final = 20  # -, card, position
COVERED: Final = 21  # -, the card given to the pile
SWAPPED: Final = 22
MARKED: Final = 23  # holder, card
AFFECTED: Final = 24  # target, -, status
LAID: Final = 25  # -, card
DISCARDED: Final = 26  # -, card, whether from in front of them
EXPOSED: Final = 27  # -, the held kitten that goes off
REVIVED: Final = 28  # target, the kitten in front of them
WENT_BLIND: Final = 29  # target

# Statuses.
BLINDED: Final = 0
CLAIMED: Final = 1
CROWNED: Final = 2
FORESEEING: Final = 3


class Observer:
    """Follows a game by what happens to its cards. One that wasn't seen is NO_CARD."""

    def hear(self, kind: i64, seat: i64, other: i64, card: i64, number: i64, witnesses: i64) -> None:
        if kind == BEGAN_TURN:
            self.began_turn(seat, number, other != 0)
        elif kind in (DREW, DREW_TO_HOLD):
            kept = kind == DREW_TO_HOLD or not is_kitten(card)
            taker = seat if other == NOBODY else other
            self.left_pile(seat, number, card, witnesses)
            self.moved(card, PILE, taker if kept else i64(ASIDE), witnesses)
        elif kind == PLAYED:
            self.played(seat, number >> CARD_BITS, other)
            while card:
                self.moved(card & CARD_MASK, seat, DISCARD, EVERYONE)
                card >>= CARD_BITS
        elif kind == RESOLVED:
            self.resolved(seat, number != 0)
        elif kind in (NOPED, DEFUSED, SPILLED):
            self.moved(card, seat, DISCARD, EVERYONE)
        elif kind in (TOOK, RAIDED):
            self.moved(card, other if kind == TOOK else i64(STASH), seat, witnesses)
        elif kind == LOOKED:
            self.looked(seat, number, card)
        elif kind == ARRANGED:
            self.arranged(seat, number, card)
        elif kind == SHUFFLED:
            self.shuffled(card, number)
        elif kind in (HID, BURIED):
            self.hid(seat, number, card)
        elif kind == WENT_OUT:
            if card != NO_CARD and number == 0:
                self.moved(card, ASIDE, DISCARD, EVERYONE)
            self.went_out(seat)
        elif kind == MISSED:
            self.lacks(other, card)
        elif kind in (RECOVERED, LAID):
            self.moved(card, DISCARD, seat if kind == RECOVERED else i64(ASIDE), EVERYONE)
        elif kind == LIFTED:
            self.left_pile(seat, 0, card, witnesses)
        elif kind == COVERED:
            self.moved(card, seat, PILE, witnesses)
            self.covered(seat, card)
        elif kind == SWAPPED:
            self.swapped()
        elif kind == DISCARDED:
            self.moved(card, i64(ASIDE) if number else seat, DISCARD, EVERYONE)
        elif kind == EXPOSED:
            self.moved(card, seat, ASIDE, EVERYONE)
        elif kind == REVIVED:
            self.came_back(other)

    def began_turn(self, seat: i64, turns: i64, attacked: bool) -> None:
        pass

    def played(self, seat: i64, play: i64, target: i64) -> None:
        """`play` is the card or the set whose effect it will have."""

    def resolved(self, seat: i64, stands: bool) -> None:
        pass

    def moved(self, card: i64, source: i64, to: i64, witnesses: i64) -> None:
        """Told of every card that enters or leaves a hand or the discard pile."""

    def left_pile(self, seat: i64, position: i64, card: i64, witnesses: i64) -> None:
        pass

    def hid(self, seat: i64, position: i64, card: i64) -> None:
        """A card goes into the pile, at a secret place."""

    def covered(self, seat: i64, card: i64) -> None:
        """A card goes on top of the pile."""

    def looked(self, seat: i64, count: i64, cards: i64) -> None:
        pass

    def arranged(self, seat: i64, count: i64, cards: i64) -> None:
        pass

    def shuffled(self, kitten: i64, on_top: i64) -> None:
        pass

    def swapped(self) -> None:
        """The top card and the bottom one."""

    def saw_face_up_top(self) -> None:
        """As the last happening left the pile. No event says so, so only a live game tells it."""

    def lacks(self, seat: i64, card: i64) -> None:
        pass

    def went_out(self, seat: i64) -> None:
        pass

    def came_back(self, seat: i64) -> None:
        pass
