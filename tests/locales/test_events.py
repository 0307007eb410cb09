"""Every event and question of real games has words."""

import random
from functools import cache
from typing import get_args

import pytest

from gatitos.engine.decks.editions import EXPANSIONS
from gatitos.engine.forfeits import win_by_forfeit
from gatitos.engine.formats.event_shapes import Event
from gatitos.engine.game import Game
from gatitos.locales.events import event_key, tell_event
from gatitos.locales.prompts import prompt_for, yes_or_no
from gatitos.locales.words import LANGUAGES, Words

NAMES = ["Ana", "Luis", "Marta", "Inés"]
BOXES = [list(EXPANSIONS), *([name] for name in EXPANSIONS)]


@cache
def random_games():
    """The finished games, and the view of each seat that was asked a question."""
    games, asked = [], []
    for seed in range(60):
        choose = random.Random(seed).choice
        rules = {"edition": "modern", "five_different": True, "expansions": BOXES[seed % len(BOXES)]}
        game = Game(NAMES, rules, seed=seed)
        while not game.over:
            seat = choose(game.waiting)
            legal = game.legal(seat)
            if legal[0]["do"] not in ("draw", "pass"):
                asked.append(game.view(seat))
            verb = choose([move["do"] for move in legal[:4]])
            game.apply(choose([move for move in legal if move["do"] == verb]))
        games.append(game)
    return games, asked


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_event_has_words_for_every_seat(language):
    words, keys = Words(language), set()
    for game in random_games()[0]:
        tellings = [(seat, game.view(seat)["events"]) for seat in (None, *range(len(NAMES)))]
        tellings.append((None, [entry.in_full() for entry in game._referee.journal.entries]))
        tellings.append((None, [win_by_forfeit(game._referee, [game.winner])]))
        for seat, events in tellings:
            for event in events:
                assert "None" not in tell_event(words, event, NAMES, seat)
                keys.add(event_key(event, seat))
    types = {name for shape in get_args(Event) for name in get_args(shape.__annotations__["type"])}
    assert {key.split(".")[1] for key in keys} == types
    variants = {part for key in keys for part in key.split(".")[2:]}
    assert variants == {
        part for key in words.messages if key.startswith("event.") for part in key.split(".")[2:]
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_question_has_a_prompt(language):
    views = random_games()[1]
    assert {view["question"]["kind"] for view in views} == {"card", "position", "order", "yes_no", "seat"}
    for view in views:
        assert "?" in prompt_for(Words(language), view["question"], view["drawn"], NAMES)


def test_a_card_may_word_its_own_question():
    words = Words("en")

    def question(kind, card, to=None):
        return {"seat": 0, "kind": kind, "card": card, "to": to}

    def prompt(*asked, drawn=None):
        return prompt_for(words, question(*asked), drawn, NAMES)

    assert prompt("card", "feed", 1) == "Which card do you give Luis?"
    assert prompt("yes_no", "skip") == "Skip: yes or no?"
    assert prompt("yes_no", "dig", drawn="skip") == "Do you draw Skip?"
    assert prompt("seat", "zombie", drawn="kitten") == "Who comes back to life?"
    assert prompt("position", "zombie", drawn="kitten") == "Where does Exploding Kitten go?"
    assert [yes_or_no(words, question("yes_no", card), True) for card in ("dig", "skip")] == [
        "Draw it",
        "Yes",
    ]
