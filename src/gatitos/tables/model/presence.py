"""Who is at the table now. Kept in memory only: after a restart everyone's grace starts afresh."""

from math import inf

from msgspec import Struct

from gatitos.tables.modes import is_alone, mode_of
from gatitos.tables.state import TableState

SPECTATOR = 0  # players' ids start at 1
AWAY_SECONDS = 5
LEASE_SECONDS = 3  # for which another node's word holds
ASKING_SECONDS = 0.5  # after loading a table, in which the other nodes say who is there


class Attendance(Struct, frozen=True):
    """Players by id. A bot stands in for someone only while another seated person is kept waiting."""

    away: frozenset[int] = frozenset()
    hung_up: frozenset[int] = frozenset()  # those of the away who closed a socket, and don't just poll slowly
    stood_in_for: frozenset[int] = frozenset()
    host: int | None = None
    break_ended: float = -inf
    deserted: bool = False  # no player is at the game, so its clock stops
    watched: bool = False  # a player is at the game on this very node, so its clock starts again


class Presence:
    def __init__(self, now: float) -> None:
        self._since = now
        self._sockets: dict[int, int] = {}
        self._seen: dict[int, float] = {}
        self._unreported: set[int] = set()
        # A break is a pause, or no seated person here. No grace runs from before the last one's end.
        self._break_ended = now
        self._forgiven_until = -inf
        self._polling: set[int] = set()
        self._asked_at: dict[int, float] = {}
        self._hung_up_at: dict[int, float] = {}
        self._seated: list[int] = []
        self._grace = 0.0
        self._paused = False

    def sockets_of(self, who: int) -> int:
        return self._sockets.get(who, 0)

    def has_several_sockets(self, who: int, now: float) -> bool:
        """Another node's word counts as one."""
        return self.sockets_of(who) + (self._seen.get(who, -inf) > now) > 1

    def connect(self, who: int) -> None:
        self._sockets[who] = self.sockets_of(who) + 1
        self._hung_up_at.pop(who, None)
        self._asked_at.pop(who, None)

    def disconnect(self, who: int, now: float) -> None:
        self._sockets[who] -= 1
        if not self._sockets[who]:
            del self._sockets[who]
            self._hung_up_at[who] = now
        self._seen[who] = max(now, self._seen.get(who, now))
        self._polling.discard(who)

    def notice(self, who: int, now: float) -> None:
        """A request. The silences of a client that polls are no break, if they are shorter than the grace."""
        if who not in self._sockets:
            self.vouch_for(who, now, now)
            self._polling.add(who)
            # A page's last requests may come after its socket has closed.
            if now >= self._hung_up_at.get(who, -inf) + AWAY_SECONDS:
                self._hung_up_at.pop(who, None)
                self._asked_at[who] = now
            self._unreported.add(who)

    def vouch_for(self, who: int, now: float, until: float) -> None:
        if who in self._seated and not any(self._is_here(other, now) for other in self._seated):
            self._break_ended = now
        self._seen[who] = max(until, self._seen.get(who, until))

    def forgive(self, until: float, away: frozenset[int]) -> None:
        """For a time in which we couldn't have known who was here. `away` were so before it."""
        self._forgiven_until = until
        for who in set(self._seated) - away - self._sockets.keys():
            self._seen[who] = max(until, self._seen.get(who, until))

    def _is_here(self, who: int, now: float) -> bool:
        silence = self._grace if who in self._polling else self._short_silence
        return who in self._sockets or now < self._seen.get(who, self._since) + silence

    def report(self) -> list[int]:
        """Who has been here, on this node, since the last report."""
        present = [*self._unreported.union(self._sockets) - {SPECTATOR}]
        self._unreported.clear()
        return present

    def attendance(self, state: TableState, now: float) -> tuple[Attendance, float]:
        """Also the time until which it holds, if nobody comes or goes."""
        if self._paused and not state.settings.paused:
            self._break_ended = now
        self._paused = state.settings.paused
        self._grace = grace = state.settings.grace_seconds
        self._seated = [player.id for player in state.players if player.is_person]
        people = [*self._seated, *(player.id for player in state.queue)]
        last_seen = {who: inf if who in self._sockets else self._seen.get(who, self._since) for who in people}
        away_at = {who: seen + self._short_silence for who, seen in last_seen.items()}
        stand_in_at = {
            who: max(last_seen[who], self._break_ended, self._forgiven_until) + grace for who in self._seated
        }
        present = [who for who in people if now < away_at[who]]
        deputy_at = inf if state.host is None else max(last_seen[state.host], self._forgiven_until) + grace
        deputies = [who for who in self._seated if who in present]
        watched_until, deserted_at = self._watch(state)
        keeps_others_waiting = mode_of(state).is_part_of_a_contest  # at its other tables
        away = frozenset(people).difference(present)
        attendance = Attendance(
            away=away,
            hung_up=away.intersection(self._hung_up_at),
            stood_in_for=frozenset(
                player.id
                for player in state.players
                if player.is_person
                and not self._paused
                and (player.hurried or now >= stand_in_at[player.id])
                and (keeps_others_waiting or any(who != player.id and who in present for who in self._seated))
            ),
            host=deputies[0] if deputies and now >= deputy_at else state.host,
            break_ended=self._break_ended,
            deserted=now >= deserted_at,
            watched=now < watched_until,
        )
        turning_points = (*away_at.values(), *stand_in_at.values(), deputy_at, watched_until, deserted_at)
        return attendance, min((moment for moment in turning_points if moment > now), default=inf)

    def _watch(self, state: TableState) -> tuple[float, float]:
        """Until when a player is surely here, and from when none is. A tournament waits for nobody."""
        has_game = state.round is not None and state.round.id != state.last_game
        is_connected = any(who in self._sockets for who in self._seated)
        if is_connected or not has_game or not self._seated or mode_of(state).is_part_of_a_contest:
            return inf, inf
        watched_until = max(self._asked_at.get(who, -inf) for who in self._seated) + self._short_silence
        gone_at = max(self._gone_at(who, state) for who in self._seated)
        return watched_until, max(gone_at, self._forgiven_until)

    def _gone_at(self, who: int, state: TableState) -> float:
        """A game with nobody else in it stops at once, so that a reload loses no Nope."""
        alone = is_alone(state, who)
        if who not in self._seen:
            return self._since + (ASKING_SECONDS if alone else self._short_silence)
        if who in self._hung_up_at:
            return self._seen[who] + (0 if alone else self._short_silence)
        # A client that polls is there if it asks about once in each turn's time.
        return self._seen[who] + min(self._grace, state.settings.turn_seconds or 0) + self._short_silence

    @property
    def _short_silence(self) -> float:
        return min(AWAY_SECONDS, self._grace)
