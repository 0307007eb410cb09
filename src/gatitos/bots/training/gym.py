"""One kind of table at which pupils play, in changing company."""

from typing import Final

from mypy_extensions import i64

from gatitos.bots.easy import Easy
from gatitos.bots.memory import Memory
from gatitos.bots.normal import Normal
from gatitos.bots.playout import play_out
from gatitos.bots.policy import Policy, Uniform
from gatitos.bots.training.pupil import Brain, Pupil
from gatitos.bots.training.sparring import Sparring
from gatitos.engine.box import Box
from gatitos.engine.chance import FastChance
from gatitos.engine.core import Core
from gatitos.engine.deal import deal

ITSELF: Final = 0
RANDOM: Final = 1
NORMAL: Final = 2
MIXED: Final = 3


class Gym:
    def __init__(self, box: Box, brain: Brain, dice: FastChance) -> None:
        self.dice: Final = dice
        self.core: Final = Core(box, box.size)
        self.memory: Final = Memory(box)
        self.pupils: Final = [Pupil(dice, self.memory, brain) for _ in range(box.players)]
        self.partners: Final = [Sparring(dice) for _ in range(box.players)]
        self.random: Final = Uniform(dice)
        self.easy: Final = Easy(dice)
        self.normal: Final = Normal(dice)

    def play(self, company: i64, games: i64) -> i64:
        """Returns the wins of seat 0, which is always a pupil."""
        core = self.core
        wins: i64 = 0
        for _ in range(games):
            players = [self._seat(seat, company) for seat in range(core.players)]
            deal(core, self.dice)
            self.memory.begin(core.pile_size)
            winner = play_out(core, self.memory, players, self.dice)
            for seat in range(core.players):
                self.pupils[seat].learn(seat == winner)
            wins += i64(winner == 0)
        return wins

    def _seat(self, seat: i64, company: i64) -> Policy:
        if seat == 0 or company == ITSELF:
            self.pupils[seat].company = company
            return self.pupils[seat]
        if company == RANDOM:
            return self.random
        if company == NORMAL:
            return self.normal
        if self.dice.percent(10):
            return self.easy
        self.partners[seat].change_mood()
        return self.partners[seat]
