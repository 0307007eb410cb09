"""Questions and answers, on set positions."""

from random import Random

import pytest

from gatitos import Game
from gatitos.engine.formats.card_facts import card_facts
from gatitos.locales.words import LANGUAGES, Words
from gatitos.terminal.player import Leaving, Player
from gatitos.terminal.questions import STOP_ASKING, Questions
from gatitos.terminal.scene import Scene
from gatitos.terminal.screen import Screen
from tests.engine.positions import Position

NAMES = ["Ana", "Luis", "Marta"]
BOXES = ["imploding", "streaking", "barking", "zombie"]
PILE = "tabby kitten skip calico kitten nope"


def asked(game, seat=0, names=NAMES, language="en", screen=None):
    player = Player(screen or Screen(), Words(language))
    player.see(Scene(game.view(seat), names, [seat], game.referee.core.spec.card_counts()))
    player.ask_for_move()
    return player


def answer(player, *entries):
    *steps, last = (player.hear(f"{entry}\n") for entry in entries)
    assert steps == [None] * len(steps)
    return last


def reachable(question):
    for outcome in map(question.outcome, range(1, question.count + 1)):
        yield from reachable(outcome()) if callable(outcome) else [outcome]


@pytest.mark.parametrize("seed", range(18))
def test_the_choices_lead_to_every_legal_move_and_to_no_other(seed):
    dice, words = Random(seed), Words(LANGUAGES[seed % 2])
    edition = ("classic", "modern", "party")[seed % 3]
    rules = {"edition": edition, "expansions": dice.sample(BOXES, seed % 5), "five_different": seed > 8}
    game = Game([f"P{seat}" for seat in range(2 + seed % 4)], rules, seed=seed)
    while not game.over:
        seat = dice.choice(game.waiting)
        view = game.view(seat)
        if view["any_of"]:  # see below
            view |= {"any_of": None, "legal": [m for m in view["legal"] if len(m.get("cards", [])) < 5]}
        moves = reachable(Questions(words, view, game.players).first())
        assert set(map(repr, moves)) - {repr(STOP_ASKING)} == set(map(repr, view["legal"]))
        game.apply(view["legal"][0] if dice.random() < 0.3 else dice.choice(view["legal"]))


def test_any_five_cards_can_be_picked():
    game = Position("nope attack skip favor tabby calico |", PILE, "defuse", five_different=True)
    suggested = answer(asked(game), 4, 1, 1)
    assert (suggested["cards"], suggested["want"]) == (
        ["attack", "skip", "favor", "tabby", "calico"],
        "defuse",
    )
    picked = answer(asked(game), 4, 2, 1, 1, 1, 1, 1, 2)
    assert game.referee.check(picked) == suggested | {
        "cards": ["nope", "attack", "skip", "favor", "tabby"],
        "want": "nope",
    }


def test_five_different_offers_what_the_view_does():
    game = Position("streaking nope attack skip favor tabby calico |", "kitten " + PILE, five_different=True)
    question = Questions(Words("en"), game.view(0), NAMES).first()
    moves = list(reachable(question.outcome(question.count)()))
    assert len({frozenset(move["cards"]) for move in moves}) == 6
    for move in {(frozenset(move["cards"]), move["want"]): move for move in moves}.values():
        assert game.referee.check(move)["want"] in move["cards"]


def test_five_cards_are_put_in_order_one_by_one():
    game = Position("alter5 |", "tabby kitten skip calico nope").play("alter5")
    player = asked(game)
    assert player.questions[-1].count == 5
    assert answer(player, 5, 1, 3, 2)["cards"] == ["nope", "tabby", "calico", "skip", "kitten"]
    assert answer(asked(game), 1, 1, 1, 1)["cards"] == ["tabby", "kitten", "skip", "calico", "nope"]


def test_a_yes_or_no_is_asked_in_the_cards_words(capsys):
    game = Position("dig |", PILE, expansions=["zombie"]).play("dig")
    assert answer(asked(game), 2) == {"seat": 0, "do": "dig", "keep": False}
    assert " 2. Draw the one beneath\nDo you draw Tabby Bandit?" in capsys.readouterr().out


def test_a_cursed_player_plays_blind_and_sees_what_lasts(capsys):
    game = Position("curse claim tower | skip | nope", PILE).play("curse", target=1).play("claim", target=2)
    player = asked(game.play("tower").draw(), seat=1)
    assert answer(player, 2, 2) == {"seat": 1, "do": "blind", "target": 2}
    shown = " ".join(capsys.readouterr().out.split())
    assert "In play: Ana: crowned; You: playing blind; Marta: next draw goes to Ana" in shown


def test_the_offer_to_cut_in_can_be_silenced_until_ones_turn():
    game = Position("| alter_now", PILE)
    assert answer(asked(game, seat=1), 2)["cards"] == ["alter_now"]
    player = asked(game, seat=1)
    assert (answer(player, 3)["do"], player.offers_to_cut_in) == ("pass", False)
    player.see(Scene(game.draw().view(1), NAMES, [1], {}))
    assert player.offers_to_cut_in


