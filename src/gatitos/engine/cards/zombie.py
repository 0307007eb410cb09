"""The zombie expansion."""

from mypy_extensions import i64

from gatitos.engine.cards.base import Shuffle
from gatitos.engine.effects.asking import (
    ask_for_position,
    ask_for_seat,
    ask_round_for_cards,
    ask_yes_or_no,
    shuffle_later,
)
from gatitos.engine.effects.card import THE_DEAD, Card, all_of, copies_in
from gatitos.engine.effects.drawing import draw
from gatitos.engine.effects.lives import revive
from gatitos.engine.effects.pile import look
from gatitos.engine.effects.statuses import foresee
from gatitos.engine.effects.turns import attack
from gatitos.engine.state.agenda import PILE
from gatitos.engine.state.core import Core
from gatitos.engine.state.kinds import NO_CARD
from gatitos.engine.state.traits import (
    ALONE,
    ASSAULT,
    ATTACKS,
    COLLECTS,
    COPIES,
    DIGS,
    DISORDER,
    DODGES,
    ESCAPE,
    FORESIGHT,
    GUARDS,
    MIXES,
    NOW,
    RESCUE,
    SAVES,
    SPIES,
    THEFT,
)


class ZombieKitten(Card):
    """A Defuse in every way, which also brings a dead player back."""

    id = "zombie"
    family = RESCUE
    needs = "zombie"
    replaces = "defuse"
    traits = all_of(SAVES)
    worth = 20

    def effect(self, core: Core, seat: i64, target: i64, card: i64) -> None:
        if core.dead():
            ask_for_seat(core, self, seat, False, card, in_sight=True)
        else:
            ask_for_position(core, self, seat, card, in_sight=True)

    def answered(self, core: Core, seat: i64, answer: i64, subject: i64) -> None:
        ask_for_position(core, self, seat, subject, in_sight=True)
        ask_for_position(core, self, seat, revive(core, seat, answer), in_sight=True)


class DigDeeper(Card):
    """See the top card, alone. Draw it, or leave it and draw the one beneath, if there is one."""

    id = "dig"
    family = ESCAPE
    copies = copies_in(zombie=4)
    traits = all_of(ALONE, DODGES, DIGS)
    worth = 8
    depth = 1

    def effect(self, core: Core, seat: i64, target: i64, card: i64) -> None:
        look(core, seat, self.depth)
        ask_yes_or_no(core, self, seat, core.pile_size > 1)

    def answered(self, core: Core, seat: i64, answer: i64, subject: i64) -> None:
        draw(core, 0 if answer else 1)


class Clone(Card):
    """Played as the top card of the discard pile, if that was just played alone."""

    id = "clone"
    copies = copies_in(zombie=2)
    traits = all_of(ALONE, COPIES)
    refusal = "nothing_to_copy"
    worth = 7

    def may_be_played(self, core: Core, seat: i64) -> bool:
        return core.copyable != NO_CARD


class Clairvoyance(Card):
    """The next time that another player hides kittens, you see where each goes."""

    id = "clairvoyance"
    family = FORESIGHT
    copies = copies_in(zombie=2)
    traits = all_of(ALONE, NOW, GUARDS, SPIES)

    def effect(self, core: Core, seat: i64, target: i64, card: i64) -> None:
        foresee(core, seat)


class FeedTheDead(Card):
    """Every living player but you gives a dead player a card."""

    id = "feed"
    family = THEFT
    copies = copies_in(zombie_crowd=2)
    needs = "zombie"
    traits = all_of(ALONE, NOW, COLLECTS)
    aim = THE_DEAD
    worth = 3

    def effect(self, core: Core, seat: i64, target: i64, card: i64) -> None:
        ask_round_for_cards(core, self, seat, core.alive & ~(1 << seat), target)


class OfTheDead(Card):
    """Needs a dead player."""

    needs = "zombie"
    refusal = "nobody_is_dead"

    def may_be_played(self, core: Core, seat: i64) -> bool:
        return core.dead() != 0


class GraveRobber(OfTheDead):
    """Each dead player gives a card to the pile, in secret. Then it is shuffled."""

    id = "grave"
    family = DISORDER
    copies = copies_in(zombie_crowd=1)
    traits = all_of(ALONE, MIXES)
    worth = 4

    def effect(self, core: Core, seat: i64, target: i64, card: i64) -> None:
        ask_round_for_cards(core, self, seat, core.dead(), PILE)
        shuffle_later(core, self, seat)


class AttackOfTheDead(OfTheDead):
    """An Attack on the next player, for three times the number of dead players."""

    id = "horde"
    family = ASSAULT
    copies = copies_in(zombie_crowd=3)
    traits = all_of(ALONE, DODGES, ATTACKS)
    worth = 9

    def effect(self, core: Core, seat: i64, target: i64, card: i64) -> None:
        attack(core, core.next_seat(seat), 3 * (core.players - core.living))


class ShuffleNow(Shuffle):
    id = "shuffle_now"
    copies = copies_in(zombie=1)
    traits = all_of(ALONE, NOW, MIXES)
    worth = 7
