"""Drawing, kittens, and the cards that end a turn."""

import pytest

from tests.engine.positions import Position, refused

PILE = "tabby calico siamese kitten kitten kitten"


def test_only_the_player_on_turn_moves():
    game = Position("skip | skip", PILE)
    with refused("not_your_turn"):
        game.move(1, "draw")
    with refused("not_your_turn"):
        game.move(1, "play", cards=["skip"])
    with refused("no_such_seat"):
        game.move(2, "draw")
    with refused("no_such_seat"):
        game.view(2)


def test_a_kitten_is_shown_to_all_and_any_other_draw_to_its_player():
    game = Position("| defuse", "tabby kitten").draw()
    assert [game.last_event(seat, "draw").get("card") for seat in (0, 1, None)] == ["tabby", None, None]
    game.draw()
    assert [game.last_event(seat, "draw").get("card") for seat in (0, 1, None)] == ["kitten"] * 3


def test_a_defuse_is_spent_at_once_and_the_kitten_may_go_anywhere():
    game = Position("defuse defuse |", "kitten tabby skip").draw()
    assert (game.phase, game.hands[0], game.discard) == ("insert", ["defuse"], ["defuse"])
    assert [move["position"] for move in game.view(0)["legal"]] == [0, 1, 2]
    with refused("bad_position"):
        game.insert(3)
    with refused("not_your_turn"):
        game.move(1, "insert", position=0)
    assert game.insert(1).deck == ["tabby", "kitten", "skip"]


def test_the_dead_show_their_hand_and_do_nothing_more():
    game = Position("nope skip | skip | tabby", "kitten kitten").draw()
    assert game.last_event(None, "explode")["hand"] == ["nope", "skip"]
    assert (game.discard[0], sorted(game.discard)) == ("kitten", ["kitten", "nope", "skip"])
    game.announce("skip")
    assert game.view(0)["legal"] == []
    for answer in ("nope", "pass"):
        with refused("player_out"):
            game.move(0, answer)


def test_nothing_follows_the_end():
    game = Position("| skip", "kitten tabby").draw()
    assert (game.phase, game.owed, game.winner, game.view(1)["legal"]) == ("over", (None, 0), 1, [])
    with refused("game_over"):
        game.move(1, "draw")
    with refused("game_over"):
        game.resolve()


def test_a_draw_or_a_defused_kitten_ends_one_of_two_turns():
    game = Position("attack | defuse", "kitten tabby").play("attack").draw().insert(1)
    assert (game.owed, game.view(0)["attacked"]) == ((1, 1), True)
    assert (game.draw().owed, game.view(0)["attacked"]) == ((0, 1), False)


@pytest.mark.parametrize(("stack", "at_once", "after_a_draw"), [(False, 2, 2), (True, 4, 3)])
@pytest.mark.parametrize(("card", "aim"), [("attack", {}), ("targeted", {"target": 2})])
def test_an_attack_under_attack(card, aim, stack, at_once, after_a_draw):
    def attacked():
        return Position(f"attack | {card} |", PILE, attacks_stack=stack).play("attack")

    assert attacked().play(card, **aim).owed == (2, at_once)
    assert attacked().draw().play(card, **aim).owed == (2, after_a_draw)


def test_stacked_attacks_keep_growing_and_lapse_with_their_victim():
    game = Position("attack | attack | attack", "kitten kitten", edition="modern")
    assert [game.play("attack").owed for _ in range(3)] == [(1, 2), (2, 4), (0, 6)]
    assert (game.draw().owed, game.view(1)["attacked"]) == ((1, 1), False)


def test_an_attack_on_an_ordinary_turn_carries_nothing_over():
    game = Position("attack attack |", PILE, edition="modern").play("attack").draw().draw()
    assert game.play("attack").owed == (1, 2)


@pytest.mark.parametrize(("card", "owed"), [("attack", (1, 2)), ("skip", (1, 1)), ("bottom", (1, 1))])
def test_play_steps_over_a_dead_seat(card, owed):
    game = Position(f"| | {card}", "kitten tabby kitten tabby").draw().draw()
    assert game.play(card).owed == owed


def test_reverse_turns_round_until_the_next_one():
    game = Position("reverse | | reverse |", PILE).play("reverse")
    assert (game.turn, game.view(None)["direction"], len(game.deck)) == (3, -1, 6)
    assert game.draw().play("reverse").turn == 3


def test_reverse_under_attack_ends_one_turn():
    game = Position("attack | reverse |", PILE).play("attack").play("reverse")
    assert game.owed == (1, 1)
    assert game.draw().owed == (0, 1)


def test_reverse_between_two_is_a_skip():
    assert Position("reverse |", PILE).play("reverse").owed == (1, 1)


def test_reverse_steps_over_a_dead_seat():
    assert Position("| reverse | |", "kitten kitten kitten").draw().play("reverse").turn == 3


def test_attacks_and_explosions_follow_the_reversed_order():
    game = Position("reverse | | | attack", "kitten kitten kitten").play("reverse").play("attack")
    assert game.owed == (2, 2)
    assert game.draw().owed == (1, 1)


def test_a_targeted_attack_may_hit_an_empty_hand_and_play_goes_on_from_there():
    game = Position("targeted | | |", PILE).play("targeted", target=2)
    assert game.owed == (2, 2)
    assert game.draw().draw().owed == (3, 1)


@pytest.mark.parametrize(
    ("target", "code"), [(None, "target_needed"), (0, "target_out"), (1, "target_self"), (3, "no_such_seat")]
)
def test_a_targeted_attack_needs_a_living_rival(target, code):
    with refused(code):
        Position("| targeted |", "kitten kitten").draw().announce("targeted", target=target)


def test_a_plain_attack_takes_no_target():
    with refused("target_not_needed"):
        Position("attack |", PILE).announce("attack", target=1)


def test_drawing_from_the_bottom_ends_one_turn():
    game = Position("attack | bottom", "kitten tabby skip").play("attack").play("bottom")
    assert (game.hands[1], game.deck, game.owed) == (["skip"], ["kitten", "tabby"], (1, 1))
    assert game.last_event(0, "draw") == {"type": "draw", "seat": 1, "bottom": True}


@pytest.mark.parametrize("deck", ["kitten", "tabby kitten"])
def test_a_kitten_at_the_bottom_is_a_kitten(deck):
    assert Position("bottom defuse |", deck).play("bottom").phase == "insert"
    assert Position("bottom |", deck).play("bottom").winner == 1


@pytest.mark.parametrize("hand", ["", "defuse"])
def test_the_imploding_kitten_goes_back_face_up_for_free(hand):
    game = Position(f"attack | {hand}", "imploding tabby").play("attack").draw()
    assert (game.phase, game.view(0)["drawn"]) == ("insert", "imploding_up")
    game.insert(1)
    assert (game.deck, game.hands[1], game.owed) == (["tabby", "imploding_up"], hand.split(), (1, 1))


def test_the_face_up_kitten_kills_from_the_bottom_too():
    game = Position("bottom defuse | |", "kitten imploding_up").play("bottom")
    assert (game.alive, game.discard) == ([1, 2], ["imploding_up", "defuse", "bottom"])


def test_the_face_up_kitten_stays_face_up_through_a_shuffle():
    game = Position("shuffle |", "tabby imploding_up")
    with refused("not_the_same_pile"):
        game.shuffle("imploding tabby")
    assert game.resolve(deck=["imploding_up", "tabby"]).known(None) == {0: "imploding_up"}
