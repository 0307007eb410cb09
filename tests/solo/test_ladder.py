import pytest

from benchmarks.solo import play
from gatitos import Rules
from gatitos.bots import make_bot
from gatitos.bots.rivals import RIVALS
from gatitos.engine.referee import Referee
from gatitos.engine.state.chance import FastChance
from gatitos.engine.state.kinds import NUMBERS
from gatitos.locales.words import catalogue
from gatitos.solo.ladder import GOALS, describe_ladder, result, rungs
from tests.engine.positions import Position
from tests.engine.random_games import random_deal, random_moves

PILE = "tabby " * 20 + "kitten kitten"


@pytest.mark.parametrize("rung", rungs().values(), ids=list(rungs()))
def test_each_rung_has_its_words_a_new_deal_each_time_and_an_end(rung):
    assert {f"rung.{rung.id}.name", f"rung.{rung.id}.about", f"goal.{rung.goal}"} <= set(catalogue("es"))
    start = rung.start(FastChance(1))
    assert start != rung.start(FastChance(2))
    levels = ["normal"] * (len(rung.rivals) + 1)
    referee = play(Referee(Rules.from_dict(rung.rules), levels, start), levels, 1)
    assert result(rung, referee)["won"] == (referee.winner == 0)


def test_the_odd_decks_are_as_they_are_called():
    assert len(rungs()["eight"].start(FastChance(1))["deck"]) == 8
    bare = rungs()["no_defuse"].start(FastChance(1))
    assert "defuse" not in sum(bare["hands"], bare["deck"])


def test_the_ladder_brings_in_every_card_a_few_at_a_time():
    news = [rung["new_cards"] for rung in describe_ladder()]
    assert sorted(card for cards in news for card in cards) == sorted(set(NUMBERS) - {"imploding_up"})
    assert max(map(len, news[1:])) <= 4


def test_goals_count_what_they_say():
    game = Position("future defuse |", "kitten tabby").play("future").draw().insert(0).draw().referee
    assert [goal for goal, is_met in GOALS.items() if is_met(game)] == ["trap", "no_nopes", "no_steals"]


def test_a_peek_that_was_noped_was_still_played():
    game = Position("future | nope", "tabby kitten").announce("future").nope(1).resolve().draw().draw()
    assert not GOALS["no_peeking"](game.referee)


@pytest.mark.parametrize(
    ("rival", "position", "seat", "habit"),
    [
        ("coward", Position("skip defuse | |", PILE), 0, {"cards": ["skip"]}),
        ("daredevil", Position("skip | |", "tabby tabby kitten kitten"), 0, {"do": "draw"}),
        ("snoop", Position("future defuse | |", PILE), 0, {"cards": ["future"]}),
        ("shuffler", Position("shuffle defuse | |", PILE), 0, {"cards": ["shuffle"]}),
        ("topper", Position("defuse | |", "kitten " + PILE).draw(), 0, {"position": 0}),
        ("digger", Position("defuse | |", "kitten " + PILE).draw(), 0, {"position": 22}),
        ("naysayer", Position("future | nope |", PILE).announce("future"), 1, {"do": "nope"}),
        ("thief", Position("skip skip | nope |", PILE, any_pairs=True), 0, {"cards": ["skip", "skip"]}),
        ("hoarder", Position("favor | nope |", PILE), 0, {"do": "draw"}),
        (
            "grudge",
            Position("favor nope nope | favor tabby | skip", PILE)
            .play("favor", target=1)
            .give(1, "tabby")
            .draw(),
            1,
            {"target": 0},
        ),
    ],
)
def test_each_rival_has_a_habit_that_normal_lacks(rival, position, seat, habit):
    def shows_it(level):
        return all(
            habit.items() <= make_bot(level, seed).choose(position.view(seat)).items() for seed in range(10)
        )

    assert (shows_it(rival), shows_it("normal")) == (True, False)


@pytest.mark.parametrize("seed", [2, 15, 31])
def test_rivals_move_legally_with_every_box(seed):
    referee = random_deal(seed)
    for number, _ in enumerate(random_moves(referee, seed)):
        for seat in referee.waiting()[:1]:
            view = referee.view(seat)
            assert make_bot(list(RIVALS)[number % len(RIVALS)], seed).choose(view) in view["legal"]


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_page_calls_each_rival_what_its_seat_does(language):
    assert all(catalogue(language)[f"rival.{rival}.name"] == habits.name for rival, habits in RIVALS.items())
