import json
from random import Random

import pytest

from gatitos import Rules
from gatitos.engine.record import replay
from gatitos.engine.state.odds import whole_percent
from gatitos.locales.words import LANGUAGES, Words
from gatitos.review import analysis, build_replay, moments, review_game
from gatitos.review.telling import Teller
from gatitos.review.timeline import Timeline
from tests.engine.positions import Position, refused
from tests.engine.random_games import ORDINARY_CARDS, random_deal, random_moves, seeds
from tests.review.games import bot_game, run

EFFORT = 0.1
SPENT = "defuse defuse defuse defuse defuse defuse"  # a discard pile that tells all that no Defuse is left


def review(position, effort=EFFORT):
    return review_game(position.referee.record(), effort=effort)


def verdict(moment):
    return moment["cause"], moment["reason"]["code"]


def mistakes_of(seat, result):
    return [mistake for mistake in result["mistakes"] if mistake["seat"] == seat]


def test_drawing_a_kitten_that_you_saw_with_a_skip_in_hand_is_a_mistake():
    result = review(Position("future skip | tabby", "kitten tabby calico sphynx").play("future").draw())
    (mistake,) = result["mistakes"]
    assert (mistake["step"], mistake["played"]["do"], mistake["better"]["cards"]) == (2, "draw", ["skip"])
    assert mistake["chance"] == 0 and mistake["best"] > mistake["error"] > 0
    assert verdict(result["explosions"][0]) == verdict(result["swings"][-1]) == ("mistake", "mistake")


def test_exploding_with_no_way_out_is_luck():
    result = review(Position("tabby | tabby", "kitten tabby calico sphynx").draw())
    assert result["mistakes"] == []
    assert verdict(result["explosions"][0]) == verdict(result["swings"][0]) == ("luck", "no_way_out")
    assert result["seats"][0] == {"luck": -0.5, "choices": 0}


def test_seeing_the_kitten_with_nothing_to_stop_it_is_neither_luck_nor_a_mistake():
    result = review(Position("future future | ", "kitten tabby calico sphynx").play("future").draw())
    assert result["mistakes"] == []
    assert verdict(result["explosions"][0]) == ("choice", "saw_it_coming")


@pytest.mark.parametrize("seed", seeds(12, quick=2, recipes=False))
def test_walking_into_a_seen_kitten_with_a_skip_is_a_mistake_however_lost_the_game(seed):
    dice = Random(seed)
    rivals = " | ".join(" ".join(["defuse", *dice.choices(ORDINARY_CARDS, k=6)]) for _ in range(3))
    pile = " ".join(["kitten", "kitten", "kitten", *dice.choices(ORDINARY_CARDS, k=seed)])
    result = review(Position(f"future skip | {rivals}", pile).play("future").draw(), effort=0)
    assert verdict(result["explosions"][0]) == ("mistake", "mistake")
    assert result["explosions"][0]["reason"]["args"]["why"]["code"] == "dodge_kitten"


def test_a_skip_that_only_puts_off_the_kitten_by_one_draw_is_no_way_out():
    position = Position("attack | future skip", "kitten tabby calico", SPENT).play("attack").play("future")
    assert [one for one in mistakes_of(1, review(position.draw())) if one["played"]["do"] == "draw"] == []


@pytest.mark.parametrize("seed", seeds(10, quick=2))
def test_a_move_made_knowing_its_result_is_never_luck(seed, monkeypatch):
    monkeypatch.setattr(moments, "SWINGS", 1000)
    monkeypatch.setattr(moments, "_SMALLEST_SWING", 0)
    cards = dict.fromkeys(ORDINARY_CARDS, 0) | {"defuse": 3, "future": 3, "alter": 2, "skip": 2, "nope": 1}
    record = bot_game(seed, ["random"] * 3, Rules(deal=2, cards=cards | {"bottom": 1, "attack": 1}))
    foreseen = 0
    for moment in review_game(record, effort=0)["swings"]:
        move = record["moves"][moment["start"]]
        view = replay({**record, "moves": record["moves"][: moment["start"]]}).view(move["seat"])
        if move["do"] == "draw":
            knew = "0" in view["known"] or view["risk"] == 1
        else:
            knew = move.get("cards") in (["skip"], ["attack"]) or move["do"] != "play"
        foreseen += knew
        assert not (knew and moment["cause"] == "luck"), moment
    assert foreseen


