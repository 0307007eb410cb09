"""One open WebSocket."""

import asyncio

import msgspec
from aiohttp import WSMsgType, web

from gatitos.api.conversation import Conversation
from gatitos.api.refusals import language_of
from gatitos.engine.errors import MalformedError
from gatitos.hosts.http.callers import caller_address
from gatitos.hosts.http.state import APP, OUTBOX
from gatitos.protocol.frames import ServerFrame

MAX_UNREAD = 256 * 1024
HELLO_SECONDS = 10

_encode = msgspec.json.Encoder().encode


class Connection(Conversation):
    def __init__(
        self, request: web.Request, socket: web.WebSocketResponse, transport: asyncio.Transport
    ) -> None:
        language = language_of(request.headers.get("Accept-Language", ""))
        super().__init__(request.app[APP], request.match_info["code"], caller_address(request), language)
        self._outbox = request.app[OUTBOX]
        self._socket = socket
        self._transport = transport

    def send(self, frame: ServerFrame) -> None:
        """A slow reader is dropped, so that it holds up nobody."""
        transport = self._transport
        if self._dismissed or self._socket.closed or transport.is_closing():
            return
        if transport.get_write_buffer_size() > MAX_UNREAD:
            self._app.resources.counts["slow_readers"] += 1
            transport.abort()
            return
        self._outbox.add(self._socket, _encode(frame))

    def _hang_up(self, code: int) -> None:
        self._app.resources.in_background(self._socket.close(code=code, drain=False))

    async def serve(self) -> None:
        impatience = asyncio.get_running_loop().call_later(HELLO_SECONDS, self._expect_hello)
        try:
            async for message in self._socket:
                if message.type not in (WSMsgType.TEXT, WSMsgType.BINARY) or self._transport.is_closing():
                    break
                if not self._dismissed:
                    await self._receive(message.data)
        finally:
            impatience.cancel()
            self._leave()

    def _expect_hello(self) -> None:
        if self._room is None:
            self.dismiss(MalformedError("hello_first"))
