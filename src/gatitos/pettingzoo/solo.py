"""One learner against built-in bots, as a Gymnasium environment."""

import operator
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from gatitos.bots.levels import bot_with_dice, check_level
from gatitos.engine.decks.rules import Rules
from gatitos.engine.formats.shapes import View
from gatitos.engine.state.chance import FastChance
from gatitos.pettingzoo.table import NumberedGame, rules_from

LEARNER = 0

Observation = NDArray[np.float32]


class SoloEnv(gymnasium.Env[Observation, np.int64]):
    """The reward is +1 for a win and -1 for going out. An action outside the mask draws, or passes."""

    def __init__(self, rivals: Sequence[str], rules: Rules) -> None:
        for level in rivals:
            check_level(level)
        self._rivals = list(rivals)
        self._game = NumberedGame(rules, len(rivals) + 1)
        self.action_names = self._game.actions.names
        self.feature_names = self._game.features.names
        self.action_space = spaces.Discrete(len(self.action_names))
        self.observation_space = spaces.Box(0, 1, (len(self.feature_names),), np.float32)
        self._seat_bots([FastChance(0) for _ in rivals])

    def _seat_bots(self, dice: list[FastChance]) -> None:
        self._dice = dice
        self._bots = [bot_with_dice(level, own, 0) for level, own in zip(self._rivals, dice, strict=True)]

    def __getstate__(self) -> dict[str, Any]:
        """Compiled bots can't be pickled, but they remember nothing except their dice."""
        return vars(self) | {"_bots": []}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._seat_bots(self._dice)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """A game that ends before the learner has a choice is dealt again."""
        super().reset(seed=seed)
        while True:
            deal, *seeds = map(int, self.np_random.integers(1 << 62, size=len(self._rivals) + 1))
            self._game.deal(deal)
            self._seat_bots([FastChance(seed) for seed in seeds])
            if not self._play_to_a_choice():
                return self._observe(), {}

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if self._outcome():
            raise gymnasium.error.ResetNeeded("The game is over for the learner: call reset().")
        legal = self._game.legal
        move = legal.get(operator.index(action))
        self._game.make(move or next(iter(legal.values())))
        reward = self._play_to_a_choice()
        return self._observe(), reward, reward != 0, False, {} if move else {"illegal": True}

    def action_masks(self) -> NDArray[np.bool_]:
        return np.frombuffer(self._game.mask(LEARNER), np.bool_)

    def view(self) -> View:
        return self._game.view(LEARNER)

    def _play_to_a_choice(self) -> float:
        game = self._game
        while not self._outcome():
            if len(game.legal) == 1:
                game.make(next(iter(game.legal.values())))
            elif game.mover == LEARNER:
                break
            else:
                game.make(self._bots[game.mover - 1].choose(game.view(game.mover)))
        return self._outcome()

    def _outcome(self) -> float:
        return 1.0 if self._game.referee.winner == LEARNER else -1.0 if self._game.is_out(LEARNER) else 0.0

    def _observe(self) -> Observation:
        return np.frombuffer(self._game.observe(LEARNER), np.float32)


def solo_env(rivals: Sequence[str] = ("normal",), rules: Rules | dict[str, Any] | None = None) -> SoloEnv:
    """The learner sits at seat 0, and is asked only when it has a choice. `hard` plays by instinct."""
    return SoloEnv(rivals, rules_from(rules))
