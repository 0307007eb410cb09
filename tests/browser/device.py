"""A phone or a computer in someone's hands: it does only what a player can do on the page."""

import json
import time

from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect

from gatitos.locales.words import Words
from tests.browser.chromium import HOST
from tests.browser.tables import call

PHONE = (360, 640)
WAY_BACK = "a.resume[href*='/t/']"
PATIENCE_MS = 20_000

expect.set_options(timeout=PATIENCE_MS)

# What a player in a hurry presses, best first.
STEPS = [
    *(f"[data-action={name}]" for name in ("target", "set", "these", "want", "give", "insert")),
    *(f"[data-action={name}]" for name in ("alter", "yes", "pass", "nobody", "uncover", "hide", "skip")),
    "[data-action=draw]",
    "[data-phase=give] .lit button[aria-pressed=false]",
]
NEXT_STEP = """steps => steps.map(step => step + ':not([aria-disabled])')
    .find(step => document.querySelector(step + ':not([aria-disabled] *, [data-settling])'))"""
UNSTEADY = "[data-settling], .tray[aria-disabled], .actions[aria-disabled], .steady[aria-disabled]"
# The page times the second tap, since a busy machine would stretch Playwright's two into separate ones.
TAP_AGAIN = """([x, y, ms]) => { window.tappedAgain = new Promise(done => {
    addEventListener('pointerup', () => setTimeout(() => {
        const tap = {bubbles: true, cancelable: true, clientX: x, clientY: y, detail: 1};
        const target = document.elementFromPoint(x, y);
        for (const type of ['pointerdown', 'pointerup', 'click']) {
            target.dispatchEvent(new PointerEvent(type, tap));
        }
        done();
    }, ms), {once: true, capture: true});
}) }"""


class Device:
    key_prefix = "gatitos."

    def __init__(
        self,
        browser,
        server,
        size=PHONE,
        language="en",
        theme="light",
        motion="reduce",
        locale_tag=None,
        **context,
    ):
        self.server = server
        self.words = Words(language)
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            locale=locale_tag or language,
            color_scheme=theme,
            reduced_motion=motion,
            **context,
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.errors = []
        self.open_page()

    @property
    def origin(self):
        return f"http://{HOST}:{self.server.port}"

    def open_page(self):
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_console)

    def _note_console(self, message):
        is_network = "Failed to load resource" in message.text or "WebSocket connection" in message.text
        if message.type == "error" and not is_network:
            self.errors.append(message.text)

    def visit(self, path="/"):
        self.page.goto(self.origin + path)
        return self

    def sit(self, code, *tokens, mode="online"):
        """Opens a table at seats that were taken over the API."""
        self.visit("/icon.svg")  # an open page would write the seats that it knows over these
        self.keep_seats({code: {"tokens": tokens, "mode": mode}})
        self.visit(f"/t/{code}")
        expect(self.find(".table, .lobby")).to_be_visible()
        return self

    def keep_seats(self, seats):
        if not self.page.url.startswith(self.origin):
            self.visit("/icon.svg")
        self.page.evaluate("seats => localStorage.setItem('gatitos.seats', seats)", json.dumps(seats))

    def host(self, name, action="new-table"):
        """Opens a table from the home page and returns its code."""
        self.visit().call_self(name)
        if action not in ("new-table", "play-bots"):
            self.press("friends")
        self.press(action)
        expect(self.find(".table, .lobby")).to_be_visible()
        return self.code

    def call_self(self, name):
        self.press("profile")
        self.field("profile.name").fill(name)
        self.press("done")
        return self

    def more(self):
        """Opens the home page's door to the history and the solo games, unless it is open."""
        self.action("more").wait_for()
        if not self.find(".door[open]").count():
            self.press("more")
        return self

    def options(self):
        self.press("options")
        return self

    def add_bot(self, level):
        self.press("add")
        self.press(f"add-{level}")

    def open_seat(self, name):
        self.action("seat").filter(has_text=name).click()
        return self

    def join(self, code, name):
        self.visit(f"/t/{code}").field("profile.name").fill(name)
        self.press("join")
        expect(self.action("join")).to_have_count(0)
        return self

    @property
    def code(self):
        return self.page.url.rsplit("/", 1)[1]

    @property
    def token(self):
        return self.stored("seats")[self.code]["tokens"][0]

    def stored(self, name):
        return self.page.evaluate("key => JSON.parse(localStorage.getItem(key))", self.key_prefix + name)

    def say(self, key, **arguments):
        return self.words.say(key, **arguments)

    def find(self, selector):
        return self.page.locator(selector)

    def action(self, name):
        return self.find(f"[data-action={name}]")

    def press(self, name):
        self.action(name).first.click()

    def tap_twice(self, control, gap_ms=120):
        """Two taps on one spot, whatever is there by the second."""
        control.click(trial=True)
        box = control.bounding_box()
        self.tap_twice_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, gap_ms)

    def tap_twice_at(self, x, y, gap_ms):
        self.page.evaluate(TAP_AGAIN, [x, y, gap_ms])
        self.page.mouse.click(x, y)
        self.page.evaluate("window.tappedAgain")

    def wait_until_steady(self):
        """A key, unlike Playwright's click, doesn't wait for its control to take presses."""
        expect(self.find(UNSTEADY)).to_have_count(0)

    def table(self):
        """As the server has it, for this device's seat."""
        return call(self.server, "GET", f"/tables/{self.code}", token=self.token)

    def button(self, key, **arguments):
        return self.page.get_by_role("button", name=self.say(key, **arguments), exact=True)

    def field(self, key):
        return self.page.get_by_label(self.say(key), exact=True)

    def card(self, card):
        return self.find(f".tray [data-card={card}] button")

    def play(self, card, how="play"):
        expect(self.find(f".lit[data-card={card}]")).to_be_visible()
        self.card(card).click()
        self.press(how)

    def menu(self, key):
        self.button("menu.menu").click()
        self.button(key).click()

    def hand(self):
        """The cards on the screen, with their counts."""
        expect(self.find("[data-anchor=hand]")).to_be_visible()
        stacks = self.find("[data-anchor=hand] li").evaluate_all(
            "all => all.map(li => [li.dataset.card, li.querySelector('.count')?.textContent.slice(1) ?? 1])"
        )
        return {card: int(count) for card, count in stacks}

    def expect_phase(self, phase):
        expect(self.find(".table")).to_have_attribute("data-phase", phase)

    @property
    def log(self):
        """A TV has only the one that is read aloud."""
        return self.find(".table-side .log, .tv [role=log]")

    def expect_logged(self, key, **arguments):
        expect(self.log).to_contain_text(self.say(key, **arguments))

    @property
    def game_is_over(self):
        return self.find("[data-phase=over]").count() > 0

    def next_step(self):
        return self.page.evaluate(NEXT_STEP, STEPS)

    def step(self):
        """Presses the most obvious button, if there is one."""
        step = self.next_step()
        return step is not None and self.try_click(step)

    def try_click(self, selector):
        try:
            self.find(selector).first.click(timeout=1000)
        except PlaywrightTimeout:
            return False  # the game moved on first
        return True


def play_until(done, devices, step=Device.step, seconds=150):
    deadline = time.monotonic() + seconds
    while not done():
        assert time.monotonic() < deadline, "the game has stalled"
        stepped = [step(device) for device in devices]
        if not any(stepped):
            devices[0].page.wait_for_timeout(40)


def play_to_the_end(*devices, step=Device.step):
    play_until(lambda: all(device.game_is_over for device in devices), devices, step)
