"""Decisions so plain that a playout makes them without weighing anything, which spares its time."""

from typing import Final

from mypy_extensions import i64

from gatitos.bots.hard.belief.memory import Memory, shies_away
from gatitos.bots.simple.tactics import (
    ESCAPE_CARDS,
    NO_PLAY,
    PEEK_CARDS,
    PLAYED_ALONE,
    TOP_CHANGERS,
    action_set,
    cat_set,
    victim_of_pending,
)
from gatitos.engine.state.core import Core
from gatitos.engine.state.kinds import NO_CARD

_KEPT_FOR_DANGER: Final[i64] = ESCAPE_CARDS | PEEK_CARDS | TOP_CHANGERS


def just_draws(core: Core, seat: i64, memory: Memory) -> bool:
    """Whether the seat has nothing to play, or nothing to fear and only cards that it keeps for danger."""
    plays = core.kinds[seat] & PLAYED_ALONE
    if plays & ~_KEPT_FOR_DANGER or core.spec.five_different or core.is_blind(seat):
        return False
    if plays and not _is_at_ease(core, seat, memory):
        return False
    return cat_set(core, seat, 2) == NO_PLAY and action_set(core, seat, 2) == NO_PLAY


def just_passes(core: Core, seat: i64) -> bool:
    """Whether the play is another's, is not at this seat, and brings no kitten nearer to it."""
    return (
        seat != core.actor
        and core.living > 2
        and not shies_away(core.acting)
        and victim_of_pending(core) != seat
    )


def _is_at_ease(core: Core, seat: i64, memory: Memory) -> bool:
    return (
        memory.is_calm(seat)
        and core.held(seat, core.spec.defuse) > 0
        and core.turns_left == 1
        and core.known_at(seat, 0) == NO_CARD
    )
