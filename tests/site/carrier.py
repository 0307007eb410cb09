"""Stands in for aiohttp's session, and carries a test's requests and sockets to the browser's host."""

import asyncio
import json
from contextlib import asynccontextmanager
from itertools import count
from types import SimpleNamespace
from urllib.parse import quote

from aiohttp import WSMessage, WSMsgType

from tests.site.native import Page


class BusyTasks:
    """For the manual clock to wait on: a socket's task lasts as long as the socket."""

    def __init__(self, tasks):
        self._tasks = tasks

    def __sub__(self, sleepers):
        return {
            task for task in self._tasks - sleepers if getattr(task.get_coro(), "__name__", "") != "_serve"
        }


class TabSession(Page):
    def __init__(self, storage, clock):
        super().__init__(storage, clock)
        self._numbers = count()
        self._inboxes = {}
        self.busy_tasks = BusyTasks(self.tab.app.resources.tasks)

    def post(self, text):
        message = json.loads(text)
        self._inboxes[message.get("id", message.get("socket"))].put_nowait(message)

    def carry(self, message, body=b""):
        self.tab.receive(json.dumps(message), body)

    def _new_inbox(self):
        number = next(self._numbers)
        return number, self._inboxes.setdefault(number, asyncio.Queue())

    @asynccontextmanager
    async def request(self, method, url, headers, **options):
        number, inbox = self._new_inbox()
        message = {
            "kind": "request",
            "id": number,
            "method": method,
            "route": quote(url.removeprefix("/api"), safe="/?=&%"),
            "token": headers.get("Authorization", "").removeprefix("Bearer "),
            "language": headers.get("Accept-Language", ""),
        }
        body = b"" if options["json"] is None else json.dumps(options["json"]).encode()
        self.carry(message, options.get("data", body))
        answer = await inbox.get()

        async def read():
            return json.loads(answer["body"])

        yield SimpleNamespace(status=answer["status"], json=read)

    async def ws_connect(self, url):
        number, inbox = self._new_inbox()
        self.carry({"kind": "open", "socket": number, "code": url.split("/")[-2]})
        return TabSocket(self, number, inbox)


class TabSocket:
    def __init__(self, page, number, inbox):
        self._page, self._number, self._inbox = page, number, inbox
        self.close_code = None

    async def send_json(self, frame):
        await self.send_str(json.dumps(frame))

    async def send_str(self, text):
        self._page.carry({"kind": "send", "socket": self._number, "text": text})

    async def receive(self, timeout=None):
        message = await asyncio.wait_for(self._inbox.get(), timeout)
        self.close_code = message.get("code")
        return WSMessage(WSMsgType.TEXT if "text" in message else WSMsgType.CLOSE, message.get("text"), None)

    async def receive_json(self, timeout=None):
        return (await self.receive(timeout)).json()

    async def close(self):
        self._page.carry({"kind": "close", "socket": self._number})
