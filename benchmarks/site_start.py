"""The static site's download, and the time from opening it to a dealt hand, beside bare Pyodide's start.

Chromium's own throttle spares workers, so for a quarter of the CPU all its processes are stopped three
quarters of the time. Files come over loopback. Give the number of runs as an argument, and to
compare with another build of the site instead, its folder.
"""

import gzip
import os
import signal
import statistics
import sys
import tarfile
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext

from gatitos.site.builder.downloads import PYODIDE, download
from gatitos.site.builder.folders import read_all
from tests.browser.chromium import chromium
from tests.support.site import built_site, served_site

PERIOD_SECONDS = 0.02
PATIENCE_MS = 60_000
BARE_PAGE = """<script>
new Worker("worker.js", {type: "module"}).onmessage = () => document.write("<p id=started>started")
</script>"""
BARE_WORKER = 'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage(0);'


def write_bare_pyodide(folder: Path) -> None:
    with tarfile.open(download() / PYODIDE) as archive:
        for member in archive:
            if content := archive.extractfile(member):
                (folder / Path(member.name).name).write_bytes(content.read())
    (folder / "index.html").write_text(BARE_PAGE)
    (folder / "worker.js").write_text(BARE_WORKER)


@contextmanager
def slowed(browser: Browser, share: float) -> Iterator[None]:
    session = browser.new_browser_cdp_session()
    pids = [process["id"] for process in session.send("SystemInfo.getProcessInfo")["processInfo"]]
    done = threading.Event()

    def alternate() -> None:
        while share < 1 and not done.is_set():
            for order, part in ((signal.SIGSTOP, 1 - share), (signal.SIGCONT, share)):
                for pid in pids:
                    with suppress(ProcessLookupError):
                        os.kill(pid, order)
                time.sleep(part * PERIOD_SECONDS)

    thread = threading.Thread(target=alternate)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def visit(browser: Browser, context: BrowserContext, url: str, share: float, is_game: bool) -> float:
    page = context.new_page()
    page.set_default_timeout(PATIENCE_MS)
    page.goto(url + "nothing")  # so that the page's process exists, to be slowed
    with slowed(browser, share):
        began = time.perf_counter()
        page.goto(url, wait_until="commit")
        if is_game:
            page.locator("[data-action=play-bots]").dispatch_event("click")
        shown = "[data-anchor=hand] li" if is_game else "#started"
        page.wait_for_function("shown => document.querySelector(shown)", arg=shown, polling=20)
        seconds = time.perf_counter() - began
    if is_game:
        page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    page.close()
    return seconds


def compare(browser: Browser, site: str, bare: str, share: float, runs: int, both_games: bool) -> None:
    """The two take turns, so that a busy machine slows both alike."""
    times: dict[tuple[str, str], list[float]] = {}
    for _ in range(runs):
        with browser.new_context() as ours, browser.new_context() as theirs:
            for which in ("first", "later"):
                for url, context in ((site, ours), (bare, theirs)):
                    seconds = visit(browser, context, url, share, is_game=both_games or url == site)
                    times.setdefault((which, url), []).append(seconds)
    for which in ("first", "later"):
        hand, start = (statistics.median(times[which, url]) for url in (site, bare))
        print(
            f"CPU {share:.0%}, {which} visit: {hand:.2f} s to a hand, {start:.2f} s for the baseline:"
            f" {hand / start:.2f}×",
            flush=True,
        )


def main(runs: int, other: Path | None) -> None:
    for built in filter(None, (built_site(), other)):
        files = read_all(built).values()
        plain, zipped = sum(map(len, files)), sum(min(len(data), len(gzip.compress(data))) for data in files)
        print(f"{built}: {zipped / 1e6:.2f} MB gzipped, {plain / 1e6:.2f} MB as it is")
    with tempfile.TemporaryDirectory() as folder:
        write_bare_pyodide(Path(folder))
        with served_site() as site, served_site(other or Path(folder)) as bare, chromium() as browser:
            for share in (1,) if other else (1, 0.25):
                compare(browser, site.url, bare.url, share, runs, other is not None)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 5, Path(sys.argv[2]) if sys.argv[2:] else None)
