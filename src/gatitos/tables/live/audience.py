"""Those who follow a table as it changes, and what each has been told."""

from typing import Protocol

from gatitos.engine.errors import GatitosError
from gatitos.protocol.frames import ServerFrame
from gatitos.tables.model.presence import SPECTATOR, Attendance
from gatitos.tables.model.table import Table
from gatitos.tables.model.table_view import seat_in_game, show_clock, show_table

# After one of these, a subscriber has no reason to come back.
FINAL_REFUSALS = (
    "unknown_table",
    "table_damaged",
    "bad_token",
    "table_locked",
    "too_many_spectators",
    "too_many_sockets",
)


class Subscriber(Protocol):
    """A socket, as a table sees it. Neither method may wait."""

    key: str | None
    player_id: int
    seat: int | None
    events_told: int

    def send(self, frame: ServerFrame) -> None: ...

    def dismiss(self, reason: GatitosError) -> None: ...


def admit(table: Table, key: str | None) -> int:
    """The id under which the holder of this token, or a spectator, may see the table."""
    if key is not None:
        return table.player_with(key).id
    if table.state.settings.locked:
        raise GatitosError("table_locked")
    return SPECTATOR


class Audience:
    """Compares the table with what it last told, so a change is told alike whichever node made it."""

    def __init__(self, table: Table, attendance: Attendance) -> None:
        self.subscribers: list[Subscriber] = []
        self._remember(table, attendance)

    def _remember(self, table: Table, attendance: Attendance) -> None:
        self._state = table.stored_state
        self._round_began = table.state.seq
        self._seq = table.seq
        self._passed = table.passed
        self._attendance = attendance
        self._since = table.since

    def tell_changes(self, table: Table, attendance: Attendance, now: float) -> None:
        if table.state.seq == self._round_began:
            if table.seq != self._seq:
                self.tell_view(self.subscribers, table, attendance, now)
            elif passers := table.passed & ~self._passed:
                told = [one for one in self.subscribers if one.seat is not None and passers >> one.seat & 1]
                self.tell_view(told, table, attendance, now)
        clock_moved = table.since != self._since and table.seq == self._seq
        if table.stored_state != self._state or attendance != self._attendance or clock_moved:
            self.tell_table(list(self.subscribers), table, attendance, now)
        self._remember(table, attendance)

    def tell_view(
        self, subscribers: list[Subscriber], table: Table, attendance: Attendance, now: float
    ) -> None:
        referee = table.referee
        if referee is None:
            return
        seq, clock, event_count = table.seq, show_clock(table, attendance, now), referee.event_count
        if table.stored_state != self._state:
            subscribers = [one for one in list(subscribers) if _still_admitted(one, table)]
        suspense = table.suspense
        firsts = [one.events_told for one in subscribers]
        views = referee.shared_views([one.seat for one in subscribers], firsts)
        for subscriber, first, view in zip(list(subscribers), firsts, views, strict=True):
            subscriber.events_told = event_count
            subscriber.send(
                {
                    "type": "view",
                    "seq": seq,
                    "clock": clock,
                    "suspense": suspense,
                    "first_event": first,
                    "view": view,
                }
            )

    def tell_table(
        self, subscribers: list[Subscriber], table: Table, attendance: Attendance, now: float
    ) -> None:
        for subscriber in subscribers:
            if _still_admitted(subscriber, table):
                subscriber.seat = seat_in_game(table, subscriber.player_id)
                subscriber.events_told = table.referee.event_count if table.referee else 0
                subscriber.send(
                    {"type": "table", "table": show_table(table, attendance, subscriber.player_id, now)}
                )

    def tell_all(self, frame: ServerFrame) -> None:
        for subscriber in self.subscribers:
            subscriber.send(frame)


def _still_admitted(subscriber: Subscriber, table: Table) -> bool:
    try:
        admit(table, subscriber.key)
    except GatitosError as reason:
        subscriber.dismiss(reason)
        return False
    return True
