from collections import Counter
from random import Random

import pytest

from gatitos import Game
from gatitos.bots import make_bot
from gatitos.bots.hard import estimate
from gatitos.engine.record import replay
from tests.engine.positions import Position
from tests.engine.random_games import random_deal, random_moves
from tests.engine.shadow import Shadow


@pytest.mark.parametrize("seed", [0, 2, 9, 10])
def test_hard_thinks_the_same_in_games_that_differ_only_in_what_it_cannot_know(seed):
    referee, dice = random_deal(seed), Random(seed)
    shadow = Shadow(referee)
    different_games = 0
    for number, move in enumerate(random_moves(referee, seed)):
        shadow.follow(move)
        if referee.over or referee.in_window or (number > 4 and dice.random() > 0.04):
            continue
        seat = referee.waiting()[0]
        twin = replay(shadow.twin_record(seat, dice))
        view, twin_view = referee.view(seat), twin.view(seat)
        assert make_bot("hard", seed, 8).choose(view) == make_bot("hard", seed, 8).choose(twin_view)
        assert estimate(view, seed, 2, view["legal"][:1]) == estimate(twin_view, seed, 2, view["legal"][:1])
        different_games += twin.state() != referee.state()
    assert different_games


def test_hard_mixes_where_it_hides_a_kitten():
    start = Game(["Ana", "Luis"], seed=1).record()["start"]
    deck = ["kitten", *[card for card in start["deck"] if card != "kitten"][:12]]
    hands = " | ".join(" ".join(hand) for hand in start["hands"])
    view = Position(hands, " ".join(deck)).draw().view(0)
    places = Counter(make_bot("hard", seed, 0).choose(view)["position"] for seed in range(100))
    assert len(places) >= 4
    assert max(places.values()) < 80


def test_estimates_are_exact_where_nothing_is_hidden():
    view = Position("future skip |", "kitten").play("future").view(0)
    draw, skip = estimate(view, 0, 20, view["legal"])
    assert (draw.move["do"], draw.chance) == ("draw", 0)
    assert (skip.move["cards"], skip.chance) == (["skip"], 1)
    assert 0 < skip.error < 0.1


def test_an_even_gamble_is_estimated_at_a_half():
    view = Position("|", "tabby kitten").view(0)
    (draw,) = estimate(view, 0, 200)
    assert abs(draw.chance - 0.5) < 2 * draw.error < 0.08


def test_playouts_do_not_act_on_cards_that_their_player_has_not_seen():
    """After its Shuffle the seat has a Skip and two cards to go: knowing their order, it would always win."""
    view = Position("shuffle skip |", "tabby kitten", cards={"defuse": 0, "nope": 0}).view(0)
    (shuffle,) = estimate(view, 0, 200, [{"seat": 0, "do": "play", "cards": ["shuffle"]}])
    assert 0.3 < shuffle.chance < 0.7


def choices(view):
    return {str(make_bot("hard", seed, 16).choose(view).get("cards")) for seed in range(60)}


def test_hard_does_not_shuffle_what_it_has_just_shuffled():
    game = Game.from_record(Position("shuffle shuffle shuffle |", "tabby kitten").referee.record())
    game.apply({"seat": 0, "do": "play", "cards": ["shuffle"]})
    assert choices(game.view(0)) == {"None"}


def test_hard_does_not_peek_when_it_knows_where_the_only_kitten_is():
    position = Position("defuse future future |", "kitten tabby tabby tabby tabby")
    game = Game.from_record(position.referee.record())
    for move in ({"do": "draw"}, {"do": "insert", "position": 3}, {"seat": 1, "do": "draw"}):
        game.apply({"seat": 0} | move)
    assert choices(game.view(0)) == {"None"}


def test_hard_still_shuffles_away_a_kitten_that_it_has_seen():
    view = Position("future shuffle |", "kitten tabby tabby tabby").play("future").view(0)
    assert choices(view) == {"['shuffle']"}


@pytest.mark.parametrize("seat", range(4))
def test_among_equal_rivals_hard_robs_the_next_one_and_not_the_first_seat(seat):
    hands = [["tabby", "tabby", "favor"] if other == seat else ["defuse", "calico"] for other in range(4)]
    start = {"hands": hands, "deck": ["siamese", *["kitten"] * 3], "turn": seat}
    view = Game.from_record({"format": 1, "players": list("abcd"), "start": start, "moves": []}).view(seat)
    targets = {make_bot("hard", seed, 0).choose(view).get("target") for seed in range(20)}
    assert targets - {None} == {(seat + 1) % 4}
