"""Every move that a seat may make now, once each, in a fixed order."""

from itertools import permutations
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from gatitos.engine.cards.catalogue import KITTENS, PAIR, TRIPLE
from gatitos.engine.effects.card import NO_TARGET, PLAYS
from gatitos.engine.play.conditions import (
    NOW_CARDS,
    UNCONDITIONAL,
    can_nope,
    gifts_for,
    matching_kinds,
    may_act,
    may_target,
    play_of,
    seats_for,
)
from gatitos.engine.state.agenda import (
    ALTERING,
    DECIDING,
    GIVING,
    INSERTING,
    PICKING,
    TURN,
    WINDOW,
    step_subject,
)
from gatitos.engine.state.core import Core
from gatitos.engine.state.kinds import CARD_BITS, CARD_MASK, NO_CARD, has, kinds_with, lowest_bit, members
from gatitos.engine.state.moves import (
    BLIND,
    DECIDE,
    DRAW,
    GIVE,
    INSERT,
    NOBODY,
    PASS,
    PICK_SEAT,
    REORDER,
    SAY_NOPE,
    make_aimed,
    make_move,
    make_play,
    pack,
    prepend,
    unpack,
)
from gatitos.engine.state.traits import ALONE, PAIRS, UNPLAYABLE, WILD

_ALONE: Final[i64] = kinds_with(ALONE)
_WILD: Final[i64] = kinds_with(WILD)
_UNPLAYABLE: Final[i64] = kinds_with(UNPLAYABLE)


class MoveList:
    """A buffer to fill again and again, so that a playout allocates nothing."""

    def __init__(self) -> None:
        self.moves = vec[i64]([0] * 8)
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
        if can_nope(core, seat):
            found.add(SAY_NOPE)
    elif core.phase != TURN:
        _add_answers(core, core.next_step(), found)
    elif seat != core.turn:
        found.add(PASS)
        for card in members(core.kinds[seat] & NOW_CARDS):
            _add_play(core, seat, card, card, found)
    else:
        found.add(DRAW)
        if not core.is_blind(seat):
            _add_plays(core, seat, found)
        elif core.sizes[seat] > 0:
            for rival in members(core.alive & ~(1 << seat)):
                found.add(make_aimed(BLIND, rival))


def _add_answers(core: Core, asked: i64, found: MoveList) -> None:
    if core.phase == INSERTING:
        for position in range(core.pile_size + 1):
            found.add(make_move(INSERT, position))
    elif core.phase == GIVING:
        gifts = gifts_for(core, asked)
        while gifts:
            found.add(make_move(GIVE, lowest_bit(gifts)))
            gifts &= gifts - 1
    elif core.phase == ALTERING:
        for order in dict.fromkeys(permutations(core.top_cards(step_subject(asked)))):
            found.add(make_move(REORDER, pack(list(order))))
    elif core.phase == DECIDING:
        found.add(make_move(DECIDE, 1))
        if step_subject(asked):
            found.add(make_move(DECIDE, 0))
    elif core.phase == PICKING:
        for seat in members(seats_for(core, asked)):
            found.add(make_aimed(PICK_SEAT, seat))
    else:
        raise ValueError(f"phase {core.phase} asks no player")


def _add_plays(core: Core, seat: i64, found: MoveList) -> None:
    kinds = core.kinds[seat]
    wild = lowest_bit(kinds & _WILD) if kinds & _WILD else i64(NO_CARD)
    matching = matching_kinds(core)
    while kinds:
        card = lowest_bit(kinds)
        kinds &= kinds - 1
        if UNCONDITIONAL >> card & 1:
            found.add(make_play(card, NOBODY, NO_CARD))
        elif _ALONE >> card & 1:
            _add_play(core, seat, card, play_of(core, card), found)
        if matching >> card & 1 == 0:
            continue
        wilds = core.held(seat, wild) if wild and wild != card and has(card, PAIRS) else i64(0)
        if core.held(seat, card) + wilds >= 2:
            _add_sets(core, seat, card, wild, wilds, 2, found)
            if core.spec.triples:
                _add_sets(core, seat, card, wild, wilds, 3, found)
    if core.spec.five_different:
        _add_five_different(core, seat, found)


def make_set(card: i64, count: i64, wild: i64, size: i64) -> i64:
    """Packed. Wild cards, which sort first, make it up to its size."""
    cards: i64 = 0
    for index in range(size):
        cards = prepend(card if index < count else wild, cards)
    return cards


def _add_sets(core: Core, seat: i64, card: i64, wild: i64, wilds: i64, size: i64, found: MoveList) -> None:
    for used in range(min(wilds, size - 1) + 1):
        if core.held(seat, card) >= size - used:
            _add_play(
                core, seat, make_set(card, size - used, wild, size), PAIR if size == 2 else TRIPLE, found
            )


def _add_play(core: Core, seat: i64, cards: i64, number: i64, found: MoveList) -> None:
    play = PLAYS[number]
    if not play.may_be_played(core, seat):
        return
    aim = play.aim_now(core, seat)
    if aim == NO_TARGET:
        found.add(make_play(cards, NOBODY, NO_CARD))
        return
    for target in range(core.players):
        if not may_target(core, seat, target, play, aim):
            continue
        if not play.names_card:
            found.add(make_play(cards, target, NO_CARD))
            continue
        wants = core.spec.kinds & ~KITTENS
        while wants:
            found.add(make_play(cards, target, lowest_bit(wants)))
            wants &= wants - 1


def playable_kinds(kinds: i64) -> i64:
    """Those that may be among five different cards, or be taken back by them."""
    return kinds & ~_UNPLAYABLE


def cheapest_five(core: Core, seat: i64) -> i64:
    """The last five kinds in the seat's hand, which are the least useful; 0 if it has fewer."""
    kinds = playable_kinds(core.kinds[seat])
    cards: i64 = 0
    while kinds:
        cards = cards >> CARD_BITS | lowest_bit(kinds) << 4 * CARD_BITS
        kinds &= kinds - 1
    return cards if cards & CARD_MASK else i64(0)


def _add_five_different(core: Core, seat: i64, found: MoveList) -> None:
    cards = cheapest_five(core, seat)
    if cards:
        wants = playable_kinds(core.discarded)
        for card in unpack(cards):
            wants |= 1 << card
        for want in members(wants):
            found.add(make_play(cards, NOBODY, want))
