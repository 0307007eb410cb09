"""Looking at the pile, and changing it."""

from mypy_extensions import i64

from gatitos.engine.state.agenda import INSERTING, step_kind
from gatitos.engine.state.core import Core
from gatitos.engine.state.happenings import (
    ARRANGED,
    BURIED,
    COVERED,
    EVERYONE,
    HID,
    LIFTED,
    LOOKED,
    SHUFFLED,
    SWAPPED,
)
from gatitos.engine.state.kinds import CARD_BITS, CARD_MASK, NO_CARD, has
from gatitos.engine.state.moves import NOBODY
from gatitos.engine.state.traits import EXPLODES, FACE_UP


def look(core: Core, seat: i64, depth: i64) -> None:
    count = min(depth, core.pile_size)
    cards: i64 = 0
    for position in range(count):
        core.reveal(1 << seat, position)
        cards |= core.card_at(position) << position * CARD_BITS
    core.tell(LOOKED, seat, NOBODY, cards, count, 1 << seat)


def arrange(core: Core, seat: i64, count: i64, order: i64) -> None:
    for position in range(count):
        core.place(position, order >> position * CARD_BITS & CARD_MASK, 1 << seat)
    _tamper(core, seat)
    core.tell(ARRANGED, seat, NOBODY, order, count, 1 << seat)


def shuffle(core: Core, seat: i64, kittens_up: bool) -> None:
    """Chance has already put the pile in its new order."""
    core.forget_pile(0)
    core.arranger = NOBODY
    shown: i64 = 0
    while kittens_up and shown < core.pile_size and has(core.card_at(shown), EXPLODES):
        core.reveal(EVERYONE, shown)
        shown += 1
    core.tell(SHUFFLED, seat, NOBODY, core.card_at(0) if shown else i64(NO_CARD), shown)


def swap_ends(core: Core, seat: i64) -> None:
    _remember_face_up_top(core)
    top = core.pile[core.pile_size - 1]
    core.pile[core.pile_size - 1] = core.pile[0]
    core.pile[0] = top
    core.tell(SWAPPED, seat, NOBODY, NO_CARD, 0)


def cover(core: Core, seat: i64, card: i64) -> None:
    """A card goes from the hand to the top of the pile."""
    witnesses = i64(EVERYONE) if core.lose(seat, card) else 1 << seat
    _remember_face_up_top(core)
    core.put_in_pile(0, card, witnesses)
    core.tell(COVERED, seat, NOBODY, card, 0, witnesses)


def lift_top(core: Core, seat: i64) -> i64:
    card = core.take_from_pile(0)
    face_up = has(card, FACE_UP)
    if face_up:
        core.note_face_up_left()
    core.tell(LIFTED, seat, NOBODY, card, 0, i64(EVERYONE) if face_up else 1 << seat)
    return card


def bury(core: Core, seat: i64, card: i64, position: i64) -> None:
    _put_back(core, seat, card, position, 1 << seat)
    core.tell(BURIED, seat, NOBODY, card, position, 1 << seat)


def hide_kitten(core: Core, seat: i64, kitten: i64, position: i64) -> None:
    witnesses = 1 << seat | core.foreseeing
    _put_back(core, seat, kitten, position, witnesses)
    if core.steps == 0 or step_kind(core.next_step()) != INSERTING:  # the last that this player hides
        core.foreseeing &= 1 << seat
    core.tell(HID, seat, NOBODY, kitten, position, witnesses)


def _put_back(core: Core, seat: i64, card: i64, position: i64, witnesses: i64) -> None:
    core.forget_pile(witnesses)
    core.put_in_pile(position, card, witnesses)
    if has(card, FACE_UP):
        core.face_up_in_pile += 1
    _tamper(core, seat)


def _tamper(core: Core, seat: i64) -> None:
    core.arranger = seat
    core.draws_since_arranged = 0


def _remember_face_up_top(core: Core) -> None:
    if has(core.card_at(0), FACE_UP):
        core.reveal(EVERYONE, 0)
