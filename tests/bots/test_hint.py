import pytest

from gatitos import Game
from gatitos.bots import make_bot
from gatitos.bots.hard.belief.belief import Belief
from gatitos.bots.hard.search.choosing import candidates
from gatitos.bots.hint import _explain_draw, explain, hint
from gatitos.bots.simple.recall import recalled_core
from gatitos.engine.formats.notation import write_move
from gatitos.engine.state.chance import FastChance
from gatitos.locales.words import LANGUAGES, Words, catalogue
from tests.engine.positions import Position
from tests.engine.random_games import random_deal, random_moves, seeds

ATTACKS = ("attack", "targeted", "horde")


def is_kitten(card):
    return card in ("kitten", "imploding", "imploding_up")


def latest(view, *kinds):
    return next((event for event in reversed(view["events"]) if event["type"] in kinds), {})


def ends_every_turn(view, move):
    return played_as(view, move) in (*ATTACKS, "super_skip") or view["turns_left"] == 1


def played_as(view, move):
    return view["copyable"] if move["cards"] == ["clone"] else move["cards"][0]


def has_defuse(view):
    return bool({"defuse", "zombie"} & set(view["hand"]))


def lasts(view, kind):
    return any((one["seat"], one["kind"]) == (view["seat"], kind) for one in view["lasting"])


# What each reason's words claim, of the view, the move and its arguments.
CLAIMS = {
    "only_move": lambda view, move: view["legal"] == [move],
    "draw_safe": lambda view, move: not is_kitten(view["known"]["0"]),
    "draw_face_down": lambda view, move: view["known"]["0"] == "imploding",
    "draw_defuse": lambda view, move: (
        view["risk"] == 1 and has_defuse(view) and view["known"].get("0") != "imploding_up"
    ),
    "draw_either": lambda view, move: view["risk"] == 1 and "0" not in view["known"],
    "draw_doomed": lambda view, move: view["risk"] == 1,
    "draw_covered": lambda view, move, percent: (
        abs(percent - 100 * view["risk"]) < 1 and percent < 100 and has_defuse(view)
    ),
    "draw_odds": lambda view, move, percent: abs(percent - 100 * view["risk"]) < 1 and percent < 100,
    "dodge_kitten": lambda view, move, card: view["risk"] == 1 and ends_every_turn(view, move),
    "dodge_one": lambda view, move, card, count: (
        count == view["turns_left"] and not ends_every_turn(view, move)
    ),
    "dodge_timing": lambda view, move, card: view["risk"] == 0,
    "dodge_hidden": lambda view, move, card: (
        latest(view, "insert", "shuffle", "bury", "cover", "swap").get("card") == "kitten"
        and latest(view, "insert")["seat"] != view["seat"]
        and 0 < view["risk"] < 1
    ),
    "dodge_shunned": lambda view, move, card: latest(view, "peek", "shuffle", "insert")["type"] == "peek",
    "dodge_odds": lambda view, move, card, percent: (
        abs(percent - 100 * view["risk"]) < 1 and ends_every_turn(view, move)
    ),
    "peek": lambda view, move, card: view["deck_size"] > 1 and not set("01234") <= set(view["known"]),
    "alter": lambda view, move, card: view["deck_size"] > 1,
    "shuffle": lambda view, move: view["deck_size"] > 1 and view["risk"] < 1,
    "shuffle_kitten": lambda view, move: view["deck_size"] > 1 and view["risk"] == 1,
    "steal": lambda view, move, count: count == view["hand_sizes"][move["target"]],
    "ask": lambda view, move, want: want == move["want"],
    "recover": lambda view, move, want: want in view["discard"] + move["cards"],
    "nope_rescue": lambda view, move: (
        view["pending"]["seat"] == view["seat"] and view["pending"]["nopes"] % 2
    ),
    "nope_restore": lambda view, move: view["pending"]["nopes"] % 2,
    "nope_aimed": lambda view, move: (
        view["pending"]["nopes"] % 2 == 0
        and (
            view["pending"]["target"] == view["seat"]
            or view["pending"].get("copies", view["pending"]["cards"][0]) in (*ATTACKS, "atomic")
        )
    ),
    "nope_stop": lambda view, move: view["pending"]["nopes"] % 2 == 0,
    "keep_nope": lambda view, move: "nope" in view["hand"],
    "give": lambda view, move, card: (
        card == move["card"] and (card not in ("defuse", "zombie") or set(view["hand"]) <= {card, "kitten"})
    ),
    "keep_now": lambda view, move: view["turn"] != view["seat"],
    "yes": lambda view, move: move["keep"],
    "no": lambda view, move: not move["keep"],
    "seat": lambda view, move, count: count == view["hand_sizes"][move["target"]],
    "blind": lambda view, move, percent: abs(percent - 100 * view["risk"]) < 1,
    "bury": lambda view, move: not is_kitten(view["drawn"]) and move["position"] == view["deck_size"],
    "draw_to_hold": lambda view, move: "streaking" in view["hand"] and "kitten" not in view["hand"],
    "draw_claimed": lambda view, move: lasts(view, "claimed"),
    "change_top": lambda view, move, card: played_as(view, move) in ("swap", "potluck", "garbage"),
    "use": lambda view, move, card: move["cards"] == [card],
    "hide_top": lambda view, move: move["position"] == 0,
    "hide_under": lambda view, move, count: count == move["position"] > 0,
    "order": lambda view, move, card: card == move["cards"][0],
}


