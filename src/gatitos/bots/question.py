"""One kind of decision, answered from a table of learned weights.

A position is described by a few rows of the table. An answer's score is the sum of its weights in those
rows, and a higher score makes it likelier.
"""

from math import exp
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from gatitos.engine.cards import lowest_bit
from gatitos.engine.chance import FastChance

MAX_ROWS_IN_USE: Final = 20
_NEGLIGIBLE: Final = -9.0


class Question:
    """Answers are numbered from 0 to below `width`; a set of them is a bit mask."""

    def __init__(self, width: i64, weights: vec[float], sharpness: float) -> None:
        self.width: Final[i64] = width
        self.weights: Final = weights
        self.sharpness = sharpness
        self.rows: Final = vec[i64]([0] * MAX_ROWS_IN_USE)  # where each starts in `weights`
        self.row_count: i64 = 0
        self.table_size: i64 = 0  # in rows, so far
        self.answers: i64 = 0
        self.scores: Final = vec[float]([0.0] * width)  # the best is 0
        self.shares: Final = vec[float]([0.0] * width)

    def pose(self, answers: i64) -> None:
        self.answers = answers
        self.row_count = 0
        self.table_size = 0

    def given(self, first: i64, firsts: i64, second: i64, seconds: i64, third: i64, thirds: i64) -> None:
        """Adds the row for three facts together. Each comes with its number of possible values."""
        self.rows[self.row_count] = (
            self.table_size + (first * seconds + second) * thirds + third
        ) * self.width
        self.row_count += 1
        self.table_size += firsts * seconds * thirds

    def weigh(self) -> float:
        """Fills in `scores` and `shares`, and returns the sum of the shares."""
        best = -1e9
        left = self.answers
        while left:
            answer = lowest_bit(left)
            left &= left - 1
            score = 0.0
            for index in range(self.row_count):
                score += self.weights[self.rows[index] + answer]
            self.scores[answer] = score
            best = max(best, score)
        total = 0.0
        left = self.answers
        while left:
            answer = lowest_bit(left)
            left &= left - 1
            score = (self.scores[answer] - best) * self.sharpness
            share = 1.0 if score == 0.0 else exp(score) if score > _NEGLIGIBLE else 0.0
            self.scores[answer] = score
            self.shares[answer] = share
            total += share
        return total

    def pick(self, dice: FastChance) -> i64:
        mark = dice.fraction() * self.weigh()
        left = self.answers
        while True:
            answer = lowest_bit(left)
            left &= left - 1
            mark -= self.shares[answer]
            if mark <= 0.0 or left == 0:
                return answer
