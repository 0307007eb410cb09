"""Keeps tournaments in the store, and keeps them going.

No node owns one. Every second each node looks in on the tables of all that are running, and writes down what
it found; the document's version decides who did. So a node may die between any two steps.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from math import inf
from random import SystemRandom
from typing import TypeVar
from weakref import WeakValueDictionary

from msgspec import DecodeError, json

from gatitos.engine.errors import GatitosError
from gatitos.storage.store import Document, StoreUnavailableError
from gatitos.tables.keys import new_code, tidy_code
from gatitos.tables.live.hall import TICK_SECONDS, Hall
from gatitos.tables.live.room import MAX_RACES
from gatitos.tables.model.table import read_state, to_json
from gatitos.tables.state import TableState
from gatitos.tournaments import entries, rounds, sittings
from gatitos.tournaments.state import CODE_LENGTH, Sitting, Tournament

T = TypeVar("T")

KIND = "tournament"

log = logging.getLogger(__name__)


def decode(text: str) -> Tournament:
    try:
        return json.decode(text, type=Tournament)
    except DecodeError:
        raise GatitosError("tournament_damaged") from None


class Director:
    def __init__(self, hall: Hall) -> None:
        self.chance = SystemRandom()
        self._hall = hall
        self._resources = hall.resources
        self._running: set[str] = set()
        self._swept = False
        self._refusals, self._refused_at = hall.resources.store.refusals, -inf
        self._locks = WeakValueDictionary[str, asyncio.Lock]()

    def open(self) -> None:
        self._resources.in_background(self._keep_going())

    def back_since(self, now: float) -> float:
        """Nobody can play while the store refuses, so that is an absence too."""
        if self._resources.store.refusals != self._refusals:
            self._refusals, self._refused_at = self._resources.store.refusals, now
        return max(self._resources.uptime.back_since(now), self._refused_at)

    async def add(self, tournament: Tournament) -> None:
        self._hall.count_one_more()
        while not await self._write(tournament, Document(1, to_json(tournament))):
            tournament.code = new_code(CODE_LENGTH)

    async def read(self, typed_code: str) -> Document:
        code = tidy_code(typed_code)
        is_code = len(code) == CODE_LENGTH and code.isascii() and code.isalnum()
        stored = await self._resources.store.load_document(KIND, code) if is_code else None
        if stored is None:
            raise GatitosError("unknown_tournament")
        return stored

    async def change(self, code: str, action: Callable[[Tournament, float], T]) -> tuple[T, str]:
        """Also gives the tournament as stored. `action` runs again if another node was first."""
        async with self._locks.setdefault(tidy_code(code), asyncio.Lock()):
            for _ in range(MAX_RACES):
                version, before = await self.read(code)
                tournament = decode(before)
                result = action(tournament, self._resources.clock.now())
                after = to_json(tournament)
                if after == before or await self._write(tournament, Document(version + 1, after)):
                    return result, after
        raise GatitosError("table_reloading")

    async def remove(self, code: str, who: int, key: str | None) -> str:
        """Their table is heard first, since a win that it has stored stands, and told at once."""
        await self._attend(code, who)
        await self.change(code, lambda tournament, now: entries.remove(tournament, who, key))
        await self._attend(code, who)
        return (await self.read(code)).text

    async def _write(self, tournament: Tournament, new: Document) -> bool:
        resources, is_running = self._resources, tournament.is_running
        stored = await resources.store.save_document(
            KIND, tournament.code, new, resources.clock.now(), is_running
        )
        if is_running:
            self._running.add(tournament.code)
        return stored

    async def _keep_going(self) -> None:
        clock = self._resources.clock
        while True:
            await clock.sleep_until(clock.now() + TICK_SECONDS)
            with suppress(StoreUnavailableError):
                await self._tick()

    async def _tick(self) -> None:
        store = self._resources.store
        if store.shared or not self._swept:
            self._running.update(await store.active_documents(KIND))
            self._swept = True
        for code in list(self._running):
            try:
                await self._attend(code)
            except StoreUnavailableError:
                raise
            except GatitosError as error:
                if error.code in ("unknown_tournament", "tournament_damaged"):
                    self._running.discard(code)
            except Exception:
                log.exception("tournament_failed", extra={"table": code})

    async def _attend(self, code: str, entrant: int | None = None) -> None:
        """Looks in on every table that is playing, or only on this entrant's."""
        seen = decode((await self.read(code)).text)
        if not seen.is_running:
            self._running.discard(code)
            return
        unsettled = [
            sitting
            for sitting in seen.rounds[-1].sittings
            if sitting.result is None and entrant in (None, *sitting.seats)
        ]
        states = await asyncio.gather(*(self._look_in(seen, sitting) for sitting in unsettled))
        news = {sitting.code: state for sitting, state in zip(unsettled, states, strict=True) if state}

        def go_on(tournament: Tournament, now: float) -> None:
            rounds.take_news(tournament, news)
            rounds.go_on(tournament, now, self.back_since(now), self.chance)

        await self.change(code, go_on)

    async def _look_in(self, tournament: Tournament, sitting: Sitting) -> TableState | None:
        """Makes the table if it is missing. One that is in trouble must not hold up the others."""
        hall, owner = self._hall, f"{KIND} {tournament.code}"
        try:
            stored = await self._resources.store.load_state(sitting.code)
            if stored is None:
                table = sittings.table_for(tournament, sitting, self._resources.clock.now())
                is_made = await hall.add_if_free(table, owner, promised=True)
                return read_state(table.stored_state) if is_made else None
            state = read_state(stored.text)
            is_playing = rounds.is_own_table(tournament, state) and state.last_game is None
            if is_playing and not sittings.is_in_line(tournament, sitting, state):
                room = await hall.room(sitting.code, owner)
                await room.run(lambda table, now: sittings.bring_into_line(tournament, sitting, table, now))
        except (GatitosError, DecodeError):
            return None
        return state
