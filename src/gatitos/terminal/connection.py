"""A seat at a served table: its link, its token, its requests, and a socket that comes back."""

import asyncio
import json
import re
import time
from collections.abc import AsyncGenerator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote

import aiohttp

from gatitos.engine.errors import GatitosError, excerpt
from gatitos.locales.printable import printable
from gatitos.tables.keys import tidy_code
from gatitos.tables.live.audience import FINAL_REFUSALS
from gatitos.tournaments.state import CODE_LENGTH as TOURNAMENT_CODE_LENGTH

DROPPED = {"type": "dropped"}  # a frame of our own

# Chat apps add to a link, and people paste the sentence round it.
_LINK = re.compile(
    r"(?P<server>https?://[^/?#\s]+[^?#\s]*?)/tv?/(?P<code>(?:[ -]*[a-z0-9]){5}(?![a-z0-9])|[a-z0-9]+)", re.I
)
_SERVER = re.compile(r"https?://[^/?#\s]+[^?#\s]*", re.I)
_NETWORK_FAULTS = (aiohttp.ClientError, OSError, ValueError)
PATIENCE_SECONDS = 600
_LONGEST_RETRY_SECONDS = 4


@dataclass(frozen=True)
class Link:
    server: str
    code: str

    @classmethod
    def parse(cls, text: str) -> "Link":
        text = unquote(text.strip())
        found = _LINK.search(text if "://" in text else f"http://{text}")
        if "#/t" in text:
            raise GatitosError("link_needs_browser")
        if found is None:
            raise GatitosError("not_a_table_link", value=excerpt(text))
        return cls(found["server"], tidy_code(found["code"]))

    @property
    def is_tournament(self) -> bool:
        return len(self.code) == TOURNAMENT_CODE_LENGTH

    def __str__(self) -> str:
        return f"{self.server}/t/{self.code}"


def parse_server(text: str) -> str:
    """From its address, or the link to any of its tables."""
    text = unquote(text.strip())
    text = text if "://" in text else f"http://{text}"
    if found := _LINK.search(text):
        return found["server"]
    if found := _SERVER.search(text):
        return found[0].rstrip("/")
    raise GatitosError("not_a_gatitos_server", server=excerpt(text))


def http_session(language: str) -> aiohttp.ClientSession:
    return aiohttp.ClientSession(
        headers={"Accept-Language": language}, timeout=aiohttp.ClientTimeout(total=10)
    )


def refusal(error: dict[str, Any]) -> GatitosError:
    """The server has worded it already, and knows codes that this version may not."""
    return GatitosError("table_refused", cause=error["code"], reason=printable(error["message"]))


class Api:
    """The routes under one path of a server."""

    def __init__(self, http: aiohttp.ClientSession, server: str, path: str = "") -> None:
        self.http = http
        self.server = server
        self.token: str | None = None
        self._url = f"{server}/api{path}"

    async def request(self, method: str, route: str = "", body: object = None) -> Any:
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        try:
            async with self.http.request(method, self._url + route, json=body, headers=headers) as response:
                answer = {} if response.status == 204 else await response.json()
                if not response.ok:
                    raise refusal(answer["error"])
                return answer
        except (aiohttp.ContentTypeError, json.JSONDecodeError, KeyError, TypeError):
            raise GatitosError("not_a_gatitos_server", server=printable(self.server)) from None
        except _NETWORK_FAULTS:
            raise GatitosError("server_unreachable", server=printable(self.server)) from None


class Connection(Api):
    def __init__(self, http: aiohttp.ClientSession, link: Link, token: str | None = None) -> None:
        super().__init__(http, link.server, f"/tables/{link.code}")
        self.token = token
        self._socket: aiohttp.ClientWebSocketResponse | None = None

    async def send(self, frame: dict[str, Any]) -> None:
        """A lost frame isn't sent again: the table that follows a reconnection shows what is owed."""
        if self._socket is not None:
            with suppress(*_NETWORK_FAULTS):
                await self._socket.send_json(frame)

    async def say_hello(self) -> None:
        await self.send({"type": "hello", "token": self.token})

    async def frames(self) -> AsyncGenerator[dict[str, Any], None]:
        """Every frame, across reconnections, with DROPPED at each break. Raises if told not to return."""
        wait, last_heard = 0.25, time.monotonic()
        while time.monotonic() - last_heard < PATIENCE_SECONDS:
            frame: dict[str, Any] = {}
            with suppress(*_NETWORK_FAULTS):
                async with self.http.ws_connect(f"{self._url}/ws", heartbeat=10) as self._socket:
                    await self.say_hello()
                    async for message in self._socket:
                        if message.type is aiohttp.WSMsgType.TEXT:
                            frame, wait = message.json(), 0.25
                            if frame["type"] == "error" and frame["error"]["code"] in FINAL_REFUSALS:
                                raise refusal(frame["error"])
                            yield frame
            if frame:
                last_heard = time.monotonic()
                yield DROPPED
            await asyncio.sleep(wait)
            wait = min(wait * 2, _LONGEST_RETRY_SECONDS)
        raise GatitosError("server_unreachable", server=printable(self.server))
