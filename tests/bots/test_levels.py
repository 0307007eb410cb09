from collections import Counter
from random import Random

import pytest

from gatitos import Game, Rules
from gatitos.bots import LEVELS, make_bot
from gatitos.bots.names import bot_name
from gatitos.engine.formats.card_facts import card_facts
from gatitos.engine.referee import Referee
from tests.engine.positions import Position
from tests.engine.random_games import random_deal, random_moves, random_rules, seeds

SENSIBLE = ("easy", "normal", "hard")


def kinds_in(rules):
    """Those of which a position may hold any number."""
    plain = [
        card
        for card, facts in card_facts().items()
        if not (facts["kitten"] or facts["counts"] or facts["saves"])
    ]
    return [
        rules.defuse,
        *(card for card in plain if card_facts()[card]["needs"] in (None, *rules.expansions)),
    ]


def set_position(seed):
    """Hands and a pile that owe nothing to the box."""
    dice, players = Random(seed), 2 + seed % 4

    rules = random_rules(dice, players, seed % 16, cards=False)

    def cards(most):
        kinds = dice.sample(kinds_in(rules), dice.choice([1, 4, 17]))
        return dice.choices(kinds, k=dice.choice([0, 1, dice.randrange(most)]))

    deck = cards(30) + dice.choices(
        ["kitten"] * 4 + ["imploding", "imploding_up"], k=players - 1 + dice.choice([0, 0, 3])
    )
    dice.shuffle(deck)
    start = {"hands": [cards(25) for _ in range(players)], "deck": deck, "discard": cards(12), "turn": 0}
    return Referee(rules, ["cat"] * players, start)


def check_every_level_along(referee, seed, share):
    dice = Random(seed)
    for _ in random_moves(referee, seed):
        for seat in referee.waiting()[:1]:
            if referee.in_window and dice.random() > share:
                continue
            view = referee.view(seat)
            if view["phase"] != "turn" or dice.random() < share:
                for level in LEVELS:
                    playouts = 4 if dice.random() < 0.1 else 0
                    assert make_bot(level, seed, playouts).choose(view) in view["legal"]


@pytest.mark.parametrize("seed", seeds(16, quick=4))
def test_every_level_moves_legally_under_any_rules(seed):
    check_every_level_along(random_deal(seed), seed, 0.1)


@pytest.mark.parametrize("seed", range(40))
def test_every_level_moves_legally_from_any_set_position(seed):
    check_every_level_along(set_position(seed), seed, 0.5)


def moves_over_seeds(level, view, count=20):
    return [make_bot(level, seed, 0).choose(view) for seed in range(count)]


def test_random_is_uniform_over_the_legal_moves():
    view = Position("skip attack favor | nope | nope", "tabby kitten kitten").view(0)
    counts = Counter(view["legal"].index(move) for move in moves_over_seeds("random", view, 1000))
    assert len(counts) == len(view["legal"]) == 5
    assert all(160 < count < 240 for count in counts.values())


@pytest.mark.parametrize("level", SENSIBLE)
@pytest.mark.parametrize("way_out", ["skip", "attack", "targeted", "reverse", "bottom", "shuffle", "alter"])
def test_nobody_walks_into_a_kitten_with_a_way_out(level, way_out):
    position = Position(f"future {way_out} | defuse", "kitten" + " tabby" * 9, expansions=["imploding"])
    view = position.play("future").view(0)
    assert all(move.get("cards") == [way_out] for move in moves_over_seeds(level, view))


@pytest.mark.parametrize("level", SENSIBLE)
def test_nobody_gives_away_a_defuse_before_a_cat(level):
    view = Position("favor | defuse tabby", "tabby kitten").play("favor", target=1).view(1)
    assert all(move["card"] == "tabby" for move in moves_over_seeds(level, view))


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_altering_moves_the_kitten_off_the_top(level):
    view = Position("alter | defuse", "kitten tabby defuse", expansions=["imploding"]).play("alter").view(0)
    assert all(move["cards"][0] == "defuse" for move in moves_over_seeds(level, view))


def test_normal_asks_for_a_defuse_with_a_feral_triple():
    view = Position("tabby tabby feral | defuse", "tabby kitten", edition="party").view(0)
    assert make_bot("normal", 0).choose(view)["want"] == "defuse"


def test_an_unknown_level_is_refused_with_the_choices():
    with pytest.raises(ValueError, match="random, easy, normal, hard"):
        make_bot("expert", 0)


@pytest.mark.parametrize("level", LEVELS)
def test_a_view_with_no_move_is_refused(level):
    with pytest.raises(ValueError, match="no legal move"):
        make_bot(level, 0).choose(Game(["Ana", "Luis"], Rules(), seed=0).view(None))


def test_no_two_bots_share_a_name():
    assert len({bot_name(index) for index in range(40)}) == 40
