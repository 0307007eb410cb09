"""Whom a play hits, who would draw each card, and a game's story, each against what then happens."""

import pytest

from gatitos.engine.draws import draws_in
from gatitos.engine.state.chance import FastChance
from gatitos.engine.story import story_of
from tests.engine.positions import Position
from tests.engine.random_games import random_deal, random_moves, seeds

PILE = "kitten tabby tabby tabby kitten"


def test_a_play_hits_its_target_or_whoever_is_given_turns():
    hands = "attack favor skip | nope | tabby"
    plays = [("attack", {}), ("favor", {"target": 2}), ("skip", {})]
    victims = [Position(hands, PILE).announce(card, **aim).view(None)["victim"] for card, aim in plays]
    assert victims == [1, 2, None]


def test_one_who_owes_another_turn_would_draw_the_top_card():
    game = Position("attack | defuse |", PILE).play("attack").draw()
    assert game.view(1)["drawers"] == [1, 2, 0, 1, 2]


@pytest.mark.parametrize("seed", seeds(32))
def test_in_a_whole_game_they_foretell_what_happens(seed):
    game = random_deal(seed)
    for _ in random_moves(game, seed):
        view = game.view(None, game.event_count)
        if view["phase"] == "nope" and view["pending"]["nopes"] == 0:
            after = game.copy()
            after.resolve(FastChance(seed))
            last = after.view(None, game.event_count)["events"][-1]
            if last["type"] == "turn" and last["attacked"] and last["seat"] != view["pending"]["seat"]:
                assert view["victim"] == last["seat"] or view["turn"] == last["seat"]
        if view["phase"] == "insert" and [step["kind"] for step in view["agenda"]] == [
            "position",
            "end_turn",
        ]:
            after = game.copy()
            after.make({"seat": view["question"]["seat"], "do": "insert", "position": view["deck_size"]})
            for taker in view["drawers"]:
                now = after.view(None, after.event_count)
                if now["phase"] != "turn" or now["alive"] != view["alive"]:
                    break
                told = after.event_count
                after.make({"seat": now["turn"], "do": "draw"})
                draw = after.view(None, told)["events"][0]
                assert draw.get("target", draw["seat"]) == taker


def test_the_story_says_whose_kitten_got_whom():
    game = Position("defuse | |", "kitten kitten tabby").draw().insert(1).draw().draw()
    assert [(one["kind"], one["seat"], one["by"]) for one in story_of(game.referee)] == [
        ("defuse", 0, None),
        ("explode", 1, None),
        ("explode", 2, 0),
    ]


@pytest.mark.parametrize("seed", seeds(32))
def test_the_story_ends_with_the_last_explosions_as_the_review_has_them(seed):
    game = random_deal(seed)
    list(random_moves(game, seed))
    exits = [event for event in game.view(None)["events"] if event["type"] == "explode"]
    scenes = [scene for scene in story_of(game) if scene["kind"] == "explode"]
    assert [(one["seat"], one["card"]) for one in scenes] == [
        (one["seat"], one["card"]) for one in exits[-3:]
    ]
    fatal = [(draw.taker, draw.placer) for draw in draws_in(game) if draw.fatal]
    trapped = [(one["seat"], one["by"]) for one in scenes if one["by"] is not None]
    assert set(trapped) <= set(fatal)
    if len(fatal) == len(exits):
        assert [(one["seat"], one["by"]) for one in scenes] == fatal[-3:]
