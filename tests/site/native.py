"""The worker's Python in this process, with a dictionary for IndexedDB."""

import asyncio
import json

from gatitos.hosts.browser.tab import Tab
from gatitos.hosts.browser.thinking import review_outcome, thought

QUICK = {"name": "Ana", "bot_seconds": 0, "nope_seconds": None}


class DeviceStorage:
    def __init__(self):
        self.entries = {}
        self.is_full = self.is_unreadable = False

    async def read(self, key):
        if self.is_unreadable:
            raise OSError
        return self.entries.get(key, {}).get("text", "")

    async def write(self, entries):
        entries = json.loads(entries)
        for entry in entries:
            there = self.entries.get(entry["key"])
            if there and entry["replaces"] not in (None, there["version"]):
                return "stale"
        if self.is_full:
            return "failed"
        self.entries |= {entry["key"]: entry for entry in entries}
        return "stored"

    def signal(self, text):
        """Lost, as any may be."""


class Page:
    site = "https://example.org/cats/"

    def __init__(self, storage, clock=None):
        self.storage = storage
        self.tab = Tab(self, clock)
        self.heard = asyncio.Queue()
        self._answer = None

    def post(self, text):
        message = json.loads(text)
        if message["kind"] == "answer":
            self._answer.set_result([message["status"], json.loads(message["body"] or "null")])
        else:
            self.heard.put_nowait(json.loads(message["text"]) if message["kind"] == "frame" else message)

    async def review(self, record, progress):
        return review_outcome(record, progress)

    def wake_thinker(self):
        return True

    async def think(self, task):
        return thought(task)

    def tell(self, kind, **more):
        self.tab.receive(json.dumps({"kind": kind, **more}))

    async def ask(self, method, route, token=None, body=None, language="en"):
        self._answer = asyncio.get_running_loop().create_future()
        message = {"kind": "request", "id": 0, "method": method, "route": route, "language": language}
        self.tab.receive(json.dumps(message | {"token": token}), json.dumps(body or {}).encode())
        return await self._answer

    async def deal(self, *bots, **settings):
        _, seat = await self.ask("POST", "/tables", body=QUICK | settings)
        route, token = f"/tables/{seat['code']}", seat["token"]
        for bot in bots:
            await self.ask("POST", f"{route}/seats", token, {"bot": bot})
        await self.ask("POST", f"{route}/start", token)
        return route, token

    async def my_turn(self, route, token):
        while True:
            _, table = await self.ask("GET", route, token)
            if table["status"] == "over" or table["view"]["legal"]:
                return table
            await asyncio.sleep(0.001)

    async def move(self, route, token, table=None):
        table = table or await self.my_turn(route, token)
        legal = table["view"]["legal"]
        move = next((move for move in legal if move["do"] in ("draw", "pass")), legal[0])
        return await self.ask("POST", f"{route}/moves", token, {"seq": table["seq"], "move": move})

    async def finish(self, route, token):
        """As `finish` in driver.js does."""
        while (table := await self.my_turn(route, token))["status"] != "over":
            await self.move(route, token, table)
        return (await self.ask("GET", f"/games/{table['game']}"))[1]

    async def close(self):
        await self.tab.app.close()
