"""Drawing a card, and all that a kitten brings about."""

from mypy_extensions import i64

from gatitos.engine.cards import (
    DEFUSE,
    IMPLODING,
    IMPLODING_UP,
    KINDS,
    KITTEN,
    NAMES,
    NO_CARD,
    card_names,
    is_kitten,
)
from gatitos.engine.core import INSERTING, OVER, Core
from gatitos.engine.journal import EVERYONE


def draw(core: Core, from_bottom: bool) -> None:
    seat = core.turn
    card = core.take_from_pile(core.pile_size - 1 if from_bottom else i64(0))
    if not from_bottom:
        core.draws_since_arranged += 1
    if core.journal is not None:
        witnesses = EVERYONE if is_kitten(card) else 1 << seat
        core.journal.confide(
            {"type": "draw", "seat": seat, "bottom": from_bottom}, {"card": NAMES[card]}, witnesses
        )
    if not is_kitten(card):
        core.gain(seat, card)
        core.end_turn()
    elif card == IMPLODING:
        core.drawn = IMPLODING_UP
        core.phase = INSERTING
    elif card == KITTEN and core.held(seat, DEFUSE) > 0:
        core.spend(seat, DEFUSE)
        core.defusers |= 1 << seat
        core.drawn = KITTEN
        core.phase = INSERTING
        if core.journal is not None:
            core.journal.tell({"type": "defuse", "seat": seat})
    else:
        _explode(core, seat, card)


def insert(core: Core, position: i64) -> None:
    seat = core.turn
    core.forget_pile(1 << seat)
    core.put_in_pile(position, core.drawn, 1 << seat)
    if core.drawn == IMPLODING_UP:
        core.face_up_in_pile = True
    core.arranger = seat
    core.draws_since_arranged = 0
    if core.journal is not None:
        event = {"type": "insert", "seat": seat, "card": NAMES[core.drawn]}
        core.journal.confide(event, {"position": position}, 1 << seat)
    core.drawn = NO_CARD
    core.end_turn()


def _explode(core: Core, seat: i64, kitten: i64) -> None:
    if core.journal is not None:
        hand = card_names(core.hand(seat))
        core.journal.tell({"type": "explode", "seat": seat, "card": NAMES[kitten], "hand": hand})
    for card in range(i64(KINDS)):
        while core.held(seat, card) > 0:
            core.spend(seat, card)
    core.throw_away(kitten)
    if kitten == IMPLODING_UP:
        core.face_up_in_pile = False
    core.alive &= ~(1 << seat)
    core.living -= 1
    if core.living > 1:
        core.begin_turn(core.next_seat(seat), 1, False)
        return
    core.phase = OVER
    core.turn = core.next_seat(seat)
    core.turns_left = 0
    core.attacked = False
    if core.journal is not None:
        core.journal.tell({"type": "win", "seat": core.turn})
