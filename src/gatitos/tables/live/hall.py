"""The tables that this node has in memory: loaded on demand, and let go when idle."""

import asyncio
import logging
from contextlib import suppress
from math import inf

from gatitos.engine.errors import GatitosError
from gatitos.storage.retention import Retention
from gatitos.storage.store import Append, Signal, StoredTable, StoreUnavailableError
from gatitos.tables.keys import is_code, new_code, tidy_code
from gatitos.tables.live.open_list import OpenList
from gatitos.tables.live.peers import Peers
from gatitos.tables.live.resources import Resources
from gatitos.tables.live.room import Room
from gatitos.tables.model import deadlines
from gatitos.tables.model.presence import Attendance
from gatitos.tables.model.table import Table

TICK_SECONDS = 1
OVERDUE_SECONDS = 0.5  # a node that is alive has acted by then
RECONNECT_SECONDS = 2  # after a start, players get this long to wake their own tables
IDLE_SECONDS = 60
TIDY_SECONDS = 10
RECOUNT_SECONDS = 600
COUNTED_SECONDS = 30 * 86_400  # a table that has rested longer takes up no room under the limit
CODE_TRIES = 1000
MOVES_A_COMMIT = 100

log = logging.getLogger(__name__)


class Hall:
    def __init__(self, resources: Resources, *, max_tables: int, keep_seconds: float | None) -> None:
        self.resources = resources
        self.rooms: dict[str, Room] = {}
        self.table_count = 0
        self._max_tables = max_tables
        self._keep_seconds = keep_seconds or inf
        self.retention = None if keep_seconds is None else Retention(resources.store, keep_seconds)
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self._damaged: set[str] = set()
        self._peers = Peers(resources, self.rooms, self._let_go)
        self.open_list = OpenList(resources, self.rooms)
        self._swept = False
        self._tidied_at = self._recount_at = -inf
        self._ticked_at = resources.clock.now()

    async def open(self) -> None:
        with suppress(StoreUnavailableError):  # the first tick tries again
            await self._purge_and_count()
        self.resources.store.listen(self._receive)
        self.resources.uptime.tick()
        self.resources.in_background(self._keep_house())

    def _receive(self, node: str, signal: Signal) -> None:
        if signal[0] == "open":
            self.open_list.hear_of(signal[1])
        else:
            self._peers.receive(node, signal)

    async def close(self) -> None:
        self.resources.uptime.stop()
        for room in self.rooms.values():
            room.close("server_stopping")
        for task in self.resources.tasks:
            task.cancel()
        await asyncio.gather(*self.resources.tasks, return_exceptions=True)

    def check_room_for(self, count: int) -> None:
        if self.table_count + count > self._max_tables:
            raise GatitosError("server_full")

    def count_one_more(self, *, promised: bool = False) -> None:
        """Before it is stored, so that a crowd can't slip past the limit together."""
        if not promised:
            self.check_room_for(1)
        self.table_count += 1

    async def add(self, table: Table, owner: str) -> None:
        for _ in range(CODE_TRIES):
            if await self.add_if_free(table, owner):
                return
            table.code = new_code()
        raise GatitosError("server_full")  # tables that are kept for good keep their codes too

    async def add_if_free(self, table: Table, owner: str, *, promised: bool = False) -> bool:
        """False if its code is taken. The limit refuses none that is `promised`, as to a begun tournament."""
        self.count_one_more(promised=promised)
        change, version = table.changes(deadlines.next_due(table, Attendance()), table.since), None
        try:
            version = await self._store_in_parts(change, owner)
        finally:
            self.table_count -= version is None
        if version is not None:
            table.mark_stored(version, change.state)
            self._house(table, owner)
        return version is not None

    async def _store_in_parts(self, change: Append, owner: str) -> int | None:
        """Gives the last version. Other tables' moves share each commit, so a long game mustn't fill one."""
        for part in change.in_parts(MOVES_A_COMMIT):
            if part.version > change.version:
                await self.resources.work_queue.turn((owner, "steps"))
            if not await self.resources.store.append(part):
                return None
        return part.version

    async def room(self, typed_code: str, visitor: str = "") -> Room:
        code = tidy_code(typed_code)
        room = self.rooms.get(code)
        if room is not None and room.closed_because is None:
            room.owner = room.owner or visitor
            return room
        if not is_code(code):
            raise GatitosError("unknown_table")
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code, visitor))
        return await asyncio.shield(self._loading[code])

    async def _load(self, code: str, visitor: str) -> Room:
        try:
            stored = await self.resources.store.load(code)
            if stored is None:
                raise GatitosError("unknown_table")
            return await self._restore(code, stored, visitor)
        finally:
            del self._loading[code]

    async def _restore(self, code: str, stored: StoredTable, visitor: str) -> Room:
        try:
            table = await self.resources.in_steps(Table.from_stored(code, stored), visitor)
            now = self.resources.clock.now()
            if table.since < self.resources.uptime.back_since(now):
                table.restart_clock(now)
            room = self._house(table, visitor)
        except Exception:
            if code not in self._damaged:
                log.exception("table_damaged", extra={"table": code})
            self._damaged.add(code)
            raise GatitosError("table_damaged") from None
        self._peers.announce(code)
        return room

    def _house(self, table: Table, owner: str) -> Room:
        room = self.rooms.get(table.code)
        if room is not None and room.closed_because is None:
            return room  # a code that is known beforehand may be loaded as it is added
        room = Room(table, self.resources, owner)
        room.schedule()
        self.rooms[table.code] = room
        return room

    def _let_go(self, room: Room) -> None:
        room.close("table_reloading")
        del self.rooms[room.table.code]
        self.open_list.forget(room.table.code)

    async def _keep_house(self) -> None:
        clock = self.resources.clock
        while True:
            await clock.sleep_until(clock.now() + TICK_SECONDS)
            try:
                await self.tick()
            except StoreUnavailableError:
                continue
            except Exception:
                log.exception("housekeeping_failed")

    async def tick(self) -> None:
        now, store = self.resources.clock.now(), self.resources.store
        if self.retention is not None:
            # A longer gap is a sleep, or a leap of the clock.
            self.retention.count_served(min(now - self._ticked_at, 2 * TICK_SECONDS))
        self._ticked_at = now
        if now >= self._tidied_at + TIDY_SECONDS:
            self._tidied_at = now
            self._let_idle_rooms_go(now)
        self.open_list.tick()
        if store.shared:
            await self._peers.tick()
        # Alone, a node keeps every table with a deadline in memory, so one sweep after a start is enough.
        settled = now >= self.resources.uptime.back_since(self.resources.clock.now()) + RECONNECT_SECONDS
        if (store.shared or not self._swept) and settled:
            for code in (
                set(await store.overdue(now - OVERDUE_SECONDS if store.shared else inf)) - self._damaged
            ):
                await self._wake(code)
            self._swept = True
        if now >= self._recount_at:
            self.resources.in_background(self._purge_and_count())

    async def _wake(self, code: str) -> None:
        try:
            await self.room(code)
        except StoreUnavailableError:
            raise
        except GatitosError:
            return  # damaged, or deleted since

    def _let_idle_rooms_go(self, now: float) -> None:
        for room in list(self.rooms.values()):
            unused = now - room.last_used
            # Loading a table starts its players' grace afresh, so it stays at least that long.
            long_enough = max(IDLE_SECONDS, room.table.state.settings.grace_seconds)
            if room.closed_because or (unused >= min(long_enough, self._keep_seconds) and room.is_idle):
                self._let_go(room)

    async def _purge_and_count(self) -> None:
        now, retention = self.resources.clock.now(), self.retention
        self._recount_at, wait = inf, float(TICK_SECONDS)  # one at a time, and soon again if it fails
        try:
            if retention is not None:
                await retention.write_ledger(now)
                await retention.purge()
            self.table_count = await self.resources.store.count_tables(now - COUNTED_SECONDS)
            wait = RECOUNT_SECONDS if retention is None else retention.period
        finally:
            self._recount_at = now + wait
