from random import Random

import pytest

from gatitos.bots import make_bot
from gatitos.bots.hint import explain, hint
from gatitos.engine.cards import NUMBERS, is_kitten
from gatitos.locales.words import LANGUAGES, Words
from tests.engine.positions import Position
from tests.engine.random_games import random_deal, random_moves

CLAIMS_A_KITTEN = {"draw_defuse", "draw_doomed", "draw_face_down", "dodge_kitten", "shuffle_kitten"}
CLAIMS_SAFETY = {"draw_safe", "dodge_timing"}


def test_the_hint_is_hards_move_with_its_reason():
    view = Position("future skip | defuse", "kitten tabby").play("future").view(0)
    advice = hint(view, 1, playouts=8)
    assert advice["move"] == make_bot("hard", 1, 8).choose(view)
    assert advice["reason"] == {"code": "dodge_kitten", "args": {"card": "skip"}}


@pytest.mark.parametrize("seed", range(9))
def test_every_reason_is_worded_and_true_of_the_real_game(seed):
    referee, dice = random_deal(seed), Random(seed)
    for _ in random_moves(referee, seed):
        for seat in referee.waiting()[:1]:
            view, state = referee.view(seat), referee.state()
            move = dice.choice(view["legal"])
            code, args = explain(view, move).values()
            for language in LANGUAGES:
                assert Words(language).say(f"hint.{code}", **args)
            if code in CLAIMS_A_KITTEN | CLAIMS_SAFETY:
                assert is_kitten(NUMBERS[state["deck"][0]]) == (code in CLAIMS_A_KITTEN)
            if code in ("draw_defuse", "draw_covered"):
                assert "defuse" in state["hands"][seat]
            if code == "steal":
                assert args["count"] == len(state["hands"][move["target"]])


def test_a_rivals_acts_are_given_as_the_reason_to_dodge():
    skip = {"seat": 1, "do": "play", "cards": ["skip"]}

    def position():
        return Position("future skip defuse | skip", "kitten tabby tabby tabby")

    assert explain(position().play("future").play("skip").view(1), skip)["code"] == "dodge_shunned"
    assert explain(position().draw().insert(2).view(1), skip)["code"] == "dodge_hidden"
    assert explain(position().play("skip").view(1), skip)["args"] == {"card": "skip", "percent": 25}
