"""What every bot knows of the cards, from their traits: their worth, which make a set, whom a play hurts.

A function that looks for a play returns NO_PLAY when the hand has none.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from gatitos.engine.cards.catalogue import CARDS, KITTENS, NOPE
from gatitos.engine.effects.card import NO_TARGET, PLAYS
from gatitos.engine.effects.drawing import can_hold_kitten
from gatitos.engine.play.conditions import (
    NOW_CARDS,
    UNCONDITIONAL,
    gifts_for,
    may_target,
    play_of,
    targets_for,
)
from gatitos.engine.play.legal import cheapest_five, make_set, playable_kinds
from gatitos.engine.state.agenda import ENDING_TURN, step_card, step_kind, step_subject
from gatitos.engine.state.chance import FastChance
from gatitos.engine.state.core import Core
from gatitos.engine.state.kinds import CARD_BITS, CARD_MASK, NO_CARD, has, is_kitten, kinds_with, lowest_bit
from gatitos.engine.state.moves import NOBODY, make_play, target_of
from gatitos.engine.state.odds import kittens_in_pile, rough_risk
from gatitos.engine.state.traits import (
    ALONE,
    ARRANGES,
    ATTACKS,
    COLLECTS,
    COPIES,
    COVERS_TOP,
    DIGS,
    DODGES,
    DRAWS_BOTTOM,
    ENDS_ALL_TURNS,
    FACE_UP,
    GUARDS,
    LOOKS,
    MIXES,
    PAIRS,
    RAISES_KITTENS,
    ROBS,
    SPIES,
    STRIKES,
    SWAPS_ENDS,
    TAKES_NEXT_DRAW,
    TAKES_TURNS,
    WILD,
)

NO_PLAY: Final = 0

WORTH: Final = vec[i64]([card.worth for card in CARDS])
PLAYED_ALONE: Final[i64] = kinds_with(ALONE)
ESCAPE_CARDS: Final[i64] = kinds_with(DODGES)
ATTACK_CARDS: Final[i64] = kinds_with(ATTACKS)
FULL_ESCAPES: Final[i64] = ATTACK_CARDS | kinds_with(ENDS_ALL_TURNS)
PEEK_CARDS: Final[i64] = kinds_with(LOOKS)
ARRANGING_CARDS: Final[i64] = kinds_with(ARRANGES)
MIXING_CARDS: Final[i64] = kinds_with(MIXES)
TOP_CHANGERS: Final[i64] = MIXING_CARDS | kinds_with(SWAPS_ENDS) | kinds_with(COVERS_TOP)
ROBBING_CARDS: Final[i64] = kinds_with(ROBS) & PLAYED_ALONE
GREEDY_CARDS: Final[i64] = kinds_with(TAKES_TURNS) | kinds_with(TAKES_NEXT_DRAW)
# Those that are no better for being kept.
READY_CARDS: Final[i64] = PLAYED_ALONE & ~(
    ESCAPE_CARDS | PEEK_CARDS | TOP_CHANGERS | GREEDY_CARDS | kinds_with(COPIES)
)
WILD_CARDS: Final[i64] = kinds_with(WILD)
CAT_CARDS: Final[i64] = kinds_with(PAIRS) & ~WILD_CARDS
_COPYING: Final[i64] = kinds_with(COPIES)


def aimed_play(core: Core, seat: i64, card: i64, favourite: i64) -> i64:
    """The card alone, at `favourite` if it needs a target and may be aimed there."""
    if UNCONDITIONAL >> card & 1:
        return make_play(card, NOBODY, NO_CARD)
    play = PLAYS[play_of(core, card)]
    if not play.may_be_played(core, seat):
        return NO_PLAY
    aim = play.aim_now(core, seat)
    if aim == NO_TARGET:
        return make_play(card, NOBODY, NO_CARD)
    if favourite != NOBODY and may_target(core, seat, favourite, play, aim):
        return make_play(card, favourite, NO_CARD)
    targets = targets_for(core, seat, play, aim)
    if targets == 0:
        return NO_PLAY
    return make_play(card, _plain_target(core, seat, play.number, targets), NO_CARD)


def _plain_target(core: Core, seat: i64, play: i64, targets: i64) -> i64:
    if has(play, ROBS):
        return best_hand(core, seat)
    if targets >> seat & 1:
        return seat
    if has(play, STRIKES) and targets & core.defusers:
        targets &= core.defusers
    while True:
        seat = core.seat_after(seat)
        if targets >> seat & 1:
            return seat


def cheapest_play(core: Core, seat: i64, kinds: i64) -> i64:
    """The cheapest play with a point whose effect is that of one of these kinds."""
    held = core.kinds[seat] & (kinds | _COPYING if kinds >> core.copyable & 1 else kinds)
    if seat != core.turn:
        held &= NOW_CARDS
    best: i64 = NO_PLAY
    lowest: i64 = 1000
    while held:
        card = lowest_bit(held)
        held &= held - 1
        if WORTH[card] < lowest and not is_wasted(core, seat, play_of(core, card)):
            move = aimed_play(core, seat, card, NOBODY)
            if move != NO_PLAY:
                best = move
                lowest = WORTH[card]
    return best


def any_escape(core: Core, seat: i64) -> i64:
    """One that ends them all when several turns are owed, else the cheapest way out."""
    move = cheapest_play(core, seat, FULL_ESCAPES) if core.turns_left > 1 else i64(NO_PLAY)
    return move if move != NO_PLAY else cheapest_play(core, seat, ESCAPE_CARDS)


def is_wasted(core: Core, seat: i64, play: i64) -> bool:
    """Whether the seat can see that this effect would do it no good."""
    size = core.pile_size
    if has(play, DRAWS_BOTTOM) or has(play, SWAPS_ENDS):
        return size < 2 or rough_risk(core, seat, size - 1) == 1.0
    if has(play, DIGS):
        return size < 2 or (rough_risk(core, seat, 0) == 1.0 and rough_risk(core, seat, 1) == 1.0)
    if has(play, RAISES_KITTENS):
        return core.turns_left > 1
    if has(play, COVERS_TOP):
        return core.sizes[seat] < 2 and best_hand(core, seat) == NOBODY
    if has(play, GUARDS):
        return core.foreseeing >> seat & 1 != 0 if has(play, SPIES) else core.crowned == seat
    if has(play, LOOKS) or (has(play, MIXES) and not has(play, COLLECTS)):
        if size < 2 or (core.spec.all_kittens_explode and size <= kittens_in_pile(core, seat)):
            return True
        return (
            has(play, LOOKS)
            and not has(play, ARRANGES)
            and known_run(core, seat) >= min(CARDS[play].depth, size)
        )
    return False


def known_run(core: Core, seat: i64) -> i64:
    """How many cards from the top the seat knows, with no gap."""
    count: i64 = 0
    while count < core.pile_size and core.known_at(seat, count) != NO_CARD:
        count += 1
    return count


def draw_is_harmless(core: Core, seat: i64) -> bool:
    """Another takes the card, or a kitten would be held."""
    if core.claimer[seat] != NOBODY:
        return True
    return can_hold_kitten(core, seat) and not has(core.known_at(seat, 0), FACE_UP)


def cat_set(core: Core, seat: i64, size: i64) -> i64:
    """Two or three cats that match, packed, with as few wild ones as will do."""
    kinds = core.kinds[seat]
    wild = lowest_bit(kinds & WILD_CARDS) if kinds & WILD_CARDS else i64(NO_CARD)
    best = wild
    most: i64 = 0
    kinds &= CAT_CARDS
    while kinds:
        cat = lowest_bit(kinds)
        kinds &= kinds - 1
        if core.held(seat, cat) > most:
            best = cat
            most = core.held(seat, cat)
    return make_set(best, most, wild, size) if most + core.held(seat, wild) >= size else i64(NO_PLAY)


def action_set(core: Core, seat: i64, size: i64) -> i64:
    """The cheapest two or three equal cards that are neither cats nor Defuses, packed."""
    best: i64 = NO_CARD
    kinds = core.kinds[seat] & (PLAYED_ALONE | 1 << NOPE) if core.spec.any_pairs else i64(0)
    while kinds:
        card = lowest_bit(kinds)
        kinds &= kinds - 1
        if core.held(seat, card) >= size and (best == NO_CARD or WORTH[card] < WORTH[best]):
            best = card
    return make_set(best, size, NO_CARD, size) if best else i64(NO_PLAY)


def best_to_ask_for(core: Core, seat: i64) -> i64:
    """The first card in a hand's order of which some copy is still unaccounted for."""
    kinds = playable_kinds(core.spec.kinds)
    while kinds:
        card = lowest_bit(kinds)
        kinds &= kinds - 1
        if core.spec.counts[card] > core.discard[card] + core.held(seat, card):
            return card
    return NO_CARD


