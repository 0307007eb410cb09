"""Limits on how often something may be done."""

from collections.abc import Callable, Hashable
from math import ceil

from gatitos.api.config import Limits
from gatitos.engine.errors import GatitosError

BURST_SECONDS = 3
TALK_BURST = 5
TRIALS_A_SECOND = 4  # of decks; each takes a tenth of a second
TRIALS_BURST = 60
MIN_TRACKED = 1024
REPLAY_COST = 10  # of building one; sending one that is built costs less


class Rate:
    """A token bucket for each key, kept as the time at which it will be full again."""

    def __init__(self, refusal: str, per_second: float, burst: int, now: Callable[[], float]) -> None:
        self._refusal = refusal
        self._interval = 1 / per_second
        self._depth = (burst - 0.5) * self._interval
        self._now = now
        self._full_at: dict[Hashable, float] = {}
        self._prune_above = MIN_TRACKED

    def check(self, key: Hashable) -> None:
        self._refuse_if_empty(self._full_at.get(key, 0.0), self._now())

    def spend(self, key: Hashable, cost: int = 1) -> None:
        full_at, now = self._full_at.get(key, 0.0), self._now()
        self._refuse_if_empty(full_at, now)
        self._take(key, cost, full_at, now)

    def charge(self, key: Hashable, cost: int) -> None:
        """For what is already done."""
        self._take(key, cost, self._full_at.get(key, 0.0), self._now())

    def _refuse_if_empty(self, full_at: float, now: float) -> None:
        wait = full_at - now - self._depth
        if wait > 0:
            raise GatitosError(self._refusal, count=ceil(wait))

    def _take(self, key: Hashable, cost: int, full_at: float, now: float) -> None:
        self._full_at[key] = max(now, full_at) + cost * self._interval
        if len(self._full_at) > self._prune_above:
            self._full_at = {key: moment for key, moment in self._full_at.items() if moment > now}
            self._prune_above = max(MIN_TRACKED, 2 * len(self._full_at))


class Rates:
    def __init__(self, limits: Limits, now: Callable[[], float]) -> None:
        tables, codes = limits.new_tables_per_hour, limits.wrong_codes_per_minute
        moves, reactions = limits.moves_per_second, limits.reactions_per_second
        lookups, replays = limits.lookups_per_second, limits.replays_per_minute * REPLAY_COST
        self.new_tables = Rate("too_many_tables", tables / 3600, tables, now)
        self.wrong_codes = Rate("too_many_wrong_codes", codes / 60, codes, now)
        self.moves = Rate("too_fast", moves, moves * BURST_SECONDS, now)
        self.reactions = Rate("too_fast", reactions, reactions * BURST_SECONDS, now)
        self.talk = Rate("too_fast", limits.messages_per_minute / 60, TALK_BURST, now)
        self.lookups = Rate("too_fast", lookups, lookups * BURST_SECONDS, now)
        self.trials = Rate("too_fast", TRIALS_A_SECOND, TRIALS_BURST, now)
        self.replays = Rate("too_fast", replays / 60, replays, now)
