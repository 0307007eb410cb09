"""An instinct that notes its decisions, and learns from them when the game ends (actor-critic)."""

from math import exp, log
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from gatitos.bots.instinct import QUESTIONS, Instinct, make_questions
from gatitos.bots.memory import Memory
from gatitos.bots.question import MAX_ROWS_IN_USE, Question
from gatitos.bots.training.critic import describe
from gatitos.bots.training.learned import Learned
from gatitos.engine.cards import KINDS, lowest_bit
from gatitos.engine.chance import FastChance
from gatitos.engine.core import INSERTING, Core

_TRUST_IN_OUTCOME: Final = 0.85  # the lambda of generalised advantage estimation
_HIDING_TEMPERATURE: Final = 0.02


class Brain:
    """All that is learned, shared by every pupil."""

    def __init__(self) -> None:
        self.policy: Final = [Learned() for _ in QUESTIONS]
        self.value: Final = [Learned() for _ in QUESTIONS]  # for the rows of each question
        self.critic: Final = Learned()
        self.temperature = 0.0  # the chance of winning that a unit of entropy is worth

    def step(self, rate: float) -> None:
        for table in self.policy:
            table.step(rate)
        for table in [*self.value, self.critic]:
            table.step(0.002)


class Decision:
    def __init__(self) -> None:
        self.phase: i64 = 0
        self.width: i64 = 0
        self.rows: Final = vec[i64]([0] * MAX_ROWS_IN_USE)
        self.row_count: i64 = 0
        self.facts: Final = vec[i64]([0] * MAX_ROWS_IN_USE)
        self.fact_count: i64 = 0
        self.answers: i64 = 0
        self.odds: Final = vec[float]([0.0] * KINDS)
        self.chosen: i64 = 0
        self.value = 0.0


class Pupil(Instinct):
    def __init__(self, dice: FastChance, memory: Memory, brain: Brain) -> None:
        super().__init__(dice, memory, make_questions([table.weights for table in brain.policy], 1.0))
        self.brain: Final = brain
        self.facts: Final = Question(1, brain.critic.weights, 1.0)
        self.company: i64 = 0
        self.decisions: Final[list[Decision]] = []
        self.count: i64 = 0

    def answer(self, core: Core, seat: i64, question: Question) -> i64:
        if self.count == len(self.decisions):
            self.decisions.append(Decision())
        decision = self.decisions[self.count]
        self.count += 1
        decision.phase = core.phase
        decision.width = question.width
        decision.answers = question.answers
        decision.chosen = question.pick(self.dice)
        _note_odds(decision, question)
        describe(core, seat, self.company, self.facts)
        self._note_rows(decision, question)
        return decision.chosen

    def learn(self, won: bool) -> None:
        outcome = 1.0 if won else 0.0
        while self.count > 0:
            self.count -= 1
            decision = self.decisions[self.count]
            advantage = outcome - decision.value
            self._teach_critic(decision, advantage)
            if decision.answers & (decision.answers - 1):
                self._teach_policy(decision, advantage)
            outcome = decision.value + _TRUST_IN_OUTCOME * advantage

    def _note_rows(self, decision: Decision, question: Question) -> None:
        brain = self.brain
        value = brain.value[decision.phase]
        value.size = brain.policy[decision.phase].size = question.table_size * question.width
        brain.critic.size = self.facts.table_size
        logit = 0.0
        decision.row_count = question.row_count
        for index in range(question.row_count):
            decision.rows[index] = question.rows[index]
            logit += value.weights[question.rows[index]]
        decision.fact_count = self.facts.row_count
        for index in range(self.facts.row_count):
            decision.facts[index] = self.facts.rows[index]
            logit += brain.critic.weights[self.facts.rows[index]]
        decision.value = 1.0 / (1.0 + exp(-logit))

    def _teach_critic(self, decision: Decision, error: float) -> None:
        value = self.brain.value[decision.phase]
        for index in range(decision.row_count):
            value.gradient[decision.rows[index]] += error
        for index in range(decision.fact_count):
            self.brain.critic.gradient[decision.facts[index]] += error

    def _teach_policy(self, decision: Decision, advantage: float) -> None:
        temperature = _HIDING_TEMPERATURE if decision.phase == INSERTING else self.brain.temperature
        temperature *= 2.0 / float(self.memory.players)  # with more players, every move matters less
        entropy = 0.0
        for answer in range(decision.width):
            if decision.odds[answer] > 0.0:
                entropy -= decision.odds[answer] * log(decision.odds[answer])
        policy = self.brain.policy[decision.phase]
        left = decision.answers
        while left:
            answer = lowest_bit(left)
            left &= left - 1
            odds = decision.odds[answer]
            if odds == 0.0:
                continue
            slope = advantage * ((1.0 if answer == decision.chosen else 0.0) - odds)
            slope -= temperature * odds * (log(odds) + entropy)
            for index in range(decision.row_count):
                policy.gradient[decision.rows[index] + answer] += slope


def _note_odds(decision: Decision, question: Question) -> None:
    total = 0.0
    for answer in range(question.width):
        decision.odds[answer] = question.shares[answer] if question.answers >> answer & 1 else 0.0
        total += decision.odds[answer]
    for answer in range(question.width):
        decision.odds[answer] /= total