def recover_with_five(core: Core, seat: i64, wants: i64) -> i64:
    """Five different cards, with no Defuse among them, for the best of these kinds in the discard pile."""
    wants &= playable_kinds(core.discarded)
    cards = cheapest_five(core, seat) if core.spec.five_different and wants else i64(0)
    if cards == 0 or cards & CARD_MASK == core.spec.defuse:
        return NO_PLAY
    return make_play(cards, NOBODY, lowest_bit(wants))


def recover_defuse(core: Core, seat: i64) -> i64:
    return recover_with_five(core, seat, 1 << core.spec.defuse)


def sensible_gifts(core: Core, seat: i64) -> i64:
    """Not a kitten onto the pile that the seat is about to draw from."""
    kinds = gifts_for(core, core.next_step())
    is_trap = seat == core.turn and has(step_card(core.next_step()), COVERS_TOP)
    return kinds & ~KITTENS if is_trap and kinds & ~KITTENS else kinds


def cheapest_card(core: Core, seat: i64, kinds: i64) -> i64:
    cheapest: i64 = NO_CARD
    lowest: i64 = 1000
    while kinds:
        card = lowest_bit(kinds)
        kinds &= kinds - 1
        worth = WORTH[card] + 2 * i64(breaks_pair(core, seat, card))
        if worth < lowest:
            cheapest = card
            lowest = worth
    return cheapest


