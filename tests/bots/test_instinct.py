from collections import Counter

import pytest

from gatitos import Game, Rules
from gatitos.bots.hard.belief.belief import Belief
from gatitos.bots.hard.belief.memory import Memory
from gatitos.bots.hard.policy.features import Features
from gatitos.bots.hard.policy.instinct import NO_TABLE, TABLES, Instinct, make_tables, table_for
from gatitos.bots.hard.policy.routine import just_draws, just_passes
from gatitos.bots.hard.policy.stock import ATTACKERS, SKIPPERS
from gatitos.bots.hard.policy.weights import load_weights, save_weights
from gatitos.bots.simple.playout import play_out
from gatitos.bots.simple.policy import Policy
from gatitos.bots.simple.recall import recalled_core
from gatitos.engine.build import IS_COMPILED
from gatitos.engine.decks.specs import spec_for
from gatitos.engine.formats.journal import Journal
from gatitos.engine.formats.view import build_view
from gatitos.engine.play.deal import deal
from gatitos.engine.state.chance import FastChance
from gatitos.engine.state.core import Core
from gatitos.engine.state.happenings import Observer
from tests.engine.positions import Position

interpreted_only = pytest.mark.skipif(IS_COMPILED, reason="compiled classes can't be subclassed")


def instinct(memory, dice=None):
    return Instinct(dice or FastChance(0), memory, make_tables(load_weights(), 1.0))


def facts(table):
    return list(table.columns)[: table.count], list(table.rows)[: table.row_count]


@interpreted_only
@pytest.mark.parametrize(
    ("rules", "players"),
    [
        (Rules(), 2),
        (Rules(), 4),
        (Rules("party", expansions=["imploding"], five_different=True), 3),
        (Rules("modern", expansions=["imploding", "barking", "zombie"]), 4),
    ],
)
def test_in_a_playout_instinct_reads_nothing_but_what_a_view_would_tell(rules, players):
    class Audited(Policy):
        def decide(self, core, seat):
            if table_for(core, seat) == NO_TABLE:
                return in_playout.decide(core, seat)
            view = build_view(core, core.observer.journal, seat, 0, 0.5)
            visible = recalled_core(view)
            from_view = instinct(Belief(visible, seat, view["events"]).memory).ask(visible, seat)
            assert facts(in_playout.ask(core, seat)) == facts(from_view)
            assert from_view.table_size * from_view.width == len(from_view.weights)
            phases.add(view["phase"])
            return in_playout.decide(core, seat)

    class Both(Observer):
        def __init__(self):
            self.journal = Journal()

        def hear(self, *happening):
            self.journal.hear(*happening)
            memory.hear(*happening)

    spec, dice, phases = spec_for(rules, players), FastChance(3), set()
    memory, core = Memory(spec), Core(spec, spec.size)
    in_playout = instinct(memory, dice)
    for _ in range(4):
        core.observer = Both()
        deal(core, dice)
        memory.begin(core.pile_size)
        play_out(core, [Audited(dice)] * players, dice)
    assert phases >= set(TABLES) - ({"alter"} if rules == Rules() else set())


@interpreted_only
def test_training_moves_the_weights_and_saves_them(tmp_path):
    from gatitos.bots.training.gym import MIXED, Gym
    from gatitos.bots.training.pupil import Brain

    brain = Brain()
    Gym(spec_for(Rules(), 2), brain, Brain(), FastChance(0)).play(MIXED, 10)
    brain.step(0.5)
    learned = [table.to_list() for table in brain.policy]
    save_weights(learned, tmp_path / "weights.json")
    turn_weights = list(load_weights(tmp_path / "weights.json")[0])
    assert any(turn_weights)
    assert turn_weights == pytest.approx(learned[0], abs=0.02)


def test_weights_for_another_layout_are_refused(tmp_path):
    path = tmp_path / "old.json"
    path.write_text('{"turn": [1, 2]}')
    with pytest.raises(ValueError, match="train it again"):
        load_weights(path)


def features_of(view):
    core = recalled_core(view)
    features = Features(Belief(core, view["seat"], view["events"]).memory)
    features.survey(core, view["seat"])
    return core, features


@pytest.mark.parametrize(("rival", "halves"), [("attack attack skip", (4, 2)), ("skip skip tabby", (0, 4))])
def test_on_a_pile_of_kittens_instinct_knows_the_rivals_hand_by_elimination(rival, halves):
    hand = ["attack", "nope"]
    counts = dict.fromkeys(set(Rules().deck(2)) - {"kitten"}, 0) | Counter(hand + rival.split())
    core, features = features_of(Position(f"{' '.join(hand)} | {rival}", "kitten", cards=counts).view(0))
    assert tuple(features.likely_halves(core, 1, sort, 8) for sort in (ATTACKERS, SKIPPERS)) == halves
    assert features.likely_nopes() == 0


@pytest.mark.parametrize(
    ("hand", "pile", "is_routine"),
    [
        ("defuse skip future", "tabby " * 12 + "kitten", True),
        ("tabby nope", "tabby kitten", True),
        ("defuse skip future", "tabby kitten", False),
        ("skip future", "tabby " * 12 + "kitten", False),
        ("defuse favor", "tabby " * 12 + "kitten", False),
        ("defuse calico calico", "tabby " * 12 + "kitten", False),
    ],
)
def test_a_playout_skims_only_a_draw_that_needs_no_thought(hand, pile, is_routine):
    core, features = features_of(Position(f"{hand} | nope", pile).view(0))
    assert just_draws(core, 0, features.memory) == is_routine


@pytest.mark.parametrize(("card", "target", "skimmers"), [("favor", 1, [2]), ("skip", None, [])])
def test_a_playout_skims_only_a_window_that_is_none_of_the_seats_business(card, target, skimmers):
    move = {"seat": 0, "do": "play", "cards": [card]} | ({} if target is None else {"target": target})
    start = {"hands": [[card], ["nope"], ["nope"]], "deck": ["tabby", "kitten", "kitten"], "turn": 0}
    game = Game.from_record({"format": 1, "players": ["a", "b", "c"], "start": start, "moves": [move]})
    assert [seat for seat in (1, 2) if just_passes(recalled_core(game.view(seat)), seat)] == skimmers
