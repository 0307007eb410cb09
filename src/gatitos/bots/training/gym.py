"""One kind of table at which pupils play, in changing company."""

from typing import Final

from mypy_extensions import i64

from gatitos.bots.hard.belief.memory import Memory
from gatitos.bots.hard.policy.instinct import Instinct, make_tables
from gatitos.bots.hard.search.rollouts import SHARPNESS
from gatitos.bots.simple.easy import Easy
from gatitos.bots.simple.normal import Normal
from gatitos.bots.simple.playout import play_out
from gatitos.bots.simple.policy import Policy, Uniform
from gatitos.bots.training.pupil import Brain, Pupil
from gatitos.bots.training.sparring import Sparring
from gatitos.engine.play.deal import deal
from gatitos.engine.state.box import Box
from gatitos.engine.state.chance import FastChance
from gatitos.engine.state.core import Core

ITSELF: Final = 0
RANDOM: Final = 1
NORMAL: Final = 2
MIXED: Final = 3
FOE: Final = 4  # another brain's instinct, which learns nothing here


class Gym:
    def __init__(self, box: Box, brain: Brain, foe: Brain, dice: FastChance) -> None:
        self.dice: Final = dice
        self.core: Final = Core(box, box.size)
        self.memory: Final = Memory(box)
        self.core.follower = self.memory
        self.pupils: Final = [Pupil(dice, self.memory, brain) for _ in range(box.players)]
        self.partners: Final = [Sparring(dice) for _ in range(box.players)]
        self.foe: Final = Instinct(
            dice, self.memory, make_tables([table.weights for table in foe.policy], SHARPNESS)
        )
        self.foe.skims = False
        self.gangs_up = False
        self.random: Final = Uniform(dice)
        self.easy: Final = Easy(dice)
        self.normal: Final = Normal(dice)

    def play(self, company: i64, games: i64) -> i64:
        """Returns the wins of seat 0, which is always a pupil."""
        core = self.core
        wins: i64 = 0
        for _ in range(games):
            self.gangs_up = self.dice.percent(20)
            players = [self._seat(seat, company) for seat in range(core.players)]
            deal(core, self.dice)
            self.memory.begin(core.pile_size)
            play_out(core, players, self.dice)
            winner = core.winner()
            for seat in range(core.players):
                self.pupils[seat].learn(seat == winner)
            wins += i64(winner == 0)
        return wins

    def _seat(self, seat: i64, company: i64) -> Policy:
        if seat == 0 or company == ITSELF:
            self.pupils[seat].company = ITSELF if company == FOE else company
            return self.pupils[seat]
        if company == FOE:
            return self.foe
        if company == RANDOM:
            return self.random
        if company == NORMAL:
            return self.normal
        if self.dice.percent(10):
            return self.easy
        self.partners[seat].change_mood(self.gangs_up)
        return self.partners[seat]
