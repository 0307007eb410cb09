"""Inviting, joining and listening in on the static site, for tests and a benchmark."""

import json
import subprocess
import threading
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.static_site import START_MS
from tests.browser.tables import TINY_GAME
from tests.support.mosquitto import node_command

ONLY_DRAWS = {"deal": 1, "cards": TINY_GAME["cards"] | {"defuse": 3, "tabby": 7}}


def invite(host):
    host.visit().call_self("Anastasia").press("new-table")
    host.action("invite").click(timeout=START_MS)
    link = host.field("invite.link").input_value()
    host.press("close")
    return link


def join(guest, link, name):
    guest.page.goto(link)
    guest.field("profile.name").fill(name)
    guest.press("join")
    expect(guest.action("join")).to_have_count(0)
    return guest


@contextmanager
def onlooker(broker, link, folder):
    """Gives what it has read so far, and a way to set it meddling."""
    command = [*node_command("onlooker", folder), broker.url, link.rsplit("/", 1)[1]]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as process:
        assert json.loads(process.stdout.readline()) == {"ready": True}
        heard = []
        reading = threading.Thread(target=lambda: heard.extend(map(json.loads, process.stdout)))
        reading.start()
        try:
            yield heard, lambda: process.stdin.write(b"meddle\n")
        finally:
            process.kill()
            reading.join()
