"""Ratings from a round robin, on the Elo scale.

The model is Luce's, which is Bradley-Terry's at two players: a bot wins a table in proportion to its
strength. Games on one deal are not independent, so the intervals come from a Bayesian bootstrap that
reweights whole blocks of deals. Half a win for each bot, Jeffreys' prior, keeps a clean sweep finite.
"""

import math
import random
from collections.abc import Mapping, Sequence
from operator import mul
from typing import NamedTuple

from gatitos.arena.contests import Table
from gatitos.arena.intervals import CONFIDENCE

MEAN_RATING = 1500
_POINTS = 400 / math.log(10)  # for each unit of log-strength
_PRIOR_WINS = 0.5
_RESAMPLES = 1000
_MOST_STEPS = 100
_CLOSE_ENOUGH = 1e-3  # Newton's next step would be about the square of this


class Rating(NamedTuple):
    value: float
    low: float
    high: float


def rate(tables: Sequence[Table], block_wins: Mapping[tuple[int, int], int]) -> list[Rating]:
    """By bot. `block_wins` counts by (block, bot); in each block, all tables played equally often."""
    bots = range(max(map(max, tables)) + 1)
    blocks = sorted({block for block, _ in block_wins})
    wins = [[block_wins.get((block, bot), 0) for block in blocks] for bot in bots]
    best = _fit(tables, [sum(row) for row in wins], [_PRIOR_WINS for _ in bots], [0.0 for _ in bots])
    dice = random.Random(0)
    samples = []
    for _ in range(_RESAMPLES):
        weights = [dice.expovariate(1) for _ in blocks]
        prior = [dice.gammavariate(_PRIOR_WINS, 1) + 1e-6 for _ in bots]
        samples.append(_fit(tables, [sum(map(mul, row, weights)) for row in wins], prior, best))
    tail = round(_RESAMPLES * (1 - CONFIDENCE) / 2)
    ratings = []
    for bot in bots:
        spread = sorted(sample[bot] for sample in samples)
        levels = (best[bot], spread[tail], spread[-1 - tail])
        ratings.append(Rating(*(MEAN_RATING + _POINTS * level for level in levels)))
    return ratings


def _fit(tables: Sequence[Table], wins: list[float], prior: list[float], guess: list[float]) -> list[float]:
    """The likeliest log-strengths, with a mean of 0, by Newton's method."""
    tables_a_bot = len(tables) * len(tables[0]) / len(wins)
    played = sum(wins) / len(tables)
    games = [played + sum(prior[bot] for bot in table) / tables_a_bot for table in tables]
    levels = guess
    for _ in range(_MOST_STEPS):
        strengths = [math.exp(level) for level in levels]
        surplus = [won + extra for won, extra in zip(wins, prior, strict=True)]
        curvature = [[1.0] * len(wins) for _ in wins]  # the ones hold the mean still
        for table, count in zip(tables, games, strict=True):
            total = sum(strengths[bot] for bot in table)
            for bot in table:
                expected = count * strengths[bot] / total
                surplus[bot] -= expected
                curvature[bot][bot] += expected
                for rival in table:
                    curvature[bot][rival] -= expected * strengths[rival] / total
        step = _solve(curvature, surplus)
        length = max(map(abs, step))
        levels = [level + change / max(1, length) for level, change in zip(levels, step, strict=True)]
        if length < _CLOSE_ENOUGH:
            break
    return levels


def _solve(matrix: list[list[float]], values: list[float]) -> list[float]:
    """Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting."""
    rows = [[*row, value] for row, value in zip(matrix, values, strict=True)]
    for column in range(len(rows)):
        pivot = rows[column]
        for index, row in enumerate(rows):
            if index != column:
                factor = row[column] / pivot[column]
                rows[index] = [cell - factor * above for cell, above in zip(row, pivot, strict=True)]
    return [row[-1] / row[index] for index, row in enumerate(rows)]
