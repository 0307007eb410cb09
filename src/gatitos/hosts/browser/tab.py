"""One tab's API: the page's messages in, as `web/src/worker/messages.ts` has them."""

from typing import Any
from urllib.parse import parse_qsl

from msgspec import json

from gatitos.api.application import Application
from gatitos.api.config import Config, Limits
from gatitos.api.routes import dispatch
from gatitos.api.routing import Request
from gatitos.engine.errors import GatitosError
from gatitos.hosts.browser.browser import Browser
from gatitos.hosts.browser.caller import OWNER, PageCaller
from gatitos.hosts.browser.sockets import PageSocket
from gatitos.hosts.browser.store import DeviceStore
from gatitos.hosts.browser.thinking import OnTheSpot, WorkerReviewer, WorkerThinker
from gatitos.tables.live.clock import Clock
from gatitos.tables.model.table import to_json

PLENTY = 10**6
RETRY_SECONDS = 2
CUT_OFF_SECONDS = 1.5  # a hidden page may say so only once a second
# The page limits its guests' calls itself.
LIMITS = Limits(
    new_tables_per_hour=PLENTY,
    moves_per_second=PLENTY,
    reviews_per_address=Limits.queued_reviews,
)


class Tab:
    def __init__(self, browser: Browser, clock: Clock | None = None) -> None:
        clock = clock or Clock()
        config = Config(db="", limits=LIMITS)
        self.store = DeviceStore(browser.storage, clock)
        self.app = Application(
            config,
            self.store,
            clock,
            WorkerThinker(browser),
            OnTheSpot(),
            WorkerReviewer(browser),
            frozenset(),
        )
        self._browser = browser
        self._sockets: dict[int, PageSocket] = {}

    async def open(self) -> None:
        await self.app.open()
        self.app.resources.in_background(self._keep_saving())

    async def _keep_saving(self) -> None:
        clock = self.app.resources.clock
        while True:
            await clock.sleep_until(clock.now() + RETRY_SECONDS)
            await self.store.save_the_rest()

    def receive(self, text: str, body: Any = b"") -> None:
        """A request's body comes beside it, as Python's bytes or the browser's."""
        message = json.decode(text)
        kind = message["kind"]
        if kind == "request":
            data = body if isinstance(body, bytes) else body.to_bytes()
            self.app.resources.in_background(self._answer(message, data))
        elif kind == "open":
            number, language = message["socket"], message.get("language", "")
            code, address = message["code"], message.get("guest", OWNER)
            self._sockets[number] = PageSocket(self.app, self._browser, number, code, address, language)
            self.app.resources.in_background(self._serve(number))
        elif kind == "cut_off":
            self.app.resources.unheard_until[message["code"]] = (
                self.app.resources.clock.now() + CUT_OFF_SECONDS
            )
        elif socket := self._sockets.get(message["socket"]):
            socket.inbox.put_nowait(message["text"] if kind == "send" else None)

    async def _answer(self, message: dict[str, Any], body: bytes) -> None:
        async def read(limit: int) -> bytes:
            if len(body) > limit:
                raise GatitosError("body_too_large", limit=limit // 1024)
            return body

        token, guest = message.get("token") or None, message.get("guest")
        caller = PageCaller(self.app, self._browser.site, token, message["language"], guest)
        path, _, query = message["route"].partition("?")
        answer = await dispatch(
            caller, Request(message["method"], "/api" + path, dict(parse_qsl(query)), read)
        )
        text = answer.body.decode()
        self._browser.post(
            to_json({"kind": "answer", "id": message["id"], "status": answer.status, "body": text})
        )

    async def _serve(self, number: int) -> None:
        try:
            await self._sockets[number].serve()
        finally:
            del self._sockets[number]
