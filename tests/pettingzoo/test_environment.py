import random
from collections import Counter

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from gatitos import Game, GatitosError, Rules
from gatitos.bots import make_bot
from gatitos.pettingzoo import env, environment

EVERYTHING = {"expansions": ["imploding"], "five_different": True, "any_pairs": True, "triples": True}
TABLES = [
    (2, {}),
    (5, {"deal": 0, "cards": {"nope": 12, "skip": 0}}),
    (3, {"edition": "modern"}),
    (6, EVERYTHING),
    (2, {"edition": "party", "cards": {"alter": 20, "reverse": 3}}),
    (10, {"edition": "party", **EVERYTHING}),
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


def table_at(monkeypatch, hands, deck, turn=0):
    record = {"format": 1, "players": list("ABC"), "start": {"hands": hands, "deck": deck, "turn": turn}}
    record["rules"] = {"expansions": ["imploding"]}
    monkeypatch.setattr(environment, "Game", lambda *_, seed: Game.from_record(record))
    table = env(3, record["rules"])
    table.reset()
    return table


def act(table, *names):
    for name in names:
        table.step(table.action_names.index(name))


def test_a_window_and_an_observation_reveal_no_hidden_card(monkeypatch):
    def watch(second, third, deck):
        table = table_at(monkeypatch, [["skip", "defuse"], [second], [third]], deck)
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


def test_actions_and_features_mean_what_their_names_say(monkeypatch):
    hands = [["tabby"], ["skip"], ["alter", "favor"]]
    table = table_at(monkeypatch, hands, ["kitten", "attack", "skip", "imploding"], turn=2)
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
