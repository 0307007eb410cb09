"""Three restless people and a TV. The seed fixes the deals and the steps, which a failure prints."""

import json
import sys
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import expect

from tests.browser.device import UNSTEADY, play_until
from tests.browser.tables import SHORT_GAME, call, gather
from tests.support.server import running_server

STEPS = 90
RULES = SHORT_GAME | {"edition": "modern"}
# What each control may send. A card sends something only at its second tap.
MEANS = {name: {name} for name in ("draw", "nope", "pass", "give", "insert")}
MEANS |= {name: {"play"} for name in ("play", "pair", "triple", "target", "set", "want")}
MEANS["card"] = {"play", "give", "nope"}
CONTROLS = """() => {
    const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
    const scope = dialog ?? document.querySelector('.dock, main');
    const all = [...(scope?.querySelectorAll('button:not([aria-disabled]), a:not([target])') ?? [])];
    return all.filter(one => one.checkVisibility()).map(one => {
        const {x, y, width, height} = one.getBoundingClientRect();
        const section = one.getAttribute('href')?.match(/^[/#]+(solo|tournament)/)?.[1];
        const other = one.closest('[data-card]') ? 'card' : section;
        const action = one.dataset.action ?? other;
        return {x: x + width / 2, y: y + height / 2, action};
    }).filter(({y}) => y > 0 && y < innerHeight);
}"""
# These lead to other tables, which other tests visit.
ELSEWHERE = ("play-bots", "new-table", "guide", "shared", "play-on", "hurry", "solo", "next-rung")
ELSEWHERE += ("quick-match", "tournament", "lesson", "rivals")
NO_CHANCE = "crypto.getRandomValues = array => array.fill(7); Math.random = () => 0.5"


@pytest.fixture
def server(seed, tmp_path):
    program = [sys.executable, "-m", "tests.support.seeded_server", str(seed)]
    with running_server(tmp_path / "gatitos.db", program=program, cwd=Path(__file__).parents[2]) as running:
        yield running


class Walker:
    def __init__(self, device, code, name):
        self.device, self.code, self.name = device, code, name
        self.dice = Random(0)
        self.page = device.page
        self.sent = []
        self.page.route("**/review", lambda route: route.fulfill(status=202, json={"progress": 0}))
        # Whether a browser's randomness arrives before the deal is a race.
        self.page.route("**/entropy", lambda route: route.fulfill(status=204))
        self.page.add_init_script(NO_CHANCE)
        self.page.on("websocket", lambda socket: socket.on("framesent", self._note))

    def _note(self, frame):
        if move := json.loads(frame).get("move"):
            self.sent.append(move)

    def look(self):
        """Waits until the table and this screen stand still, so that the machine's speed decides nothing."""
        sights = [None]

        def is_still():
            table = call(self.device.server, "GET", f"/tables/{self.code}")
            sights.append((table["seq"], table["status"], self.page.evaluate(CONTROLS)))
            return sights[-1] == sights[-2] and not self.device.find(f".loading, {UNSTEADY}").count()

        play_until(is_still, [self.device], lambda _: False)

    def tap(self, times=1):
        controls = [one for one in self.page.evaluate(CONTROLS) if one["action"] not in ELSEWHERE]
        if not controls:
            return
        control = self.dice.choice([one for one in controls if one["action"] in MEANS] * 3 + controls)
        before = len(self.sent)
        print("   ", control["action"])
        if times == 2:
            self.device.tap_twice_at(control["x"], control["y"], gap_ms=60)
        else:
            self.page.mouse.click(control["x"], control["y"])
        self.look()
        moves = [move for move in self.sent[before:] if move["do"] != "pass"]
        assert {move["do"] for move in moves} <= MEANS.get(control["action"], set()), (control, moves)
        assert control["action"] != "card" or all(len(move.get("cards", [])) < 2 for move in moves)

    def double_tap(self):
        self.tap(2)

    def reload(self):
        self.page.reload()

    def back(self):
        self.page.go_back()
        if not self.page.url.startswith(self.device.origin) or "icon" in self.page.url:
            self.open_invitation()

    def sleep(self):
        self.page.goto("about:blank")
        self.page.go_back()

    def go_home(self):
        self.device.visit()

    def open_invitation(self):
        self.device.visit(f"/t/{self.code}")

    def leave(self):
        self.open_invitation()
        expect(self.device.find(".table, .lobby")).to_be_visible()
        if self.device.find(".table").count() and self.code in (self.device.stored("seats") or {}):
            self.device.menu("menu.leave")
            self.device.press("leave")
            expect(self.device.action("play-bots")).to_be_visible()

    def head_on(self):
        """To the next game, by the page's own controls. Only someone who left uses the invitation."""
        device = self.device
        if device.action("play-bots").count() and self.code not in (device.stored("seats") or {}):
            return self.open_invitation()
        ways = [f"[data-action={name}]" for name in ("join", "close", "give", "cancel", "queue")]
        ways += [f"a[href='/t/{self.code}']", ":is(.replay, .narrow) a[href='/']"]
        ways += [f"[data-action={name}]" for name in ("rematch", "start-now", "find-players", "start")]
        way = next((way for way in ways if device.find(f"{way}:not([aria-disabled]):visible").count()), None)
        return device.try_click(f"{way}:visible") if way else device.step()


