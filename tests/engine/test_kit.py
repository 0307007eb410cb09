"""What a searching bot needs: copies, games made from views, and chances."""

import copy
import json
import pickle
from collections import Counter
from random import Random

import pytest

from gatitos import Game, GatitosError, Rules
from gatitos.bots import LEVELS, chances
from tests.engine.positions import Position
from tests.engine.random_games import BOXES, random_deal, random_moves, seeds
from tests.engine.test_properties import cards_in_game


def play_on(game, seed, moves=100_000):
    dice = Random(seed)
    for _ in range(moves):
        if game.over:
            break
        game.apply(dice.choice(game.legal(dice.choice(game.waiting))))
    return game


def views(game):
    return [game.view(seat) for seat in (None, *range(len(game.players)))]


@pytest.mark.parametrize("clone", [Game.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
@pytest.mark.parametrize("seed", [1, 2, b"secret"])
@pytest.mark.parametrize("from_view", [False, True])
def test_a_copy_is_independent_and_meets_the_same_chance(clone, seed, from_view):
    game = play_on(Game("abcd", Rules("modern", expansions=BOXES), seed=seed), 0, 40)
    if from_view:
        game = play_on(Game.from_view(game.view(1), seed=seed), 1, 21)
    twin, before = clone(game), views(game)
    assert views(twin) == before
    play_on(twin, 2)
    assert views(game) == before
    assert views(play_on(game, 2)) == views(twin)
    assert from_view or game.record() == twin.record()


@pytest.mark.parametrize("seed", seeds(32, quick=8))
def test_a_game_made_from_a_view_fits_it_and_can_be_played_to_its_end(seed):
    referee, dice = random_deal(seed), Random(seed)
    met = Counter()
    for number, _ in enumerate(random_moves(referee, seed)):
        public = referee.view(None, referee.event_count)
        moment = public["phase"], public["question"] and public["question"]["card"]
        met[moment] += 1
        if met[moment] > 1 and dice.random() > 0.01:
            continue
        view = json.loads(json.dumps(referee.view(dice.choice([None, *range(len(referee.players))]))))
        game = Game.from_view(view, seed=number)
        assert game.view(view["seat"]) | {"events": []} == view | {"events": []}
        assert cards_in_game(game._referee) == referee.core.spec.card_counts()
        if met[moment] == 1 and dice.random() < 0.25:
            assert play_on(game, seed).winner is not None


def test_a_game_made_from_a_view_remembers_a_card_that_was_seen_to_change_hands():
    view = (
        Position("favor tabby | skip nope", "tabby calico kitten")
        .play("favor", target=1)
        .give(1, "skip")
        .view(1)
    )
    hands = [Game.from_view(view, seed=seed).view(0)["hand"] for seed in range(20)]
    assert all("skip" in hand for hand in hands)
    assert len({tuple(Game.from_view(view, seed=seed)._referee.state()["deck"]) for seed in range(20)}) > 10


def test_a_game_made_from_a_view_has_no_record():
    with pytest.raises(GatitosError, match="no record"):
        Game.from_view(Game("ab", seed=0).view(0)).copy().record()


def test_the_deck_is_what_is_dealt():
    rules = Rules("party", expansions=BOXES)
    start = Game("abcde", rules, seed=3).record()["start"]
    assert Counter(sum(start["hands"], start["deck"] + start["stash"])) == rules.deck(5)


@pytest.mark.parametrize("level", LEVELS)
def test_chances_follow_the_legal_moves(level):
    view = Position("future skip |", "kitten").play("future").view(0)
    assert chances(view, 10, level) == [0, 1]


def test_an_even_gamble_has_an_even_chance_and_a_seed_repeats_it():
    view = Position("|", "tabby kitten", cards={"defuse": 0}).view(0)
    assert chances(view, 400, seed=1) == chances(view, 400, seed=1) == [pytest.approx(0.5, abs=0.1)]
    assert chances(view | {"legal": []}, 1) == []
    with pytest.raises(ValueError, match="1 or more"):
        chances(view, 0)
