"""How sure a win rate is."""

import math
from statistics import NormalDist

CONFIDENCE = 0.95
_Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)


def win_rate_interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's score interval, which stays honest near 0% and 100%."""
    centre = (wins + _Z**2 / 2) / (games + _Z**2)
    reach = _Z * math.sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return max(0.0, centre - reach), min(1.0, centre + reach)
