"""A table in memory: one change at a time, stored before anyone is told of it."""

import asyncio
import logging
from collections.abc import Callable
from math import inf
from typing import TypeVar

from gatitos.engine.errors import GatitosError
from gatitos.protocol.fields import Reaction
from gatitos.protocol.tables import TableView
from gatitos.storage.store import Signal, StoreUnavailableError
from gatitos.tables.live.audience import Audience, Subscriber, admit
from gatitos.tables.live.resources import Resources
from gatitos.tables.live.scheduler import Scheduler
from gatitos.tables.model import deadlines
from gatitos.tables.model.pacing import LONGEST_WAIT
from gatitos.tables.model.presence import LEASE_SECONDS, Presence
from gatitos.tables.model.table import Table
from gatitos.tables.model.table_view import show_table
from gatitos.tables.modes import is_alone

T = TypeVar("T")

MAX_RACES = 50

log = logging.getLogger(__name__)


class Room:
    """While the lock is held the table may be ahead of the store, so even reading goes through `run`."""

    def __init__(self, table: Table, resources: Resources, owner: str = "") -> None:
        self.table = table
        self.resources = resources
        self.owner = owner  # the address that its bots' work is charged to
        self.peers: dict[str, float] = {}  # the other nodes that hold it, and when each last said so
        self.last_used = resources.clock.now()
        self.visited_at = -inf
        self._back_since = resources.uptime.back_since(self.last_used)
        game = table.state.round
        if table.since > self.last_used + (max(game.held_for, LONGEST_WAIT) if game else 0):
            table.restart_clock(self.last_used)  # it was stored by a clock that was ahead of ours
        self.presence = Presence(self.last_used)
        self.attendance, self.attendance_until = self.presence.attendance(table.state, self.last_used)
        self.audience = Audience(table, self.attendance)
        self._scheduler: Scheduler | None = Scheduler(self)
        self.closed_because: str | None = None
        self._lock = asyncio.Lock()
        self._note_listing()

    @property
    def is_idle(self) -> bool:
        return not (self.audience.subscribers or self._lock.locked()) and self.due == inf

    def is_wanted(self, since: float) -> bool:
        return bool(self.audience.subscribers) or self._lock.locked() or self.visited_at > since

    @property
    def is_attended(self) -> bool:
        return any(one.is_person and one.id not in self.attendance.away for one in self.table.state.players)

    @property
    def due(self) -> float:
        return deadlines.next_due(self.table, self.attendance)

    async def run(self, action: Callable[[Table, float], T], *, trusting: bool = False) -> T:
        """Runs `action`, stores what it changed, and tells the audience. If it raises, nothing changes.

        It runs again if another node changed the table first. The table stays as stored until the caller
        next awaits, so the caller may read it.

        A `trusting` action does nothing but change the table, so it needs no read first: storing the change
        shows that the table was up to date. Only if it is refused or changes nothing is the store asked.
        """
        shared = self.resources.store.shared
        async with self._lock:
            try:
                for race in range(MAX_RACES):
                    if self.closed_because is not None:
                        raise GatitosError(self.closed_because)
                    unsure = shared and trusting and not race
                    if race or (shared and not trusting):
                        await self._catch_up()
                    now = self.last_used = self._now()
                    if now >= self.attendance_until:
                        self._tell(now)
                    try:
                        result = action(self.table, now)
                    except BaseException as error:
                        self._roll_back()
                        if unsure and isinstance(error, GatitosError) and await self._catch_up():
                            continue
                        raise
                    if (
                        await self._store(now)
                        if self.table.changed
                        else not (unsure and await self._catch_up())
                    ):
                        self._tell(self._now())
                        return result
                raise GatitosError("stale")
            except StoreUnavailableError:
                self.table.restart_clock(self.resources.clock.now())
                raise
            finally:
                self.schedule()

    def _now(self) -> float:
        now = self.resources.clock.now()
        back_since = self.resources.uptime.back_since(now)
        if self.resources.unheard_until:
            back_since = max(back_since, min(now, self.resources.unheard_until.get(self.table.code, 0.0)))
        if back_since != self._back_since:
            self._forgive(back_since)
        return now

    def _roll_back(self) -> None:
        if self.table.changed:
            self.table.roll_back()

    def schedule(self) -> None:
        if self._scheduler is not None:
            self._scheduler.schedule()

    async def refresh(self, version: int) -> None:
        async with self._lock:  # it may be this node's own change, still on its way back
            is_behind = self.table.version < version
        if is_behind:
            await self.run(lambda table, now: None)

    async def _store(self, now: float) -> bool:
        table, resources = self.table, self.resources
        change = table.changes(self.due, now)
        stored = False
        try:
            stored = await resources.store.append(change)
        finally:
            if not stored:
                table.roll_back()
        if not stored:
            return False
        table.mark_stored(change.version, change.state)
        if change.state is not None:
            self.attendance_until = now
        if change.moves or change.state is not None:  # a pass alone would show who holds a now card
            counts = resources.counts
            counts["changes"] += 1
            counts["store_wait_seconds"] += resources.clock.now() - now
            counts["moves"] += len(change.moves)
            if change.finished is not None:
                counts["games_finished"] += 1
        if self.peers:
            self.tell_peers("changed", change.version)
        return True

    def tell_peers(self, kind: str, *details: object) -> None:
        message: Signal = [kind, self.table.code, *details]
        for node in self.peers:
            self.resources.store.signal(message, node)

    def _forgive(self, back_since: float) -> None:
        """Time in which this node was away counts against nobody."""
        self._back_since = back_since
        self.presence.forgive(back_since + LEASE_SECONDS * self.resources.store.shared, self.attendance.away)
        self.attendance_until = 0.0
        if self.table.since < back_since:
            self.table.restart_clock(back_since)

    async def _catch_up(self) -> bool:
        """Whether there was news."""
        table = self.table
        stored = await self.resources.store.load(table.code, table.seq)
        if stored is None:
            raise self.close("unknown_table")
        if stored.version < table.version:
            raise self.close("table_reloading")  # the database was restored from a backup
        if stored.version == table.version:
            return False
        try:
            table.catch_up(stored)
        except Exception:
            log.exception("table_damaged", extra={"table": table.code})
            raise self.close("table_damaged") from None
        self.attendance_until = 0.0
        self._tell(self._now())
        return True

    def _tell(self, now: float) -> None:
        if now >= self.attendance_until:
            self.attendance, self.attendance_until = self.presence.attendance(self.table.state, now)
            self._note_listing()
        self.audience.tell_changes(self.table, self.attendance, now)

    @property
    def is_on_offer(self) -> bool:
        return self.table.state.settings.listed and self.table.referee is None and self.is_attended

    def _note_listing(self) -> None:
        if self.is_on_offer and self.table.code not in self.resources.listed:
            self.resources.listed.add(self.table.code)
            self.resources.store.signal(["open", self.table.code])

    def close(self, code: str) -> GatitosError:
        self.closed_because = code
        if self._scheduler is not None:
            self._scheduler.cancel()
            self._scheduler = None  # it points back here, and a cycle would wait for the collector
        reason = GatitosError(code)
        for subscriber in self.audience.subscribers:
            subscriber.dismiss(reason)
        return reason

    def enter(self, key: str | None, now: float) -> int:
        """Within an action: admits the caller, who now counts as present, and gives their id."""
        player_id = admit(self.table, key)
        self.visited_at = now
        self.presence.notice(player_id, now)
        if player_id in self.attendance.away or not self.attendance.watched:
            self.attendance_until = now
            self._tell(now)
        return player_id

    def show(self, player_id: int) -> TableView:
        return show_table(self.table, self.attendance, player_id, self.resources.clock.now())

    def subscribe(self, subscriber: Subscriber, player_id: int, now: float) -> None:
        """Within an action: sends the whole table, and every change from now on."""
        if subscriber not in self.audience.subscribers:
            subscriber.player_id = player_id
            self.presence.connect(player_id)
            # A hold was the last page's, which asks for one as it is reloaded.
            ends_hold = self.table.since > now and is_alone(self.table.state, player_id)
            if ends_hold:
                self.table.restart_clock(now)
            if ends_hold or not self.attendance.watched:
                self.attendance_until = now
                self._tell(now)
            self.audience.subscribers.append(subscriber)
        self.audience.tell_table([subscriber], self.table, self.attendance, now)

    def unsubscribe(self, subscriber: Subscriber) -> None:
        if subscriber in self.audience.subscribers:
            now = self.last_used = self.resources.clock.now()
            self.audience.subscribers.remove(subscriber)
            self.presence.disconnect(subscriber.player_id, now)
            self._count_again(now)

    def vouch_for(self, present: list[int]) -> None:
        """Takes another node's word that these are present."""
        now = self.resources.clock.now()
        for who in present:
            self.presence.vouch_for(who, now, now + LEASE_SECONDS)
        if self.attendance.deserted or not self.attendance.away.isdisjoint(present):
            self._count_again(now)

    def _count_again(self, now: float) -> None:
        attendance, until = self.presence.attendance(self.table.state, now)
        self.attendance_until = min(self.attendance_until, until if attendance == self.attendance else now)
        self.schedule()

    def show_reaction(self, seat: int, reaction: Reaction) -> None:
        self.audience.tell_all({"type": "reaction", "seat": seat, "reaction": reaction})
