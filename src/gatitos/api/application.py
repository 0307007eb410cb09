"""The parts behind the API on one node, and the one door through which a caller reaches a table."""

from collections.abc import Callable, Hashable
from typing import Any, Protocol, TypeVar

from gatitos.api.config import Config
from gatitos.api.rates import Rates
from gatitos.api.replays import Replays
from gatitos.api.reviews import Reviewer, Reviews
from gatitos.engine.errors import GatitosError
from gatitos.protocol.fields import Ability
from gatitos.storage.store import Store
from gatitos.tables.live.clock import Clock
from gatitos.tables.live.hall import Hall
from gatitos.tables.live.quick_match import QuickMatch
from gatitos.tables.live.resources import Resources
from gatitos.tables.live.room import Room
from gatitos.tables.model.autoplay import choose_move
from gatitos.tournaments.director import Director

T = TypeVar("T")

SHORT_RECORD = 2048

_WRONG_GUESSES = ("unknown_table", "bad_pin")


class Runner(Protocol):
    """Somewhere to think."""

    async def run(self, owner: Hashable, function: Callable[..., T], *arguments: Any) -> T: ...

    def close(self) -> None: ...


class Sharing(Protocol):
    """A public link to a server that has none of its own."""

    def is_owner(self, key: str | None) -> bool: ...

    async def start(self) -> None: ...

    async def stop(self) -> None: ...


class Application:
    sharing: Sharing | None = None

    def __init__(
        self,
        config: Config,
        store: Store,
        clock: Clock,
        thinkers: Runner,
        readers: Runner,
        reviewer: Reviewer,
        abilities: frozenset[Ability],
    ) -> None:
        self.config = config
        self.abilities = abilities
        self.thinkers = thinkers  # for bots and hints, which are quick
        self.readers = readers  # for records, which may be long
        self.resources = Resources(
            store, lambda owner, *task: self.thinkers.run(owner, choose_move, *task), clock
        )
        self.hall = Hall(self.resources, max_tables=config.limits.tables, keep_seconds=config.keep_seconds)
        self.reviews = Reviews(self.resources, config.limits, reviewer)
        self.rates = Rates(config.limits, clock.now)
        self.replays = Replays(self.rates.replays, lambda *job: self.readers.run(*job))
        self.quick_match = QuickMatch(self.hall)
        self.director = Director(self.hall)

    async def open(self) -> None:
        await self.hall.open()
        if "hold_tournaments" in self.abilities:
            self.director.open()

    async def visit(
        self,
        code: str,
        key: str | None,
        address: str,
        action: Callable[[Room, float], T],
        trusting: bool = False,
    ) -> T:
        """Runs `action` at a table. An address that has guessed too much gets in only with a good token."""
        if key is None:
            self.rates.wrong_codes.check(address)
        try:
            room = await self.hall.room(code, address)
            return await room.run(lambda table, now: action(room, now), trusting=trusting)
        except GatitosError as error:
            if error.code in _WRONG_GUESSES:
                self.rates.wrong_codes.spend(address)
            elif error.code == "bad_token":
                self.rates.wrong_codes.check(address)  # or this refusal would tell that the table exists
            raise

    async def read(self, address: str, reader: Callable[[bytes], T], data: bytes) -> T:
        """A short record is read here, since a worker may take a second to start."""
        if len(data) > SHORT_RECORD:
            return await self.readers.run(address, reader, data)
        await self.resources.work_queue.turn((address, "steps"))
        return reader(data)

    def stop_working(self) -> None:
        for workers in (self.thinkers, self.readers, self.reviews):
            workers.close()

    async def close(self) -> None:
        await self.hall.close()
        await self.resources.store.close()
