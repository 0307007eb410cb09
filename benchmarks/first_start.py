"""A fresh clone with empty caches, beside a release's: its first hand, its compile, and a p99 meanwhile.

    python3 run.py python -m benchmarks.first_start COMMIT

It clones HEAD, so commit first. The p99 is that of one person's moves against a bot, fifty a second.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import quantiles
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

ROOT = Path(__file__).parents[1]
ALONE_SECONDS = 20


def call(url: str, method: str = "GET", body: object = None, token: str = "") -> Any:
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
    with urlopen(Request(url, json.dumps(body or {}).encode(), headers, method=method)) as answer:
        return json.load(answer)


def deal(url: str) -> tuple[str, str]:
    seat = call(f"{url}/api/tables", "POST", {"name": "Ana", "bot_seconds": 0, "nope_seconds": None})
    table = f"{url}/api/tables/{seat['code']}"
    call(f"{table}/seats", "POST", {"bot": "easy"}, seat["token"])
    assert call(f"{table}/start", "POST", token=seat["token"])["view"]["hand"]
    return table, seat["token"]


def p99_while(url: str, goes_on: Callable[[], bool]) -> float:
    (table, token), waits = deal(url), []
    while goes_on():
        time.sleep(0.02)
        seen = call(table, token=token)
        if seen["status"] == "over":
            call(f"{table}/start", "POST", token=token)
        elif legal := seen["view"]["legal"]:
            began = time.perf_counter()
            try:
                call(f"{table}/moves", "POST", {"seq": seen["seq"], "move": legal[0]}, token)
            except HTTPError as refusal:  # the bot was first
                refusal.close()
            waits.append(time.perf_counter() - began)
    return 1000 * quantiles(waits, n=100)[-1]


@contextmanager
def first_start(commit: str, **variables: str) -> Iterator[tuple[Path, str, float]]:
    """Gives the clone, its server's address, and the seconds to a hand."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        clone = Path(temporary, "clone")
        subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, clone], check=True)
        subprocess.run(["git", "checkout", "--quiet", commit], cwd=clone, check=True)
        environment = {name: value for name, value in os.environ.items() if name != "UV"} | variables
        environment |= {"UV_CACHE_DIR": f"{temporary}/uv", "PIP_CACHE_DIR": f"{temporary}/pip"}
        python = Path(sys.base_prefix, "bin/python3")
        flags = ["--no-browser", "--host=127.0.0.1", "--port=0", f"--db={temporary}/games.db", "--lang=en"]
        began = time.perf_counter()
        with subprocess.Popen(
            [python, "run.py", "serve", *flags, "--log-level=error"],
            cwd=clone,
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        ) as server:
            try:
                assert server.stdout is not None
                url = next(
                    found[0] for line in server.stdout if (found := re.search(r"http://\S+:\d+", line))
                )
                deal(url)
                yield clone, url, time.perf_counter() - began
            finally:
                server.terminate()


def compile_seconds(clone: Path) -> float:
    shutil.rmtree(clone / "build", ignore_errors=True)
    shutil.rmtree(clone / ".mypy_cache", ignore_errors=True)
    began = time.perf_counter()
    subprocess.run(
        [clone / ".venv-uv/bin/uv", "build", "--wheel"], cwd=clone, check=True, capture_output=True
    )
    return time.perf_counter() - began


def main(release: str) -> None:
    head = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=ROOT, text=True).strip()
    with first_start(head, GATITOS_INTERPRETED="1") as (clone, _, seconds):
        print(
            f"compiling nothing: {seconds:.1f} s to a hand; the compile, {compile_seconds(clone):.0f} s",
            flush=True,
        )
    with first_start(head) as (clone, url, seconds):
        began = time.monotonic()
        during = p99_while(url, lambda: any(clone.glob(".venv-engine/*.coming")))
        ended = time.monotonic()
        assert any(clone.glob(".venv-engine/game-*/gatitos/compiled*"))
        alone = p99_while(url, lambda: time.monotonic() < ended + ALONE_SECONDS)
        print(f"HEAD: {seconds:.1f} s to a hand, and compiled {ended - began:.0f} s later")
        print(f"  p99 of a move: {during:.1f} ms while it compiles, {alone:.1f} ms after", flush=True)
    with first_start(release) as (clone, _, seconds):
        print(f"{release}: {seconds:.1f} s to a hand; the compile, {compile_seconds(clone):.0f} s")


if __name__ == "__main__":
    main(sys.argv[1])
