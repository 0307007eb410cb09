"""Learns to beat `random` by REINFORCE, with a linear policy and nothing but numpy."""

import argparse
import json

import numpy as np
from numpy.random import Generator
from pettingzoo import AECEnv

from gatitos.pettingzoo import env

LEARNER = "player_0"
LEARNING_RATE = 0.015


def play(table: AECEnv, weights: np.ndarray, rng: Generator) -> tuple[float, np.ndarray]:
    """Plays one game. Returns the learner's reward and the gradient of its choices' log-probability."""
    table.reset()
    gradient = np.zeros_like(weights)
    while not table.terminations[LEARNER]:
        seen = table.observe(table.agent_selection)
        legal = np.flatnonzero(seen["action_mask"])
        if table.agent_selection != LEARNER:
            table.step(rng.choice(legal))
            continue
        scores = weights[legal] @ seen["observation"]
        chances = np.exp(scores - scores.max())
        chances /= chances.sum()
        action = rng.choice(legal, p=chances)
        gradient[legal] += np.outer((legal == action) - chances, seen["observation"])
        table.step(action)
    return table.rewards[LEARNER], gradient


def learn(table: AECEnv, weights: np.ndarray, rng: Generator, games: int) -> None:
    """Makes a game's choices likelier if it ended better than usual, and rarer if worse."""
    usual_reward = 0.0
    for _ in range(games):
        reward, gradient = play(table, weights, rng)
        weights += LEARNING_RATE * (reward - usual_reward) * gradient
        usual_reward += 0.02 * (reward - usual_reward)


def win_rate(table: AECEnv, weights: np.ndarray, rng: Generator, games: int) -> float:
    return np.mean([play(table, weights, rng)[0] > 0 for _ in range(games)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--train", type=int, default=2000, help="games to learn from")
    parser.add_argument("--test", type=int, default=1000, help="fresh games to measure on")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rules", type=json.loads, default={})
    options = parser.parse_args()

    table = env(players=2, rules=options.rules)
    table.reset(seed=options.seed)
    rng = np.random.default_rng(options.seed)
    weights = np.zeros((len(table.action_names), len(table.feature_names)))  # plays as `random` does
    print(f"before: wins {win_rate(table, weights, rng, options.test):.1%}")
    learn(table, weights, rng, options.train)
    print(f"after: wins {win_rate(table, weights, rng, options.test):.1%}")


if __name__ == "__main__":
    main()
