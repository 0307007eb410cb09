import json

import pytest
from rich.cells import cell_len

from gatitos.locales.words import Words
from tests.engine.positions import Position
from tests.review.games import run


@pytest.fixture
def blunder():
    record = Position("future skip | ", "kitten tabby").play("future").draw().referee.record()
    return {**record, "players": ["Ana", "猫\x1b[2J" + "o" * 30]}


@pytest.mark.parametrize(
    ("lang", "advice"),
    [
        ("en", "Ana chose to draw. It was better to play Skip"),
        ("es", "Ana decidió robar. Era mejor jugar «Pasar»"),
    ],
)
def test_the_review_reads_in_a_terminal(blunder, lang, advice, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    result = run("review", blunder, lang=lang)
    assert (result.exit_code, result.stderr) == (0, "")
    assert " ".join(result.stdout.split()).count(advice) == 1
    assert (
        " ".join(result.stdout.lower().split()).count(Words(lang).say("review.at_move", move=3).lower()) == 5
    )  # numbered as in the replay: three headings, and two pointers to the mistake
    assert "█" in result.stdout and "\x1b" not in result.stdout
    assert max(map(cell_len, result.stdout.splitlines())) <= 80


def test_json_is_one_line_with_no_words_in_it(blunder):
    english, spanish = (run("review", blunder, "--json", lang=lang).stdout for lang in ("en", "es"))
    assert english == spanish and english.count("\n") == 1
    assert json.loads(english)["explosions"][0]["cause"] == "mistake"


def test_a_replay_says_that_a_play_stands_only_after_a_nope():
    position = Position("skip nope | skip nope", "tabby kitten")
    position.announce("skip").nope(1).nope(0).resolve().play("skip")
    assert run("replay", position.referee.record()).stdout.count("stands") == 1


def test_a_broken_record_is_refused_at_its_move(blunder):
    blunder["moves"].append({"seat": 0, "do": "draw"})
    result = run("review", blunder)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "Move 4" in result.stderr


def test_the_line_of_a_player_who_came_back_goes_on():
    position = Position("| zombie |", "kitten kitten tabby", expansions=["zombie"])
    position.draw().draw().move(1, "revive", target=0).insert(0).insert(2).draw().draw()
    lines = run("review", position.referee.record()).stdout.splitlines()
    row = next(line for line in lines if line.startswith("  P0  "))
    assert "x" in row and row[row.index("x") + 1 :].strip(" x")


@pytest.mark.parametrize("command", ["replay", "review"])
def test_a_leavers_win_that_passed_on_is_told_as_the_table_told_it(command):
    record = Position("| skip", "kitten tabby").draw().referee.record() | {"players": ["Ana", "Luis"]}
    told = run(command, record | {"passed_to": 0}).stdout
    assert "Ana wins by forfeit." in told and "Luis wins" not in told
    assert run(command, record | {"passed_to": 2}).exit_code != 0
