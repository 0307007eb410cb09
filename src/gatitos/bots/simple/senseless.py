"""Moves that no person would make, which `hard` never plays and a hint never offers."""

from mypy_extensions import i64

from gatitos.bots.simple.tactics import (
    ESCAPE_CARDS,
    FULL_ESCAPES,
    NO_PLAY,
    aimed_play,
    draw_is_harmless,
    is_wasted,
    sensible_gifts,
)
from gatitos.engine.play.conditions import play_of
from gatitos.engine.state.agenda import step_card
from gatitos.engine.state.core import Core
from gatitos.engine.state.kinds import NO_CARD, has, kinds_with, lowest_bit, members
from gatitos.engine.state.moves import DECIDE, DRAW, GIVE, NOBODY, PLAY, kind_of, payload_of
from gatitos.engine.state.odds import rough_risk
from gatitos.engine.state.traits import DIGS, DRAWS_BOTTOM, EXPLODES, FACE_UP


def is_pointless(core: Core, seat: i64, move: i64) -> bool:
    """Whether the seat can see that the move wastes a card, or walks into a death that it could put off."""
    if kind_of(move) == GIVE:
        defuse = core.spec.defuse
        return payload_of(move) == defuse and sensible_gifts(core, seat) != 1 << defuse
    if kind_of(move) == DRAW:
        return _draw_kills(core, seat) and _has_way_out(core, seat)
    if kind_of(move) == DECIDE and has(step_card(core.next_step()), DIGS):
        return (
            payload_of(move) == 1
            and _draw_kills(core, seat)
            and core.pile_size > 1
            and rough_risk(core, seat, 1) < 1.0
        )
    return kind_of(move) == PLAY and is_wasted(core, seat, play_of(core, payload_of(move)))


def _has_way_out(core: Core, seat: i64) -> bool:
    """Of every turn that it owes."""
    turns: i64 = 0
    for card in members(0 if core.is_blind(seat) else core.kinds[seat] & ESCAPE_CARDS):
        if aimed_play(core, seat, card, NOBODY) == NO_PLAY or is_wasted(core, seat, card):
            continue
        if FULL_ESCAPES >> card & 1:
            return True
        turns += i64(1) if has(card, DRAWS_BOTTOM) or has(card, DIGS) else core.held(seat, card)
    return turns >= core.turns_left


def _draw_kills(core: Core, seat: i64) -> bool:
    """Whether the seat is sure of it."""
    top = core.known_at(seat, 0)
    if draw_is_harmless(core, seat):
        return False
    if has(top, FACE_UP):
        return True
    turned_up = core.face_up_in_pile + core.discard[lowest_bit(kinds_with(FACE_UP))]
    all_kill = turned_up >= core.spec.imploding
    sure = has(top, EXPLODES) or (top == NO_CARD and all_kill and rough_risk(core, seat, 0) == 1.0)
    return sure and core.held(seat, core.spec.defuse) == 0
