"""Trying moves out: each is played to the game's end in the same sampled worlds, with the same luck."""

from math import sqrt
from typing import Final

from mypy_extensions import i64

from gatitos.bots.hard.belief.belief import Belief
from gatitos.bots.hard.belief.believed_deal import BelievedDeal
from gatitos.bots.hard.belief.memory import Memory
from gatitos.bots.hard.policy.instinct import Instinct, make_tables
from gatitos.bots.hard.policy.weights import load_weights
from gatitos.bots.simple.normal import Normal
from gatitos.bots.simple.playout import play_out
from gatitos.bots.simple.policy import Policy, Uniform
from gatitos.engine.play.flow import step
from gatitos.engine.state.chance import FastChance, branch
from gatitos.engine.state.core import Core

SHARPNESS: Final = 3.0  # instinct was trained to try things; it plays better when it is surer of itself
_PERCENT_PLAIN_RIVALS: Final = 25


class MoveResults:
    """A move's record so far, and how it compares with the first move tried."""

    def __init__(self, move: i64) -> None:
        self.move = move
        self.playouts: i64 = 0
        self.wins: i64 = 0
        self.better: i64 = 0  # worlds that it won and the first move lost
        self.worse: i64 = 0

    def chance(self) -> float:
        return float(self.wins) / float(self.playouts)

    def error(self) -> float:
        """The standard error, never 0: one win and one loss are added to the count."""
        share = float(self.wins + 1) / float(self.playouts + 2)
        return sqrt(share * (1.0 - share) / float(self.playouts))

    def gap(self) -> float:
        return float(self.better - self.worse) / float(self.playouts)

    def gap_variance(self) -> float:
        count = float(self.playouts + 2)
        gap = float(self.better - self.worse) / count
        return (float(self.better + self.worse + 2) / count - gap * gap) / float(self.playouts)


class Rollouts:
    """In a playout, every seat acts only on what it could know in that world."""

    def __init__(self, visible: Core, belief: Belief, dice: FastChance) -> None:
        self.dice: Final = dice
        self.seat: Final[i64] = belief.seat
        self.past: Final = belief.memory
        self.worlds: Final = BelievedDeal(visible, belief, dice)
        self.reckless: Final = [player.odds_of_reckless() for player in belief.hands]
        self.world: Final = Core(visible.spec, len(visible.pile))
        self.core: Final = Core(visible.spec, len(visible.pile))
        self.memory: Final = Memory(visible.spec)
        self.core.observer = self.memory
        self.luck: Final = FastChance(0)
        self.whims: Final = FastChance(0)
        self.sharp: Final = Instinct(self.whims, self.memory, make_tables(load_weights(), SHARPNESS))
        self.plain: Final = Normal(self.whims)
        self.random: Final = Uniform(self.whims)
        self.players: Final[list[Policy]] = [self.sharp for _ in belief.hands]

    def run(self, all_results: list[MoveResults], worlds: i64) -> None:
        for _ in range(worlds):
            self.worlds.deal(self.world)
            self._cast_rivals()
            seed = self.dice.new_seed()
            first_won = False
            for index in range(i64(len(all_results))):
                results = all_results[index]
                won = self._wins(results.move, seed)
                if index == 0:
                    first_won = won
                results.playouts += 1
                results.wins += i64(won)
                results.better += i64(won and not first_won)
                results.worse += i64(first_won and not won)

    def _cast_rivals(self) -> None:
        for rival in range(self.world.players):
            if rival == self.seat:
                continue
            if self.dice.fraction() < self.reckless[rival]:
                self.players[rival] = self.random
            else:
                self.players[rival] = self.plain if self.dice.percent(_PERCENT_PLAIN_RIVALS) else self.sharp

    def _wins(self, move: i64, seed: i64) -> bool:
        self.core.copy_from(self.world)
        self.memory.copy_from(self.past)
        self.luck.reseed(seed)
        self.whims.reseed(branch(seed, 0))
        step(self.core, self.seat, move)
        play_out(self.core, self.players, self.luck)
        return self.core.winner() == self.seat
