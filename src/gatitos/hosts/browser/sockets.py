"""A socket of the page's."""

import asyncio

from gatitos.api.application import Application
from gatitos.api.conversation import Conversation
from gatitos.api.refusals import language_of
from gatitos.hosts.browser.browser import Browser
from gatitos.protocol.frames import ServerFrame
from gatitos.tables.model.table import to_json


class PageSocket(Conversation):
    def __init__(
        self, app: Application, browser: Browser, socket: int, code: str, address: str, language: str
    ) -> None:
        super().__init__(app, code, address, language_of(language))
        self._browser = browser
        self._socket = socket
        self.inbox: asyncio.Queue[str | None] = asyncio.Queue()  # None closes it

    def send(self, frame: ServerFrame) -> None:
        if not self._dismissed:
            self._browser.post(to_json({"kind": "frame", "socket": self._socket, "text": to_json(frame)}))

    def _hang_up(self, code: int) -> None:
        self._browser.post(to_json({"kind": "closed", "socket": self._socket, "code": code}))
        self.inbox.put_nowait(None)

    async def serve(self) -> None:
        try:
            while (text := await self.inbox.get()) is not None and not self._dismissed:
                await self._receive(text)
        finally:
            self._leave()
