"""Replays of finished games. A table's players open theirs together, so each is built once and kept."""

import asyncio
import json
from collections.abc import Awaitable, Callable

import msgspec

from gatitos.api.rates import REPLAY_COST, Rate
from gatitos.review import build_replay

KEPT_BYTES = 32 * 2**20
BYTES_A_COST = 256 * 2**10  # each sending compresses it afresh

# For an address, runs a function on a record away from the event loop.
Builder = Callable[[str, Callable[[bytes], bytes], bytes], Awaitable[bytes]]


class Replays:
    def __init__(self, rate: Rate, build: Builder) -> None:
        self._rate = rate
        self._build = build
        self._building: dict[str, asyncio.Task[bytes]] = {}
        self._kept: dict[str, bytes] = {}  # the oldest first
        self._kept_bytes = 0

    async def of(self, game_id: str, record: bytes, address: str) -> bytes:
        if game_id not in self._kept and game_id not in self._building:
            self._rate.spend(address, REPLAY_COST)
            self._building[game_id] = asyncio.create_task(self._build_and_keep(game_id, record, address))
            return await asyncio.shield(self._building[game_id])
        self._rate.spend(address)
        steps = self._kept.get(game_id) or await asyncio.shield(self._building[game_id])
        self._rate.charge(address, min(len(steps) // BYTES_A_COST, REPLAY_COST - 1))
        return steps

    async def _build_and_keep(self, game_id: str, record: bytes, address: str) -> bytes:
        try:
            steps = await self._build(address, _replay_of, record)
        finally:
            del self._building[game_id]
        self._kept[game_id] = steps
        self._kept_bytes += len(steps)
        while self._kept_bytes > KEPT_BYTES:
            self._kept_bytes -= len(self._kept.pop(next(iter(self._kept))))
        return steps


def _replay_of(record: bytes) -> bytes:
    return msgspec.json.encode(build_replay(json.loads(record)))
