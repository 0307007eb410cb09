"""Whose kitten it was: the awards, the ladder's star and the review tell one story."""

import pytest

from gatitos.engine.draws import draws_in
from gatitos.solo.ladder import GOALS
from gatitos.tables.model.awards import add_game
from gatitos.tables.state import Tally
from tests.engine.positions import Position
from tests.engine.random_games import random_deal, random_moves, seeds


def tallies(game):
    found = [Tally() for _ in game.players]
    add_game(game, found)
    return found


def test_a_kitten_at_the_bottom_is_no_trap_for_whoever_draws_another_from_the_top():
    game = Position("defuse | |", "kitten kitten tabby calico").draw().insert(3).draw().referee
    assert [tally.traps for tally in tallies(game)] == [0, 0, 0]
    assert not GOALS["trap"](game)


def test_a_trap_is_still_yours_after_another_player_has_hidden_a_kitten():
    position = Position("defuse | defuse |", "kitten kitten tabby calico").draw().insert(1)
    game = position.draw().insert(3).draw().referee
    assert [tally.traps for tally in tallies(game)] == [1, 0, 0]
    assert GOALS["trap"](game)


def test_a_shuffle_ends_a_trap():
    position = Position("defuse | shuffle", "kitten tabby").draw().insert(0).shuffle("kitten tabby")
    assert [tally.traps for tally in tallies(position.draw().referee)] == [0, 0]


def test_a_claimed_kitten_is_the_claimers_bad_luck_and_no_trap_of_their_own():
    position = Position("claim defuse defuse |", "kitten tabby").play("claim", target=1).draw().insert(0)
    found = tallies(position.draw().referee)
    assert [(tally.traps, tally.luck) for tally in found] == [(0, -1), (0, 0)]


def test_luck_counts_a_draw_from_the_bottom():
    game = Position("bottom |", "kitten tabby calico sphynx").play("bottom").referee
    assert tallies(game)[0].luck == 0.25


@pytest.mark.parametrize("seed", seeds(32))
def test_each_draw_has_the_placer_that_a_plain_model_gives_it(seed):
    game = random_deal(seed)
    placers, expected, heard = [None] * len(game.start["deck"]), [], 0
    for _ in random_moves(game, seed):
        for event in (entry.whole for entry in game.journal.entries[heard:]):
            match event["type"]:
                case "draw":
                    expected.append(placers.pop(-1 if event["bottom"] else int("second" in event)))
                case "lift":
                    placers.pop(0)
                case "insert" | "bury" | "cover":
                    placers.insert(event.get("position", 0), event["seat"])
                case "alter":
                    placers[: event["count"]] = [event["seat"]] * event["count"]
                case "swap":
                    placers[0], placers[-1] = placers[-1], placers[0]
                case "shuffle":
                    placers = [None] * len(placers)
        heard = game.event_count
    assert [draw.placer for draw in draws_in(game)] == expected
