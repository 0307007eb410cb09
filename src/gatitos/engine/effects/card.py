"""What a card has to say of itself, and the table in which the rules look it up."""

from typing import Final

from mypy_extensions import i64

from gatitos.engine.state.core import Core
from gatitos.engine.state.traits import TRICK

# At whom a play is aimed.
NO_TARGET: Final = 0
ANY_RIVAL: Final = 1
RIVAL_WITH_CARDS: Final = 2
THE_DEAD: Final = 3
VARIES: Final = 4  # `aim_now` says

# What chance decides before an effect.
NO_LUCK: Final = 0
STOLEN_CARD: Final = 1
STASH_CARD: Final = 2
UNMARKED_CARD: Final = 3
OWN_CARD: Final = 4
NEW_PILE: Final = 5
NEW_PILE_KITTENS_UP: Final = 6


def copies_in(**decks: int) -> dict[str, int]:
    """By deck: `base`, `party_small`, `party_large`, an expansion, or its `_crowd` of three or more."""
    return decks


def all_of(*traits: int) -> tuple[int, ...]:
    """A bare tuple would have a type of its own length, which the compiler refuses."""
    return traits


def one_of(*counts: int) -> tuple[int, ...]:
    return counts


class Play:
    """A card or a set. In each method `seat` is its player."""

    id: str = ""
    number: i64 = 0  # the catalogue gives it
    traits: tuple[int, ...] = ()
    aim: int = NO_TARGET
    luck: int = NO_LUCK
    names_card: bool = False
    refusal: str = ""  # the error's code, needed if `may_be_played` or `may_aim_at` can say no

    def may_be_played(self, core: Core, seat: i64) -> bool:
        return True

    def aim_now(self, core: Core, seat: i64) -> i64:
        return self.aim

    def may_aim_at(self, core: Core, target: i64) -> bool:
        """Beyond what its aim says."""
        return True

    def effect(self, core: Core, seat: i64, target: i64, card: i64) -> None:
        """`card` is the one named with the play or picked by chance. For a Defuse it is the kitten."""
        raise NotImplementedError

    def answered(self, core: Core, seat: i64, answer: i64, subject: i64) -> None:
        """After `ask_yes_or_no` or `ask_for_seat`."""
        raise NotImplementedError

    def finish(self, core: Core, seat: i64, secret: i64) -> None:
        """After `finish_later`, when its questions have been answered."""
        raise NotImplementedError


class Card(Play):
    family: int = TRICK
    copies: dict[str, int] = copies_in()
    worth: int = 5  # to keep in hand: a cat is 1, a Defuse 20
    depth: int = 0  # how many cards of the pile it shows
    allowed_counts: tuple[int, ...] = ()  # in a deck of one's own; any, if empty
    needs: str = ""  # an expansion without which it makes no sense
    replaces: str = ""  # the card whose every copy it becomes in that expansion
    stash: int = 0  # the cards dealt aside when it is in the deck

    def kittens_beside(self, kittens: int) -> int:
        """How many Exploding Kittens a deck with this card has, where it would have had `kittens`."""
        return kittens


PLAYS: Final[list[Play]] = [Play()]  # by number
