"""The streaking expansion's rulings."""

from functools import partial

import pytest

from gatitos import Game, GatitosError, IllegalMoveError, Rules
from tests.engine.positions import Position, refused

position = partial(Position, expansions=["streaking"])
PILE = "tabby calico kitten kitten kitten"


def cursed(hand, pile=PILE, others="skip"):
    """Seat 1 is on turn, blind."""
    return position(f"curse | {hand} | {others}", pile).play("curse", target=1).draw()


@pytest.mark.parametrize(
    ("rules", "players", "kittens"),
    [
        (Rules(expansions=["streaking"]), 4, 4),
        (Rules(expansions=["streaking", "imploding"]), 2, 2),
        (Rules(expansions=["streaking", "imploding"]), 4, 3),
        (Rules(cards={"streaking": 1}), 3, 3),
        (Rules(expansions=["streaking"], cards={"streaking": 0}), 3, 2),
    ],
)
def test_the_streaking_kitten_brings_one_more_kitten(rules, players, kittens):
    assert rules.deck(players)["kitten"] == kittens


def test_no_new_box_adds_a_seat():
    assert Rules(expansions=["streaking", "barking", "zombie"]).max_players == 5


def test_drawing_a_kitten_to_hold_looks_like_any_other_draw():
    held, plain = (
        position("streaking | skip", pile).draw() for pile in ("kitten tabby kitten", "tabby kitten kitten")
    )
    assert held.hands[0] == ["streaking", "kitten"]
    assert (held.view(1), held.view(None)) == (plain.view(1), plain.view(None))
    assert (held.view(0)["risk"], held.view(1)["risk"]) == (0.5, 0.75)


def test_neither_the_streaking_kitten_nor_a_held_one_is_played():
    game = position(
        "streaking kitten tabby calico skip favor | skip", PILE, edition="modern", five_different=True
    )
    for cards in (
        "streaking",
        "kitten",
        "streaking tabby calico skip favor",
        "kitten tabby calico skip favor",
    ):
        with refused("never_played"):
            game.announce(cards, want="skip")
    assert game.view(0)["any_of"] is None


def test_five_different_never_takes_the_streaking_kitten_back():
    game = position("tabby calico skip favor nope |", PILE, "streaking", five_different=True)
    with refused("never_taken_back"):
        game.announce("tabby calico skip favor nope", want="streaking")
    assert "streaking" not in game.view(0)["any_of"]["wants"]


def test_an_imploding_kitten_is_never_held():
    game = position("streaking |", "imploding kitten tabby", expansions=["streaking", "imploding"]).draw()
    assert (game.phase, game.hands[0]) == ("insert", ["streaking"])


def test_a_kitten_that_goes_off_waits_for_the_end_of_the_play_and_ends_no_turn():
    game = position("garbage skip | streaking kitten defuse | nope", PILE).play("garbage")
    game.give(0, "skip").give(1, "streaking")
    assert game.hands[1] == ["defuse", "kitten"]
    game.give(2, "nope").resolve(deck=game.deck)
    assert game.view(None)["question"]["seat"] == 1
    assert game.insert(0).owed == (0, 1)


def test_a_stolen_kitten_that_puts_out_the_player_on_turn_ends_the_turn():
    game = position("tabby tabby | streaking kitten | skip", PILE).announce("tabby tabby", target=1)
    assert game.resolve(stolen="kitten").owed == (1, 1)


def test_the_marked_copy_leaves_first_in_sight_of_all():
    game = (
        position("mark favor | skip skip nope | nope", PILE).announce("mark", target=1).resolve(card="skip")
    )
    assert game.lasting("marked") == [(1, "skip")]
    game.play("favor", target=1).give(1, "skip")
    assert (game.last_event(2, "take")["card"], game.lasting("marked")) == ("skip", [])


def test_a_steal_from_a_marked_hand_stays_random():
    game = (
        position("mark tabby tabby | skip nope | nope", PILE).announce("mark", target=1).resolve(card="skip")
    )
    game.announce("tabby tabby", target=1).resolve(stolen="nope")
    assert "card" not in game.last_event(2, "take")


def test_a_marked_card_cannot_be_marked_again_and_a_marked_kitten_is_no_risk():
    game = (
        position("mark mark | streaking kitten", "tabby kitten")
        .announce("mark", target=1)
        .resolve(card="kitten")
    )
    assert game.view(0)["risk"] == game.view(1)["risk"] == 0.5
    with refused("cannot_be_picked"):
        game.announce("mark", target=1).resolve(card="kitten")


