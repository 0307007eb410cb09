"""How a deck plays, from quick games among `normal` bots."""

import time
from collections import Counter
from typing import NamedTuple

from gatitos.bots.selfplay import play_games
from gatitos.bots.statistics import Counts
from gatitos.engine.decks.rules import Rules
from gatitos.engine.state import happenings as told

# What each thing takes among people, with its show and its Nope window. docs/decks.md says where from.
SECONDS = {
    told.DREW: 4,
    told.DREW_TO_HOLD: 4,
    told.PLAYED: 6,
    told.NOPED: 3,
    told.DEFUSED: 8,
    told.WENT_OUT: 5,
}


class Trial(NamedTuple):
    games: int
    starter_wins: int
    turns: int  # of all the games
    seconds: int  # that people would take over them all


def try_deck(rules: Rules, players: int, seed: int, games: int, cpu_seconds: float) -> Trial:
    """Up to that many games, and at least one. It stops sooner on a slow machine."""
    counts: Counts = Counter()
    played, began = 0, time.perf_counter()
    while played < games and (not played or time.perf_counter() - began < cpu_seconds):
        stop = min(games, played + 1 + played // 2)
        counts += play_games(["normal"] * players, rules, seed, played, stop, with_counts=True).counts
        played = stop
    turns = sum(length * count for (figure, length), count in counts.items() if figure == "turns")
    seconds = sum(counts["happened", kind] * each for kind, each in SECONDS.items())
    return Trial(played, counts["wins_by_order", 0], turns, seconds)
