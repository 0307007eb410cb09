"""The imploding expansion. The party deck has some of its cards too."""

from mypy_extensions import i64

from gatitos.engine.effects.asking import ask_for_order, ask_for_position
from gatitos.engine.effects.card import ANY_RIVAL, Card, all_of, copies_in
from gatitos.engine.effects.drawing import draw
from gatitos.engine.effects.lives import go_out
from gatitos.engine.effects.pile import look
from gatitos.engine.effects.turns import attack, end_turn, turn_play_round
from gatitos.engine.state.core import Core
from gatitos.engine.state.happenings import BOTTOM
from gatitos.engine.state.kinds import NUMBERS
from gatitos.engine.state.traits import (
    ALONE,
    ARRANGES,
    ASSAULT,
    ATTACKS,
    DANGER,
    DODGES,
    DRAWS_BOTTOM,
    ESCAPE,
    FACE_UP,
    FORESIGHT,
    JOKER,
    KITTEN,
    LOOKS,
    PAIRS,
    PICKS_VICTIM,
    TURNS_PLAY_ROUND,
    UNPLAYABLE,
    WILD,
)


class ImplodingKitten(Card):
    """Drawn face down, it goes back wherever its player likes, face up. It takes one kitten's place."""

    id = "imploding"
    family = DANGER
    copies = copies_in(imploding=1)
    traits = all_of(KITTEN, UNPLAYABLE)

    def kittens_beside(self, kittens: int) -> int:
        return max(1, kittens - 1)

    def effect(self, core: Core, seat: i64, target: i64, card: i64) -> None:
        ask_for_position(core, self, seat, NUMBERS["imploding_up"], in_sight=True)


class ImplodingKittenFaceUp(Card):
    """Puts the player out; no Defuse helps."""

    id = "imploding_up"
    family = DANGER
    traits = all_of(KITTEN, FACE_UP, UNPLAYABLE)

    def effect(self, core: Core, seat: i64, target: i64, card: i64) -> None:
        go_out(core, seat, self.number)


class Reverse(Card):
    """Turns the order of play round and ends one turn without a draw."""

    id = "reverse"
    family = ESCAPE
    copies = copies_in(imploding=4)
    traits = all_of(ALONE, DODGES, TURNS_PLAY_ROUND)
    worth = 9

    def effect(self, core: Core, seat: i64, target: i64, card: i64) -> None:
        turn_play_round(core, seat)
        end_turn(core)


class DrawFromTheBottom(Card):
    """Draw the bottom card instead; that ends one turn."""

    id = "bottom"
    family = ESCAPE
    copies = copies_in(imploding=4, party_small=3, party_large=4)
    traits = all_of(ALONE, DODGES, DRAWS_BOTTOM)
    worth = 8

    def effect(self, core: Core, seat: i64, target: i64, card: i64) -> None:
        draw(core, BOTTOM)


class FeralCat(Card):
    """Stands for any cat in a pair or triple."""

    id = "feral"
    family = JOKER
    copies = copies_in(imploding=4, party_small=2, party_large=4)
    traits = all_of(PAIRS, WILD)
    worth = 4


class AlterTheFuture(Card):
    """See the top three, alone, and put them back in any order."""

    id = "alter"
    family = FORESIGHT
    copies = copies_in(imploding=4, party_small=2, party_large=4)
    traits = all_of(ALONE, LOOKS, ARRANGES)
    worth = 10
    depth = 3

    def effect(self, core: Core, seat: i64, target: i64, card: i64) -> None:
        look(core, seat, self.depth)
        ask_for_order(core, self, seat, self.depth)


class TargetedAttack(Card):
    """An Attack on any other living player. Play goes on from them."""

    id = "targeted"
    family = ASSAULT
    copies = copies_in(imploding=3, party_small=2, party_large=3)
    traits = all_of(ALONE, DODGES, ATTACKS, PICKS_VICTIM)
    aim = ANY_RIVAL
    worth = 12

    def effect(self, core: Core, seat: i64, target: i64, card: i64) -> None:
        attack(core, target, 2)
