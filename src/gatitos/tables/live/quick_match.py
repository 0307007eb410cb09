"""Seats whoever is looking for a game together, whichever node they ask.

One document names the table that is gathering. Its version decides who names the next one, and the table's
own version decides who gets each seat.
"""

import asyncio

from gatitos.engine.errors import GatitosError
from gatitos.storage.store import Document
from gatitos.tables.keys import new_code
from gatitos.tables.live.hall import Hall
from gatitos.tables.live.room import MAX_RACES, Room
from gatitos.tables.model import next_game
from gatitos.tables.model.table import Table

KIND = "quick match"


class QuickMatch:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._one_at_a_time = asyncio.Lock()  # or a node's own callers would race each other

    async def seat(self, name: str, avatar: int | None, key: str, address: str) -> tuple[str, int]:
        """The table's code, and the seat."""
        store, clock = self._hall.resources.store, self._hall.resources.clock
        async with self._one_at_a_time:
            for _ in range(MAX_RACES):
                version, code = await store.load_document(KIND) or Document(0, "")
                room = await self._room(code, address) if code else None
                seat = None if room is None else await _sit(room, name, avatar, key)
                if seat is not None:
                    return code, seat
                await store.save_document(KIND, "", Document(version + 1, new_code()), clock.now())
        raise GatitosError("table_reloading")

    async def _room(self, code: str, address: str) -> Room | None:
        """Whoever comes first makes it. The code may turn out to be another table's."""
        hall = self._hall
        if code not in hall.rooms:
            await hall.add_if_free(next_game.quick_table(code, hall.resources.clock.now()), address)
        try:
            return await hall.room(code, address)
        except GatitosError as error:
            if error.code not in ("table_damaged", "unknown_table"):
                raise
            return None


async def _sit(room: Room, name: str, avatar: int | None, key: str) -> int | None:
    def sit(table: Table, now: float) -> int | None:
        if not next_game.is_gathering(table):
            return None
        seat = next_game.sit_for_quick_match(table, name, avatar, key, now)
        room.presence.notice(table.player_with(key).id, now)
        return seat

    return await room.run(sit)
