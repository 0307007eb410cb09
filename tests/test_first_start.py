"""The game starts at once, and the engine is compiled behind it. A script stands in for uv's build."""

import asyncio
import os
import subprocess
import sys
import time
import venv
from pathlib import Path

import pytest

import run
from gatitos.hosts.http import coming_engine
from gatitos.hosts.http.workers import Workers
from scripts.compile_engine import BUILD_FILES, Engine

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a script")

UV = f"""#!{sys.executable}
import os, pathlib, sys, time, zipfile
root = pathlib.Path(__file__).parent
with open(root / "builds", "a") as builds:
    print(os.getpid(), file=builds)
while (root / "slow").exists():
    time.sleep(0.05)
with zipfile.ZipFile(pathlib.Path(sys.argv[-1], "gatitos.whl"), "w") as wheel:
    wheel.writestr("gatitos/__init__.py", "")
    if (root / "failing").exists():
        sys.exit("cc: out of memory")
    wheel.writestr("gatitos/compiled.so", "fast")
"""
START = """import pathlib, sys, run
run.ROOT = pathlib.Path(sys.argv[1])
run.bring_engine("env", sys.argv[2:])
game = "import gatitos; print(gatitos.__file__, flush=True); input()"
run.hand_over(run.program("env", "python"), ["-c", game])
"""


@pytest.fixture
def root(tmp_path):
    for name in (*BUILD_FILES, *(f"src/gatitos/{one}" for one in ("__init__.py", "cli/a.py", "words.json"))):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    venv.create(tmp_path / "env", symlinks=True)
    (tmp_path / "uv").write_text(UV)
    (tmp_path / "uv").chmod(0o755)
    return tmp_path


@pytest.fixture
def start(root):
    started = []

    def start_one(*arguments, **variables):
        """Gives the running game, and whether it has the compiled engine."""
        usual = {"UV": str(root / "uv"), "CC": "sh", "GATITOS_INTERPRETED": ""}
        site = next(root.glob("env/lib/*/site-packages"))
        (site / "editable.pth").write_text(str(root / "src"))
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [sys.executable, "-c", START, root, *arguments]
        game = subprocess.Popen(command, cwd=run.ROOT, env=os.environ | usual | variables, text=True, **pipes)
        started.append(game)
        return game, Path(game.stdout.readline().strip()).with_name("compiled.so").exists()

    yield start_one
    for game in started:
        with game:
            game.kill()


def wait_until(is_so):
    deadline = time.monotonic() + 60
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def builds(root):
    return [int(line) for line in (root / "builds").read_text().split()] if (root / "builds").exists() else []


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout
    return state.strip()[:1] not in ("", "Z")


def test_two_starts_at_once_serve_first_and_end_with_one_whole_engine(root, start):
    (root / "slow").touch()
    assert [start()[1], start()[1]] == [False, False]
    wait_until(lambda: len(builds(root)) == 2)
    (root / "slow").unlink()
    wait_until(lambda: Engine(root).game.exists() and not list(root.glob(".venv-engine/workshop-*")))
    assert start()[1]
    assert len(builds(root)) == 2


def test_a_start_that_is_killed_ends_its_build_and_the_next_builds_afresh(root, start):
    (root / "slow").touch()
    game, _ = start()
    wait_until(lambda: builds(root))
    game.kill()
    wait_until(lambda: not is_running(builds(root)[0]))
    assert not Engine(root).libraries.exists()
    (root / "slow").unlink()
    assert start("simulate")[1]


def test_a_failed_build_says_why_and_the_command_runs_interpreted(root, start):
    (root / "failing").touch()
    game, is_compiled = start("simulate")
    assert not is_compiled
    assert "cc: out of memory" in game.communicate("\n")[1]
    assert list((root / ".venv-engine").iterdir()) == []


def test_with_no_compiler_it_says_so_and_serves(root, start):
    game, is_compiled = start(CC="no-such-compiler")
    assert "isn't compiled" in game.communicate("\n")[1]
    assert (is_compiled, builds(root)) == (False, [])


@pytest.mark.parametrize(("edited", "count"), [("words.json", 1), ("cli/a.py", 1), ("__init__.py", 2)])
def test_an_edit_is_served_and_only_one_that_the_engine_may_import_compiles_again(root, start, edited, count):
    start("simulate")
    (root / "src/gatitos" / edited).write_text("1")
    assert start("simulate")[1]
    assert (Engine(root).game / "gatitos" / edited).read_text() == "1"
    assert len(builds(root)) == count
    assert not start(GATITOS_INTERPRETED="1")[1]


async def test_workers_take_the_engine_up_and_finish_what_they_were_doing(tmp_path, monkeypatch):
    folder = tmp_path / "game"
    monkeypatch.setenv("GATITOS_COMING_ENGINE", str(folder))
    workers = Workers(2)
    try:
        before = await workers.run("Ana", os.getpid)
        thinking = asyncio.create_task(workers.run("Ana", time.sleep, 1))
        await asyncio.sleep(0.1)
        folder.mkdir()
        assert await workers.run("Luis", os.getpid) != before
        assert await thinking is None
        await asyncio.to_thread(wait_until, lambda: not is_running(before))
    finally:
        workers.close()


def test_a_review_waits_only_while_the_build_shows_life(root, monkeypatch):
    engine = Engine(root)
    monkeypatch.setenv("GATITOS_COMING_ENGINE", str(engine.game))
    assert not coming_engine.is_coming()
    engine.show_life()
    assert coming_engine.is_coming()
    os.utime(engine.game.with_suffix(".coming"), (0, 0))
    assert not coming_engine.is_coming()
