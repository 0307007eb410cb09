"""python -m gatitos.bots.training OUTPUT.json [ROUNDS]"""

import sys
from collections import Counter
from inspect import isfunction
from pathlib import Path

from gatitos.bots.hard.policy.weights import save_weights
from gatitos.bots.training.gym import FOE, ITSELF, MIXED, NORMAL, RANDOM, Gym
from gatitos.bots.training.pupil import Brain
from gatitos.engine.decks.editions import EXPANSIONS
from gatitos.engine.decks.rules import Rules
from gatitos.engine.decks.specs import spec_for
from gatitos.engine.state.chance import FastChance

ROUNDS = 12_000
FIRST_RATE = 0.03
FIRST_TEMPERATURE, LAST_TEMPERATURE = 0.016, 0.002

# The league's best response: it sets out from instinct as it stands, and learns only how to beat it in duels.
EXPLOITER_ROUNDS = 1000
EXPLOITER_GAMES = 50
EXPLOITER_RATE = 0.02

# Games a round in each opposition.
DUELS = {ITSELF: 70, FOE: 45, RANDOM: 10, NORMAL: 8, MIXED: 25}
FOURS = {ITSELF: 40, RANDOM: 8, NORMAL: 16, MIXED: 16}
OTHERS = {ITSELF: 2, RANDOM: 2, MIXED: 4}
BOXES = {ITSELF: 4, NORMAL: 4, MIXED: 4}
GAMES = [
    (Rules(), 2, DUELS),
    (Rules(), 4, FOURS),
    (Rules(), 3, OTHERS),
    (Rules(), 5, OTHERS),
    (Rules("modern"), 2, OTHERS),
    (Rules("modern"), 2, OTHERS),
    (Rules("modern", five_different=True), 4, OTHERS),
    (Rules("party", five_different=True), 2, OTHERS),
    (Rules("party"), 5, OTHERS),
    (Rules(expansions=["imploding"]), 2, OTHERS),
    (Rules("modern", expansions=["imploding"]), 3, OTHERS),
    *((Rules(expansions=[spec]), players, BOXES) for spec in EXPANSIONS for players in (2, 4)),
    (Rules("modern", expansions=list(EXPANSIONS)), 2, OTHERS),
    (Rules("party", expansions=list(EXPANSIONS)), 5, {ITSELF: 1, MIXED: 2}),
]


def train(rounds: int) -> Brain:
    brain, exploiter = Brain(), Brain()
    dice = FastChance(0)
    gyms = [(Gym(spec_for(rules, players), brain, exploiter, dice), games) for rules, players, games in GAMES]
    hunt = Gym(spec_for(Rules(), 2), exploiter, brain, dice)
    wins: Counter[tuple[int, int]] = Counter()
    report_every = max(rounds // 10, 1)
    for done in range(1, rounds + 1):
        left = 1 - (done - 1) / rounds
        brain.temperature = LAST_TEMPERATURE + (FIRST_TEMPERATURE - LAST_TEMPERATURE) * left**3
        for index, (gym, schedule) in enumerate(gyms):
            for opposition, games in schedule.items():
                wins[index, opposition] += gym.play(opposition, games)
        brain.step(FIRST_RATE * left)
        if done % EXPLOITER_ROUNDS == 0:
            exploiter.become(brain)
        hunt.play(FOE, EXPLOITER_GAMES)
        exploiter.step(EXPLOITER_RATE)
        if done % report_every == 0:
            print(done, *(_shares(wins, index, report_every) for index in (0, 1)), flush=True)
            wins.clear()
    return brain


def _shares(wins: Counter[tuple[int, int]], index: int, rounds: int) -> str:
    _, players, games = GAMES[index]
    rivals = {"random": RANDOM, "normal": NORMAL, "mixed": MIXED, "exploiter": FOE}
    shares = [
        f"{name} {wins[index, opposition] / games[opposition] / rounds:.1%}"
        for name, opposition in rivals.items()
        if opposition in games
    ]
    return f"| {players} players: {', '.join(shares)}"


if __name__ == "__main__":
    if isfunction(Gym.play):
        sys.exit("Training needs a build that was compiled with GATITOS_TRAINING=1: see docs/bots.md.")
    if len(sys.argv) not in (2, 3):
        sys.exit(f"Usage: {__doc__}")
    learned = train(int(sys.argv[2]) if len(sys.argv) > 2 else ROUNDS)
    save_weights([table.to_list() for table in learned.policy], Path(sys.argv[1]))
