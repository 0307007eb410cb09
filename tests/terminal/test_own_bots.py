"""A Python class and a Node program, in a terminal's game and at a real table."""

import asyncio
import json
import random
import re
import signal
from asyncio.subprocess import PIPE
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

from tests.support.client import Api, Seat, eventually, play_out
from tests.support.programs import find_program
from tests.support.server import running_server
from tests.support.terminal import COMMAND, environment, run

EXAMPLES = Path(__file__).parents[2] / "examples"
RULES = {
    "recipe": {"players": [2, 3], "deal": 2, "cards": {"kitten": [1, 2], "skip": 4, "nope": 2, "tabby": 4}}
}
IN_BACKGROUND = ["sh", "-c", 'trap "" INT HUP; exec "$@"', "sh"]  # as `nohup ... &` in a script leaves it
CHEAT = "class Bot:\n def choose(self, view): return dict(seat=view['seat'], do='play', cards=['attack'])"


@pytest.fixture(params=["python", "node"])
def bot(request):
    if request.param == "python":
        return f"{EXAMPLES}/careful.py:Careful"
    return f"exec:'{find_program('node')}' '{EXAMPLES}/careful.js'"


@asynccontextmanager
async def started(home, *arguments, through=()):
    process = await asyncio.create_subprocess_exec(
        *through, *COMMAND, *arguments, stdout=PIPE, stderr=PIPE, env=environment(home)
    )
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.communicate()


async def status_is(seat, status):
    return (await seat.get())["status"] == status


def test_a_person_plays_it_in_the_terminal_and_resumes(tmp_path, bot):
    first = run(tmp_path, "play", "--bots", f"{bot},thief", "--seed", 1)
    assert "areful (your bot)" in first.stdout and "--resume" in first.stdout
    last = run(tmp_path, "play", "--resume", typed="1\n" * 300)
    assert (last.returncode, last.stderr) == (0, "")
    (record,) = (json.loads(file.read_text()) for file in tmp_path.glob("**/games/*.json"))
    assert record["players"][1].lower() == "careful"
    assert any(move.get("seat") == 1 for move in record["moves"])


def test_a_game_outlasts_a_bot_that_fails_until_it_is_mended(tmp_path):
    file = tmp_path / "mine.py"
    file.write_text(CHEAT)
    failed = run(tmp_path, "play", "--bots", f"{file}:Bot", "--rules", json.dumps(RULES), typed="1\n" * 50)
    assert failed.returncode == 1 and "not one of its legal moves" in failed.stderr
    file.unlink()
    assert "doesn't exist" in run(tmp_path, "play", "--resume").stderr
    file.write_text("class Bot:\n    def choose(self, view):\n        return view['legal'][0]")
    assert run(tmp_path, "play", "--resume", typed="1\n" * 50).returncode == 0
    assert len(list(tmp_path.glob("**/games/*.json"))) == 1


@pytest.mark.slow
async def test_it_plays_game_after_game_across_a_restart_until_it_is_removed(tmp_path, session, bot):
    with running_server(tmp_path / "a.db") as server:
        ana = await Api(session, server.url).host(rules=RULES, bot_seconds=0, nope_seconds=None)
        async with started(tmp_path, "bot", f"{server.url}/t/{ana.code}", bot, "--name", "Robo") as process:
            assert b"Robo has a seat" in await process.stdout.readline()
            await ana.post("/start")
            await play_out([ana], random.Random(1), lambda: asyncio.sleep(0.05))
            assert b"wins" in await process.stdout.readline()
            server.kill()
            server.start()
            await eventually(lambda: is_here(ana))
            await ana.post("/next")
            await eventually(lambda: status_is(ana, "playing"))
            await play_out([ana], random.Random(2), lambda: asyncio.sleep(0.05))
            assert not (await ana.get("/record")).get("unchosen")
            await ana.call("DELETE", "/seats/1")
            assert await process.wait() == 0
            assert b"removed" in await process.stdout.read()


async def is_here(ana):
    try:
        return not (await ana.get())["players"][1]["away"]
    except OSError:
        return False


@pytest.mark.slow
async def test_it_gives_up_its_seat_when_it_is_stopped_or_fails(tmp_path, session):
    (tmp_path / "cheat.py").write_text(CHEAT)
    with running_server(tmp_path / "a.db") as server:
        ana = await Api(session, server.url).host(rules=RULES, bot_seconds=0, nope_seconds=None)
        link = f"{server.url}/t/{ana.code}"
        async with started(tmp_path, "bot", link, "hard", through=IN_BACKGROUND) as process:
            await process.stdout.readline()
            process.send_signal(signal.SIGHUP)
            await asyncio.sleep(0.5)
            assert len((await ana.get())["players"]) == 2
            process.send_signal(signal.SIGTERM)
            await asyncio.wait_for(process.wait(), 30)
        assert len((await ana.get())["players"]) == 1
        async with started(tmp_path, "bot", link, f"{tmp_path}/cheat.py:Bot") as process:
            await process.stdout.readline()
            while process.returncode is None:
                await ana.post("/start")
                await play_out([ana], random.Random(1), lambda: asyncio.sleep(0.05))
                if (await ana.get())["players"][1]["left"]:
                    await process.wait()
            assert process.returncode == 1 and b"not one of its legal moves" in await process.stderr.read()


@pytest.mark.slow
@pytest.mark.parametrize("flags", [[], ["--watch"]], ids=["play", "watch"])
async def test_one_command_opens_a_table_with_it(tmp_path, session, bot, flags):
    options = [
        "--bots",
        f"{bot},thief",
        "--rules",
        json.dumps(RULES),
        "--bot-seconds",
        "0",
        "--no-browser",
        *flags,
    ]
    async with started(tmp_path, "table", *options) as process:
        url, section, code = re.search(
            r"(http://127\S+)/(tv?)/(\w+)", (await process.stdout.readline()).decode()
        ).groups()
        assert section == ("tv" if flags else "t")
        if not flags:
            ana = await Seat(Api(session, url), code, None).join("Ana")
            await eventually(lambda: status_is(ana, "playing"))
            await play_out([ana], random.Random(1), lambda: asyncio.sleep(0.05))
        await process.stdout.readline()
        assert b"wins" in await process.stdout.readline()
        process.terminate()
        assert (await process.wait(), await process.stderr.read()) == (0, b"")


@pytest.mark.slow
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGHUP, None])
async def test_a_table_ends_with_its_bots_when_told_to_or_when_too_few_are_left(tmp_path, ending):
    body = (
        "1 / 0" if ending is None else f"open('{tmp_path}/pid', 'w').write(str(os.getpid())); time.sleep(999)"
    )
    (tmp_path / "mine.py").write_text(f"import os, time\nclass Bot:\n def choose(self, view): {body}")
    options = ["--watch", "--no-browser", "--bot-seconds", "0", "--move-seconds", "0"]
    async with started(tmp_path, "table", "--bots", f"{tmp_path}/mine.py:Bot,easy", *options) as process:
        if ending is None:
            assert (await process.wait(), b"Too few bots" in await process.stderr.read()) == (1, True)
            return
        await eventually(lambda: asyncio.to_thread((tmp_path / "pid").exists))
        process.send_signal(ending)
        assert await asyncio.wait_for(process.wait(), 30) == 0
        assert not Path("/proc", (tmp_path / "pid").read_text()).exists()
