"""Who may act, and what may be played at whom."""

from typing import Final

from mypy_extensions import i64

from gatitos.engine.cards.catalogue import CARDS, FIVE_DIFFERENT, KITTENS, NOPE, PAIR, TRIPLE
from gatitos.engine.effects.card import NO_TARGET, PLAYS, RIVAL_WITH_CARDS, THE_DEAD, Play
from gatitos.engine.state.agenda import CHANCE, OVER, PILE, TURN, WINDOW, step_other, step_seat
from gatitos.engine.state.core import Core
from gatitos.engine.state.kinds import CARD_MASK, NO_CARD, has, kinds_with, lowest_bit
from gatitos.engine.state.moves import NOBODY, count_cards
from gatitos.engine.state.traits import ALONE, COPIES, NOW, PAIRS, UNPLAYABLE

NOW_CARDS: Final[i64] = kinds_with(NOW)
# Played alone, at nobody, at any time: most cards, which this spares a look at their class.
UNCONDITIONAL: Final[i64] = kinds_with(ALONE) & sum(
    [1 << int(card.number) for card in CARDS if card.aim == NO_TARGET and not card.refusal]
)


def play_of(core: Core, cards: i64) -> i64:
    """The card or set whose effect these packed cards would have now."""
    if cards <= CARD_MASK:
        return core.copyable if has(cards, COPIES) and core.copyable != NO_CARD else cards
    return set_of(count_cards(cards))


def set_of(count: i64) -> i64:
    return PAIR if count == 2 else TRIPLE if count == 3 else FIVE_DIFFERENT


def may_target(core: Core, seat: i64, target: i64, play: Play, aim: i64) -> bool:
    if aim == THE_DEAD:
        return not core.is_alive(target) and play.may_aim_at(core, target)
    if target == seat or not core.is_alive(target) or (aim == RIVAL_WITH_CARDS and core.sizes[target] == 0):
        return False
    return play.may_aim_at(core, target)


def targets_for(core: Core, seat: i64, play: Play, aim: i64) -> i64:
    targets: i64 = 0
    for target in range(core.players):
        targets |= i64(may_target(core, seat, target, play, aim)) << target
    return targets


def can_play_alone(core: Core, seat: i64, card: i64) -> bool:
    """Whoever's turn it is."""
    play = PLAYS[play_of(core, card)]
    if not has(card, ALONE) or not play.may_be_played(core, seat):
        return False
    aim = play.aim_now(core, seat)
    return aim == NO_TARGET or targets_for(core, seat, play, aim) != 0


def can_cut_in(core: Core, seat: i64) -> bool:
    """Whether a seat off turn has a now card to play. This is a secret of that seat's."""
    cards = i64(0) if core.is_blind(seat) else core.kinds[seat] & NOW_CARDS
    while cards:
        if can_play_alone(core, seat, lowest_bit(cards)):
            return True
        cards &= cards - 1
    return False


def can_nope(core: Core, seat: i64) -> bool:
    return core.held(seat, NOPE) > 0 and not core.is_blind(seat)


def matching_kinds(core: Core) -> i64:
    """Those of which equal cards make a pair or a triple."""
    return ~kinds_with(UNPLAYABLE) if core.spec.any_pairs else kinds_with(PAIRS)


def gifts_for(core: Core, step: i64) -> i64:
    """The kinds that answer a question for a card. The dead are never given a kitten."""
    kinds, to = core.kinds[step_seat(step)], step_other(step)
    return kinds if to == PILE or core.is_alive(to) else kinds & ~KITTENS


def seats_for(core: Core, step: i64) -> i64:
    """The seats that answer a question for a seat."""
    return core.alive & ~(1 << step_seat(step)) if step_other(step) else core.dead()


def may_act(core: Core, seat: i64) -> bool:
    if core.phase == WINDOW:
        return seat != core.latest and core.sizes[seat] > 0 and core.passed >> seat & 1 == 0
    if core.phase == TURN:
        return seat == core.turn or (core.passed >> seat & 1 == 0 and can_cut_in(core, seat))
    return seat == awaited(core)


def awaited(core: Core) -> i64:
    """Whom the game can't go on without, as all can tell; NOBODY if it is over or chance is to act.

    In a window, that is the first seat after the latest card's that has yet to answer.
    """
    if core.phase == TURN:
        return core.turn
    if core.phase == WINDOW:
        seat = core.seat_after(core.latest)
        while seat != core.latest:
            if may_act(core, seat):
                return seat
            seat = core.seat_after(seat)
        return NOBODY
    return i64(NOBODY) if core.phase == OVER or core.phase == CHANCE else step_seat(core.next_step())


def next_to_act(core: Core) -> i64:
    """As `awaited`, but those who could play a now card come before the seat on turn."""
    if core.phase != TURN:
        return awaited(core)
    seat = core.seat_after(core.turn)
    while seat != core.turn and not (core.kinds[seat] & NOW_CARDS and may_act(core, seat)):
        seat = core.seat_after(seat)
    return seat


def next_in_a_dealt_game(core: Core) -> i64:
    """`next_to_act`, quicker where the box has no now card."""
    return core.turn if core.phase == TURN and core.spec.kinds & NOW_CARDS == 0 else next_to_act(core)


def must_resolve(core: Core) -> bool:
    """Chance is to act, or all have passed, or public facts alone show that no Nope can come."""
    if core.phase != WINDOW:
        return core.phase == CHANCE
    return core.discard[NOPE] >= core.nopes_in_game or awaited(core) == NOBODY
