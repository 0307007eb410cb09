from collections import Counter

import pytest

from gatitos import Game, Rules
from gatitos.engine.decks.specs import dealable_sizes, spec_for
from tests.engine.positions import refused

IMPLODING = ["imploding"]
PARTY_CARDS = (
    "defuse",
    "attack",
    "targeted",
    "skip",
    "future",
    "alter",
    "shuffle",
    "bottom",
    "favor",
    "nope",
)
CATS = ("tabby", "calico", "siamese", "tuxedo", "sphynx")
SMALL = Counter(dict(zip(PARTY_CARDS, (3, 2, 2, 4, 3, 2, 2, 3, 2, 4), strict=True)), feral=2)
SMALL.update(dict.fromkeys(CATS, 3))
LARGE = Counter(dict(zip(PARTY_CARDS, (7, 3, 3, 6, 3, 4, 4, 4, 4, 5), strict=True)), feral=4)
LARGE.update(dict.fromkeys(CATS, 4))


def dealt(players, seed=1, **rules):
    return Game(["P"] * players, Rules(**rules), seed=seed).record()["start"]


def all_cards(start):
    return Counter(card for cards in [*start["hands"], start["deck"]] for card in cards)


@pytest.mark.parametrize(
    ("players", "classic", "modern"), [(2, 43, 35), (3, 39, 29), (4, 35, 23), (5, 31, 16)]
)
def test_pile_sizes(players, classic, modern):
    assert len(dealt(players)["deck"]) == classic
    assert len(dealt(players, edition="modern")["deck"]) == modern


def test_the_classic_box():
    actions = {
        "kitten": 4,
        "defuse": 6,
        "nope": 5,
        "future": 5,
        "attack": 4,
        "skip": 4,
        "favor": 4,
        "shuffle": 4,
    }
    assert all_cards(dealt(5)) == actions | dict.fromkeys(CATS, 4)


def test_classic_deals_five_cards_with_exactly_one_defuse():
    hands = [hand for seed in range(40) for hand in dealt(2, seed)["hands"]]
    assert {(len(hand), hand.count("defuse"), hand.count("kitten")) for hand in hands} == {(5, 1, 0)}


@pytest.mark.parametrize("edition", ["modern", "party"])
def test_later_editions_deal_eight_cards_and_may_deal_a_spare_defuse(edition):
    hands = [hand for seed in range(40) for hand in dealt(4, seed, edition=edition)["hands"]]
    assert {len(hand) for hand in hands} == {8}
    assert min(hand.count("defuse") for hand in hands) == 1
    assert max(hand.count("defuse") for hand in hands) > 1


def test_modern_keeps_two_spare_defuses_at_most():
    assert [all_cards(dealt(n, edition="modern"))["defuse"] for n in (2, 3, 4, 5)] == [4, 5, 6, 6]


@pytest.mark.parametrize("players", range(2, 11))
def test_party_uses_the_part_that_fits(players):
    assert (SMALL.total(), LARGE.total()) == (44, 67)
    part = SMALL if players <= 3 else LARGE if players <= 7 else SMALL + LARGE
    assert all_cards(dealt(players, edition="party")) == part + Counter(kitten=players - 1)


@pytest.mark.parametrize(("players", "kittens"), [(2, 1), (3, 1), (4, 2), (6, 4)])
def test_the_imploding_kitten_replaces_one_but_never_the_last(players, kittens):
    cards = all_cards(dealt(players, expansions=IMPLODING))
    assert (cards["kitten"], cards["imploding"]) == (kittens, 1)


@pytest.mark.parametrize("edition", ["classic", "modern", "party"])
def test_the_expansion_adds_twenty_cards(edition):
    added = all_cards(dealt(4, edition=edition, expansions=IMPLODING)) - all_cards(dealt(4, edition=edition))
    assert added == {"imploding": 1, "reverse": 4, "bottom": 4, "feral": 4, "alter": 4, "targeted": 3}


@pytest.mark.parametrize(
    ("edition", "expansions", "most"),
    [("classic", [], 5), ("modern", [], 5), ("party", [], 10)]
    + [(edition, IMPLODING, most) for edition, most in [("classic", 6), ("modern", 6), ("party", 10)]],
)
def test_seats(edition, expansions, most):
    assert len(dealt(most, edition=edition, expansions=expansions)["hands"]) == most
    for players in (0, 1, most + 1):
        with refused("player_count"):
            dealt(players, edition=edition, expansions=expansions)


def test_anyone_may_start():
    assert {dealt(5, seed)["turn"] for seed in range(60)} == set(range(5))


@pytest.mark.parametrize("seeds", [(1, 2), (b"a" * 32, b"b" * 32)])
def test_a_seed_decides_the_deal(seeds):
    assert dealt(4, seeds[0]) == dealt(4, seeds[0]) != dealt(4, seeds[1])


def test_own_counts_replace_the_box_and_its_expansion():
    cards = all_cards(dealt(3, cards={"nope": 8, "skip": 0, "reverse": 1}, expansions=IMPLODING))
    assert (cards["nope"], cards["skip"], cards["reverse"], cards["attack"]) == (8, 0, 1, 4)


def test_an_own_deck_may_borrow_a_card_from_another_box():
    assert all_cards(dealt(2, cards={"alter": 2}))["alter"] == 2


def test_the_deal_may_take_every_card_but_no_more():
    assert Counter(dealt(2, deal=23)["deck"]) == {"defuse": 4, "kitten": 1}
    assert dealt(2, edition="modern", deal=24)["deck"] == ["kitten"]
    for rules in ({"deal": 24}, {"edition": "modern", "deal": 25}):
        with refused("deal_too_large"):
            dealt(2, **rules)


def test_the_barest_deck_still_ends():
    nothing = dict.fromkeys(spec_for(Rules(), 2).card_counts().keys() - {"kitten"}, 0)
    game = Game(["A", "B"], Rules(deal=0, cards=nothing | {"defuse": 2}), seed=0)
    for _ in range(5):  # two kittens defused and put back, then the third draw
        game.apply(game.legal(game.waiting[0])[0])
    assert game.over


def test_everyone_needs_a_defuse():
    with refused("too_few_defuses"):
        dealt(3, cards={"defuse": 2})


def test_the_deck_has_a_limit():
    assert all_cards(dealt(2, cards={"nope": 152})).total() == 200
    with refused("deck_too_large"):
        dealt(2, cards={"nope": 153})


def test_rules_are_playable_if_some_number_of_players_can_be_dealt():
    dealable_sizes(Rules(deal=23))  # for two players alone
    with refused("deal_too_large"):
        dealable_sizes(Rules(deal=30))
    with refused("too_few_defuses"):
        dealable_sizes(Rules(cards={"defuse": 1}))
