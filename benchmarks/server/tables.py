"""Four players at a table, over real sockets: one client for Gatitos and for the baseline."""

import asyncio
import random
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from itertools import count
from time import perf_counter
from typing import Any

import aiohttp
from msgspec import json

SEATS = range(4)


@dataclass
class Tally:
    moves: int = 0
    passes: int = 0  # of those moves
    games: int = 0
    waits: list[float] = field(default_factory=list)  # from each move to the last view that it causes


class Table(ABC):
    """Plays random legal moves, one at a time, game after game."""

    def __init__(self, session: aiohttp.ClientSession, url: str, seed: int) -> None:
        self.session, self.url = session, url
        self.chance = random.Random(seed)
        self.sockets: list[aiohttp.ClientWebSocketResponse] = []
        self.seqs = [-1] * 4
        self.views: list[Any] = [None] * 4
        self._told = [0] * 4
        self._news = asyncio.Event()
        self._readers: list[asyncio.Task[None]] = []

    @abstractmethod
    async def sit_down(self) -> None: ...

    @abstractmethod
    async def start_game(self) -> None: ...

    @abstractmethod
    def frame_for(self, seat: int, move: Any) -> str: ...

    @abstractmethod
    async def receive(self, seat: int, frame: str) -> None: ...

    async def connect(self, path: str) -> aiohttp.ClientWebSocketResponse:
        socket = await self.session.ws_connect(self.url + path)
        self._readers.append(asyncio.create_task(self._read(len(self.sockets), socket)))
        self.sockets.append(socket)
        return socket

    async def _read(self, seat: int, socket: aiohttp.ClientWebSocketResponse) -> None:
        try:
            async for message in socket:
                await self.receive(seat, message.data)
        finally:
            self._news.set()

    def show(self, seat: int, seq: int, view: Any) -> None:
        self.seqs[seat], self.views[seat] = seq, view
        self._told[seat] += 1
        self._news.set()

    async def news(self) -> None:
        self._news.clear()
        await self._news.wait()
        for reader in self._readers:
            if reader.done():
                raise ConnectionError("a socket closed") from reader.exception()

    async def all_reach(self, seq: int) -> None:
        while min(self.seqs) < seq:
            await self.news()

    async def move(self, tally: Tally) -> None:
        seat = next(seat for seat in SEATS if self.views[seat]["legal"])
        move = self.chance.choice(self.views[seat]["legal"])
        told, sent_at = self._told[seat], perf_counter()
        await self.sockets[seat].send_str(self.frame_for(seat, move))
        while self._told[seat] == told:
            await self.news()
        await self.all_reach(self.seqs[seat])
        tally.waits.append(perf_counter() - sent_at)
        tally.moves += 1
        tally.passes += move["do"] == "pass"
        if self.views[seat]["phase"] == "over":
            tally.games += 1
            await self.start_game()

    async def leave(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self.sockets))
        await asyncio.gather(*self._readers)
        self.sockets, self._readers = [], []


class GatitosTable(Table):
    def __init__(self, session: aiohttp.ClientSession, url: str, seed: int, rules: Any = None) -> None:
        super().__init__(session, url, seed)
        self.rules = rules
        self.path = "/api/tables"
        self.tokens: list[str] = []

    async def post(self, path: str, body: Any = None) -> Any:
        headers = {"Authorization": f"Bearer {self.tokens[0]}"} if self.tokens else {}
        async with self.session.post(self.url + self.path + path, json=body, headers=headers) as answer:
            answer.raise_for_status()
            return json.decode(await answer.read())

    async def sit_down(self) -> None:
        made = await self.post("", {"name": "Ana", "rules": self.rules, "nope_seconds": 600})
        self.path += f"/{made['code']}"
        self.tokens.append(made["token"])
        for name in ("Luis", "Eva", "Iker"):
            self.tokens.append((await self.post("/seats", {"name": name}))["token"])
        for token in self.tokens:
            await (await self.connect(f"{self.path}/ws")).send_json({"type": "hello", "token": token})
        await self.start_game()

    async def start_game(self) -> None:
        await self.all_reach((await self.post("/start"))["seq"])

    def frame_for(self, seat: int, move: Any) -> str:
        return json.encode({"type": "move", "seq": self.seqs[seat], "move": move}).decode()

    async def receive(self, seat: int, frame: str) -> None:
        fields = json.decode(frame)
        if "error" in fields:
            raise RuntimeError(fields["error"])
        shown = fields.get("table", fields)
        self.show(seat, shown["seq"], shown["view"])


class BaselineTable(Table):
    """Speaks boardgame.io's side of Socket.IO. A match is made by its first `sync`."""

    _matches = count()

    async def sit_down(self) -> None:
        self._joined = 0
        for _ in SEATS:
            await self.connect("/socket.io/?EIO=4&transport=websocket")
        while self._joined < len(SEATS):
            await self.news()
        await self.start_game()

    async def start_game(self) -> None:
        self.match = f"match{next(self._matches)}"
        self.seqs = [-1] * 4
        for seat, socket in enumerate(self.sockets):
            await socket.send_str(self._event("sync", self.match, str(seat), None, len(SEATS)))
            while self.seqs[seat] < 0:
                await self.news()

    def frame_for(self, seat: int, move: Any) -> str:
        action = {"type": "MAKE_MOVE", "payload": {"type": "act", "args": [move], "playerID": str(seat)}}
        return self._event("update", action, self.seqs[seat], self.match, str(seat))

    def _event(self, *arguments: Any) -> str:
        return "42/kittens," + json.encode(arguments).decode()

    async def receive(self, seat: int, frame: str) -> None:
        if frame.startswith("42"):
            kind, _, state = json.decode(frame.partition(",")[2])[:3]
            if kind in ("sync", "update"):
                state = state.get("state", state)
                self.show(seat, state["_stateID"], state["G"])
        elif frame.startswith("40"):
            self._joined += 1
            self._news.set()
        elif frame[0] in "02":  # the greeting, or a ping
            await self.sockets[seat].send_str("40/kittens," if frame[0] == "0" else "3")
