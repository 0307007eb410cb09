"""The cards of the classic game, in the order of its rule sheet."""

from mypy_extensions import i64

from gatitos.engine.effects.asking import ask_for_card, ask_for_position
from gatitos.engine.effects.card import NEW_PILE, RIVAL_WITH_CARDS, Card, all_of, copies_in
from gatitos.engine.effects.hands import miss
from gatitos.engine.effects.lives import defuse_or_go_out
from gatitos.engine.effects.pile import look, shuffle
from gatitos.engine.effects.turns import attack, end_turn
from gatitos.engine.state.core import Core
from gatitos.engine.state.kinds import NO_CARD
from gatitos.engine.state.traits import (
    ALONE,
    ASSAULT,
    ATTACKS,
    CAT,
    DANGER,
    DENIAL,
    DENIES,
    DISORDER,
    DODGES,
    ESCAPE,
    EXPLODES,
    FORESIGHT,
    KITTEN,
    LOOKS,
    MIXES,
    PAIRS,
    RESCUE,
    ROBS,
    SAVES,
    THEFT,
    UNPLAYABLE,
)


class ExplodingKitten(Card):
    """Whoever draws it is out, unless they hold a Defuse."""

    id = "kitten"
    family = DANGER
    traits = all_of(KITTEN, EXPLODES, UNPLAYABLE)
    worth = 0

    def effect(self, core: Core, seat: i64, target: i64, card: i64) -> None:
        defuse_or_go_out(core, seat, self.number)


class Defuse(Card):
    """Spent on a drawn kitten, which goes back into the pile wherever its player likes."""

    id = "defuse"
    family = RESCUE
    copies = copies_in(base=6, party_small=3, party_large=7)
    traits = all_of(SAVES)
    worth = 20

    def effect(self, core: Core, seat: i64, target: i64, card: i64) -> None:
        ask_for_position(core, self, seat, card, in_sight=True)


class Nope(Card):
    """Stops any action but a kitten or a Defuse. `play.flow` keeps the window in which it is played."""

    id = "nope"
    family = DENIAL
    copies = copies_in(base=5, party_small=4, party_large=5)
    traits = all_of(DENIES)
    worth = 11


class SeeTheFuture(Card):
    """Look, alone, at the top three cards."""

    id = "future"
    family = FORESIGHT
    copies = copies_in(base=5, party_small=3, party_large=3)
    traits = all_of(ALONE, LOOKS)
    worth = 7
    depth = 3

    def effect(self, core: Core, seat: i64, target: i64, card: i64) -> None:
        look(core, seat, self.depth)


class Attack(Card):
    """Ends all your turns without a draw. The next player takes two."""

    id = "attack"
    family = ASSAULT
    copies = copies_in(base=4, party_small=2, party_large=3)
    traits = all_of(ALONE, DODGES, ATTACKS)
    worth = 12

    def effect(self, core: Core, seat: i64, target: i64, card: i64) -> None:
        attack(core, core.next_seat(seat), 2)


class Skip(Card):
    """Ends one turn without a draw."""

    id = "skip"
    family = ESCAPE
    copies = copies_in(base=4, party_small=4, party_large=6)
    traits = all_of(ALONE, DODGES)
    worth = 9

    def effect(self, core: Core, seat: i64, target: i64, card: i64) -> None:
        end_turn(core)


class Favor(Card):
    """Another player gives you a card of their own choosing."""

    id = "favor"
    family = THEFT
    copies = copies_in(base=4, party_small=2, party_large=4)
    traits = all_of(ALONE, ROBS)
    aim = RIVAL_WITH_CARDS

    def effect(self, core: Core, seat: i64, target: i64, card: i64) -> None:
        if core.sizes[target] > 0:
            ask_for_card(core, self, target, seat)
        else:
            miss(core, seat, target, NO_CARD)


class Shuffle(Card):
    """Shuffles the pile, unseen."""

    id = "shuffle"
    family = DISORDER
    copies = copies_in(base=4, party_small=2, party_large=4)
    traits = all_of(ALONE, MIXES)
    luck = NEW_PILE
    worth = 6

    def effect(self, core: Core, seat: i64, target: i64, card: i64) -> None:
        shuffle(core, seat, False)


class CatCard(Card):
    """Nothing alone. Two of the same steal a random card: see `sets`."""

    family = CAT
    copies = copies_in(base=4, party_small=3, party_large=4)
    traits = all_of(PAIRS)
    worth = 1


class Tabby(CatCard):
    id = "tabby"


class Calico(CatCard):
    id = "calico"


class Siamese(CatCard):
    id = "siamese"


class Tuxedo(CatCard):
    id = "tuxedo"


class Sphynx(CatCard):
    id = "sphynx"