def test_a_move_that_its_player_did_not_choose_is_not_held_against_them():
    record = Position("future skip | tabby", "kitten tabby calico").play("future").draw().referee.record()
    result = review_game({**record, "unchosen": [3]}, effort=EFFORT)
    assert result["mistakes"] == []
    assert (result["explosions"][0]["reason"]["code"], result["explosions"][0]["forced"]) == (
        "unchosen",
        True,
    )


def test_a_risk_is_told_as_the_table_showed_it():
    position = Position("skip | | | | |", "kitten " * 5 + "tabby " * 6, edition="party")
    assert whole_percent(position.view(0)["risk"]) == 45
    (moment,) = review(position.draw(), effort=0)["explosions"]
    assert "45%" in Teller(Words("en"), "ABCDEF").reason(moment)


def test_hindsight_makes_no_mistake_of_a_small_risk():
    deck = "kitten " + "tabby calico siamese tuxedo sphynx " * 3
    result = review(Position("skip | tabby", deck, SPENT).draw())
    assert result["mistakes"] == []
    assert result["explosions"][0]["reason"] == {"code": "unlucky", "args": {"seat": 0, "risk": 0.0625}}


def test_walking_into_a_hidden_kitten_names_who_hid_it():
    result = review(Position("defuse | future", "kitten tabby calico sphynx").draw().insert(0).draw())
    reason = result["explosions"][0]["reason"]
    assert reason == {"code": "trap", "args": {"seat": 1, "placer": 0}}


def test_a_kitten_that_you_hid_in_your_own_way_is_your_mistake():
    position = Position("attack | defuse", "kitten tabby calico sphynx", SPENT).play("attack")
    result = review(position.draw().insert(0).draw())
    assert verdict(result["explosions"][0]) == ("mistake", "mistake")
    assert result["explosions"][0]["reason"]["args"]["played"]["position"] == 0


def test_sitting_on_a_nope_can_be_a_mistake():
    result = review(Position("skip | nope", "kitten", SPENT).play("skip").draw())
    (mistake,) = mistakes_of(1, result)
    assert (mistake["played"]["do"], mistake["better"]["do"]) == ("pass", "nope")


def test_a_gap_within_the_error_is_no_mistake():
    position = Position("skip | nope", "kitten", SPENT).play("skip")
    assert review(position, effort=0.001)["mistakes"] == []
    assert review(position)["mistakes"] != []


def test_rearranging_what_the_player_could_not_know_changes_no_verdict():
    def reviewed(seed):
        unknown = Random(seed).sample(
            ["defuse", "nope", "attack", "skip", "favor", "tabby", "calico", "shuffle"], 8
        )
        unknown.insert(4 + seed, "kitten")
        hands = f"future skip attack | {' '.join(unknown[:2])} | {' '.join(unknown[2:4])}"
        result = review(
            Position(hands, " ".join(["kitten tabby tuxedo", *unknown[4:]])).play("future").draw()
        )
        return mistakes_of(0, result), result["explosions"][0]["reason"], result["chances"]

    mistakes, reasons, charts = zip(*map(reviewed, range(3)), strict=True)
    assert mistakes[0] != [] and mistakes.count(mistakes[0]) == reasons.count(reasons[0]) == 3
    assert charts[0] != charts[1]


def test_the_chart_knows_a_card_of_the_pile_only_once_somebody_has_seen_it():
    chances = review(Position("future | ", "tabby kitten calico sphynx", SPENT).play("future"))["chances"]
    assert 0.35 < chances[0]["shares"][0] < 0.65
    assert chances[1] == {"step": 2, "shares": [1, 0], "alive": [0, 1]}


@pytest.mark.parametrize("seed", seeds(3, quick=1))
def test_a_whole_game_is_reviewed_and_can_be_told(seed):
    one_of_each = dict.fromkeys(ORDINARY_CARDS[1:], 1) | {"defuse": 3, "nope": 2}
    rules = Rules("modern", deal=4, five_different=True, expansions=["imploding"], cards=one_of_each)
    game = replay(bot_game(seed, ["random"] * 3, rules))
    progress = []
    result = review_game(game.record(), progress.append, effort=0)
    assert json.loads(json.dumps(result)) == result
    assert progress == sorted(progress) and progress[-1] == 1
    assert result["chances"][-1]["shares"][game.winner] == 1
    assert all(sum(point["shares"]) == pytest.approx(1, abs=0.01) for point in result["chances"])
    assert len(result["swings"]) == 3 and len(result["explosions"]) == len(game.players) - 1
    for language in LANGUAGES:
        teller = Teller(Words(language), game.players)
        for moment in result["swings"] + result["explosions"]:
            assert teller.happening(moment["events"]) and game.players[moment["seat"]] in teller.shift(moment)
            assert teller.reason(moment)


