"""Frames on their way out. A table can't wait to send one, and a task for each socket would cost more."""

from collections.abc import Callable, Coroutine
from typing import Any

from aiohttp import WSMsgType, web


class Outbox:
    """One task sends all that a turn of the event loop has gathered. Its sockets must never wait to drain."""

    def __init__(self, in_background: Callable[[Coroutine[Any, Any, object]], None]) -> None:
        self._in_background = in_background
        self._waiting: list[tuple[web.WebSocketResponse, bytes]] = []

    def add(self, socket: web.WebSocketResponse, text: bytes) -> None:
        if not self._waiting:
            self._in_background(self._send())
        self._waiting.append((socket, text))

    async def _send(self) -> None:
        waiting, self._waiting = self._waiting, []
        for socket, text in waiting:
            try:
                await socket.send_frame(text, WSMsgType.TEXT)
            except ConnectionError:
                continue  # it closed meanwhile
