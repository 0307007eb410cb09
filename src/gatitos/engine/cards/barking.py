"""The barking expansion."""

from mypy_extensions import i64

from gatitos.engine.cards.imploding import AlterTheFuture
from gatitos.engine.effects.asking import ask_for_position, ask_round_for_cards, finish_later
from gatitos.engine.effects.card import ANY_RIVAL, NO_TARGET, VARIES, Card, all_of, copies_in, one_of
from gatitos.engine.effects.hands import discard, discard_front, lay_in_front
from gatitos.engine.effects.lives import defuse_or_go_out
from gatitos.engine.effects.pile import lift_top, look
from gatitos.engine.effects.statuses import claim_next_draw, crown
from gatitos.engine.effects.turns import attack, end_turn
from gatitos.engine.state.agenda import PILE
from gatitos.engine.state.core import Core
from gatitos.engine.state.kinds import NO_CARD, has
from gatitos.engine.state.moves import NOBODY
from gatitos.engine.state.traits import (
    ALONE,
    ARRANGES,
    ASSAULT,
    BURIES,
    COLLECTS,
    COVERS_TOP,
    DISORDER,
    DODGES,
    ESCAPE,
    FACE_UP,
    GUARDS,
    INSTANT,
    LOOKS,
    NOW,
    STRIKES,
    TAKES_NEXT_DRAW,
    TAKES_TURNS,
    THEFT,
)


class BarkingKitten(Card):
    """Whoever has the other one spends a Defuse or is out. With both, pick who. With neither, it waits."""

    id = "barking"
    copies = copies_in(barking=2)
    allowed_counts = one_of(0, 2)
    traits = all_of(ALONE, INSTANT, STRIKES)
    aim = VARIES

    def aim_now(self, core: Core, seat: i64) -> i64:
        return ANY_RIVAL if core.held(seat, self.number) > 1 or core.front[seat] == self.number else NO_TARGET

    def effect(self, core: Core, seat: i64, target: i64, card: i64) -> None:
        for holder in range(core.players):
            if core.front[holder] == self.number:
                discard_front(core, holder)
            elif core.is_alive(holder) and core.held(holder, self.number) > 0:
                discard(core, holder, self.number)
            else:
                continue
            defuse_or_go_out(core, target if holder == seat else holder, NO_CARD)
            return
        lay_in_front(core, seat, self.number)


class AlterTheFutureNow(AlterTheFuture):
    id = "alter_now"
    copies = copies_in(barking=2)
    traits = all_of(ALONE, NOW, LOOKS, ARRANGES)


class Bury(Card):
    """See the top card, alone, and put it back anywhere, as it lay. Ends one turn without a draw."""

    id = "bury"
    family = ESCAPE
    copies = copies_in(barking=2)
    traits = all_of(ALONE, DODGES, BURIES)
    refusal = "draw_is_claimed"
    worth = 10

    def may_be_played(self, core: Core, seat: i64) -> bool:
        return core.claimer[seat] == NOBODY

    def effect(self, core: Core, seat: i64, target: i64, card: i64) -> None:
        top = lift_top(core, seat)
        ask_for_position(core, self, seat, top, in_sight=has(top, FACE_UP))
        end_turn(core)


class PersonalAttack(Card):
    """An Attack on yourself, for three turns."""

    id = "personal"
    family = ASSAULT
    copies = copies_in(barking=4)
    traits = all_of(ALONE, TAKES_TURNS)
    worth = 2

    def effect(self, core: Core, seat: i64, target: i64, card: i64) -> None:
        attack(core, seat, 3)


class ShareTheFuture(AlterTheFuture):
    """Then the next living player sees those cards too."""

    id = "share"
    copies = copies_in(barking=2)
    worth = 9

    def effect(self, core: Core, seat: i64, target: i64, card: i64) -> None:
        super().effect(core, seat, target, card)
        finish_later(core, self, seat)

    def finish(self, core: Core, seat: i64, secret: i64) -> None:
        look(core, core.next_seat(seat), self.depth)


class IllTakeThat(Card):
    """The next card that a rival draws is yours."""

    id = "claim"
    family = THEFT
    copies = copies_in(barking=4)
    traits = all_of(ALONE, TAKES_NEXT_DRAW)
    aim = ANY_RIVAL
    refusal = "already_claimed"
    worth = 4

    def may_aim_at(self, core: Core, target: i64) -> bool:
        return core.claimer[target] == NOBODY

    def effect(self, core: Core, seat: i64, target: i64, card: i64) -> None:
        claim_next_draw(core, seat, target)


class Potluck(Card):
    """Each living player puts a card on top of the pile, in secret."""

    id = "potluck"
    family = DISORDER
    copies = copies_in(barking=2)
    traits = all_of(ALONE, COLLECTS, COVERS_TOP)
    worth = 6

    def effect(self, core: Core, seat: i64, target: i64, card: i64) -> None:
        ask_round_for_cards(core, self, seat, core.alive, PILE)


class TowerOfPower(Card):
    """You wear the crown: while the stash has cards, it answers whoever robs you."""

    id = "tower"
    copies = copies_in(barking=1)
    stash = 6
    traits = all_of(ALONE, GUARDS)

    def effect(self, core: Core, seat: i64, target: i64, card: i64) -> None:
        crown(core, seat)