def test_a_gift_to_the_pile_is_known_to_its_giver_and_to_all_if_it_was_marked():
    game = position("future mark potluck skip | attack | nope", PILE).play("future")
    game.announce("mark", target=1).resolve(card="attack").play("potluck")
    game.give(0, "skip").give(1, "attack").give(2, "nope")
    assert game.known(0) == {1: "attack", 2: "skip", 3: "tabby", 4: "calico", 5: "kitten"}
    assert (game.known(2), game.known(None)) == ({0: "nope", 1: "attack"}, {1: "attack"})


def test_a_swap_exchanges_what_is_known():
    game = position("future swap |", PILE).play("future").play("swap")
    assert game.known(0) == {1: "calico", 2: "kitten", 4: "tabby"}


def test_after_the_bomb_all_know_the_kittens_on_top_and_nothing_else():
    game = position("future atomic |", "tabby imploding kitten kitten", expansions=["streaking", "imploding"])
    game.play("future").announce("atomic").resolve(deck=["kitten", "kitten", "tabby", "imploding"])
    assert game.known(0) == game.known(None) == {0: "kitten", 1: "kitten"}
    assert game.owed == (1, 1)


def test_the_blind_see_their_cards_and_may_only_draw_or_play_blind():
    view = cursed("skip nope").view(1)
    assert view["hand"] == ["nope", "skip"]
    assert [(move["do"], move.get("target")) for move in view["legal"]] == [
        ("draw", None),
        ("blind", 0),
        ("blind", 2),
    ]
    with refused("empty_hand"):
        cursed("").move(1, "blind", target=0)


def test_a_blind_card_that_cannot_be_aimed_at_the_rival_named_is_discarded():
    game = cursed("favor", others="").move(1, "blind", target=2).resolve(card="favor")
    assert (game.phase, game.discard[0], game.view(1)["copyable"]) == ("turn", "favor", None)


def test_a_blind_kitten_goes_off_even_beside_the_streaking_kitten():
    game = cursed("streaking kitten defuse").move(1, "blind", target=0).resolve(card="kitten").insert(0)
    assert (game.hands[1], game.owed) == (["streaking"], (1, 1))


def test_the_blind_cannot_nope_or_cut_in_and_chance_picks_their_gift():
    game = position("curse favor | nope alter_now", PILE).play("curse", target=1)
    assert game.view(1)["legal"] == []
    game.announce("favor", target=1)
    with refused("playing_blind"):
        game.nope(1)
    assert game.resolve().phase == "chance"
    assert game.resolve(card="nope").hands == [["nope"], ["alter_now"]]


def test_a_curse_outlasts_a_skip_and_ends_with_any_draw():
    game = cursed("skip").move(1, "blind", target=0).resolve(card="skip").resolve()
    assert game.lasting("blind") == [(1, None)]
    game = (
        cursed("bottom", "tabby kitten kitten calico")
        .move(1, "blind", target=0)
        .resolve(card="bottom")
        .resolve()
    )
    assert game.lasting("blind") == []


def test_nobody_is_cursed_twice():
    with refused("already_cursed"):
        position("curse curse |", PILE).play("curse", target=1).announce("curse", target=1)


@pytest.mark.parametrize(
    ("hands", "pile", "stash", "code"),
    [
        ("streaking | streaking", PILE, "", "too_many_copies"),
        ("barking barking | barking", PILE, "", "too_many_copies"),
        ("streaking |", "kitten", "", "too_few_kittens"),
        ("|", "kitten", "streaking", "too_few_kittens"),
        ("kitten | streaking", PILE, "", "kitten_in_hand"),
        ("streaking kitten kitten |", PILE, "", "kitten_in_hand"),
        ("streaking imploding |", PILE, "", "kitten_in_hand"),
        ("|", PILE, "kitten", "kitten_in_stash"),
        ("horde |", PILE, "", "card_needs_expansion"),
    ],
)
def test_a_start_that_could_not_be_is_refused(hands, pile, stash, code):
    with refused(code):
        position(hands, pile, stash=stash)


@pytest.mark.parametrize("stray", [{"target": 1}, {"want": "skip"}, {"stolen": "skip"}, {"card": "skip"}])
def test_a_key_that_a_move_does_not_take_is_refused_but_in_games_that_were_stored_with_one(stray):
    stored = Position("|", PILE).referee.record() | {"moves": [{"seat": 0, "do": "draw", **stray}]}
    assert Game.from_record(stored).view(0)["turn"] == 1
    with pytest.raises(GatitosError):
        Position("|", PILE).move(0, "draw", **stray)
    with pytest.raises(IllegalMoveError):
        position("|", PILE).move(0, "draw", **stray)
    with pytest.raises(IllegalMoveError):
        position("skip |", PILE).announce("skip").resolve(**stray)
