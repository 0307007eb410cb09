"""Who is at the table now. Kept in memory only: after a restart everyone's grace starts afresh."""

from math import inf

from msgspec import Struct

from gatitos.tables.state import TableState

SPECTATOR = 0  # players' ids start at 1
AWAY_SECONDS = 5


class Attendance(Struct, frozen=True):
    """Players by id."""

    away: frozenset[int] = frozenset()
    stood_in_for: frozenset[int] = frozenset()
    host: int | None = None


class Presence:
    def __init__(self, now: float) -> None:
        self._since = now
        self._sockets: dict[int, int] = {}
        self._seen: dict[int, float] = {SPECTATOR: -inf}
        self._unreported: set[int] = set()

    def sockets_of(self, who: int) -> int:
        return self._sockets.get(who, 0)

    def connect(self, who: int) -> None:
        self._sockets[who] = self.sockets_of(who) + 1

    def disconnect(self, who: int, now: float) -> None:
        self._sockets[who] -= 1
        if not self._sockets[who]:
            del self._sockets[who]
        self.vouch_for(who, now)

    def notice(self, who: int, now: float) -> None:
        self.vouch_for(who, now)
        self._unreported.add(who)

    def vouch_for(self, who: int, until: float) -> None:
        self._seen[who] = max(until, self._seen.get(who, -inf))

    def report(self) -> list[int]:
        """Who has been here, on this node, since the last report."""
        present = [*self._unreported.union(self._sockets)]
        self._unreported.clear()
        return present

    def attendance(self, state: TableState, now: float) -> tuple[Attendance, float]:
        """Also the time until which it holds, if nobody comes or goes."""
        grace = state.settings.grace_seconds
        away_after = min(AWAY_SECONDS, grace)
        people = [player.id for player in (*state.players, *state.queue) if player.is_person]
        last_seen = {
            who: inf if who in self._sockets else self._seen.get(who, self._since)
            for who in (*people, SPECTATOR)
        }
        present = [who for who, seen in last_seen.items() if now < seen + away_after]
        gone = [who for who in people if now >= last_seen[who] + grace]
        deputy = next((who for who in present if who != SPECTATOR), state.host)
        attendance = Attendance(
            away=frozenset(people).difference(present),
            stood_in_for=frozenset(gone if present else ()),  # with nobody kept waiting, the game waits
            host=deputy if state.host in gone else state.host,
        )
        turning_points = (seen + wait for seen in last_seen.values() for wait in (away_after, grace))
        return attendance, min((moment for moment in turning_points if moment > now), default=inf)
