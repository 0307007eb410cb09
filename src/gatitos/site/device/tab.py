"""One tab's API: the page's messages in, as `web/src/worker/messages.ts` has them."""

from typing import Any

from msgspec import json

from gatitos.server.api.service import Service
from gatitos.server.config import Config, Limits
from gatitos.site.device.browser import Browser
from gatitos.site.device.requests import PageRequest
from gatitos.site.device.sockets import PageSocket
from gatitos.site.device.store import DeviceStore
from gatitos.site.device.thinking import OnTheSpot, WorkerReviewer
from gatitos.tables.live.clock import Clock
from gatitos.tables.model.table import to_json

PLENTY = 10**6
RESHELVE_SECONDS = 2
# There is no stranger to keep out.
LIMITS = Limits(
    new_tables_per_hour=PLENTY,
    wrong_codes_per_minute=PLENTY,
    moves_per_second=PLENTY,
    replays_per_minute=PLENTY,
    reviews_per_address=Limits.queued_reviews,
)


class Tab:
    def __init__(self, browser: Browser, clock: Clock | None = None) -> None:
        clock = clock or Clock()
        config = Config(db="", limits=LIMITS)
        self.store = DeviceStore(browser.shelf, clock)
        self.node = Service(config, self.store, clock, OnTheSpot(), OnTheSpot(), WorkerReviewer(browser))
        self._browser = browser
        self._sockets: dict[int, PageSocket] = {}

    async def open(self) -> None:
        await self.node.hall.open()
        self.node.services.in_background(self._keep_shelving())

    async def _keep_shelving(self) -> None:
        clock = self.node.services.clock
        while True:
            await clock.sleep_until(clock.now() + RESHELVE_SECONDS)
            await self.store.shelve_the_rest()

    def receive(self, text: str, body: Any = b"") -> None:
        """A request's body comes beside it, as Python's bytes or the browser's."""
        message = json.decode(text)
        kind = message["kind"]
        if kind == "request":
            data = body if isinstance(body, bytes) else body.to_bytes()
            self.node.services.in_background(self._answer(message, data))
        elif kind == "open":
            number, language = message["socket"], message.get("language", "")
            self._sockets[number] = PageSocket(self.node, self._browser, number, message["code"], language)
            self.node.services.in_background(self._serve(number))
        elif socket := self._sockets.get(message["socket"]):
            socket.inbox.put_nowait(message["text"] if kind == "send" else None)

    async def _answer(self, message: dict[str, Any], body: bytes) -> None:
        request = PageRequest(self.node, self._browser.site, message.get("token") or None, body)
        answer = await request.answer(message["method"], "/api" + message["route"], message["language"])
        text = answer.body.decode()
        self._browser.post(
            to_json({"kind": "answer", "id": message["id"], "status": answer.status, "body": text})
        )

    async def _serve(self, number: int) -> None:
        try:
            await self._sockets[number].serve()
        finally:
            del self._sockets[number]
