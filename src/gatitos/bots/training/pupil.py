"""An instinct that notes its decisions, and learns from them when the game ends (actor-critic)."""

from math import exp, log
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from gatitos.bots.hard.belief.memory import Memory
from gatitos.bots.hard.policy.instinct import HIDING_TABLE, TABLES, Instinct, make_tables, table_for
from gatitos.bots.hard.policy.weight_table import MAX_OPTIONS, MAX_ROWS_IN_USE, WeightTable
from gatitos.bots.training.critic import describe
from gatitos.bots.training.learned import Learned
from gatitos.engine.state.chance import FastChance
from gatitos.engine.state.core import Core
from gatitos.engine.state.kinds import lowest_bit

_TRUST_IN_OUTCOME: Final = 0.88  # the lambda of generalised advantage estimation
_HIDING_TEMPERATURE: Final = 0.02


class Brain:
    """All that is learned, shared by every pupil."""

    def __init__(self) -> None:
        self.policy: Final = [Learned() for _ in TABLES]
        self.value: Final = [Learned() for _ in TABLES]  # for the rows of each table
        self.critic: Final = Learned()
        self.temperature = 0.0  # the chance of winning that a unit of entropy is worth

    def become(self, other: "Brain") -> None:
        mine, theirs = [*self.policy, *self.value, self.critic], [*other.policy, *other.value, other.critic]
        for index, table in enumerate(mine):
            table.copy_from(theirs[index])

    def step(self, rate: float) -> None:
        for table in self.policy:
            table.step(rate)
        for table in [*self.value, self.critic]:
            table.step(0.002)


class Decision:
    def __init__(self) -> None:
        self.table: i64 = 0
        self.rows: Final = vec[i64]([0] * MAX_ROWS_IN_USE)
        self.row_count: i64 = 0
        self.facts: Final = vec[i64]([0] * MAX_ROWS_IN_USE)
        self.fact_count: i64 = 0
        self.count: i64 = 0  # of options
        self.columns: Final = vec[i64]([0] * MAX_OPTIONS)
        self.odds: Final = vec[float]([0.0] * MAX_OPTIONS)
        self.chosen: i64 = 0
        self.value = 0.0


class Pupil(Instinct):
    def __init__(self, dice: FastChance, memory: Memory, brain: Brain) -> None:
        super().__init__(dice, memory, make_tables([table.weights for table in brain.policy], 1.0))
        self.skims = False
        self.brain: Final = brain
        self.facts: Final = WeightTable(1, brain.critic.weights, 1.0)
        self.opposition: i64 = 0
        self.decisions: Final[list[Decision]] = []
        self.count: i64 = 0

    def answer(self, core: Core, seat: i64, table: WeightTable) -> i64:
        if self.count == len(self.decisions):
            self.decisions.append(Decision())
        decision = self.decisions[self.count]
        self.count += 1
        decision.table = table_for(core, seat)
        decision.count = table.count
        decision.chosen = table.pick(self.dice)
        _note_odds(decision, table)
        describe(core, seat, self.opposition, self.facts)
        self._note_rows(decision, table)
        return decision.chosen

    def learn(self, won: bool) -> None:
        outcome = 1.0 if won else 0.0
        while self.count > 0:
            self.count -= 1
            decision = self.decisions[self.count]
            advantage = outcome - decision.value
            self._teach_critic(decision, advantage)
            if decision.count > 1:
                self._teach_policy(decision, advantage)
            outcome = decision.value + _TRUST_IN_OUTCOME * advantage

    def _note_rows(self, decision: Decision, table: WeightTable) -> None:
        brain = self.brain
        value = brain.value[decision.table]
        value.size = brain.policy[decision.table].size = table.table_size * table.width
        brain.critic.size = self.facts.table_size
        logit = 0.0
        decision.row_count = table.row_count
        for index in range(table.row_count):
            decision.rows[index] = table.rows[index]
            logit += value.weights[table.rows[index]]
        decision.fact_count = self.facts.row_count
        for index in range(self.facts.row_count):
            decision.facts[index] = self.facts.rows[index]
            logit += brain.critic.weights[self.facts.rows[index]]
        decision.value = 1.0 / (1.0 + exp(-logit))

    def _teach_critic(self, decision: Decision, error: float) -> None:
        value = self.brain.value[decision.table]
        for index in range(decision.row_count):
            value.gradient[decision.rows[index]] += error
        for index in range(decision.fact_count):
            self.brain.critic.gradient[decision.facts[index]] += error

    def _teach_policy(self, decision: Decision, advantage: float) -> None:
        temperature = _HIDING_TEMPERATURE if decision.table == HIDING_TABLE else self.brain.temperature
        temperature *= 2.0 / float(self.memory.players)  # with more players, every move matters less
        entropy = 0.0
        for answer in range(decision.count):
            if decision.odds[answer] > 0.0:
                entropy -= decision.odds[answer] * log(decision.odds[answer])
        policy = self.brain.policy[decision.table]
        for answer in range(decision.count):
            odds = decision.odds[answer]
            if odds == 0.0:
                continue
            slope = advantage * ((1.0 if answer == decision.chosen else 0.0) - odds)
            slope -= temperature * odds * (log(odds) + entropy)
            columns = decision.columns[answer]
            while columns:
                column = lowest_bit(columns)
                columns &= columns - 1
                for index in range(decision.row_count):
                    policy.gradient[decision.rows[index] + column] += slope


def _note_odds(decision: Decision, table: WeightTable) -> None:
    total = 0.0
    for answer in range(table.count):
        decision.columns[answer] = table.columns[answer]
        total += table.shares[answer]
    for answer in range(table.count):
        decision.odds[answer] = table.shares[answer] / total
