"""The chance of a kitten: set positions with known answers, brute force on small games, and whole games."""

from itertools import cycle, islice, product
from random import Random
from statistics import mean

import pytest

from gatitos import Game, Rules
from gatitos.engine.record import replay
from gatitos.engine.referee import Referee, dealt_start
from gatitos.engine.risk import worlds
from gatitos.engine.risk.risks import Risks, is_countable
from gatitos.engine.state.chance import FastChance
from gatitos.engine.state.kinds import NUMBERS
from tests.engine.brute_force import KITTENS, BruteForce
from tests.engine.positions import Position
from tests.engine.random_games import random_deal, random_moves, seeds

CATS = " calico siamese tuxedo sphynx" * 2
CARDS_OF = {
    "classic": "future future skip attack shuffle favor tabby tabby nope",
    "imploding": "future alter alter bottom reverse shuffle",
    "streaking": "future swap garbage atomic mark curse favor tabby tabby alter5",
    "barking": "future bury bury share claim potluck alter_now",
    "zombie": "future dig dig clairvoyance clone shuffle_now",
    "recipe": "future alter bottom shuffle swap bury dig atomic",
}


def risks(game):
    return [game.view(seat)["risk"] for seat in range(len(game.hands))]


def test_a_kitten_that_you_saw_is_on_top_wherever_a_rival_hides_another():
    game = Position("future | defuse |", "tabby kitten kitten" + CATS).play("future").draw().draw().insert(7)
    assert risks(game)[0] == 1


def test_after_a_catomic_bomb_and_one_defuse_all_know_the_top():
    game = Position("atomic | defuse |", "tabby kitten kitten" + CATS)
    game.announce("atomic").resolve(deck=f"kitten kitten tabby {CATS}".split()).draw().insert(5)
    assert [*risks(game), game.view(None)["risk"]] == [1, 1, 1, 1]


def test_a_safe_card_that_you_saw_is_displaced_only_by_a_kitten_on_top():
    game = Position("future | defuse", "tabby kitten skip" + CATS).play("future").draw().draw().insert(3)
    assert risks(game) == [0.1, 0]


def test_safe_cards_stay_safe_in_any_order():
    game = Position("future skip | alter", "tabby skip nope kitten" + CATS).play("future").play("skip")
    assert risks(game.play("alter").alter("nope tabby skip")) == [0, 0]


def test_a_buried_card_leaves_the_safe_one_beneath_it():
    game = Position("future skip | bury", "tabby skip nope kitten" + CATS).play("future").play("skip")
    assert risks(game.play("bury").insert(4))[0] == 0


def test_drawing_the_one_card_that_you_had_not_seen_leaves_the_two_that_you_had():
    game = Position("future | alter skip", "tabby attack nope favor kitten" + CATS).play("future").draw()
    game.play("alter").alter("favor nope attack").play("skip")
    assert 0 < game.view(0)["risk"] < 0.1
    assert game.draw().view(0)["risk"] == 0


def test_a_card_given_to_the_pile_is_no_kitten():
    game = Position("potluck tabby | skip", "kitten nope").play("potluck").give(0, "tabby").give(1, "skip")
    assert risks(game) == [0, 0]


def test_a_pile_is_not_all_kittens_while_a_rival_may_hold_one():
    game = Position("streaking | skip", "kitten tabby kitten", expansions=["streaking"]).draw()
    assert game.deck[0] == "tabby" and game.view(1)["risk"] < 1


def test_the_face_up_kitten_that_showed_is_still_near_the_top_after_an_alter():
    game = Position("| alter", "imploding tabby nope" + CATS + " kitten", expansions=["imploding"])
    game.draw().insert(0).play("alter").alter("tabby nope imploding_up")
    assert game.known(None) == {}
    assert game.referee.risk(None, 1) == pytest.approx(1 / 2 + 1 / 2 * 1 / 11, abs=1e-4)


def test_a_position_with_more_kittens_than_a_deal_still_follows_those_that_were_seen():
    game = Position("future | defuse", "tabby kitten kitten" + CATS).play("future").draw().draw().insert(7)
    assert risks(game)[0] == 1


@pytest.mark.parametrize("top", ["kitten", "skip"])
def test_a_game_made_from_a_view_agrees_with_what_the_view_is_sure_of(top):
    if top == "kitten":
        game = Position("future | defuse |", "tabby kitten kitten" + CATS).play("future")
        game.draw().draw().insert(7)
    else:
        game = Position("future skip | alter |", "skip skip nope kitten kitten" + CATS).play("future")
        game.play("skip").play("alter").alter("nope skip skip")
    view = game.view(0)
    for seed in range(30):
        guessed = Game.from_view(view, seed=seed)
        assert guessed.view(0)["risk"] == view["risk"] == (top == "kitten")
        assert (guessed._referee.state()["deck"][0] == "kitten") == (top == "kitten")


