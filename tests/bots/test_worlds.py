from collections import Counter
from random import Random

import pytest

from gatitos import Game
from gatitos.bots.hard.belief.belief import Belief
from gatitos.bots.hard.belief.believed_deal import BelievedDeal
from gatitos.engine.cards.catalogue import KINDS
from gatitos.engine.formats.visible import visible_core
from gatitos.engine.state.chance import FastChance
from gatitos.engine.state.core import Core
from gatitos.engine.state.kinds import NUMBERS
from tests.engine.positions import Position
from tests.engine.random_games import random_deal, random_moves, seeds

DEFUSE, SKIP, KITTEN, IMPLODING, IMPLODING_UP = (
    NUMBERS[name] for name in ("defuse", "skip", "kitten", "imploding", "imploding_up")
)
HANDS = "defuse future skip tabby calico | defuse favor attack siamese sphynx"
PILE = "tuxedo tuxedo tuxedo tuxedo " + "tabby calico siamese sphynx " * 3


def worlds_of(view, count):
    visible = visible_core(view)
    worlds = BelievedDeal(visible, Belief(visible, view["seat"], view["events"]), FastChance(1))
    for _ in range(count):
        world = Core(visible.spec, len(visible.pile))
        worlds.deal(world)
        yield world


def share_of_worlds(view, holds):
    return sum(holds(world) for world in worlds_of(view, 200)) / 200


def kitten_on_top(world):
    return world.card_at(0) == KITTEN


def hidden_cards(core):
    held = [card for seat in range(core.players + 1) for card in core.hand(seat)]
    return Counter(held + core.top_cards(core.pile_size))


@pytest.mark.parametrize("seed", seeds(32, quick=8))
def test_a_world_holds_the_real_cards_and_all_that_the_seat_knows(seed):
    referee, dice = random_deal(seed), Random(seed)
    for _ in random_moves(referee, seed):
        if referee.over or dice.random() > 0.05:
            continue
        view = referee.view(dice.choice(referee.view(None)["alive"]))
        if view["phase"] == "insert" and view["drawn"] is None:  # nobody decides while another buries
            continue
        for world in worlds_of(view, 2):
            assert hidden_cards(world) == hidden_cards(referee.core)
            assert world.hand(view["seat"]) == referee.core.hand(view["seat"])
            assert [len(world.hand(seat)) for seat in range(world.players)] == view["hand_sizes"]
            for position, name in view["known"].items():
                assert world.card_at(int(position)) == NUMBERS[name]


def test_a_rival_starts_with_one_defuse_in_every_world():
    view = Game(["Ana", "Luis"], seed=0).view(0)
    assert share_of_worlds(view, lambda world: world.held(1, DEFUSE) == 1) == 1


def test_the_defuses_of_a_set_position_may_be_out_of_the_game():
    view = Position("skip | tabby", "kitten tabby").view(0)
    assert 0.03 < share_of_worlds(view, lambda world: world.held(1, DEFUSE) > 0) < 0.25


def test_a_rival_who_peeks_and_skips_is_taken_as_a_warning():
    blind = Position(HANDS, "kitten " + PILE).play("skip").view(1)
    warned = Position(HANDS, "kitten " + PILE).play("future").play("skip").view(1)
    assert share_of_worlds(blind, kitten_on_top) < 0.1 < 0.25 < share_of_worlds(warned, kitten_on_top) < 0.9


def test_a_hidden_kitten_is_suspected_on_top_and_known_to_its_hider():
    view = Position(HANDS, "kitten " + PILE).draw().insert(9).view(1)
    assert 0.2 < share_of_worlds(view, kitten_on_top) < 0.6
    for world in worlds_of(view, 20):
        assert KITTEN in [world.known_at(0, position) for position in range(world.pile_size)]
        assert not any(world.known_at(1, position) for position in range(world.pile_size))


def test_a_card_that_the_seat_saw_go_into_a_hand_is_remembered():
    view = Position(HANDS, "tuxedo skip " + PILE + "kitten").play("future").draw().draw().view(0)
    assert share_of_worlds(view, lambda world: world.held(1, SKIP) > 0) == 1


def test_the_imploding_kitten_is_followed_as_it_turns_face_up():
    position = Position(HANDS, "imploding " + PILE + "kitten", expansions=["imploding"]).draw().insert(3)
    for world in worlds_of(position.view(1), 20):
        pile = world.top_cards(world.pile_size)
        assert [pile.count(card) for card in range(KITTEN, KINDS)] == [1, 0, 1]
        assert pile[0] not in (IMPLODING, IMPLODING_UP)
