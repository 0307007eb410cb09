"""`gatitos play` against bots."""

import json
import re
import shutil
import subprocess
from pathlib import Path
from random import Random

import pytest

from gatitos import Game, Rules
from gatitos.engine.state.seeds import commitment, game_seed
from gatitos.locales.words import Words
from gatitos.review.fairness import verify
from tests.support.terminal import environment, run, terminal

pytestmark = pytest.mark.slow

ONES = "1\n" * 1000
DUEL = ("play", "--bots", "easy", "--seed", "1")
QUICK = ("--bot-seconds", "0")
BOXES = ["imploding", "streaking", "barking", "zombie"]
EVERYTHING = json.dumps({"edition": "party", "expansions": BOXES, "five_different": True})


def records(home):
    return [json.loads(path.read_bytes()) for path in sorted(home.glob("gatitos/games/*"))]


def unfinished(home):
    return list(home.glob("gatitos/unfinished/*"))


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(
    ("rules", "rivals"), [("classic", 1), ("modern", 3), ("party+imploding", 2), (EVERYTHING, 9)]
)
def test_a_whole_game_reads_well_at_80_by_24(tmp_path, language, rules, rivals):
    dice, words = Random(language), Words(language)
    game = ("--rules", rules, "--bots", ",".join(["easy"] * rivals), "--seed", dice.randrange(99))
    with terminal(tmp_path, "play", "--lang", language, *QUICK, *game) as screen:
        turns = 0
        while count := screen.question():
            if screen.lines[screen.screen.cursor.y].startswith(words.say("terminal.ask.turn")):
                turns += 1
                assert screen.lines.count("─" * 80), "the table has scrolled out of sight"
            screen.type(dice.choice([1, dice.randint(1, count)]))
        assert screen.exit_status() == 0
    assert turns and "\x1b[1m" in screen.output
    shown = re.sub(r"\x1b\[[0-9;]*m", "", screen.output).splitlines()
    assert [line for line in shown if len(line) > 80 and "gatitos review" not in line] == []
    (record,) = records(tmp_path)
    assert Game.from_record(record).over
    assert record["rules"]["edition"] in rules


@pytest.mark.parametrize("flags", [(), ("--rules", EVERYTHING, "--lang", "es")])
def test_answering_1_through_a_pipe_finishes_a_game(tmp_path, flags):
    played = run(tmp_path, "play", "--bot-seconds", "60", *flags, typed=ONES, FORCE_COLOR="1")
    assert (played.returncode, played.stderr) == (0, "")
    assert "\x1b" not in played.stdout
    (path,) = tmp_path.glob("gatitos/games/*")
    assert f"gatitos review {path}" in played.stdout
    assert Game.from_record(records(tmp_path)[0]).over
    assert unfinished(tmp_path) == []


def test_a_now_card_is_offered_once_before_each_rivals_draw(tmp_path):
    rules = json.dumps({"cards": {"shuffle_now": 30}})
    played = run(tmp_path, "play", "--bots", "easy,easy", "--seed", "1", "--rules", rules, typed=ONES)
    after_offers = re.findall(r"Play in (\w+)'s turn\? .*\n(\w+ \w+)", played.stdout)
    assert after_offers and all(then == f"{name} draws" for name, then in after_offers)
    assert Game.from_record(records(tmp_path)[0]).over


def test_no_color_means_no_escape_codes_and_no_waiting(tmp_path):
    with terminal(tmp_path, *DUEL, "--bot-seconds", "60", NO_COLOR="1") as screen:
        while screen.question():
            screen.type(1)
        assert screen.exit_status() == 0
    assert "\x1b" not in screen.output


def test_the_record_proves_its_deal_unless_the_seed_was_chosen(tmp_path):
    run(tmp_path / "secret", "play", "--bots", "easy", typed=ONES)
    (record,) = records(tmp_path / "secret")
    secret = bytes.fromhex(record["fairness"]["secret"])
    assert (len(secret), commitment(secret)) == (32, record["fairness"]["commitment"])
    dealt = Game(record["players"], Rules(), seed=game_seed(secret, record["fairness"]["entropy"]))
    assert dealt.record()["start"] == record["start"]
    run(tmp_path, *DUEL, typed=ONES)
    assert "fairness" not in records(tmp_path)[0]


@pytest.mark.parametrize(("system", "flag"), [("en_GB.UTF-8", " --lang es"), ("es_ES.UTF-8", "")])
def test_the_commands_shown_keep_the_language(tmp_path, system, flag):
    spoken = {"LC_ALL": system, "LANGUAGE": ""}
    left = run(tmp_path, *DUEL, "--lang", "es", typed="1\n" * 3, **spoken)
    assert left.stdout.endswith(f"gatitos play --resume{flag}\n")
    finished = run(tmp_path, "play", "--resume", "--lang", "es", typed=ONES, **spoken)
    (path,) = tmp_path.glob("gatitos/games/*")
    assert finished.stdout.endswith(f"gatitos review {path}{flag}\n")


