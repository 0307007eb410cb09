"""The example that opens docs/api.md, run against a real server."""

import json
import re
from pathlib import Path

import pytest

from tests.support.server import running_server

pytestmark = pytest.mark.slow

PAGE = (Path(__file__).parents[2] / "docs/api.md").read_text(encoding="utf-8")
EXAMPLE = PAGE.split("\n## ")[1]
ADDRESS = "http://127.0.0.1:8642"
# These depend on the table's code and on the deal, so only their types can match the page.
RANDOM_KEYS = {"code", "token", "seq", "turn", "hand", "legal"}


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", EXAMPLE, re.DOTALL)


def assert_shortens(shown, real):
    for key, value in shown.items():
        assert type(real[key]) is type(value), key
        if isinstance(value, dict):
            assert_shortens(value, real[key])
        elif key not in RANDOM_KEYS:
            assert real[key] == value, key


def test_the_example_makes_a_move_and_gets_the_answers_shown(tmp_path, capsys):
    program = "\n".join(blocks("python"))
    assert ADDRESS in program
    names = {}
    with running_server(tmp_path / "gatitos.db") as server:
        exec(program.replace(ADDRESS, server.url), names)

    answers = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    for shown, real in zip(blocks("json"), answers, strict=True):
        assert_shortens(json.loads(shown), real)

    _, _, started, moved = answers
    assert [player["bot"] for player in moved["players"]] == [None, "normal"]
    assert moved["seq"] > started["seq"]
    # If the bot goes first, Ana's first move may be to let its card stand.
    seat, event = {"draw": (0, "draw"), "pass": (1, "resolve")}[names["move"]["do"]]
    assert any((each["seat"], each["type"]) == (seat, event) for each in moved["view"]["events"])
