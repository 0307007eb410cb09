import pickle
import random
from collections import Counter
from copy import deepcopy

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

from gatitos import Game, GatitosError, Rules
from gatitos.bots import make_bot
from gatitos.engine.referee import Referee
from gatitos.pettingzoo import env, solo_env

EVERYTHING = {"expansions": ["imploding"], "five_different": True, "any_pairs": True, "triples": True}
TABLES = [
    (2, {}),
    (5, {"deal": 0, "cards": {"nope": 12, "skip": 0}}),
    (3, {"edition": "modern"}),
    (6, EVERYTHING),
    (3, {"recipe": "void"}),
    (2, {"recipe": "undead", "extra_defuses": [2, 0]}),
    (4, {"recipe": "danger"}),
    (2, {"edition": "party", "cards": {"alter": 20, "reverse": 3}}),
    (10, {"edition": "party", **EVERYTHING}),
    (4, {**EVERYTHING, "expansions": ["imploding", "streaking", "barking", "zombie"]}),
    (2, {"cards": {"clone": 6, "curse": 6, "mark": 4, "barking": 2, "bury": 4, "potluck": 6, "alter5": 3}}),
]


# PettingZoo exempts only its own environments from these, by name.
@pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array", "ignore:Observation space for each agent"
)
@pytest.mark.parametrize(("players", "rules"), TABLES)
def test_pettingzoos_own_checks(players, rules):
    api_test(env(players, rules), num_cycles=100)
    seed_test(lambda: env(players, rules), num_cycles=100)


@pytest.mark.parametrize(("players", "rules"), TABLES)
def test_the_mask_is_the_legal_moves_and_one_player_is_rewarded(players, rules):
    table, dice = env(players, rules), random.Random(1)
    table.reset(seed=1)
    for _ in range(12 // players):
        table.reset()
        rewards = Counter()
        for agent in table.agent_iter():
            seen, reward, out, _, _ = table.last()
            rewards[agent] += reward
            assert table.observation_space(agent).contains(seen)
            allowed = list(np.flatnonzero(seen["action_mask"]))
            assert allowed == sorted(table.action_for(move) for move in table.view(agent)["legal"])
            table.step(None if out else dice.choice(allowed))
        winner = Game.from_record(table.record()).winner
        assert rewards == {f"player_{seat}": 1 if seat == winner else -1 for seat in range(players)}


def table_at(hands, deck, turn=0, boxes=("imploding",)):
    table = env(3, {"expansions": boxes})
    table.reset()
    table.unwrapped._game.begin(
        Referee(table.rules, list("ABC"), {"hands": hands, "deck": deck, "turn": turn})
    )
    table.unwrapped.agent_selection = f"player_{table.unwrapped._game.mover}"
    return table


def act(table, *names):
    for name in names:
        table.step(table.action_names.index(name))


def test_a_window_and_an_observation_reveal_no_hidden_card():
    def watch(second, third, deck):
        table = table_at([["skip", "defuse"], [second], [third]], deck)
        history = []
        for name in ("play skip", "pass", "pass"):
            act(table, name)
            seen = table.observe("player_0")
            history.append(
                (table.agent_selection, *(part.tolist() for part in seen.values()), str(table.infos))
            )
        return history

    nobody = watch("tabby", "skip", ["kitten", "imploding", "nope"])
    assert [step[0] for step in nobody] == ["player_1", "player_2", "player_1"]
    assert watch("nope", "skip", ["tabby", "kitten", "imploding"]) == nobody
    assert watch("tabby", "nope", ["kitten", "skip", "imploding"]) == nobody


def test_actions_and_features_mean_what_their_names_say():
    hands = [["tabby"], ["skip"], ["alter", "favor"]]
    table = table_at(hands, ["kitten", "attack", "skip", "imploding"], turn=2)
    act(table, "play alter", "pass", "pass", "alter 1 2 0", "play favor at +1")
    assert table.view("player_2")["pending"]["target"] == 0
    seen = table.observe("player_2")["observation"]
    present = {name for name, value in zip(table.feature_names, seen, strict=True) if value}
    assert present >= {
        "known 0 attack",
        "known 1 skip",
        "kitten at 2",
        "pending favor",
        "target +1",
        "hid +0",
    }
    assert "risk" not in present


@pytest.mark.parametrize("action", [1, -1, 10_000, None])
def test_a_masked_action_is_refused_and_changes_nothing(action):
    table = env()
    table.reset(seed=1)
    before = table.view(table.agent_selection)
    with pytest.raises(ValueError, match="the mask allows"):
        table.step(action)
    assert table.view(table.agent_selection) == before


def test_a_bot_can_take_a_seat_and_the_game_is_told(capsys):
    table, bot = env(2, Rules("modern"), render_mode="human"), make_bot("normal", 1)
    table.reset(seed=1)
    for agent in table.agent_iter():
        table.step(None if table.terminations[agent] else table.action_for(bot.choose(table.view(agent))))
    game = Game.from_record(table.record())
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) == len(game.view(None)["events"])
    assert f"player_{game.winner} wins" in lines[-1]


