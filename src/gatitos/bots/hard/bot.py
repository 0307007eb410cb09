"""`hard`, and its estimates of moves, from a seat's view alone."""

from collections.abc import Sequence
from typing import NamedTuple

from gatitos.bots.hard.belief.belief import Belief
from gatitos.bots.hard.search.choosing import best_move, candidates
from gatitos.bots.hard.search.rollouts import MoveResults, Rollouts
from gatitos.bots.simple.recall import recalled_core, seat_to_move
from gatitos.engine.build import IS_COMPILED
from gatitos.engine.formats.notation import read_move, write_move
from gatitos.engine.formats.shapes import Move, View
from gatitos.engine.state.chance import FastChance

PLAYOUTS = 6000
"""The most that `hard` spends on a decision. It is the same in every build, so that a seed repeats."""

LIVE_PLAYOUTS = PLAYOUTS if IS_COMPILED else 0
"""What this build can afford while people wait. Interpreted, `hard` plays by instinct alone."""


class Hard:
    def __init__(self, dice: FastChance, playouts: int) -> None:
        self._dice = dice
        self._playouts = playouts

    def choose(self, view: View) -> Move:
        seat = seat_to_move(view)
        if len(view["legal"]) == 1:
            return view["legal"][0]
        visible = recalled_core(view)
        belief = Belief(visible, seat, view["events"])
        return write_move(seat, best_move(visible, belief, self._dice, self._playouts))


class Estimate(NamedTuple):
    move: Move
    chance: float  # of winning, if the seat plays on by instinct
    error: float  # the standard error of `chance`
    gap_error: float  # that of its difference from the first estimate's, which the shared worlds make smaller


def estimate(view: View, seed: int, playouts: int, moves: Sequence[Move] | None = None) -> list[Estimate]:
    """Plays each move out `playouts` times, all in the same worlds, and answers in the order of `moves`.

    `moves` may be any legal ones, such as the view's `legal`. None stands for a short list, one move of
    each sort, instinct's favourite first.
    """
    seat = seat_to_move(view)
    visible = recalled_core(view)
    belief = Belief(visible, seat, view["events"])
    dice = FastChance(seed)
    if moves is None:
        all_results = [candidate.results for candidate in candidates(visible, belief, dice)]
    else:
        all_results = [MoveResults(read_move(move)[1]) for move in moves]
    Rollouts(visible, belief, dice).run(all_results, playouts)
    return [
        Estimate(
            write_move(seat, results.move),
            results.chance(),
            results.error(),
            0.0 if results is all_results[0] else results.gap_variance() ** 0.5,
        )
        for results in all_results
    ]
