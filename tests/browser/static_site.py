"""A device at the static site, which is its own server."""

import json
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from gatitos.locales.words import Words
from tests.browser.device import Device

START_MS = 90_000  # Python's start in a browser, on a busy machine
# As another tab's write would be announced.
STORE = """([key, value]) => {
    value === null ? localStorage.removeItem(key) : localStorage.setItem(key, JSON.stringify(value));
    dispatchEvent(new StorageEvent('storage', {key}));
}"""


class SiteDevice(Device):
    def __init__(self, browser, url, **options):
        self.url = url
        self.key_prefix = f"gatitos{urlsplit(url).path}."
        super().__init__(browser, self, **options)

    @property
    def origin(self):
        return f"{self.url}#"

    def open_page(self):
        super().open_page()
        self.page.add_init_script(path=Path(__file__).with_name("worker_calls.js"))

    @property
    def code(self):
        """An invitation may follow it."""
        return self.page.url.split("#/")[1].split("/")[1]

    def call(self, method, route, body, token):
        question = {"method": method, "route": route, "token": token, "body": body}
        sent = {name: value for name, value in question.items() if value is not None}
        answer = self.page.evaluate("question => callWorker(question)", sent)
        assert answer["status"] < 300, answer["body"]
        return answer["body"]

    def visit(self, path="/"):
        """The runtime stays up, since only the address's `#` changes."""
        if self.page.url.startswith(self.url):
            self.page.goto(self.origin + "/")
            expect(self.find(".home")).to_be_visible()
        return super().visit(path)

    def keep_seats(self, seats):
        self.store("seats", seats)

    def store(self, name, value):
        self.page.evaluate(STORE, [self.key_prefix + name, value])

    def wait_until_kept(self):
        expect(self.find("[data-offline=kept]")).to_be_visible(timeout=START_MS)
        return self

    def start_afresh(self, language="en", motion="reduce"):
        """As a new visitor's, but for the runtime."""
        self.visit()
        for name in (
            "seats",
            "games",
            "profile",
            "hosting",
            "draft",
            "ladder",
            "puzzles",
            "speed",
            "decks",
            "quick",
        ):
            self.store(name, None)
        self.store("language", language)
        self.words = Words(language)
        self.page.emulate_media(reduced_motion=motion)
        self.errors.clear()
        return self


def publish_new_version(folder):
    """As a new release would: another version, and scripts of other names, which say that they are new."""
    changes = {json.loads((folder / "site.json").read_text())["version"]: "new"}
    for script in list(folder.glob("assets/*.js")):
        changes[script.name] = f"{script.stem}-new.js"
        script.with_name(changes[script.name]).write_bytes(b"self.isNew = true;" + script.read_bytes())
        script.unlink()
    for file in (*folder.glob("assets/*.js"), folder / "index.html", folder / "site.json", folder / "sw.js"):
        text = file.read_text(encoding="utf-8")
        for before, after in changes.items():
            text = text.replace(before, after)
        file.write_text(text, encoding="utf-8")
