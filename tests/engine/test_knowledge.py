"""Looking at the pile, rearranging it, and what each seat knows afterwards."""

import pytest

from tests.engine.positions import Position, refused

PILE = "tabby kitten skip calico kitten"
TOP = {0: "tabby", 1: "kitten", 2: "skip"}


def test_a_peek_is_private_and_follows_draws():
    game = Position("future | |", PILE).play("future")
    assert [game.known(seat) for seat in (0, 1, None)] == [TOP, {}, {}]
    assert game.last_event(1, "peek") == {"type": "peek", "seat": 0, "count": 3}
    assert game.draw().known(0) == {0: "kitten", 1: "skip"}


@pytest.mark.parametrize("card", ["future", "alter"])
def test_a_short_pile_shows_what_there_is(card):
    game = Position(f"{card} |", "tabby kitten").play(card)
    assert game.last_event(0, "peek")["cards"] == ["tabby", "kitten"]


def test_a_draw_from_the_bottom_moves_nothing_known():
    game = Position("future skip | bottom", "tabby kitten skip").play("future").play("skip").play("bottom")
    assert game.known(0) == {0: "tabby", 1: "kitten"}


def test_a_shuffle_is_unseen_even_if_it_changes_nothing():
    game = Position("future shuffle |", PILE).play("future").shuffle(PILE)
    assert (game.known(0), game.owed) == ({}, (0, 1))


def test_your_own_kitten_shifts_what_you_know_and_blinds_the_others():
    game = Position("future | future defuse", PILE).play("future").draw().play("future").draw().insert(1)
    assert game.known(1) == {0: "skip", 1: "kitten", 2: "calico"}
    assert game.known(0) == {}
    assert [game.last_event(seat, "insert").get("position") for seat in (0, 1, None)] == [None, 1, None]


def test_altering_blinds_the_others_to_the_top_three_alone():
    game = Position("defuse future skip | alter", "kitten tabby skip calico nope").draw().insert(4).draw()
    game.play("future").play("skip").play("alter").alter("nope skip calico")
    assert game.known(0) == {3: "kitten"}
    assert game.known(1) == {0: "nope", 1: "skip", 2: "calico"}
    assert "cards" not in game.last_event(0, "alter")


def test_altering_keeps_the_cards_and_the_turns_owed():
    game = Position("attack | alter", PILE).play("attack").play("alter")
    for wrong in ("tabby kitten", "tabby kitten calico", "tabby tabby skip"):
        with refused("not_the_top_cards"):
            game.alter(wrong)
    with refused("not_your_turn"):  # and no hint of whether the guess was right
        game.move(0, "alter", cards=["tabby", "kitten", "calico"])
    assert game.alter("skip tabby kitten").deck == ["skip", "tabby", "kitten", "calico", "kitten"]
    assert game.owed == (1, 2)


@pytest.mark.parametrize(
    ("deck", "orders"), [(PILE, 6), ("kitten kitten skip", 3), ("skip kitten", 2), ("kitten", 1)]
)
def test_each_order_is_offered_once(deck, orders):
    assert len(Position("alter |", deck).play("alter").view(0)["legal"]) == orders


def test_the_face_up_kitten_shows_on_top_and_nowhere_else():
    game = Position("alter | ", "imploding tabby skip").draw().insert(1)
    assert [game.known(seat) for seat in (0, 1, None)] == [{1: "imploding_up"}, {}, {}]
    assert game.draw().known(None) == {0: "imploding_up"}
    assert game.play("alter").alter("skip imploding_up").known(None) == {}


def test_risk_spreads_the_kittens_over_the_unknown_places():
    game = Position("future | |", "tabby skip kitten calico kitten nope")
    assert game.view(0)["risk"] == 0.3333
    assert game.play("future").view(0)["risk"] == 0
    assert game.draw().draw().view(0)["risk"] == 1
    assert game.view(1)["risk"] == 0.5


def test_a_view_is_the_readers_to_change():
    game = Position("future | nope", PILE).play("future")
    before = repr((game.view(0), game.referee.record()))
    view, record = game.view(0), game.referee.record()
    for event in view["events"]:
        event.get("cards", []).clear()
        event.clear()
    for part in (view["discard"], view["rules"]["cards"], view["legal"][0], record["start"]["deck"]):
        part.clear()
    record["moves"][0]["cards"].clear()
    record["moves"][1].clear()
    assert repr((game.view(0), game.referee.record())) == before