def small_recipe(dice, seed):
    """Several Imploding Kittens, with or without Defuses."""
    players, cards = dice.choice([2, 3]), {"imploding": dice.choice([2, 3]), "kitten": dice.choice([0, 1])}
    cards |= dict.fromkeys(dice.sample(CARDS_OF["recipe"].split(), 2), 2)
    cards["defuse"] = dice.choice([0, players])
    rules = Rules(recipe={"players": [players, players], "deal": 1, "cards": cards})
    return Referee(rules, ["cat"] * players, dealt_start(rules, players, FastChance(seed)))


def small_game(box, seed):
    """A real deal of a deck so small that every other deal can be listed."""
    dice = Random(seed)
    if box == "recipe":
        return small_recipe(dice, seed)
    players = 3 if box == "zombie" else dice.choice([2, 2, 3])
    rules = Rules(expansions=[box] * (box != "classic"))
    deal = 2 if players == 2 else 1
    in_pile = {"streaking": 1, "imploding": 2}.get(box, 3)
    cards = {card: 0 for card in rules.deck(players) if card not in (*KITTENS, "streaking")}
    kinds = dice.sample(CARDS_OF[box].split() + ["feed", "grave"] * (box == "zombie"), 3)
    for card in islice(cycle(kinds), deal * players + in_pile):
        cards[card] += 1
    cards[rules.defuse] = players + dice.choice([0, 1])
    rules = Rules(expansions=rules.expansions, cards=cards, deal=deal)
    return Referee(rules, ["cat"] * players, dealt_start(rules, players, FastChance(seed)))


@pytest.mark.parametrize("seed", seeds(30, quick=4, recipes=False))
@pytest.mark.parametrize("box", CARDS_OF)
def test_on_a_small_pile_it_agrees_with_brute_force(box, seed):
    """What rivals' hands hold is only estimated, which matters when one of them may hold a kitten."""
    game = small_game(box, seed)
    every_game, gaps = BruteForce(game, 0), []
    for move in random_moves(game, seed):
        if move["do"] != "pass" and not game.over:
            every_game.follow(move)
            shown, truth = game.risk(0), every_game.risk()
            assert (shown == 0, shown == 1) == (truth == 0, truth == 1)
            gaps.append(abs(shown - truth))
    assert mean(gaps or [0]) < 0.03 if box == "streaking" else max(gaps, default=0) < 1e-4


@pytest.mark.parametrize("seed", seeds(64))
def test_in_a_whole_game_it_is_never_wrongly_certain_whenever_it_is_asked(seed):
    game = random_deal(seed)
    seats = [None, *range(len(game.players))]
    for number, _ in enumerate(random_moves(game, seed)):
        deck = game.state()["deck"]
        for position in {0, len(deck) - 1} if deck and not game.over else ():
            assert all(game.risk(seat, position) != (deck[position] not in KITTENS) for seat in seats)
        if number == 40:
            late = replay(game.record())
            assert [late.risk(seat) for seat in seats] == [game.risk(seat) for seat in seats]


@pytest.mark.parametrize("seed", [seed for seed in range(64) if seed % 4 == 0])
def test_counting_the_kittens_gives_what_following_them_does(seed):
    counted, followed = random_deal(seed), random_deal(seed)
    assert is_countable(counted.core)
    followed.risks = Risks(followed.core.copy().copy)
    for move in random_moves(counted, seed):
        followed.advance(move)
        for seat, position in product([None, *range(len(counted.players))], (0, 1)):
            assert counted.risk(seat, position) == followed.risk(seat, position)


def test_too_many_worlds_are_merged_and_nothing_possible_is_lost():
    kitten = NUMBERS["kitten"]
    many = {
        (tuple((kitten * (place in (first, second)),) for place in range(40)), 0, -1, -1): 1.0
        for first in range(1, 40)
        for second in range(1, first)
    }
    fewer = worlds.tidied(many)
    assert len(many) > worlds.MOST_WORLDS >= len(fewer)
    assert all(pile[0] == (0,) for pile, *_ in fewer)
    assert sum(chance for (pile, *_), chance in fewer.items() if pile[1] == (kitten,)) == pytest.approx(
        2 / 39
    )
