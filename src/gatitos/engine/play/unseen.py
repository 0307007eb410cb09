"""Counting what a seat can't see. Where a set position hides more cards than its box has, cats stand in."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from gatitos.engine.cards.catalogue import EXPLODING_KITTEN, KINDS, KITTENS
from gatitos.engine.state.chance import Chance
from gatitos.engine.state.core import Core
from gatitos.engine.state.kinds import CARD_BITS, CARD_MASK, has, is_kitten, kinds_with, lowest_bit, members
from gatitos.engine.state.moves import NOBODY
from gatitos.engine.state.odds import card_in_the_air, kittens_in_play
from gatitos.engine.state.traits import EXPLODES, FACE_UP, HOLDS_KITTEN, PAIRS, WILD

_CATS: Final = vec[i64](members(kinds_with(PAIRS) & ~kinds_with(WILD)))
_IMPLODING: Final[i64] = KITTENS & ~kinds_with(EXPLODES)
HOLDERS: Final[i64] = kinds_with(HOLDS_KITTEN)


def any_cat(chance: Chance) -> i64:
    return _CATS[chance.below(len(_CATS))]


def _cards_in_sight(visible: Core, seat: i64) -> list[int]:
    """All but those in the discard pile."""
    cards: list[int] = [] if seat == NOBODY else visible.hand(seat)
    cards += [visible.known_at(seat, position) for position in range(visible.pile_size)]
    for index in range(visible.steps):
        cards.append(card_in_the_air(visible.agenda[index], seat))
    for other in range(visible.players):
        cards.append(visible.front[other])
        if other != seat:
            cards += visible.marked(other)
    return cards


def unseen_cards(visible: Core, seat: i64) -> vec[i64]:
    """A count for each kind, kittens aside."""
    unseen = vec[i64]([0] * KINDS)
    for card in members(visible.spec.kinds & ~KITTENS):
        unseen[card] = max(visible.spec.counts[card] - visible.discard[card], i64(0))
    for card in _cards_in_sight(visible, seat):
        unseen[card] = max(unseen[card] - 1, i64(0))
    return unseen


def lost_kittens(visible: Core, seat: i64) -> list[int]:
    """Those that the seat can't place, any that no hand can hold first. Enough to end the game."""
    in_sight = _cards_in_sight(visible, seat)
    seen = [card for card in in_sight if is_kitten(card)]
    with_the_dead = [other for other in members(visible.dead()) if is_kitten(visible.front[other])]
    fewest: int = visible.living - 1 + len([card for card in in_sight if has(card, HOLDS_KITTEN)])
    count: int = max(int(kittens_in_play(visible)), fewest) - (len(seen) - len(with_the_dead))
    face_up = lowest_bit(kinds_with(FACE_UP))
    in_pile = [visible.known_at(seat, position) for position in range(visible.pile_size)]
    lost: list[int] = [int(face_up)] * (int(visible.face_up_in_pile) - in_pile.count(face_up))
    face_down: int = (
        visible.spec.imploding - len(lost) - len([card for card in seen if not has(card, EXPLODES)])
    )
    for card in members(visible.discarded & _IMPLODING):
        face_down -= visible.discard[card]
    lost += members(visible.spec.kinds & _IMPLODING) * face_down
    return lost + [int(EXPLODING_KITTEN)] * (count - len(lost))


def show_marked_cards(world: Core, seat: i64) -> None:
    """Empties the hands that the seat can't see, but for their marked cards."""
    for other in range(world.players + 1):
        if other != seat:
            world.sizes[other] = 0
    for cell in world.marks:
        if cell >> CARD_BITS != seat:
            world.gain(cell >> CARD_BITS, cell & CARD_MASK)


def give_held_kitten(world: Core, visible: Core, seat: i64, holder_is_unseen: bool, chance: Chance) -> bool:
    """Whether some rival could take a kitten, and the card that holds it."""
    holder = lowest_bit(HOLDERS)
    rivals: list[int] = []
    for rival in members(world.alive):
        lacks = 2 - int(world.held(rival, holder))
        has_room = visible.sizes[rival] - world.sizes[rival] >= lacks
        if (
            rival != seat
            and has_room
            and not world.kinds[rival] & KITTENS
            and (lacks == 1 or holder_is_unseen)
        ):
            rivals.append(rival)
    if rivals:
        rival = rivals[chance.below(len(rivals))]
        world.gain(rival, EXPLODING_KITTEN)
        if world.held(rival, holder) == 0:
            world.gain(rival, holder)
    return len(rivals) > 0


def give_holder_to_marked_kitten(world: Core, visible: Core, left: vec[i64]) -> None:
    """A kitten that all see in a hand shows what else is there."""
    holder = lowest_bit(HOLDERS)
    for other in range(world.players):
        is_loose = world.kinds[other] & KITTENS != 0 and world.kinds[other] & HOLDERS == 0
        if is_loose and left[holder] > 0 and world.sizes[other] < visible.sizes[other]:
            world.gain(other, holder)
            left[holder] = 0
