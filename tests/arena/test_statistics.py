"""`simulate --stats` against a plain count of the same games' events, and the ways to give `--rules`."""

import base64
import json
import statistics
import zlib
from collections import Counter

import pytest

from gatitos import Game
from tests.arena.commands import records_in, refusal_of, result_of, run
from tests.engine.test_recipes import LISTED, QUICK

DUEL = ("simulate", "--bots", "random,random", "--games", 2)


def plain_count(records):
    lengths, order, cards = [], Counter(), Counter()
    for record in records:
        game, start = Game.from_record(record), record["start"]
        events = game.view(None)["events"]
        lengths.append(sum(event["type"] == "turn" for event in events))
        order[(game.winner - start["turn"]) % len(game.players)] += 1
        for move in record["moves"]:
            cards.update(("played", "nope") for _ in range(move["do"] == "nope"))
        for event in events:
            played = event["cards"] if event["type"] == "play" else []
            cards.update(("played", card) for card in played + ["defuse"] * (event["type"] == "defuse"))
        for seat, hand in enumerate(start["hands"]):
            own = [event for event in game.view(seat)["events"] if event["seat"] == seat]
            gained = {event["card"] for event in own if event["type"] in ("draw", "take")}
            for figure, kinds in [("dealt", set(hand)), ("held", {*hand, *gained})]:
                cards.update((figure, card) for card in kinds)
                cards.update((f"{figure}_wins", card) for card in kinds if seat == game.winner)
    return sorted(lengths), order, cards


@pytest.mark.parametrize("bots", ["normal,random,easy", "hard,normal,random"])
def test_the_figures_are_those_of_the_games_however_they_are_played(bots, tmp_path):
    asked = ("simulate", "--bots", bots, "--games", 30, "--seed", 5, "--playouts", 0, "--rules", "attacks")
    stats = result_of(*asked, "--stats", "--jobs", 2)["stats"]
    assert result_of(*asked, "--stats", "--jobs", 1, "--records", tmp_path / "games")["stats"] == stats
    lengths, order, cards = plain_count(records_in(tmp_path / "games").values())
    assert stats["turns"] == {"median": statistics.median(lengths), "p10": lengths[2], "p90": lengths[26]}
    assert stats["wins_by_order"] == [order[place] for place in range(3)]
    assert stats["cards"].keys() == LISTED["attacks"]["cards"].keys()
    told = {(figure, card): count for card, row in stats["cards"].items() for figure, count in row.items()}
    assert {key: count for key, count in told.items() if count and key[0] != "copies"} == cards


def test_they_are_shown_only_when_asked_for():
    assert "stats" not in result_of(*DUEL)
    assert "Order of play" in run(*DUEL, "--stats").stdout


def link_to(rules, version=1):
    digits = base64.b32encode(zlib.compress(json.dumps(rules).encode())).decode().rstrip("=").lower()
    return f"https://cats.example/#/deck/{version}z{digits}0"


def test_rules_may_be_a_recipe_s_id_a_file_or_a_link(tmp_path):
    named = {"recipe": QUICK | {"name": "Ñu"}}
    (tmp_path / "my deck.json").write_text(json.dumps(named, ensure_ascii=False), encoding="utf-16")
    (tmp_path / "house").write_text(json.dumps(named), encoding="utf-8-sig")
    for given in ("my deck.json", "house", link_to(named), link_to(named).upper() + ")."):
        assert result_of(*DUEL, "--rules", given)["rules"]["recipe"] == named["recipe"]
    assert result_of(*DUEL, "--rules", "Lightning")["rules"]["recipe"] == LISTED["lightning"]


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("lightening", "lightning"),
        ("missing.json", "no such file"),
        ("lightning+zombie", "expansions"),
        (link_to(QUICK)[:-9], "cut short"),
        (link_to(QUICK, version=2), "newer"),
        (link_to(" " * 10_000), "too large"),
    ],
)
def test_rules_that_cant_be_read_are_refused_with_the_cause(given, cause):
    assert cause in refusal_of(*DUEL, "--rules", given)