def breaks_pair(core: Core, seat: i64, card: i64) -> bool:
    return CAT_CARDS >> card & 1 != 0 and core.held(seat, card) & 1 == 0


def best_hand(core: Core, seat: i64) -> i64:
    """The smallest hand that should still have its first Defuse, or failing that any smallest hand."""
    found: i64 = NOBODY
    lowest: i64 = 1 << 30
    rival = core.seat_after(seat)
    while rival != seat:
        rank = core.sizes[rival] + 100 * (core.defusers >> rival & 1)
        if core.sizes[rival] > 0 and rank < lowest and core.is_alive(rival):
            found = rival
            lowest = rank
        rival = core.seat_after(rival)
    return found


def any_hand(core: Core, seat: i64, dice: FastChance) -> i64:
    """A living rival with cards, at random."""
    found: i64 = NOBODY
    count: i64 = 0
    for rival in range(core.players):
        if rival != seat and core.sizes[rival] > 0 and core.is_alive(rival):
            count += 1
            if dice.below(count) == 0:
                found = rival
    return found


def victim_of_pending(core: Core) -> i64:
    """Who is hurt if the play in the window stands; NOBODY for a play that is at no living player."""
    target = target_of(core.pending)
    if target != NOBODY:
        return target if core.is_alive(target) else i64(NOBODY)
    hits_next = has(core.acting, ATTACKS) or has(core.acting, RAISES_KITTENS)
    return core.next_seat(core.actor) if hits_next else i64(NOBODY)


def own_draws(core: Core, seat: i64) -> i64:
    """Those that the seat will still owe once it has put a card back."""
    if seat != core.turn:
        return 0
    return core.turns_left - i64(step_kind(core.agenda[0]) == ENDING_TURN)


def best_order(core: Core, kitten_at: i64) -> i64:
    """The top cards, packed, the best first, with a kitten moved as near as can be to `kitten_at`."""
    count = step_subject(core.next_step())
    order: i64 = 0
    used: i64 = 0
    for place in range(count):
        best: i64 = -1
        highest: i64 = -1000
        for position in range(count):
            card = core.card_at(position)
            worth = i64(100 if place >= kitten_at else -100) if is_kitten(card) else WORTH[card]
            if used >> position & 1 == 0 and worth > highest:
                best = position
                highest = worth
        used |= 1 << best
        order |= core.card_at(best) << place * CARD_BITS
    return order
