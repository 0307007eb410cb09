"""Counting kittens quickly, from public facts and the cards that one seat can place."""

from mypy_extensions import i64

from gatitos.engine.state.agenda import INSERTING, PICKING, is_secret, step_kind, step_seat, step_subject
from gatitos.engine.state.core import Core
from gatitos.engine.state.kinds import CARD_BITS, CARD_MASK, NO_CARD, has, is_kitten, kinds_with, lowest_bit
from gatitos.engine.state.moves import NOBODY
from gatitos.engine.state.traits import FACE_UP, KITTEN


def card_in_the_air(step: i64, seat: i64) -> i64:
    """The card that this step holds out of the pile, if there is one and the seat saw it."""
    if step_kind(step) != INSERTING and step_kind(step) != PICKING:
        return NO_CARD
    return i64(NO_CARD) if is_secret(step) and seat != step_seat(step) else step_subject(step)


def kittens_in_play(core: Core) -> i64:
    """As many as a real deal would still have: counting the pile itself would tell a puzzle's secret."""
    kittens = core.spec.kittens
    gone = core.discarded & kinds_with(KITTEN)
    while gone:
        kittens -= core.discard[lowest_bit(gone)]
        gone &= gone - 1
    if core.spec.dead_play_on:
        for other in range(core.players):
            kittens -= i64(is_kitten(core.front[other]))
    return max(kittens, core.living - 1)


def kittens_in_pile(core: Core, seat: i64) -> i64:
    """Those that the seat can't place elsewhere. NOBODY is a spectator."""
    kittens = kittens_in_play(core)
    if seat != NOBODY:
        kittens -= core.held_among(seat, kinds_with(KITTEN))
    for index in range(core.steps):
        kittens -= i64(is_kitten(card_in_the_air(core.agenda[index], seat)))
    for cell in core.marks:
        kittens -= i64(is_kitten(cell & CARD_MASK) and cell >> CARD_BITS != seat)
    return kittens


def rough_risk(core: Core, seat: i64, position: i64) -> float:
    """For playouts: the kittens spread evenly over the unknown places. Players are shown `engine.risk`."""
    if position >= core.pile_size:
        return 0.0
    card = core.known_at(seat, position)
    if card != NO_CARD:
        return 1.0 if is_kitten(card) else 0.0
    kittens = kittens_in_pile(core, seat)
    places = core.pile_size
    face_up_lost = core.face_up_in_pile
    for other in range(core.pile_size):
        known = core.known_at(seat, other)
        if known != NO_CARD:
            places -= 1
            if is_kitten(known):
                kittens -= 1
            if has(known, FACE_UP):
                face_up_lost -= 1
    if face_up_lost > 0 and position == 0:  # they would show, so they take up other places
        places -= face_up_lost
        kittens -= face_up_lost
    return min(1.0, max(0.0, float(kittens) / float(max(places, 1))))


def whole_percent(share: float) -> int:
    """As every screen shows it: halves go up, and 0 and 100 are kept for what is certain."""
    rounded = int(share * 100.0 + 0.5001)
    return max(1, min(rounded, 99)) if 0.0 < share < 1.0 else rounded
