"""Plays random games over random rules and every number of players, through the checked and recorded engine.

Each must end with one winner, and with exactly the cards of its box.

    python3 run.py python -m benchmarks.soak [GAMES]
"""

import sys
import time
from collections import Counter

from gatitos.engine.referee import Referee
from tests.engine.random_games import random_deal, random_moves


def fault_in(referee: Referee) -> str | None:
    state = referee.state()
    cards = [card for cards in [*state["hands"], state["deck"], state["discard"]] for card in cards]
    if Counter(card.removesuffix("_up") for card in cards) != referee.core.spec.card_counts():
        return "a card was made or lost"
    if state["alive"] != [referee.winner]:
        return "there isn't exactly one winner"
    return None


def main(games: int) -> int:
    moves = faults = 0
    rule_sets = set()
    for seed in range(games):
        referee = random_deal(seed)
        moves += sum(1 for _ in random_moves(referee, seed))
        rule_sets.add(referee.rules)
        if fault := fault_in(referee):
            faults += 1
            print(f"seed {seed}: {fault}")
    print(f"{games:,} games, {len(rule_sets):,} sets of rules, {moves:,} moves")
    print(f"faults: {faults} (allowed: 0), in {time.process_time():.0f} CPU-seconds")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 100_000))
