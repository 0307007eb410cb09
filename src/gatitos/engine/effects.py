"""What each play does once it stands: one class a card or combination."""

from typing import Final

from mypy_extensions import i64

from gatitos.engine import cards
from gatitos.engine.cards import CARD_BITS, CARD_MASK, KINDS, NAMES, NO_CARD, card_names
from gatitos.engine.core import ALTERING, GIVING, Core
from gatitos.engine.drawing import draw
from gatitos.engine.journal import EVERYONE
from gatitos.engine.moves import NOBODY, count_cards, unpack

NO_TARGET: Final = 0
ANY_RIVAL: Final = 1
RIVAL_WITH_CARDS: Final = 2

NO_LUCK: Final = 0
RANDOM_CARD: Final = 1
RANDOM_PILE: Final = 2


class Effect:
    """`card` is the one named with the play, or the one that chance picked."""

    def __init__(self, aim: i64 = NO_TARGET, luck: i64 = NO_LUCK, names_card: bool = False) -> None:
        self.aim = aim
        self.luck = luck
        self.names_card = names_card

    def happen(self, core: Core, target: i64, card: i64) -> None:
        raise NotImplementedError


class Attack(Effect):
    def happen(self, core: Core, target: i64, card: i64) -> None:
        carried = core.turns_left if core.attacked and core.box.attacks_stack else i64(0)
        core.begin_turn(core.next_seat(core.turn) if target == NOBODY else target, carried + 2, True)


class Skip(Effect):
    def happen(self, core: Core, target: i64, card: i64) -> None:
        core.end_turn()


class Reverse(Effect):
    def happen(self, core: Core, target: i64, card: i64) -> None:
        core.direction = -core.direction
        if core.journal is not None:
            core.journal.tell({"type": "reverse", "seat": core.turn, "direction": core.direction})
        core.end_turn()


class DrawFromBottom(Effect):
    def happen(self, core: Core, target: i64, card: i64) -> None:
        draw(core, True)


class SeeTheFuture(Effect):
    def happen(self, core: Core, target: i64, card: i64) -> None:
        _peek(core)


class AlterTheFuture(Effect):
    def happen(self, core: Core, target: i64, card: i64) -> None:
        _peek(core)
        core.phase = ALTERING


class Shuffle(Effect):
    def happen(self, core: Core, target: i64, card: i64) -> None:
        core.forget_pile(0)  # chance has already put the pile in its new order
        core.arranger = NOBODY
        if core.journal is not None:
            core.journal.tell({"type": "shuffle", "seat": core.turn})


class Favor(Effect):
    def happen(self, core: Core, target: i64, card: i64) -> None:
        if core.sizes[target] > 0:
            core.phase = GIVING
        else:
            _miss(core, target, NO_CARD)


class Pair(Effect):
    def happen(self, core: Core, target: i64, card: i64) -> None:
        if core.sizes[target] > 0:
            hand_over(core, target, card, "pair")
        else:
            _miss(core, target, NO_CARD)


class Triple(Effect):
    def happen(self, core: Core, target: i64, card: i64) -> None:
        if core.held(target, card) > 0:
            hand_over(core, target, card, "triple")
        else:
            _miss(core, target, card)


class FiveDifferent(Effect):
    def happen(self, core: Core, target: i64, card: i64) -> None:
        core.discard[card] -= 1
        core.gain(core.turn, card)
        if core.journal is not None:
            core.journal.take_back(NAMES[card])
            core.journal.tell({"type": "recover", "seat": core.turn, "card": NAMES[card]})


_BY_CARD: Final[dict[int, Effect]] = {
    cards.ATTACK: Attack(),
    cards.TARGETED: Attack(aim=ANY_RIVAL),
    cards.SKIP: Skip(),
    cards.REVERSE: Reverse(),
    cards.BOTTOM: DrawFromBottom(),
    cards.FUTURE: SeeTheFuture(),
    cards.ALTER: AlterTheFuture(),
    cards.SHUFFLE: Shuffle(luck=RANDOM_PILE),
    cards.FAVOR: Favor(aim=RIVAL_WITH_CARDS),
}
ALONE: Final[list[Effect | None]] = [_BY_CARD.get(card) for card in range(KINDS)]
PAIR: Final[Effect] = Pair(aim=RIVAL_WITH_CARDS, luck=RANDOM_CARD)
TRIPLE: Final[Effect] = Triple(aim=RIVAL_WITH_CARDS, names_card=True)
FIVE_DIFFERENT: Final[Effect] = FiveDifferent(names_card=True)


def effect_of(played: i64) -> Effect:
    """The effect of packed cards that are known to make a play."""
    count = count_cards(played)
    if count > 1:
        return PAIR if count == 2 else TRIPLE if count == 3 else FIVE_DIFFERENT
    effect = ALONE[played]
    assert effect is not None
    return effect


def hand_over(core: Core, giver: i64, card: i64, how: str) -> None:
    core.lose(giver, card)
    core.gain(core.turn, card)
    if core.journal is not None:
        witnesses = EVERYONE if how == "triple" else 1 << giver | 1 << core.turn
        event = {"type": "take", "seat": core.turn, "target": giver, "how": how}
        core.journal.confide(event, {"card": NAMES[card]}, witnesses)


def reorder(core: Core, order: i64) -> None:
    seat = core.turn
    count = core.peek_depth()
    for position in range(count):
        core.place(position, order >> position * CARD_BITS & CARD_MASK, 1 << seat)
    core.arranger = seat
    core.draws_since_arranged = 0
    if core.journal is not None:
        secret = {"cards": card_names(unpack(order))}
        core.journal.confide({"type": "alter", "seat": seat, "count": count}, secret, 1 << seat)


def _peek(core: Core) -> None:
    count = core.peek_depth()
    for position in range(count):
        core.reveal(core.turn, position)
    if core.journal is not None:
        secret = {"cards": card_names(core.top_cards(count))}
        core.journal.confide({"type": "peek", "seat": core.turn, "count": count}, secret, 1 << core.turn)


def _miss(core: Core, target: i64, want: i64) -> None:
    if core.journal is not None:
        core.journal.tell({"type": "miss", "seat": core.turn, "target": target, "want": NAMES[want] or None})
