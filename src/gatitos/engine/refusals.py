"""Why a move is illegal. A reason rests only on what the mover can see."""

from gatitos.engine.cards import DEFUSE, FERAL, NAMES, NO_CARD, NOPE, is_cat, is_kitten
from gatitos.engine.core import ALTERING, GIVING, INSERTING, OVER, PHASES, TURN, WINDOW, Core
from gatitos.engine.effects import ALONE, FIVE_DIFFERENT, NO_TARGET, TRIPLE, Effect, effect_of
from gatitos.engine.errors import IllegalMoveError
from gatitos.engine.flow import may_act
from gatitos.engine.legal import may_match, may_target
from gatitos.engine.moves import (
    DRAW,
    GIVE,
    INSERT,
    NOBODY,
    PASS,
    PLAY,
    REORDER,
    SAY_NOPE,
    kind_of,
    payload_of,
    target_of,
    unpack,
    want_of,
)

_PHASE_FOR: dict[int, int] = {
    DRAW: TURN,
    PLAY: TURN,
    SAY_NOPE: WINDOW,
    PASS: WINDOW,
    GIVE: GIVING,
    INSERT: INSERTING,
    REORDER: ALTERING,
}


def check_phase(core: Core, phase: int) -> None:
    if core.phase == OVER:
        raise IllegalMoveError("game_over")
    if core.phase != phase:
        raise IllegalMoveError("no_window" if phase == WINDOW else "wrong_phase", phase=PHASES[core.phase])


def check_move(core: Core, seat: int, move: int) -> None:
    kind = kind_of(move)
    check_phase(core, _PHASE_FOR[kind])
    _check_seat(core, seat)
    if not core.is_alive(seat):
        raise IllegalMoveError("player_out")
    if core.phase == WINDOW:
        _check_answer(core, seat, kind)
    elif not may_act(core, seat):
        raise IllegalMoveError("not_your_turn")
    elif kind == PLAY:
        _check_play(core, seat, move)
    elif kind == GIVE:
        _check_held(core, seat, [payload_of(move)])
    elif kind == INSERT and payload_of(move) > core.pile_size:
        raise IllegalMoveError("bad_position", high=core.pile_size)
    elif kind == REORDER and sorted(unpack(payload_of(move))) != sorted(core.top_cards(core.peek_depth())):
        raise IllegalMoveError("not_the_top_cards")


def _check_seat(core: Core, seat: int) -> None:
    if seat >= core.players:
        raise IllegalMoveError("no_such_seat", seat=seat)


def _check_answer(core: Core, seat: int, kind: int) -> None:
    """A second pass is no fault: a pass is safe to repeat."""
    if seat == core.latest:
        raise IllegalMoveError("own_card")
    if kind == SAY_NOPE:
        _check_held(core, seat, [NOPE])
        if not may_act(core, seat):
            raise IllegalMoveError("already_passed")
    elif core.sizes[seat] == 0:
        raise IllegalMoveError("nothing_to_answer")


def _check_held(core: Core, seat: int, cards: list[int]) -> None:
    for card in cards:
        if core.held(seat, card) < cards.count(card):
            raise IllegalMoveError("card_not_held", card=NAMES[card])


def _check_play(core: Core, seat: int, move: int) -> None:
    cards = unpack(payload_of(move))
    _check_held(core, seat, cards)
    _check_combination(core, cards)
    effect = effect_of(payload_of(move))
    _check_target(core, seat, target_of(move), effect)
    want = want_of(move)
    if effect.names_card != (want != NO_CARD):
        raise IllegalMoveError("want_needed" if effect.names_card else "want_not_needed")
    if is_kitten(want):
        raise IllegalMoveError("cannot_want_kitten")
    if effect is TRIPLE and core.box.counts[want] == 0:
        raise IllegalMoveError("not_in_game", card=NAMES[want])
    if effect is FIVE_DIFFERENT and core.discard[want] == 0 and want not in cards:
        raise IllegalMoveError("not_in_discard", card=NAMES[want])


def _check_combination(core: Core, cards: list[int]) -> None:
    first = cards[0]
    if len(cards) == 1:
        if ALONE[first] is None:
            code = "defuse_alone" if first == DEFUSE else "nope_alone" if first == NOPE else "cat_alone"
            raise IllegalMoveError(code)
    elif len(cards) == 2 or (len(cards) == 3 and core.box.triples):
        if all(is_cat(card) for card in cards):
            cards = [card for card in cards if card != FERAL]
        if len(set(cards)) > 1:
            raise IllegalMoveError("cards_differ")
        if not may_match(core, first):
            raise IllegalMoveError("cats_only")
    elif not (core.box.five_different and len(set(cards)) == 5):
        raise IllegalMoveError("not_a_combination")


def _check_target(core: Core, seat: int, target: int, effect: Effect) -> None:
    if (effect.aim == NO_TARGET) != (target == NOBODY):
        raise IllegalMoveError("target_needed" if target == NOBODY else "target_not_needed")
    if target == NOBODY:
        return
    _check_seat(core, target)
    if not may_target(core, seat, target, effect.aim):
        code = "target_self" if target == seat else "target_empty" if core.is_alive(target) else "target_out"
        raise IllegalMoveError(code)
