"""Why a move is illegal. A reason rests only on what the mover can see."""

from typing import Final

from mypy_extensions import i64

from gatitos.engine.cards.catalogue import FIVE_DIFFERENT, NOPE, TRIPLE
from gatitos.engine.effects.card import ANY_RIVAL, NO_TARGET, PLAYS, RIVAL_WITH_CARDS, THE_DEAD, Play
from gatitos.engine.errors import IllegalMoveError
from gatitos.engine.play.conditions import (
    NOW_CARDS,
    UNCONDITIONAL,
    awaited,
    can_cut_in,
    gifts_for,
    matching_kinds,
    may_act,
    may_target,
    play_of,
)
from gatitos.engine.state.agenda import (
    ALTERING,
    DECIDING,
    GIVING,
    INSERTING,
    OVER,
    PICKING,
    TURN,
    WINDOW,
    step_other,
    step_subject,
)
from gatitos.engine.state.core import Core
from gatitos.engine.state.kinds import CARD_MASK, NAMES, NO_CARD, has, is_kitten, members
from gatitos.engine.state.moves import (
    BLIND,
    DECIDE,
    DRAW,
    GIVE,
    INSERT,
    NOBODY,
    PASS,
    PICK_SEAT,
    PLAY,
    REORDER,
    SAY_NOPE,
    kind_of,
    make_play,
    payload_of,
    target_of,
    unpack,
    want_of,
)
from gatitos.engine.state.traits import ALONE, PAIRS, SAVES, UNPLAYABLE, WILD

PHASES: Final[list[str]] = ["turn", "nope", "over", "chance", "give", "insert", "alter", "dig", "revive"]

_PHASE_FOR: Final[dict[int, int]] = {
    DRAW: TURN,
    PLAY: TURN,
    BLIND: TURN,
    SAY_NOPE: WINDOW,
    PASS: WINDOW,
    GIVE: GIVING,
    INSERT: INSERTING,
    REORDER: ALTERING,
    DECIDE: DECIDING,
    PICK_SEAT: PICKING,
}


def check_phase(core: Core, phase: i64) -> None:
    if core.phase == OVER:
        raise IllegalMoveError("game_over")
    if core.phase != phase:
        raise IllegalMoveError("no_window" if phase == WINDOW else "wrong_phase", phase=PHASES[core.phase])


def check_move(core: Core, seat: i64, move: i64) -> None:
    kind = kind_of(move)
    if _is_plainly_legal(core, seat, move):
        return
    cuts_in = core.phase == TURN and seat != core.turn and seat < core.players and can_cut_in(core, seat)
    if cuts_in and kind == PASS:
        return
    check_phase(core, _PHASE_FOR[kind])
    _check_seat(core, seat)
    if cuts_in and kind == PLAY and payload_of(move) in members(NOW_CARDS):
        if not may_act(core, seat):
            raise IllegalMoveError("already_passed")
        _check_play(core, seat, move)
    elif not core.is_alive(seat) and (core.phase == TURN or not core.spec.dead_play_on):
        raise IllegalMoveError("player_out")
    elif core.phase == WINDOW:
        _check_window(core, seat, kind)
    elif seat != awaited(core):
        raise IllegalMoveError("not_your_turn")
    elif kind == PLAY:
        _check_sight(core, seat)
        _check_play(core, seat, move)
    elif kind == BLIND:
        _check_blind(core, seat, target_of(move))
    elif kind != DRAW:
        _check_answer(core, seat, move)


def _is_plainly_legal(core: Core, seat: i64, move: i64) -> bool:
    """Most moves are, and need no reason looked for."""
    if core.phase == WINDOW:
        return move == PASS and seat < core.players and may_act(core, seat)
    if core.phase != TURN or seat != core.turn:
        return False
    card = payload_of(move)
    is_simple_play = (
        card <= CARD_MASK and move == make_play(card, NOBODY, NO_CARD) and not core.is_blind(seat)
    )
    return move == DRAW or (is_simple_play and (UNCONDITIONAL & core.kinds[seat]) >> card & 1 != 0)


def _check_seat(core: Core, seat: i64) -> None:
    if seat >= core.players:
        raise IllegalMoveError("no_such_seat", seat=seat)


def _check_sight(core: Core, seat: i64) -> None:
    if core.is_blind(seat):
        raise IllegalMoveError("playing_blind")