def test_a_table_that_cannot_be_dealt_is_refused():
    with pytest.raises(GatitosError, match="player count"):
        env(players=6)


def test_with_now_cards_in_the_deck_everyone_with_a_card_is_asked_before_the_turn():
    for card in ("alter_now", "tabby"):
        table = table_at([["skip"], [card], []], ["tabby", "kitten", "kitten"], boxes=["barking"])
        assert table.agent_selection == "player_1"
        act(table, "pass")
        assert table.agent_selection == "player_0"


def test_the_order_of_a_sets_cards_does_not_matter():
    table = table_at([["tabby", "feral"], ["skip"], []], ["kitten", "kitten"])
    action = table.action_for({"seat": 0, "do": "play", "cards": ["tabby", "feral"], "target": 1})
    assert table.action_names[action] == "play feral tabby at +1"
    with pytest.raises(ValueError, match="not among the legal moves"):
        table.action_for({"seat": 0, "do": "play", "cards": ["tabby", "feral"], "target": 2})


@pytest.mark.parametrize(("players", "rules"), TABLES[::2])
def test_forced_steps_can_be_skipped(players, rules):
    table, dice, rewards = env(players, rules, skip_forced=True), random.Random(1), []
    table.reset(seed=1)
    for _ in table.agent_iter():
        seen, reward, out, _, _ = table.last()
        assert out or seen["action_mask"].sum() > 1
        rewards += [reward] * out
        table.step(None if out else dice.choice(np.flatnonzero(seen["action_mask"])))
    assert sorted(rewards) == [-1] * (players - 1) + [1]


@pytest.mark.filterwarnings("ignore:.*not having a spec")
@pytest.mark.parametrize(
    ("rivals", "rules"), [(["normal"], None), (["easy", "hard", "random"], TABLES[-2][1])]
)
def test_one_learner_is_asked_only_when_it_has_a_choice(rivals, rules):
    check_env(solo_env(rivals, rules))
    solo, dice = solo_env(rivals, rules), random.Random(1)
    for seed in range(3):
        solo.reset(seed=seed)
        done = False
        while not done:
            assert solo.action_masks().sum() == len(solo.view()["legal"]) > 1
            _, reward, done, _, info = solo.step(dice.choice(np.flatnonzero(solo.action_masks())))
            assert info == {}
        assert reward == (1 if solo.view()["winner"] == 0 else -1)


def pickled(table):
    return pickle.loads(pickle.dumps(table))


@pytest.mark.parametrize("copy", [deepcopy, pickled])
@pytest.mark.parametrize("steps", [0, 1, 7, 30])
def test_a_copy_of_an_environment_plays_on_as_the_original_does(copy, steps):
    def play(table, steps):
        seen, dice = [], random.Random(1)
        for _ in table.agent_iter(steps):
            observed, reward, done, _, _ = table.last()
            seen.append((table.agent_selection, observed["observation"].tobytes(), reward))
            table.step(None if done else dice.choice(observed["action_mask"].nonzero()[0]))
        return seen

    table = copy(env(*TABLES[6]))
    table.reset(seed=3)
    play(table, steps)
    twin = copy(table)
    assert play(twin, 1000) == play(table, 1000)


@pytest.mark.parametrize("copy", [deepcopy, pickled])
def test_a_copy_of_a_solo_environment_plays_on_as_the_original_does(copy):
    def play(table, steps):
        seen, dice = [], random.Random(1)
        for _ in range(steps):
            observed, reward, done, _, _ = table.step(dice.choice(table.action_masks().nonzero()[0]))
            seen.append((observed.tobytes(), reward))
            if done:
                table.reset()
        return seen

    table = copy(solo_env(["easy", "hard"]))
    table.reset(seed=3)
    play(table, 3)
    twin = copy(table)
    assert play(twin, 40) == play(table, 40)