def test_the_same_record_gets_the_same_review():
    position = Position("favor defuse | skip nope", "tabby kitten calico sphynx").draw().draw()
    assert review(position, 0.02) == review(position, 0.02)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_kind_of_move_has_words(language):
    teller, told = Teller(Words(language), [f"P{seat}" for seat in range(10)]), set()
    for seed in range(25):
        game = random_deal(seed)
        for move in random_moves(game, seed):
            if move["do"] != "resolve":
                assert teller.move(move)
                told.add((move["do"], len(move.get("cards", [])) if move["do"] == "play" else 0))
    assert len(told) == 13


@pytest.mark.parametrize("moves", [0, 1])
def test_a_record_may_stop_anywhere(moves):
    record = Position("skip | nope", "kitten tabby").announce("skip").referee.record()
    result = review_game({**record, "moves": record["moves"][:moves]}, effort=0.02)
    assert (result["winner"], len(result["chances"]), result["swings"]) == (None, 1, [])


def test_a_position_larger_than_any_deck_is_refused():
    record = Position("skip | nope", "kitten" + " tabby" * 200).referee.record()
    assert replay(record).core.pile_size == 201
    with refused("too_large_to_review"):
        review_game(record)


def test_a_kitten_that_must_be_on_top_is_drawn_knowingly():
    position = Position("future skip | defuse", "tabby kitten kitten calico sphynx tuxedo", SPENT)
    result = review(position.play("future").draw().draw().insert(4).draw())
    assert verdict(result["explosions"][0]) == ("mistake", "mistake")


def test_an_explosion_is_that_of_the_player_who_goes_out():
    position = Position("barking | barking |", "kitten kitten tabby", expansions=["barking"])
    (moment,) = review(position.announce("barking"), effort=0)["explosions"]
    assert (moment["seat"], moment["after"]) == (1, 0)


def test_a_triple_that_the_stash_answers_is_not_called_a_pair():
    position = Position(
        "tower skip | tabby tabby tabby nope", "calico kitten", stash="defuse sphynx", triples=True
    )
    position.play("tower").draw().announce("tabby tabby tabby", target=0, want="skip").resolve(
        stolen="defuse"
    )
    *_, action = Timeline(position.referee, 0).actions()
    assert moments._verdict(action)[:2] == ("luck", "chance")


@pytest.mark.parametrize("says_when", [True, False])
def test_a_bot_that_forfeited_neither_wins_nor_is_blamed_for_the_moves_made_for_it(says_when):
    position = Position("future skip defuse |", "kitten tabby calico").play("future").draw().insert(0).draw()
    record = {**position.referee.record(), "forfeits": [0], **({"unchosen": [3, 4]} if says_when else {})}
    result = review_game(record, effort=EFFORT)
    assert (result["winner"], result["mistakes"], result["seats"][0]["choices"]) == (1, [], says_when)
    replayed = build_replay(record)
    assert replayed["events"][-1] == {"type": "win", "seat": 1, "forfeit": True}
    assert replayed["steps"][-1]["winner"] == 1
    for command in ("replay", "review"):
        told = run(command, record).stdout
        assert "P1 wins by forfeit" in told and "P0 failed" in told and "P0 wins" not in told


def test_only_the_end_of_a_very_long_game_is_reviewed(monkeypatch):
    record = bot_game(1, ["random"] * 3)
    length = len(record["moves"])
    monkeypatch.setattr(analysis, "_WHOLE_MOVES", length // 2)
    result = review_game(record, effort=0)
    first = result["chances"][0]["step"]
    assert length * 3 / 4 <= first < result["chances"][-1]["step"] == length
    assert sum(seat["choices"] for seat in result["seats"]) <= length - first
    assert f"starts at move {first + 1}" in run("review", record).stdout
