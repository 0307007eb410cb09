"""Plays that cost next to nothing, and which a person would make only for a good reason."""

from mypy_extensions import i64

from gatitos.bots.hard.belief.belief import Belief
from gatitos.engine.cards.catalogue import CARDS
from gatitos.engine.play.conditions import play_of
from gatitos.engine.state.core import Core
from gatitos.engine.state.kinds import NO_CARD, has
from gatitos.engine.state.moves import PLAY, kind_of, payload_of
from gatitos.engine.state.odds import rough_risk
from gatitos.engine.state.traits import ARRANGES, COLLECTS, LOOKS, MIXES


def looks_silly(core: Core, belief: Belief, move: i64) -> bool:
    """Shuffling a pile whose order nobody knows, or peeking where the seat knows which cards are kittens."""
    if kind_of(move) != PLAY:
        return False
    play, seat = play_of(core, payload_of(move)), belief.seat
    if has(play, LOOKS) and not has(play, ARRANGES):
        depth = min(CARDS[play].depth, core.pile_size)
        is_told = all(rough_risk(core, seat, place) in (0.0, 1.0) for place in range(depth))
        return is_told and core.spec.all_kittens_explode
    if has(play, MIXES) and not has(play, COLLECTS):
        return belief.order_is_unknown and core.known_at(seat, 0) == NO_CARD
    return False
