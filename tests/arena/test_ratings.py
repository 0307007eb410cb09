import math
import random
from collections import Counter
from itertools import combinations

import pytest

from gatitos.arena import ratings
from gatitos.arena.intervals import win_rate_interval
from gatitos.arena.ratings import rate


def round_robin(true_ratings, players, deals, dice):
    tables = list(combinations(range(len(true_ratings)), players))
    wins = Counter()
    for deal in range(deals):
        for table in tables:
            strengths = [10 ** (true_ratings[bot] / 400) for bot in table]
            wins.update((deal % 200, bot) for bot in dice.choices(table, strengths, k=players))
    return tables, wins


def test_three_wins_in_four_are_worth_191_points():
    better, worse = rate([(0, 1)], {(0, 0): 75_000, (0, 1): 25_000})
    assert better.value - worse.value == pytest.approx(400 * math.log10(3), abs=0.01)
    assert better.value + worse.value == pytest.approx(3000)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_true_ratings_are_recovered(players):
    truth = [1200, 1450, 1550, 1800]
    found = rate(*round_robin(truth, players, 3000, random.Random(1)))
    assert [rating.value for rating in found] == pytest.approx(truth, abs=20)


def test_intervals_hold_the_truth_about_95_times_in_100(monkeypatch):
    monkeypatch.setattr(ratings, "_RESAMPLES", 200)
    truth, dice = [1400, 1500, 1600], random.Random(2)
    held = [
        rating.low <= true <= rating.high
        for _ in range(100)
        for rating, true in zip(rate(*round_robin(truth, 2, 50, dice)), truth, strict=True)
    ]
    assert 0.9 < sum(held) / len(held) < 0.98


def test_deals_that_decide_their_games_alike_widen_the_interval():
    split = {(deal, bot): 1 for deal in range(100) for bot in (0, 1)}
    swept = {(deal, deal % 2): 2 for deal in range(100)}
    narrow, wide = (rate([(0, 1)], wins)[0] for wins in (split, swept))
    assert narrow.value == pytest.approx(wide.value)
    assert 5 * (narrow.high - narrow.low) < wide.high - wide.low


@pytest.mark.parametrize("games", [2, 10**7])
def test_clean_sweeps_give_finite_ratings_and_open_intervals(games):
    found = rate(list(combinations(range(4), 2)), {(0, bot): bot * games for bot in range(4)})
    assert sorted(found) == found
    assert all(rating.low + 20 < rating.value < rating.high - 20 < 10_000 for rating in found[::3])


def test_a_win_rates_interval_is_wilsons():
    assert win_rate_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert win_rate_interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