def take_a_shared_break(walkers, server, code):
    """Everyone sleeps for longer than the grace, under the TV's eye, and one looks at the home page."""
    tokens = [(one.device.stored("seats") or {}).get(code, {}).get("tokens") for one in walkers]
    tables = {held[0]: call(server, "GET", f"/tables/{code}", token=held[0]) for held in filter(None, tokens)}
    host = next((token for token, table in tables.items() if table["hosting"]), None)
    if host is None or any(player["left"] or player["bot"] for player in tables[host]["players"]):
        return
    for one in walkers:
        one.page.goto("about:blank")
    call(server, "PATCH", f"/tables/{code}", {"grace_seconds": 0.5, "bot_seconds": 60}, host)
    walkers[0].page.wait_for_timeout(600)
    seq = call(server, "GET", f"/tables/{code}")["seq"]
    call(server, "PATCH", f"/tables/{code}", {"bot_seconds": 0}, host)
    walkers[0].go_home()
    walkers[0].page.wait_for_timeout(700)
    assert call(server, "PATCH", f"/tables/{code}", {"grace_seconds": 3600}, host)["seq"] == seq
    for one in walkers:
        one.open_invitation()


@pytest.mark.parametrize("seed", [1, 2])
def test_no_screen_is_a_dead_end_and_no_move_is_unchosen(new_device, server, seed):
    dice, names = Random(seed), ["Ana", "Luis", "Marta"]
    code, tokens = gather(server, names, rules=RULES, nope_seconds=None, grace_seconds=3600)
    call(server, "POST", f"/tables/{code}/start", token=tokens[0])
    tv = new_device(size=(1280, 720)).visit(f"/tv/{code}")
    walkers = [Walker(new_device(), code, name) for name in names]
    for walker, token in zip(walkers, tokens, strict=True):
        walker.device.sit(code, token)
    deeds = {"tap": 12, "double_tap": 12, "head_on": 8, "reload": 1, "back": 1, "sleep": 1}
    deeds |= {"go_home": 1, "open_invitation": 1}
    seen = {}

    def watch():
        table = call(server, "GET", f"/tables/{code}")
        if table["game"]:
            seen[table["game"]] = table
        return table

    for step in range(STEPS):
        walker = dice.choice(walkers)
        deed = "leave" if step == STEPS * 2 // 3 else dice.choices(list(deeds), deeds.values())[0]
        # How many controls there are to pick from must not change what the later steps draw.
        walker.dice.seed(dice.random())
        print(step, walker.name, deed, walker.page.url, watch()["seq"])
        if step == STEPS // 5:
            take_a_shared_break(walkers, server, code)
        with suppress(PlaywrightError):  # a page that is still on its way
            walker.look()
            getattr(walker, deed)()
            walker.look()
        expect(walker.device.find("button:not([aria-disabled]):visible, a:visible").first).to_be_visible()
        assert "solo" not in walker.page.url
        watch()

    last = watch()["game"]

    def all_three_are_in_a_new_game():
        table = watch()
        dealt = table["game"] != last and table["status"] == "playing"
        return dealt and all(one.device.find("[data-anchor=hand]").count() for one in walkers)

    by_device = {walker.device: walker for walker in walkers}
    try:
        play_until(all_three_are_in_a_new_game, list(by_device), lambda one: by_device[one].head_on())
    finally:
        print(*(f"{one.name}: {one.device.find('body').inner_text()!r}" for one in walkers), sep="\n")
    expect(tv.find(".seat")).to_have_count(len(watch()["players"]))

    del seen[watch()["game"]]
    assert seen
    for game, table in seen.items():
        record = call(server, "GET", f"/games/{game}")["record"]
        stood_in = {record["moves"][number - 1]["seat"] for number in record.get("unchosen", [])}
        assert all(table["players"][seat]["left"] for seat in stood_in)
