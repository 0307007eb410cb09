"""Trains a small neural network on `solo_env` only to beat instinct, and counts its wins in fresh games.

    python -m benchmarks.neural_response PLAYERS [CPU-MINUTES] [GAMES]

It needs PyTorch, which isn't among the project's dependencies. The network sees the observation and the
move that instinct would make, and starts out nearly always making that move. So it begins level with its
rivals, and all its training goes into finding what they miss. The method is PPO.
"""

import secrets
import sys
import time
from typing import Any

import numpy as np
import torch
from torch import nn

from gatitos.arena.intervals import win_rate_interval
from gatitos.bots import make_bot
from gatitos.pettingzoo import solo_env

TABLES, STEPS, BATCH, EPOCHS = 256, 64, 2048, 2
WIDTH, RATE, CLIP, SMOOTHING = 128, 6e-4, 0.2, 0.9
TRUST = 4.0  # added to the logit of instinct's move


class Tables:
    def __init__(self, players: int, seed: int, rival: str = "hard") -> None:
        self.games = [solo_env([rival] * (players - 1)) for _ in range(TABLES)]
        self.seen = [game.reset(seed=seed + number)[0] for number, game in enumerate(self.games)]
        self.instinct = make_bot("hard", seed, playouts=0)
        self.features, self.actions = len(self.seen[0]), len(self.games[0].action_names)

    def look(self) -> tuple[Any, Any]:
        """The inputs, which end with instinct's move; and the masks."""
        advice = np.zeros((TABLES, self.actions), np.float32)
        for row, game in zip(advice, self.games, strict=True):
            row[game._game.action_for(self.instinct.choose(game.view()))] = 1
        masks = np.stack([game.action_masks() for game in self.games])
        return torch.from_numpy(np.hstack([np.stack(self.seen), advice])), torch.from_numpy(masks)

    def play(self, actions: Any) -> Any:
        rewards = []
        for place, (game, action) in enumerate(zip(self.games, actions.tolist(), strict=True)):
            seen, reward, is_over, _, _ = game.step(action)
            self.seen[place] = game.reset()[0] if is_over else seen
            rewards.append(reward)
        return torch.tensor(rewards)


def network(inputs: int, outputs: int) -> Any:
    layers = [
        nn.Linear(inputs, WIDTH),
        nn.ReLU(),
        nn.Linear(WIDTH, WIDTH),
        nn.ReLU(),
        nn.Linear(WIDTH, outputs),
    ]
    for weights in layers[-1].parameters():
        nn.init.zeros_(weights)
    return nn.Sequential(*layers)


def choices(actor: Any, inputs: Any, masks: Any) -> Any:
    logits = actor(inputs) + TRUST * inputs[:, -masks.shape[1] :]
    return torch.distributions.Categorical(logits=logits.masked_fill(~masks, -1e9), validate_args=False)


def gather(tables: Tables, actor: Any, critic: Any) -> list[Any]:
    """Inputs, masks, actions, their log-probabilities, advantages and returns."""
    steps = []
    for _ in range(STEPS):
        inputs, masks = tables.look()
        policy = choices(actor, inputs, masks)
        actions = policy.sample()
        steps.append(
            (inputs, masks, actions, policy.log_prob(actions), critic(inputs)[:, 0], tables.play(actions))
        )
    rows, advantage, later = [], 0, critic(tables.look()[0])[:, 0]
    for *step, value, reward in reversed(steps):
        advantage = reward + (reward == 0) * (later + SMOOTHING * advantage) - value
        rows.append((*step, advantage, advantage + value))
        later = value
    return [torch.cat(column) for column in zip(*rows, strict=True)]


def train(tables: Tables, minutes: float) -> tuple[Any, int]:
    size = tables.features + tables.actions
    actor, critic = network(size, tables.actions), network(size, 1)
    optimizer = torch.optim.Adam([*actor.parameters(), *critic.parameters()])
    began, steps = time.process_time(), 0
    while (left := 1 - (time.process_time() - began) / (60 * minutes)) > 0:
        optimizer.param_groups[0]["lr"] = RATE * left
        with torch.no_grad():
            columns = gather(tables, actor, critic)
        steps += TABLES * STEPS
        for _ in range(EPOCHS):
            for batch in torch.randperm(TABLES * STEPS).split(BATCH):
                inputs, masks, actions, before, advantages, returns = (column[batch] for column in columns)
                ratio = (choices(actor, inputs, masks).log_prob(actions) - before).exp()
                gain = torch.min(ratio * advantages, ratio.clamp(1 - CLIP, 1 + CLIP) * advantages)
                optimizer.zero_grad()
                ((critic(inputs)[:, 0] - returns).square() - gain).mean().backward()
                optimizer.step()
    return actor, steps


def wins_of(actor: Any, tables: Tables, games: int) -> str:
    """Each table counts the same number of games, or short ones would count too often."""
    results: list[list[bool]] = [[] for _ in range(TABLES)]
    while min(map(len, results)) < games // TABLES:
        inputs, masks = tables.look()
        logits = inputs[:, -tables.actions :] if actor is None else choices(actor, inputs, masks).logits
        for own, reward in zip(results, tables.play(logits.argmax(1)).tolist(), strict=True):
            own += [reward > 0] if reward else []
    counted = [won for own in results for won in own[: games // TABLES]]
    low, high = win_rate_interval(sum(counted), len(counted))
    return f"{sum(counted) / len(counted):.1%} of {len(counted):,} ({low:.1%} to {high:.1%})"


def main(players: int, minutes: float = 30, games: float = 12_800) -> None:
    torch.set_num_threads(1)
    seed = secrets.randbits(32)
    actor, steps = train(Tables(players, seed), minutes)
    print(f"{players} players, seed {seed}, {minutes} CPU-minutes, {steps:,} steps", flush=True)
    for rival in ("hard", "normal"):
        for name, player in (("the network", actor), ("instinct", None)):
            with torch.no_grad():
                wins = wins_of(player, Tables(players, seed + TABLES, rival), int(games))
            print(f"  {name} against {'instinct' if rival == 'hard' else rival}: {wins}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]), *map(float, sys.argv[2:]))
