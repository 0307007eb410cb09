"""Every move that a seat may make now, once each, in a fixed order."""

from itertools import permutations

from librt.vecs import append, vec
from mypy_extensions import i64

from gatitos.engine.cards import DEFUSE, FERAL, FIRST_CAT, KITTEN, NO_CARD, NOPE, is_cat, lowest_bit
from gatitos.engine.core import GIVING, INSERTING, TURN, WINDOW, Core
from gatitos.engine.effects import ALONE, ANY_RIVAL, NO_TARGET, PAIR, TRIPLE, Effect
from gatitos.engine.flow import may_act
from gatitos.engine.moves import (
    DRAW,
    GIVE,
    INSERT,
    NOBODY,
    PASS,
    REORDER,
    SAY_NOPE,
    make_move,
    make_play,
    pack,
    prepend,
    unpack,
)


class MoveList:
    """A buffer to fill again and again, so that a playout allocates nothing."""

    def __init__(self) -> None:
        self.moves = vec[i64]()
        self.count: i64 = 0

    def add(self, move: i64) -> None:
        if self.count == len(self.moves):
            self.moves = append(self.moves, move)
        else:
            self.moves[self.count] = move
        self.count += 1

    def to_list(self) -> list[int]:
        return [self.moves[index] for index in range(self.count)]


def legal_moves(core: Core, seat: i64) -> list[int]:
    found = MoveList()
    list_legal(core, seat, found)
    return found.to_list()


def list_legal(core: Core, seat: i64, found: MoveList) -> None:
    found.count = 0
    if not may_act(core, seat):
        return
    if core.phase == WINDOW:
        found.add(PASS)
        if core.held(seat, NOPE) > 0:
            found.add(SAY_NOPE)
    elif core.phase == TURN:
        found.add(DRAW)
        _add_plays(core, seat, found)
    elif core.phase == INSERTING:
        for position in range(core.pile_size + 1):
            found.add(make_move(INSERT, position))
    elif core.phase == GIVING:
        for card in range(i64(DEFUSE), i64(KITTEN)):
            if core.held(seat, card) > 0:
                found.add(make_move(GIVE, card))
    else:
        for order in dict.fromkeys(permutations(core.top_cards(core.peek_depth()))):
            found.add(make_move(REORDER, pack(list(order))))


def may_target(core: Core, seat: i64, target: i64, aim: i64) -> bool:
    return target != seat and (core.is_alive(target) if aim == ANY_RIVAL else core.sizes[target] > 0)


def may_match(core: Core, card: i64) -> bool:
    """Whether equal cards of this kind make a pair or a triple."""
    return core.box.any_pairs or is_cat(card)


def _add_plays(core: Core, seat: i64, found: MoveList) -> None:
    ferals = core.held(seat, FERAL)
    kinds = core.kinds[seat]
    while kinds:
        card = lowest_bit(kinds)
        kinds &= kinds - 1
        effect = ALONE[card]
        if effect is not None:
            _add_play(core, seat, card, effect, found)
        wild = ferals if card >= FIRST_CAT else i64(0)
        if core.held(seat, card) + wild >= 2 and may_match(core, card):
            _add_sets(core, seat, card, wild, 2, found)
            if core.box.triples:
                _add_sets(core, seat, card, wild, 3, found)
    if core.box.five_different:
        _add_five_different(core, seat, found)


def _add_sets(core: Core, seat: i64, card: i64, ferals: i64, size: i64, found: MoveList) -> None:
    for wild in range(min(ferals, size - 1) + 1):
        if core.held(seat, card) >= size - wild:
            played: i64 = 0
            for index in range(size):
                played = prepend(card if index < size - wild else i64(FERAL), played)
            _add_play(core, seat, played, PAIR if size == 2 else TRIPLE, found)


def _add_play(core: Core, seat: i64, played: i64, effect: Effect, found: MoveList) -> None:
    if effect.aim == NO_TARGET:
        found.add(make_play(played, NOBODY, NO_CARD))
        return
    for target in range(core.players):
        if not may_target(core, seat, target, effect.aim):
            continue
        if not effect.names_card:
            found.add(make_play(played, target, NO_CARD))
            continue
        for want in range(i64(DEFUSE), i64(KITTEN)):
            if core.box.counts[want] > 0:
                found.add(make_play(played, target, want))


def cheapest_five(core: Core, seat: i64) -> i64:
    """The last five kinds in the seat's hand, which are the least useful; 0 if it has fewer."""
    played: i64 = 0
    count: i64 = 0
    for card in range(i64(KITTEN - 1), i64(NO_CARD), -1):
        if core.held(seat, card) > 0:
            played = prepend(card, played)
            count += 1
            if count == 5:
                return played
    return 0


def _add_five_different(core: Core, seat: i64, found: MoveList) -> None:
    played = cheapest_five(core, seat)
    if played:
        spent = unpack(played)
        for want in range(i64(DEFUSE), i64(KITTEN)):
            if core.discard[want] > 0 or want in spent:
                found.add(make_play(played, NOBODY, want))
