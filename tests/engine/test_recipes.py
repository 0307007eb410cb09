"""Whole decks as data, extra Defuses, and the Tower of Power's place in the deal."""

import json
import pickle
from collections import Counter
from pathlib import Path
from random import Random

import pytest

import gatitos.engine.decks
from gatitos import Game, MalformedError, Rules
from gatitos.engine.decks.mending import mended
from gatitos.engine.decks.recipes import Recipe
from gatitos.engine.decks.specs import as_recipe
from gatitos.engine.referee import dealt_referee
from gatitos.engine.state.chance import FastChance
from tests.engine.positions import refused
from tests.engine.random_games import any_recipe, random_deal, random_moves

LISTED = json.loads(Path(gatitos.engine.decks.__file__).with_name("recipes.json").read_bytes())
SIZES = [
    (name, players)
    for name, recipe in LISTED.items()
    for players in range(recipe["players"][0], recipe["players"][1] + 1)
]
QUICK = {"players": [2, 4], "deal": 1, "cards": {"kitten": [1, 2, 3], "defuse": [2, 3, 4], "skip": 8}}


def having(**cards):
    return QUICK | {"cards": QUICK["cards"] | cards}


def dealt(rules, players, seed=0):
    return Game(["cat"] * players, rules, seed=seed).record()["start"]


def cards_in(start):
    return Counter(
        [*start["deck"], *start.get("stash", []), *(card for hand in start["hands"] for card in hand)]
    )


@pytest.mark.parametrize(("name", "players"), SIZES)
def test_a_built_in_recipe_deals_exactly_its_list_and_its_games_end(name, players):
    def at_this_size(amount):
        return amount[players - LISTED[name]["players"][0]] if isinstance(amount, list) else amount

    listed = +Counter({card: at_this_size(count) for card, count in LISTED[name]["cards"].items()})
    saver = next((card for card in ("defuse", "zombie") if listed[card]), None)
    for seed in range(3):
        game = dealt_referee(Rules(recipe=name), ["cat"] * players, FastChance(seed))
        assert cards_in(game.start) == listed
        for hand in game.start["hands"]:
            assert len(hand) == at_this_size(LISTED[name]["deal"]) + bool(saver)
            assert not saver or saver in hand
            assert {"kitten", "imploding"}.isdisjoint(hand)
        list(random_moves(game, seed))
        assert len(game.view(None)["alive"]) == 1


@pytest.mark.slow
def test_every_random_recipe_that_is_accepted_ends():
    for seed in range(1001, 1401, 2):
        game = random_deal(seed)
        list(random_moves(game, seed))
        assert game.view(None)["alive"] == [game.winner]


def test_filled_in_it_is_the_whole_recipe_and_reads_back_the_same():
    rules = Rules.from_dict({"recipe": " Lightning "})
    filled = rules.to_dict()
    assert filled["recipe"] == LISTED["lightning"]
    assert [filled[key] for key in ("edition", "deal", "expansions", "cards")] == ["modern", None, [], {}]
    assert Rules.from_dict(filled) == rules == pickle.loads(pickle.dumps(rules))
    assert (rules.min_players, rules.max_players, rules.house_rules()) == (2, 4, {})
    assert not Rules("classic", recipe="lightning").triples
    assert {"recipe", "extra_defuses"}.isdisjoint(Rules.from_dict({"recipe": None}).to_dict())


def test_a_view_s_recipe_is_the_reader_s_to_change():
    game = Game(["Ana", "Luis"], {"recipe": QUICK}, seed=1)
    game.view(0)["rules"]["recipe"]["cards"]["kitten"].clear()
    assert game.view(0)["rules"]["recipe"] == QUICK


@pytest.mark.parametrize(
    ("recipe", "code"),
    [
        (having(kitten=[1, 1, 3]), "recipe_too_few_kittens"),
        (having(streaking=1), "recipe_too_few_kittens"),
        (having(defuse=3), "too_few_defuses"),
        (having(zombie=[0, 0, 4]), "recipe_two_defuses"),
        *((having(**{card: 1}), "recipe_card_needs") for card in ("feed", "grave", "horde")),
        (having(streaking=2, kitten=9), "recipe_card_count"),
        (having(barking=1), "recipe_card_count"),
        (QUICK | {"deal": 3}, "deal_too_large"),
        (having(tower=1), "deal_too_large"),
        (having(tower=1, skip=5) | {"deal": 0}, "recipe_no_stash"),
        (having(skip=194), "deck_too_large"),
        (having(imploding_up=1), "recipe_face_up"),
        (having(unicorn=1), "unknown_card"),
        (having(SKIP=1), "json_repeated_key"),
        (having(skip=[1, 2]), "recipe_list_length"),
        (having(skip=-1), "expected_range"),
        (having(skip=True), "expected_range"),
        (QUICK | {"colour": "red"}, "recipe_unknown_key"),
        (QUICK | {"name": "x" * 41}, "recipe_name"),
        (QUICK | {"name": "a\x1b[2Jb"}, "recipe_name"),
        (QUICK | {"name": 7}, "expected_text"),
        *(
            (QUICK | {"players": ends}, "recipe_players")
            for ends in ([1, 3], [4, 2], [2, 11], 3, "24", [[], 2])
        ),
        ("unheard_of", "expected_choice"),
        ([], "expected_object"),
    ],
)
def test_a_recipe_is_refused_with_the_cause(recipe, code):
    with refused(code):
        Rules.from_dict({"recipe": recipe})


