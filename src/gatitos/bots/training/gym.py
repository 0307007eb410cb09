"""One kind of table at which pupils play, in changing opposition."""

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
from gatitos.engine.state.chance import FastChance
from gatitos.engine.state.core import Core
from gatitos.engine.state.spec import GameSpec

ITSELF: Final = 0
RANDOM: Final = 1
NORMAL: Final = 2
MIXED: Final = 3
FOE: Final = 4  # another brain's instinct, which learns nothing here


class Gym:
    def __init__(self, spec: GameSpec, brain: Brain, foe: Brain, dice: FastChance) -> None:
        self.dice: Final = dice
        self.core: Final = Core(spec, spec.size)
        self.memory: Final = Memory(spec)
        self.core.observer = self.memory
        self.pupils: Final = [Pupil(dice, self.memory, brain) for _ in range(spec.players)]
        self.partners: Final = [Sparring(dice) for _ in range(spec.players)]
        self.foe: Final = Instinct(
            dice, self.memory, make_tables([table.weights for table in foe.policy], SHARPNESS)
        )
        self.foe.skims = False
        self.gangs_up = False
        self.random: Final = Uniform(dice)
        self.easy: Final = Easy(dice)
        self.normal: Final = Normal(dice)

    def play(self, opposition: i64, games: i64) -> i64:
        """Returns the wins of seat 0, which is always a pupil."""
        core = self.core
        wins: i64 = 0
        for _ in range(games):
            self.gangs_up = self.dice.percent(20)
            players = [self._seat(seat, opposition) for seat in range(core.players)]
            deal(core, self.dice)
            self.memory.begin(core.pile_size)
            play_out(core, players, self.dice)
            winner = core.winner()
            for seat in range(core.players):
                self.pupils[seat].learn(seat == winner)
            wins += i64(winner == 0)
        return wins

    def _seat(self, seat: i64, opposition: i64) -> Policy:
        if seat == 0 or opposition == ITSELF:
            self.pupils[seat].opposition = ITSELF if opposition == FOE else opposition
            return self.pupils[seat]
        if opposition == FOE:
            return self.foe
        if opposition == RANDOM:
            return self.random
        if opposition == NORMAL:
            return self.normal
        if self.dice.percent(10):
            return self.easy
        self.partners[seat].change_mood(self.gangs_up)
        return self.partners[seat]
