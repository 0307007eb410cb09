"""A table through Mosquitto beside a server's, with every device's traffic 100 ms late each way.

    python3 run.py python -m benchmarks.relay

Three guests each follow the link in a new browser, and press Join at once. Then draws are timed from a
guest's tap to the last of the four screens. Last, the four play as fast as the usual speed lets them, and
their messages are counted.
"""

import asyncio
import gzip
import tempfile
import threading
import time
from pathlib import Path
from statistics import median
from typing import Any

from tests.browser.chromium import chromium
from tests.browser.device import Device, play_until
from tests.browser.relay import ONLY_DRAWS, invite, onlooker
from tests.browser.static_site import SiteDevice
from tests.browser.tables import call, configure
from tests.support.mosquitto import Broker
from tests.support.server import running_server
from tests.support.site import served_site, site_with_relays

DELAY_SECONDS = 0.1
DRAWS = 12
PLAY_SECONDS = 30
WATCH = """() => {
    const log = document.querySelector('.log'), changes = {childList: true, subtree: true};
    window.shown = new Promise((done) => new MutationObserver(() => done(Date.now())).observe(log, changes));
    addEventListener('click', () => { window.tapped = Date.now(); }, {capture: true, once: true});
}"""


def delayed(port: int) -> int:
    """A port that leads to that one, late."""

    async def carry(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            while data := await reader.read(2**20):
                loop.call_later(DELAY_SECONDS, writer.write, data)
        except ConnectionError:
            pass
        loop.call_later(DELAY_SECONDS, writer.close)

    async def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        their_reader, their_writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(carry(reader, their_writer), carry(their_reader, writer))

    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    server = asyncio.run_coroutine_threadsafe(asyncio.start_server(accept, "127.0.0.1", 0), loop).result()
    return int(server.sockets[0].getsockname()[1])


def seconds_to_a_seat(guest: Any, link: str) -> float:
    began = time.perf_counter()
    guest.page.goto(link, wait_until="commit")
    guest.page.wait_for_function("() => document.querySelector('[data-action=join]')", polling=10)
    guest.page.evaluate("document.querySelector('[data-action=join]').click()")
    guest.page.wait_for_function("() => document.querySelector('.short-invite')", polling=10)
    return time.perf_counter() - began


def measure(name: str, link: str, players: list[Any]) -> tuple[float, float]:
    host, *guests = players
    configure(
        host, rules=ONLY_DRAWS | {"cards": ONLY_DRAWS["cards"] | {"defuse": 40, "tabby": 60}}, bot_seconds=0
    )
    seat = median(seconds_to_a_seat(guest, link) for guest in guests)
    host.press("start")
    waits: list[float] = []
    while len(waits) < DRAWS:
        host.page.wait_for_timeout(900)
        view = host.table()["view"]
        player = players[view["turn"]]
        for one in players:
            one.page.evaluate(WATCH)
        if player.step() and player is not host and view["phase"] == "turn":
            waits.append(max(one.page.evaluate("shown") for one in players) - player.page.evaluate("tapped"))
    print(f"{name}: {seat:.2f} s from the link to a seat, {median(waits):.0f} ms from a tap to every screen")
    return seat, median(waits)


def count_messages(broker: Any, host: Any, guests: list[Any], folder: Path) -> None:
    link = invite(host)
    for guest in guests:
        seconds_to_a_seat(guest, link)
    with onlooker(broker, link, folder) as (heard, _):
        call(host, "POST", f"/tables/{host.code}/start", token=host.token)
        ends = time.monotonic() + PLAY_SECONDS

        def step(player: Any) -> bool:
            """A card where one is lit, since each play opens a window."""
            if player.find("[data-action=play]:not([aria-disabled])").count():
                return bool(player.try_click("[data-action=play]"))
            if player.action("draw").count() and player.find(".lit button[aria-pressed=false]").count():
                player.try_click(".lit button[aria-pressed=false]")
                if player.find("[data-action=play]:not([aria-disabled])").count():
                    return True
            return bool(player.step())

        play_until(lambda: time.monotonic() > ends, [host, *guests], step)
    size = sum(len(one["hex"]) // 2 for one in heard) / PLAY_SECONDS / 1000
    print(f"{host.table()['seq']} moves: {len(heard) / PLAY_SECONDS:.1f} messages and {size:.0f} KB a second")


def main(folder: Path) -> None:
    with chromium() as browser:
        with running_server(folder / "games.db") as server:
            port, players = delayed(server.port), [Device(browser, server) for _ in range(4)]
            players[0].page.goto(f"http://127.0.0.1:{port}/")
            players[0].press("new-table")
            players[0].find(".lobby").wait_for()
            theirs = measure("a server", players[0].page.url, players)
            for player in players:
                player.context.close()
        with Broker(folder) as broker:
            site = site_with_relays(folder / "site", [f"ws://127.0.0.1:{delayed(broker.port)}"])
            with served_site(site) as files:
                url = files.url.replace(str(files.port), str(delayed(files.port)))
                players = [SiteDevice(browser, url, service_workers="block") for _ in range(4)]
                fetched: set[str] = set()
                players[1].context.on("request", lambda request: fetched.add(request.url.removeprefix(url)))
                ours = measure("the relay", invite(players[0]), players)
                print(f"ratios: {ours[0] / theirs[0]:.2f}× and {ours[1] / theirs[1]:.2f}×")
                paths = [site / (name or "index.html") for name in fetched if not name.startswith("blob:")]
                size = sum(len(gzip.compress(path.read_bytes())) for path in paths)
                print(f"a guest's download, to the middle of a game: {size / 1000:.0f} KB gzipped")
                for player in players:
                    player.context.close()
                host, *guests = (SiteDevice(browser, url, service_workers="block") for _ in players)
                count_messages(broker, host, guests, folder)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