def _check_window(core: Core, seat: i64, kind: i64) -> None:
    """A second pass is no fault: a pass is safe to repeat."""
    if seat == core.latest:
        raise IllegalMoveError("own_card")
    if kind == SAY_NOPE:
        _check_held(core, seat, [NOPE])
        _check_sight(core, seat)
        if not may_act(core, seat):
            raise IllegalMoveError("already_passed")
    elif core.sizes[seat] == 0:
        raise IllegalMoveError("nothing_to_answer")


def _check_answer(core: Core, seat: i64, move: i64) -> None:
    asked, answer = core.next_step(), payload_of(move)
    if core.phase == GIVING:
        _check_held(core, seat, [answer])
        if not gifts_for(core, asked) >> answer & 1:
            raise IllegalMoveError("kitten_to_the_dead")
    elif core.phase == INSERTING and answer > core.pile_size:
        raise IllegalMoveError("bad_position", high=core.pile_size)
    elif core.phase == ALTERING and sorted(unpack(answer)) != sorted(core.top_cards(step_subject(asked))):
        raise IllegalMoveError("not_the_top_cards")
    elif core.phase == DECIDING and not answer and not step_subject(asked):
        raise IllegalMoveError("must_say_yes")
    elif core.phase == PICKING:
        _check_target(
            core, seat, target_of(move), PLAYS[NO_CARD], ANY_RIVAL if step_other(asked) else THE_DEAD
        )


def _check_blind(core: Core, seat: i64, target: i64) -> None:
    if not core.is_blind(seat):
        raise IllegalMoveError("not_blind")
    if core.sizes[seat] == 0:
        raise IllegalMoveError("empty_hand")
    _check_target(core, seat, target, PLAYS[NO_CARD], ANY_RIVAL)


def _check_held(core: Core, seat: i64, cards: list[int]) -> None:
    for card in cards:
        if core.held(seat, card) < cards.count(card):
            raise IllegalMoveError("card_not_held", card=NAMES[card])


def _check_play(core: Core, seat: i64, move: i64) -> None:
    cards = unpack(payload_of(move))
    _check_held(core, seat, cards)
    _check_combination(core, cards)
    play = PLAYS[play_of(core, payload_of(move))]
    if not play.may_be_played(core, seat):
        raise IllegalMoveError(play.refusal)
    _check_target(core, seat, target_of(move), play, play.aim_now(core, seat))
    want = want_of(move)
    if play.names_card != (want != NO_CARD):
        raise IllegalMoveError("want_needed" if play.names_card else "want_not_needed")
    if is_kitten(want):
        raise IllegalMoveError("cannot_want_kitten")
    if play.number == TRIPLE and core.spec.counts[want] == 0:
        raise IllegalMoveError("not_in_game", card=NAMES[want])
    if play.number == FIVE_DIFFERENT and has(want, UNPLAYABLE):
        raise IllegalMoveError("never_taken_back", card=NAMES[want])
    if play.number == FIVE_DIFFERENT and core.discard[want] == 0 and want not in cards:
        raise IllegalMoveError("not_in_discard", card=NAMES[want])


def _check_combination(core: Core, cards: list[int]) -> None:
    for card in cards:
        if has(card, UNPLAYABLE):
            raise IllegalMoveError("never_played", card=NAMES[card])
    first = cards[0]
    if len(cards) == 1:
        if not has(first, ALONE):
            code = "defuse_alone" if has(first, SAVES) else "nope_alone" if first == NOPE else "cat_alone"
            raise IllegalMoveError(code)
    elif len(cards) == 2 or (len(cards) == 3 and core.spec.triples):
        if all(has(card, PAIRS) for card in cards):
            cards = [card for card in cards if not has(card, WILD)]
        if len(set(cards)) > 1:
            raise IllegalMoveError("cards_differ")
        if not matching_kinds(core) >> first & 1:
            raise IllegalMoveError("cats_only")
    elif not (core.spec.five_different and len(set(cards)) == 5):
        raise IllegalMoveError("not_a_combination")


def _check_target(core: Core, seat: i64, target: i64, play: Play, aim: i64) -> None:
    if (aim == NO_TARGET) != (target == NOBODY):
        raise IllegalMoveError("target_needed" if target == NOBODY else "target_not_needed")
    if target == NOBODY:
        return
    _check_seat(core, target)
    if may_target(core, seat, target, play, aim):
        return
    if aim == THE_DEAD and core.is_alive(target):
        raise IllegalMoveError("target_alive")
    if aim != THE_DEAD and (target == seat or not core.is_alive(target)):
        raise IllegalMoveError("target_self" if target == seat else "target_out")
    raise IllegalMoveError(
        "target_empty" if aim == RIVAL_WITH_CARDS and core.sizes[target] == 0 else play.refusal
    )
