"""Trains a policy only to beat instinct in classic duels, then sets it against instinct and `hard`.

    GATITOS_TRAINING=1 python3 run.py python -m benchmarks.best_response [CPU-MINUTES] [GAMES]

It sets out from instinct's own weights. `hard` is too slow to train against.
"""

import secrets
import sys
import time
from functools import partial

from benchmarks.strength import Maker, report
from gatitos.bots.hard.belief.belief import Belief
from gatitos.bots.hard.policy.instinct import Instinct, make_tables
from gatitos.bots.hard.policy.weight_table import WeightTable
from gatitos.bots.hard.policy.weights import load_weights
from gatitos.bots.hard.search.rollouts import SHARPNESS
from gatitos.bots.levels import make_bot
from gatitos.bots.simple.recall import recalled_core, seat_to_move
from gatitos.bots.training.gym import FOE, Gym
from gatitos.bots.training.pupil import Brain
from gatitos.engine.decks.rules import Rules
from gatitos.engine.decks.specs import spec_for
from gatitos.engine.formats.notation import write_move
from gatitos.engine.formats.shapes import Move, View
from gatitos.engine.state.chance import FastChance

GAMES_A_ROUND = 300
RATE = 0.015
TEMPERATURE = 0.002


def train(minutes: float, seed: int) -> Brain:
    exploiter, instinct = Brain(), Brain()
    for brain in (exploiter, instinct):
        for table, weights in zip(brain.policy, load_weights(), strict=True):
            table.load(list(weights))
    exploiter.temperature = TEMPERATURE
    gym = Gym(spec_for(Rules(), 2), exploiter, instinct, FastChance(seed))
    began = time.process_time()
    while (left := 1 - (time.process_time() - began) / (60 * minutes)) > 0:
        gym.play(FOE, GAMES_A_ROUND)
        exploiter.step(RATE * left)
    return exploiter


class Response:
    def __init__(self, tables: list[WeightTable], seed: int) -> None:
        self.tables, self.dice = tables, FastChance(seed)

    def choose(self, view: View) -> Move:
        seat, core = seat_to_move(view), recalled_core(view)
        instinct = Instinct(self.dice, Belief(core, seat, view["events"]).memory, self.tables)
        instinct.skims = False
        return write_move(seat, instinct.decide(core, seat))


def main(minutes: str = "30", games: str = "4000") -> None:
    seed = secrets.randbits(32)
    tables = make_tables([table.weights for table in train(float(minutes), seed).policy], SHARPNESS)
    makers: dict[str, Maker] = {
        "response": partial(Response, tables),
        "instinct": partial(make_bot, "hard", playouts=0),
        "hard": partial(make_bot, "hard"),
    }
    counts = {"instinct": 3 * int(games), "hard": int(games)}  # instinct's games are quicker
    print(f"seed {seed}, {minutes} CPU-minutes, games {counts}; the aim is 52% at most against hard")
    for rival, count in counts.items():
        report(f"response-{rival}-2", makers, seed, count)


if __name__ == "__main__":
    main(*sys.argv[1:])