def test_the_hint_is_hards_move_with_its_reason():
    view = Position("future skip | defuse", "kitten tabby").play("future").view(0)
    advice = hint(view, 1, playouts=8)
    assert advice["move"] == make_bot("hard", 1, 8).choose(view)
    assert advice["reason"] == {"code": "dodge_kitten", "args": {"card": "skip"}}


def test_every_reason_has_its_claim_here():
    assert {f"hint.{code}" for code in CLAIMS} == {key for key in catalogue("en") if key.startswith("hint.")}


@pytest.mark.parametrize("seed", seeds(18, quick=4))
def test_the_reason_for_every_move_that_a_hint_might_give_is_worded_and_true(seed):
    referee = random_deal(seed)
    for _ in random_moves(referee, seed):
        for seat in referee.waiting()[:1]:
            view = referee.view(seat)
            visible = recalled_core(view)
            for candidate in candidates(visible, Belief(visible, seat, view["events"]), FastChance(seed)):
                move = write_move(seat, candidate.results.move)
                code, args = explain(view, move).values()
                assert CLAIMS[code](view, move, **args), (code, move)
                assert all(Words(language).say_of_cards(f"hint.{code}", args) for language in LANGUAGES)


@pytest.mark.parametrize("hand", ["shuffle future", "shuffle future alter bottom defuse"])
def test_nothing_is_wasted_on_a_pile_of_one(hand):
    view = Position(f"{hand} | skip", "kitten").view(0)
    assert {hint(view, seed, playouts=8)["move"]["do"] for seed in range(20)} == {"draw"}


def test_a_half_goes_up_as_on_the_cloth():
    view = Position("skip | skip", "tabby " * 7 + "kitten").view(0)
    assert explain(view, view["legal"][0])["args"] == {"percent": 13}


def test_a_rivals_acts_are_given_as_the_reason_to_dodge():
    skip = {"seat": 1, "do": "play", "cards": ["skip"]}

    def position():
        return Position("future skip defuse | skip", "kitten tabby tabby tabby")

    assert explain(position().play("future").play("skip").view(1), skip)["code"] == "dodge_shunned"
    assert explain(position().draw().insert(2).view(1), skip)["code"] == "dodge_hidden"
    assert explain(position().play("skip").view(1), skip)["args"] == {"card": "skip", "percent": 25}


@pytest.mark.parametrize(
    ("kittens", "reason"),
    [
        ({"imploding": 2}, "draw_face_down"),
        ({"kitten": 2}, "draw_defuse"),
        ({"kitten": 1, "imploding": 1}, "draw_either"),
    ],
)
def test_a_top_card_that_is_a_kitten_by_counting_is_called_the_right_kind(kittens, reason):
    recipe = {"players": [2, 2], "deal": 1, "cards": {"defuse": 2, "tabby": 1, "calico": 1, **kittens}}
    game = Game(["Ana", "Luis"], {"recipe": recipe}, seed=0)
    view = game.view(game.waiting[0])
    assert _explain_draw(view)["code"] == reason
