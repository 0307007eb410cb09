"""With each built-in recipe, does `normal` beat `random`, and `hard` `normal`? And what does --stats cost?

    python3 run.py python -m benchmarks.recipes [GAMES_OF_HARD]

The bot under test sits with as few rivals as the recipe allows, and chance picks who starts. A cell is
MISSED unless its whole 95% interval is above an even share.
"""

import sys
import time

from gatitos import Rules
from gatitos.arena.intervals import win_rate_interval
from gatitos.bots.selfplay import play_games
from gatitos.engine.decks.recipes import built_in_recipes

SEED = 25
QUICK_GAMES = 20_000


def cell(tested: str, rival: str, rules: Rules, games: int) -> str:
    wins = play_games([tested, *[rival] * (rules.min_players - 1)], rules, SEED, 0, games).wins[0]
    low, high = win_rate_interval(wins, games)
    return f"{wins / games:8.1%} ({low:.1%} to {high:.1%}){' MISSED' * (low <= 1 / rules.min_players)}"


def seconds_for(level: str, with_counts: bool) -> float:
    began = time.process_time()
    play_games([level] * 4, Rules(), SEED, 0, 10 * QUICK_GAMES, with_counts=with_counts)
    return time.process_time() - began


if __name__ == "__main__":
    slow_games = int(sys.argv[1]) if len(sys.argv) > 1 else 400
    for bot in ("random", "normal"):
        print(f"--stats takes {seconds_for(bot, True) / seconds_for(bot, False):.2f}× the time, among {bot}")
    print(f"{'recipe':10}{'players':>8}{'normal v random':>26}{'hard v normal':>26}")
    for name in built_in_recipes():
        deck = Rules(recipe=name)
        cells = [cell("normal", "random", deck, QUICK_GAMES), cell("hard", "normal", deck, slow_games)]
        print(f"{name:10}{deck.min_players:8}{cells[0]:>26}{cells[1]:>26}", flush=True)