def test_a_wrong_entry_asks_again(capsys):
    player = asked(Position("skip |", PILE))
    assert answer(player, "0", "3", "-1", "skip", "²", "", " 2. ")["cards"] == ["skip"]
    assert capsys.readouterr().out.count("Type a number from 1 to 2") == 5


def test_zero_goes_back_and_a_set_is_never_spent_unasked():
    player = asked(Position("defuse defuse | skip", PILE, any_pairs=True))
    assert answer(player, 2, 0, 1) == {"seat": 0, "do": "draw"}


def test_the_kitten_goes_at_the_place_typed():
    game = Position("defuse |", "kitten tabby skip calico nope favor").draw()
    assert answer(asked(game), 6, 7, 5)["position"] == 4


def test_someone_who_must_wait_for_their_turn_is_told_their_hand_once(capsys):
    game = Position("skip | defuse nope nope", PILE).announce("skip")
    player = asked(game, seat=1)
    player.see(player.scene)
    assert capsys.readouterr().out.count("Your hand: Defuse and Nope ×2.") == 1


def test_the_first_gift_offered_is_not_the_defuse():
    game = Position("favor | defuse nope tabby", PILE).play("favor", target=1)
    assert answer(asked(game, seat=1), 1)["card"] == "tabby"


def test_the_table_shows_the_order_the_odds_what_is_known_and_each_cards_effect(capsys):
    game = (
        Position("future reverse defuse | skip | nope", PILE)
        .play("future")
        .play("reverse")
        .draw()
        .play("skip")
    )
    asked(game)
    assert capsys.readouterr().out.splitlines()[-6:] == [
        "Order (cards): You (1), Marta (2), Luis (0)",
        "Pile: 5 cards. Chance that the next is a kitten: 100%",
        "You know: #1 is Exploding Kitten, #2 is Skip",
        " 1. Draw and end turn (it's a kitten!)",
        "    Defuse - Saves you from a kitten. You hide it in the pile.",
        "Your move? [1, ? for help] ",
    ]


@pytest.mark.parametrize("boxes", [("imploding",), ("imploding", "streaking", "barking")])
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_largest_hand_among_ten_long_names_fits_24_rows(language, boxes, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("LINES", "24")
    screen = Screen()
    screen.lively = True
    hand = [
        card for card, facts in card_facts().items() if facts["box"] in (None, *boxes) and not facts["kitten"]
    ]
    game = Position(" ".join(hand) + "| skip" * 9, "kitten " * 10, edition="party", five_different=True)
    asked(game, names=["Bartolomé de las Casas"] * 10, language=language, screen=screen)
    shown = capsys.readouterr().out
    assert len(shown[shown.index("─") :].splitlines()) <= 24
    assert all(Words(language).card(card) in shown for card in hand)


@pytest.mark.parametrize(
    ("key", "shown"),
    [
        ("?", "the discard pile"),
        ("d", "Skip ×2"),
        ("r", "Nope ×5"),
        ("r", "Type t to see your choices again."),
        ("t", "Luis (1)"),
        ("l", "It's your turn."),
    ],
)
def test_letters_show_more_and_keep_the_question(key, shown, capsys):
    player = asked(Position("| nope", PILE, "skip skip"))
    capsys.readouterr()
    assert answer(player, key, 1) == {"seat": 0, "do": "draw"}
    assert shown in capsys.readouterr().out


def test_a_hint_names_a_move_and_its_reason(capsys):
    player = asked(Position("future skip |", "kitten tabby").play("future"))
    assert player.hear("h\n") is None
    assert "Play Skip. You know that the top card is a kitten. Skip keeps" in capsys.readouterr().out


def test_q_and_the_end_of_input_leave():
    for line in ("Q\n", ""):
        with pytest.raises(Leaving):
            asked(Position("|", PILE)).hear(line)


def test_names_cannot_send_escape_codes_or_markup(capsys):
    names = ["\x1b]0;title\x07\x9b2J[red]:cat:\r\n"] * 3
    game = Position("favor favor | skip | skip", PILE)
    answer(asked(game, names=names), 2, 1)
    asked(game.play("favor", target=1), 1, names)
    shown = capsys.readouterr().out
    assert shown.replace("\n", "").isprintable()
    assert "?]0;title??2J[red]:cat:??" in shown


def test_a_clone_says_what_it_copies_and_the_rules_name_the_card_that_saves(capsys):
    game = Position("future clone |", PILE, expansions=["zombie"]).play("future")
    answer(asked(game), "r")
    said = " ".join(capsys.readouterr().out.split())
    assert "Plays as See the Future. Take a secret look" in said
    assert "unless you hold a Zombie Kitten" in said
    assert "Defuse" not in said