def test_leaving_and_resuming_gives_the_very_same_game(tmp_path):
    run(tmp_path / "whole", *DUEL, typed=ONES)
    left = run(tmp_path, *DUEL, typed="1\n" * 3)
    assert left.returncode == 0
    assert "gatitos play --resume" in left.stdout
    assert "unfinished game against Michi" in run(tmp_path, "play", typed="1\n1\n1\nq\n").stdout
    assert run(tmp_path, "play", "--resume", typed=ONES).returncode == 0
    assert records(tmp_path) == records(tmp_path / "whole") != []
    nothing_left = run(tmp_path, "play", "--resume")
    assert (nothing_left.returncode, "no unfinished game" in nothing_left.stderr) == (1, True)


def test_the_commands_that_it_shows_work_with_no_gatitos_on_the_path(tmp_path):
    home = tmp_path / "Ana's home"

    def obey(shown, typed=""):
        command = shown.splitlines()[-1]
        variables = environment(home, PATH=str(tmp_path))
        done = subprocess.run(command, shell=True, input=typed, env=variables, capture_output=True, text=True)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    left_out = ("skip", "future", "shuffle", "favor", "tabby", "calico", "siamese", "tuxedo", "sphynx")
    tiny = json.dumps({"deal": 1, "cards": dict.fromkeys(left_out, 0)})  # quick to review
    finished = obey(run(home, *DUEL, "--rules", tiny, PATH=str(tmp_path)).stdout, ONES)
    assert Words("en").say("review.chart") in obey(finished)


def test_a_new_game_keeps_an_unfinished_one_unless_it_is_thrown_away(tmp_path):
    run(tmp_path, *DUEL)
    (first,) = unfinished(tmp_path)
    run(tmp_path, *DUEL, typed=ONES)
    assert unfinished(tmp_path) == [first]
    run(tmp_path, "play", typed="2\n")
    assert len(unfinished(tmp_path)) == 1
    assert not first.exists()


@pytest.mark.parametrize("key", ["\x03", "\x04"], ids=["Ctrl-C", "Ctrl-D"])
def test_a_key_leaves_cleanly(tmp_path, key):
    with terminal(tmp_path, *DUEL, *QUICK) as screen:
        screen.question()
        screen.process.send(key)
        assert screen.exit_status() == 0
    assert "gatitos play --resume" in screen.text
    assert len(unfinished(tmp_path)) == 1


def test_a_game_put_away_by_the_first_release_is_resumed(tmp_path):
    saved = Path(__file__).with_name("released") / "unfinished.json"
    shutil.copytree(saved.parent, tmp_path / "gatitos" / "unfinished")
    assert run(tmp_path, "play", "--resume", typed=ONES).returncode == 0
    (record,), made = records(tmp_path), json.loads(saved.read_bytes())["moves"]
    assert record["moves"][: len(made)] == made != []
    assert verify(record).commitment == record["fairness"]["commitment"]


def test_a_broken_save_is_set_aside(tmp_path):
    run(tmp_path, *DUEL)
    (path,) = unfinished(tmp_path)
    path.write_text("{")
    played = run(tmp_path, "play", typed=ONES)
    assert (played.returncode, "set aside" in played.stdout) == (0, True)
    assert path.with_suffix(".broken").read_text() == "{"


def test_a_game_that_cannot_be_saved_is_still_played(tmp_path):
    (tmp_path / "gatitos").touch()
    played = run(tmp_path, "play", typed=ONES)
    assert (played.returncode, played.stderr) == (0, "")
    assert "Nothing can be saved" in played.stdout
    assert re.search("wins?!", played.stdout)


def test_a_terminal_without_unicode_gets_the_nearest_letters(tmp_path):
    played = run(tmp_path, *DUEL, "--lang", "es", typed="\udcff\n" + ONES, PYTHONIOENCODING="ascii")
    assert (played.returncode, played.stdout.isascii()) == (0, True)
    assert "Desactivacion" in played.stdout


@pytest.mark.parametrize(
    ("flags", "status", "message"),
    [
        (("--bots", "easy,tiger"), 1, "no bot called “tiger”"),
        (("--bots", "easy,easy,easy,easy,easy"), 1, "2 to 5 players, not 6"),
        (("--rules", '{"deal": 40}'), 1, "Too few cards"),
        (("--rules", "{edition: party}"), 1, "line 1, column 2"),
        (("K7MPQ",), 1, "isn't a table's link"),
        (("--resume", "--seed", "1"), 2, "--seed can't be used with --resume"),
    ],
)
def test_refusals(tmp_path, flags, status, message):
    refused = run(tmp_path, "play", *flags)
    assert (refused.returncode, refused.stdout) == (status, "")
    assert message in refused.stderr


def test_a_number_typed_twice_answers_one_question(tmp_path):
    with terminal(tmp_path, *DUEL, *QUICK) as screen:
        screen.answer("1\n1\nd")
        screen.wait_for("iscard pile")
        screen.answer("q")
        assert screen.exit_status() == 0
    (saved,) = unfinished(tmp_path)
    assert [move["do"] for move in json.loads(saved.read_bytes())["moves"] if move.get("seat") == 0] == [
        "draw"
    ]


def test_a_puzzle_says_why_it_has_no_hint(tmp_path):
    assert "A puzzle has no hints" in run(tmp_path, "puzzle", "--day", "2027-01-04", typed="h\n").stdout
