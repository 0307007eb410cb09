"""How often each bot wins, beside the share that it is meant to reach.

    python3 run.py python -m benchmarks.strength [CELL…]

Every bot plays through views, on the classic rules, and the bot under test takes each seat in turn.
"""

import argparse
import secrets
import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from benchmarks.opponents import OPPONENTS
from gatitos import Game
from gatitos.arena.intervals import win_rate_interval
from gatitos.bots import Bot, make_bot
from gatitos.bots.hard import PLAYOUTS
from gatitos.bots.selfplay import bot_seed, deal_seed

# A cell is the bot under test, its rivals and the number of players.
TARGETS = {
    "easy-random-2": None,
    "normal-easy-2": None,
    "normal-random-2": 0.93,
    "normal-random-4": 0.58,
    "hard-random-2": 0.97,
    "hard-random-4": 0.70,
    "hard-normal-2": 0.65,
    "hard-normal-4": 0.38,
    **{f"hard-{name}-2": 0.55 for name in OPPONENTS},
}
Maker = Callable[[int], Bot]


class Result(NamedTuple):
    wins: int
    ms_a_choice: float  # in CPU time, over the decisions with more than one legal move


def play_cell(tested: Maker, rival: Maker, players: int, seed: int, games: int) -> Result:
    wins = choices = 0
    seconds = 0.0
    for number in range(games):
        place = number % players
        game = Game([str(seat) for seat in range(players)], seed=deal_seed(seed, number))
        bots = [(tested if seat == place else rival)(bot_seed(seed, number, seat)) for seat in range(players)]
        while not game.over:
            seat = game.waiting[0]
            view = game.view(seat)
            timed = seat == place and len(view["legal"]) > 1
            began = time.process_time() if timed else 0.0
            move = bots[seat].choose(view)
            if timed:
                seconds += time.process_time() - began
                choices += 1
            game.apply(move)
        wins += game.winner == place
    return Result(wins, 1000 * seconds / max(choices, 1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cells", nargs="*", metavar="CELL", help="\n".join(TARGETS))
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=secrets.randbits(32), help="a fresh one by default")
    parser.add_argument("--playouts", type=int, default=PLAYOUTS, help="hard's budget a decision")
    options = parser.parse_args()
    if unknown := [cell for cell in options.cells if cell not in TARGETS]:
        parser.error(f"no cell is called {unknown[0]}: choose from {', '.join(TARGETS)}")
    print(f"seed {options.seed}, {options.games} games a cell, {options.playouts} playouts")
    print(f"{'cell':18}{'wins':>7}{'95% interval':>16}{'target':>8}{'ms a choice':>13}")
    for cell in options.cells or TARGETS:
        *names, players = cell.split("-")
        tested, rival = (
            OPPONENTS.get(name) or partial(make_bot, name, playouts=options.playouts) for name in names
        )
        result = play_cell(tested, rival, int(players), options.seed, options.games)
        share, target = result.wins / options.games, TARGETS[cell]
        interval = "{:.1%} to {:.1%}".format(*win_rate_interval(result.wins, options.games))
        aim = "" if target is None else f"{target:.0%}"
        verdict = "  MISSED" if target is not None and share < target else ""
        print(f"{cell:18}{share:7.1%}{interval:>16}{aim:>8}{result.ms_a_choice:13.2f}{verdict}", flush=True)


if __name__ == "__main__":
    main()
