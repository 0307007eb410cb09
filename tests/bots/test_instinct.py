import pytest

from gatitos import Rules
from gatitos.bots.belief import Belief
from gatitos.bots.instinct import QUESTIONS, Instinct, make_questions
from gatitos.bots.memory import Memory
from gatitos.bots.playout import play_out
from gatitos.bots.policy import Policy
from gatitos.bots.seen import visible_core
from gatitos.bots.weights import load_weights, save_weights
from gatitos.engine.box import box_for
from gatitos.engine.build import IS_COMPILED
from gatitos.engine.chance import FastChance
from gatitos.engine.core import Core
from gatitos.engine.deal import deal
from gatitos.engine.journal import Journal
from gatitos.engine.view import build_view

interpreted_only = pytest.mark.skipif(IS_COMPILED, reason="compiled classes can't be subclassed")


def instinct(memory, dice=None):
    return Instinct(dice or FastChance(0), memory, make_questions(load_weights(), 1.0))


def facts(question):
    return question.answers, list(question.rows)[: question.row_count]


@interpreted_only
@pytest.mark.parametrize(
    ("rules", "players"),
    [(Rules(), 2), (Rules(), 4), (Rules("party", expansions=["imploding"], five_different=True), 3)],
)
def test_in_a_playout_instinct_reads_nothing_but_what_a_view_would_tell(rules, players):
    class Audited(Policy):
        def decide(self, core, seat):
            view = build_view(core, core.journal, seat, 0)
            visible = visible_core(view)
            from_view = instinct(Belief(visible, seat, view["events"]).memory).ask(visible, seat)
            assert facts(in_playout.ask(core, seat)) == facts(from_view)
            assert from_view.table_size * from_view.width == len(from_view.weights)
            phases.add(view["phase"])
            return in_playout.decide(core, seat)

    box, dice, phases = box_for(rules, players), FastChance(3), set()
    memory, core = Memory(box), Core(box, box.size)
    in_playout = instinct(memory, dice)
    for _ in range(4):
        core.journal = Journal()
        deal(core, dice)
        memory.begin(core.pile_size)
        play_out(core, memory, [Audited(dice)] * players, dice)
    assert phases >= set(QUESTIONS) - ({"alter"} if rules == Rules() else set())


@interpreted_only
def test_training_moves_the_weights_and_saves_them(tmp_path):
    from gatitos.bots.training.gym import MIXED, Gym
    from gatitos.bots.training.pupil import Brain

    brain = Brain()
    Gym(box_for(Rules(), 2), brain, FastChance(0)).play(MIXED, 10)
    brain.step(0.5)
    learned = [table.to_list() for table in brain.policy]
    save_weights(learned, tmp_path / "weights.json")
    turn_weights = list(load_weights(tmp_path / "weights.json")[0])
    assert any(turn_weights)
    assert turn_weights == pytest.approx(learned[0], abs=0.02)
