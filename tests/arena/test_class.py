"""A class's contest: a folder of bots, some of which are broken."""

import json
from pathlib import Path

import pytest

from gatitos import Game
from tests.arena.commands import refusal_of, result_of, run

BOT = "class Bot:\n    def choose(self, view):\n        return {}\n"
FIRST = BOT.format('view["legal"][0]')


def folder_of(**files):
    folder = Path("class, 3B")
    folder.mkdir()
    for name, source in files.items():
        (folder / f"{name}.py").write_text(source)
    return folder


def test_one_that_will_not_load_is_left_out_and_the_ranking_points_to_lost_games():
    folder = folder_of(
        ana=FIRST, luis=BOT.format("1 / 0"), marta=FIRST, typo="class Bot(:", quits="exit()", _help="("
    )
    (folder / "._ana.py").write_bytes(b"\0\5\x16\7")
    assert "--forfeit" in refusal_of("arena", "--bots", folder, "--games", 2)
    done = run("arena", "--bots", folder, "--games", 4, "--forfeit", "--records", "games", "--json")
    result = json.loads(done.stdout)
    assert result["left_out"] == ["quits", "typo"] and "SyntaxError" in done.stderr
    rows = {row["bot"]: row for row in result["ratings"]}
    assert {bot: row["forfeits"] for bot, row in rows.items()} == {"ana": 0, "luis": 8, "marta": 0}
    for bot, row in rows.items():
        lost = [
            json.loads(Path(line).read_text()) for line in Path(row["lost_games"]).read_text().splitlines()
        ]
        assert len(lost) == row["games"] - row["wins"] and row["move_seconds"] > 0
        for record in lost:
            seat = record["players"].index(bot)
            assert seat in record.get("forfeits", []) or Game.from_record(record).winner != seat
    shown = run("arena", "--bots", folder, "--games", 2, "--forfeit", "--records", "more").stdout
    assert all(part in shown for part in ("Forfeits", "ms a move", "quits and typo", "more/lost/luis.txt"))


@pytest.mark.slow
def test_a_class_of_forty_all_meet():
    folder = folder_of(**{f"pupil{number}": FIRST for number in range(40)})
    tiny = json.dumps({"recipe": {"players": [2, 2], "deal": 0, "cards": {"kitten": 1, "tabby": 1}}})
    result = result_of("arena", "--bots", folder, "--games", 2, "--rules", tiny, "--jobs", 1)
    assert (len(result["ratings"]), len(result["tables"]), result["games"]) == (40, 780, 1560)


def test_a_folder_may_stand_among_other_bots_and_so_may_a_character():
    Path("mine").mkdir()
    assert "holds no bot" in refusal_of("simulate", "--bots", "mine,thief")
    Path("mine/ana.py").write_text(FIRST)
    assert result_of("simulate", "--bots", "mine,thief", "--games", 3)["bots"] == ["ana", "thief"]
    assert sum(result_of("simulate", "--bots", "easy,thief", "--games", 3)["wins"]) == 3


def test_only_a_program_is_told_to_flush(class_bot, program_bot):
    for bot, is_told in [(class_bot("time.sleep(9)"), False), (program_bot("time.sleep(9)"), True)]:
        said = refusal_of("simulate", "--bots", f"{bot},random", "--move-seconds", 0.2, "--jobs", 1)
        assert "no answer within" in said and ("flush" in said) == is_told


def test_a_bot_that_hangs_is_given_up_and_a_file_s_name_breaks_no_other():
    folder = folder_of(
        statistics=BOT.format("__import__('time').sleep(99)"), flo=f"from statistics import mean\n{FIRST}"
    )
    done = run(
        "arena", "--bots", folder, "--games", 400, "--forfeit", "--move-seconds", 1, "--jobs", 1, "--json"
    )
    result = json.loads(done.stdout)
    assert result["left_out"] == [] and result["forfeits"]["statistics"] > 300
    assert "3 games in a row" in done.stderr