@pytest.mark.parametrize("beside", [{"deal": 0}, {"cards": {"skip": 0}}, {"expansions": ["zombie"]}])
def test_nothing_else_may_set_a_recipe_s_cards(beside):
    with refused("beside_recipe"):
        Rules.from_dict({"recipe": QUICK, **beside})


def test_the_dead_play_on_only_at_the_sizes_that_have_zombies():
    rules = Rules(recipe=having(defuse=[2, 0, 0], zombie=[0, 3, 4]))
    games = [dealt_referee(rules, ["cat"] * players, FastChance(0)) for players in (2, 3)]
    assert [game.core.spec.dead_play_on for game in games] == [False, True]


def test_each_imploding_kitten_is_face_up_on_its_own():
    recipe = {"players": [3, 3], "deal": 0, "cards": {"imploding": 3}}
    game = Game(["Ana", "Luis", "Marta"], {"recipe": recipe}, seed=1)
    for count in (1, 2, 3):
        game.apply({"seat": game.waiting[0], "do": "draw"})
        game.apply({"seat": game.waiting[0], "do": "insert", "position": 2})
        assert (game.view(None)["face_up"], game.view(None)["face_up_count"]) == (True, count)
    game.apply({"seat": game.waiting[0], "do": "draw"})
    assert (len(game.view(None)["alive"]), game.view(None)["face_up_count"]) == (2, 2)


@pytest.mark.parametrize("rules", [{}, {"edition": "modern"}, {"recipe": "undead"}])
def test_extra_defuses_come_from_outside_the_deck(rules):
    plain, helped = dealt(rules, 3), dealt(rules | {"extra_defuses": [0, 2, 1]}, 3)
    saver = "zombie" if "recipe" in rules else "defuse"
    gains = [
        Counter(more) - Counter(less) for less, more in zip(plain["hands"], helped["hands"], strict=True)
    ]
    assert gains == [{}, {saver: 2}, {saver: 1}]
    assert plain["deck"] == helped["deck"]
    assert Rules.from_dict(rules | {"extra_defuses": [0, 2, 1]}).deck(3) == cards_in(helped)


@pytest.mark.parametrize(
    ("rules", "code"),
    [
        ({"extra_defuses": [3, 0]}, "expected_range"),
        ({"extra_defuses": [1, 0, 0]}, "extra_defuses_mismatch"),
        ({"extra_defuses": 1}, "expected_list"),
        ({"extra_defuses": [1, 0], "recipe": "void"}, "no_defuses_to_add"),
        ({"extra_defuses": [2, 2], "cards": {"defuse": 1}}, "too_few_defuses"),
    ],
)
def test_extra_defuses_are_refused_with_the_cause(rules, code):
    with refused(code):
        dealt(rules, 2)


@pytest.mark.parametrize("rules", [{"expansions": ["barking"]}, {"recipe": having(tower=2, skip=12)}])
def test_a_tower_always_starts_in_the_pile_and_no_guess_puts_it_in_the_stash(rules):
    for seed in range(60):
        game = Game(["cat"] * 3, rules, seed=seed)
        start = game.record()["start"]
        assert start["deck"].count("tower") == cards_in(start)["tower"] > 0
        assert "tower" not in Game.from_view(game.view(0), seed=seed)._referee.state()["stash"]


@pytest.mark.parametrize("rules", [Rules(), Rules("party", expansions=["zombie", "streaking", "imploding"])])
def test_an_edition_as_a_recipe_has_its_cards_at_every_size(rules):
    same = Rules(recipe=as_recipe(rules))
    assert (same.min_players, same.max_players) == (2, rules.max_players)
    assert all(same.deck(players) == rules.deck(players) for players in same.recipe.sizes)


@pytest.mark.parametrize(
    ("broken", "mend"),
    [
        (having(kitten=[1, 1, 3]), QUICK),
        (having(defuse=[2, 3, 3]), QUICK),
        (having(defuse=[2, 3, 1]), having(defuse=[2, 3, 0])),
        (having(barking=1), having(barking=2)),
        (having(horde=1), QUICK),
        (QUICK | {"deal": 3}, QUICK | {"deal": [3, 2, 2]}),
    ],
)
def test_the_mend_is_the_smallest_change(broken, mend):
    assert mended(Recipe.read(broken)).to_dict() == mend


def test_any_recipe_can_be_mended_and_a_sound_one_is_left_alone():
    broken = 0
    for seed in range(300):
        recipe = Recipe.read(any_recipe(Random(seed), most_copies=[4, 60][seed % 2]))
        mend = Rules(recipe=mended(recipe)).recipe
        try:
            Rules(recipe=recipe)
        except MalformedError:
            broken += 1
        else:
            assert all(mend.deck(players) == recipe.deck(players) for players in recipe.sizes)
    assert 100 < broken < 300
