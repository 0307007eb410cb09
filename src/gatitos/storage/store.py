"""What a store does. It keeps JSON text and never looks inside it."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from msgspec import Struct, structs

from gatitos.engine.errors import GatitosError

Signal = list[Any]

_AFTER_EVERY_MOVE = 2**62

log = logging.getLogger(__name__)


class StoreUnavailableError(GatitosError):
    """The disk is full or the database is out of reach. Worth trying again."""

    def __init__(self, cause: BaseException) -> None:
        super().__init__("storage_unavailable")
        self.cause = getattr(cause, "sqlite_errorname", type(cause).__name__)


class StoredGame(Struct):
    id: str
    record: str
    seats: str | None
    saved_at: float
    review: str | None = None


class StoredTable(Struct):
    version: int
    state: str
    passed: int
    since: float
    moves: list[str]


class Document(NamedTuple):
    version: int
    text: str


class Append(Struct):
    """One change to one table, stored whole or not at all. Version 1 makes the table."""

    code: str
    version: int
    state: str | None  # None when only moves or passes were made
    passed: int  # a bit for each seat that has passed in the open window
    since: float  # when the present wait began
    due: float | None  # when a clock or a bot must act
    at: float
    seq: int  # of the last of `moves`
    moves: list[str]
    drops_earlier_moves: bool = False
    finished: StoredGame | None = None

    @property
    def first_seq(self) -> int:
        return self.seq - len(self.moves) + 1

    def in_parts(self, most_moves: int) -> Iterator["Append"]:
        """The same change as several versions. Nothing is due, or finished, until the last."""
        rest = self
        while len(rest.moves) > most_moves:
            now, later = rest.moves[:most_moves], rest.moves[most_moves:]
            yield structs.replace(
                rest, seq=rest.seq - len(later), moves=now, passed=0, due=None, finished=None
            )
            rest = structs.replace(
                rest, version=rest.version + 1, state=None, moves=later, drops_earlier_moves=False
            )
        yield rest


class Store(ABC):
    """Any method may raise StoreUnavailableError."""

    shared = False  # whether other nodes write to it too
    refusals = 0

    def unavailable(self, cause: BaseException) -> StoreUnavailableError:
        """Every refusal is made here, and so logged and counted."""
        error = StoreUnavailableError(cause)
        self.refusals += 1
        log.warning("storage_unavailable", extra={"cause": error.cause})
        return error

    @abstractmethod
    async def append(self, change: Append) -> bool:
        """True once the change is durable; False if the table was not at the version before it."""

    @abstractmethod
    async def load(self, code: str, after_seq: int = -1) -> StoredTable | None:
        """The table with the moves of its current game that come after `after_seq`."""

    async def load_state(self, code: str) -> Document | None:
        """A table without its moves."""
        stored = await self.load(code, _AFTER_EVERY_MOVE)
        return None if stored is None else Document(stored.version, stored.state)

    @abstractmethod
    async def overdue(self, before: float) -> list[str]: ...

    @abstractmethod
    async def count_tables(self, since: float) -> int:
        """Those changed at this time or later, and such documents as have a key."""

    @abstractmethod
    async def delete_older(self, before: float) -> tuple[int, int]:
        """Deletes what was last changed before this time. Gives how many tables and documents, and games."""

    @abstractmethod
    async def save_game(self, game: StoredGame) -> None: ...

    @abstractmethod
    async def load_game(self, game_id: str) -> StoredGame | None: ...

    @abstractmethod
    async def save_review(self, game_id: str, review: str) -> None: ...

    async def load_document(self, kind: str, key: str = "") -> Document | None:
        """A versioned value that is no table, such as a tournament. Only a server's store keeps them."""
        return None

    async def save_document(
        self, kind: str, key: str, new: Document, now: float, active: bool = False
    ) -> bool:
        """False if it wasn't at the version before. Version 1 makes it."""
        raise NotImplementedError

    async def active_documents(self, kind: str) -> list[str]:
        """The keys of those last saved as `active`."""
        return []

    @abstractmethod
    async def close(self) -> None: ...

    async def versions(self, codes: Sequence[str]) -> dict[str, int]:
        """Where these tables stand, if another node may have changed them."""
        return {}

    def signal(self, message: Signal, node: str | None = None) -> None:  # noqa: B027
        """Tells one other node, or all of them. It may get lost."""

    def listen(self, receive: Callable[[str, Signal], None]) -> None:  # noqa: B027
        """Hands over the other nodes' signals as they come, each with its sender."""

    async def check_signals(self) -> bool:
        """Whether signals have got through since the last check."""
        return True
