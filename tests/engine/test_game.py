"""The public API."""

import re
from pathlib import Path
from random import Random

import pytest

from gatitos import Game, IllegalMoveError, MalformedError, Rules

PLAY_SKIP = {"seat": 0, "do": "play", "cards": ["skip"]}
DOCS = Path(__file__).parents[2] / "docs"


def from_hands(*hands, moves=()):
    start = {"hands": list(hands), "deck": ["kitten"] * 2, "turn": 0}
    return Game.from_record(
        {"format": 1, "players": ["P"] * len(hands), "start": start, "moves": list(moves)}
    )


def finish(game):
    while not game.over:
        legal = game.legal(game.waiting[0])
        game.apply(Random(len(game.view(None)["events"])).choice(legal))
    return game.record()


@pytest.mark.parametrize("seed", [7, b"secret"])
def test_the_same_seed_and_moves_give_the_same_game(seed):
    assert finish(Game("ABC", Rules("party"), seed=seed)) == finish(Game("ABC", Rules("party"), seed=seed))


def test_a_secret_seed_gives_the_same_game_across_a_save():
    whole = finish(Game("ABC", seed=b"secret"))
    assert any("deck" in move for move in whole["moves"][2:])
    assert finish(Game.from_record(whole | {"moves": whole["moves"][:1]}, seed=b"secret")) == whole


def test_the_window_closes_by_itself_once_all_have_passed():
    game = from_hands(["skip"], ["tabby"], ["nope"])
    game.apply(PLAY_SKIP)
    game.apply({"seat": 2, "do": "pass"})
    assert (game.view(None)["phase"], game.waiting) == ("nope", [1])
    game.apply({"seat": 1, "do": "pass"})
    assert game.record()["moves"] == [PLAY_SKIP, {"do": "resolve"}]


def test_the_window_can_be_closed_early():
    game = from_hands(["skip"], ["nope"], moves=[PLAY_SKIP])
    game.close_window()
    assert game.view(None)["turn"] == 1
    with pytest.raises(IllegalMoveError):
        game.close_window()


def test_a_record_that_stops_in_a_window_nobody_can_answer_goes_on():
    assert from_hands(["skip"], [], moves=[PLAY_SKIP]).waiting == [1]


def test_malformed_and_illegal_moves_are_told_apart():
    game = from_hands([], [])
    with pytest.raises(MalformedError, match="unknown card"):
        game.apply(PLAY_SKIP | {"cards": ["dog"]})
    with pytest.raises(IllegalMoveError, match=r"card not held \(card='skip'\)"):
        game.apply(PLAY_SKIP)


def test_an_offered_move_is_read_as_it_is_now_and_checked_again():
    game = from_hands(["skip", "attack"], [])
    draw, *plays = game.legal(0)
    skip = next(move for move in plays if move["cards"] == ["skip"])
    skip["cards"][0] = "attack"
    game.apply(skip)
    assert game.record()["moves"][0]["cards"] == ["attack"]
    with pytest.raises(IllegalMoveError):
        game.apply(draw)
    assert PLAY_SKIP in from_hands(["skip"], []).legal(0)


def test_the_samples_in_the_docs_run(capsys):
    page = (DOCS / "records.md").read_text("utf-8")
    exec("\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), {})
    assert " wins" in capsys.readouterr().out
