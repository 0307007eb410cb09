import json
import re
from datetime import date, timedelta

import pytest

from gatitos import Game
from gatitos.solo.puzzles import puzzle_for, standing
from tests.engine.positions import Position
from tests.solo.checker import check_puzzle
from tests.support import terminal


@pytest.mark.parametrize("offset", [*range(14), -4000, 40_000])
def test_exactly_one_first_move_forces_the_win(offset):
    check_puzzle(puzzle_for(date(2026, 12, 21) + timedelta(offset)))


def test_no_puzzle_comes_twice_in_two_years():
    starts = [str(puzzle_for(date(2027, 1, 1) + timedelta(day))["record"]["start"]) for day in range(730)]
    assert len({re.sub("tabby|calico|siamese|tuxedo|sphynx", "cat", start) for start in starts}) == 730


def test_the_command_prints_any_days_puzzle_and_refuses_what_is_no_day(tmp_path):
    done = terminal.run(tmp_path, "puzzle", "--day", "9999-12-31", "--json")
    assert json.loads(done.stdout) == puzzle_for(date.max)
    done = terminal.run(tmp_path, "puzzle", "--day", "2026-02-30")
    assert (done.returncode, "is not a day" in done.stderr) == (1, True)


def test_a_wrong_move_in_the_terminal_is_shown_to_lose(tmp_path):
    day = next(
        day
        for day in (date(2026, 12, 21) + timedelta(offset) for offset in range(30))
        if puzzle_for(day)["solution"]["do"] != "draw"
    )
    done = terminal.run(tmp_path, "puzzle", "--day", day, typed="1\n" * 20)
    rival = Game.from_record(puzzle_for(day)["record"]).players[1]
    assert done.returncode == 0
    assert f"{rival} wins" in done.stdout.partition("This is how you lose")[2]


@pytest.mark.parametrize(
    ("hands", "pile", "played"),
    [
        ("personal future skip | skip skip", "kitten", [["skip"]]),
        ("skip attack | skip attack attack", "kitten tabby", [["skip"], ["attack"]]),
    ],
)
def test_the_losing_line_holds_out_and_throws_nothing_away(hands, pile, played):
    lost = standing(Position(hands, pile).referee)
    assert not lost["winning"]
    assert sorted(e["cards"] for e in lost["line"] if e["type"] == "play" and e["seat"] == 0) == sorted(
        played
    )
