"""Signals between nodes, over LISTEN and NOTIFY on a connection of their own.

NOTIFY takes a global lock at commit, so it is sent in batches, apart from the writes that it announces.
"""

import asyncio
import secrets
from collections import deque
from collections.abc import Callable
from contextlib import suppress

import asyncpg
from msgspec import json

from gatitos.storage.store import Signal

CHANNEL = "gatitos"
MAX_PAYLOAD = 7000  # PostgreSQL allows 8,000 bytes
MAX_WAITING = 50_000
RETRY_SECONDS = 0.25
TIMEOUT_SECONDS = 3
FAILURES = (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError)


class Signals:
    def __init__(self, url: str) -> None:
        self._url = url
        self._node = secrets.token_hex(4)
        self._waiting: deque[bytes] = deque(maxlen=MAX_WAITING)
        self._wanted = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    def start(self, receive: Callable[[Signal], None]) -> None:
        self._task = asyncio.create_task(self._stay_connected(receive))

    async def stop(self) -> None:
        if self._task is not None:
            self._task.cancel()
            with suppress(asyncio.CancelledError):
                await self._task

    def send(self, message: Signal) -> None:
        self._waiting.append(json.encode(message))
        self._wanted.set()

    async def _stay_connected(self, receive: Callable[[Signal], None]) -> None:
        def deliver(connection: object, process: int, channel: str, payload: object) -> None:
            node, *messages = json.decode(str(payload))
            if node != self._node:
                for message in messages:
                    receive(message)

        while True:
            with suppress(*FAILURES):
                connection = await asyncpg.connect(
                    self._url, timeout=TIMEOUT_SECONDS, command_timeout=TIMEOUT_SECONDS
                )
                try:
                    connection.add_termination_listener(lambda _: self._wanted.set())
                    await connection.add_listener(CHANNEL, deliver)
                    while not connection.is_closed():
                        await self._wanted.wait()
                        self._wanted.clear()
                        while self._waiting:
                            await connection.execute(
                                "SELECT pg_notify($1, $2)", CHANNEL, self._next_payload()
                            )
                finally:
                    connection.terminate()
            await asyncio.sleep(RETRY_SECONDS)

    def _next_payload(self) -> str:
        payload = b'["%s"' % self._node.encode()
        while self._waiting and len(payload) < MAX_PAYLOAD:
            payload += b"," + self._waiting.popleft()
        return payload.decode() + "]"
