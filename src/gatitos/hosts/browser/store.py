"""Tables and games on the device. Each tab is a node, and a table's version decides their races."""

import asyncio
from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec import DecodeError, Struct, json, structs

from gatitos.engine.errors import GatitosError
from gatitos.hosts.browser.browser import DeviceStorage
from gatitos.storage.store import Append, Signal, Store, StoredGame, StoredTable, StoreUnavailableError
from gatitos.tables.keys import new_game_id
from gatitos.tables.live.clock import Clock
from gatitos.tables.model.table import to_json

T = TypeVar("T")


class Entry(Struct):
    key: str
    text: str
    version: int = 0
    replaces: int | None = None  # the only version that may be there already; None for any


class SavedTable(Struct):
    """A stored format: a new field needs a default."""

    version: int = 0
    state: str = ""
    passed: int = 0
    since: float = 0
    seq: int = 0  # of the last of `moves`
    moves: list[str] = []

    def after(self, change: Append) -> "SavedTable":
        moves = change.moves if change.drops_earlier_moves else self.moves + change.moves
        state = change.state or self.state
        return SavedTable(change.version, state, change.passed, change.since, change.seq, moves)


class DeviceStore(Store):
    """What the device's storage refuses is kept in memory until it is taken. A table is written whole."""

    shared = True

    def __init__(self, storage: DeviceStorage, clock: Clock) -> None:
        self._storage = storage
        self._clock = clock
        self._name = new_game_id()
        self._tables: dict[str, SavedTable] = {}  # as last seen
        self._saved_versions: dict[str, int] = {}  # the stored version of each table that is ahead of it
        self._unsaved_games: dict[str, StoredGame] = {}
        self._receive: Callable[[str, Signal], None] | None = None
        self._writing = asyncio.Lock()

    async def append(self, change: Append) -> bool:
        async with self._writing:
            return await self._append(change)

    async def _append(self, change: Append) -> bool:
        code = change.code
        before = self._tables.get(code, SavedTable())
        if before.version != change.version - 1:
            return False
        table, saved_version = before.after(change), self._saved_versions.get(code, before.version)
        entries = [Entry(f"table/{code}", to_json(table), table.version, saved_version)]
        if change.finished is not None:
            entries.append(_entry_of(change.finished))
        outcome = await self._storage.write(to_json(entries))
        if outcome == "stored":
            self._saved_versions.pop(code, None)
        elif outcome == "stale" and code not in self._saved_versions:
            return False
        else:  # if another tab has played on meanwhile, this one's game stays in memory: the two never mix
            self._saved_versions[code] = saved_version
            if change.finished is not None:
                self._unsaved_games[change.finished.id] = change.finished
        self._tables[code] = table
        return True

    async def save_the_rest(self) -> None:
        """Offers again what was refused, since a game that has ended never changes again."""
        async with self._writing:
            for code, saved_version in list(self._saved_versions.items()):
                table = self._tables[code]
                entry = Entry(f"table/{code}", to_json(table), table.version, saved_version)
                if await self._storage.write(to_json([entry])) == "stored":
                    del self._saved_versions[code]
            for game in list(self._unsaved_games.values()):
                await self._save_game(game)

    async def load(self, code: str, after_seq: int = -1) -> StoredTable | None:
        table = await self._latest(code)
        if table is None:
            return None
        # A table that is opened starts its wait afresh, whichever tab was open meanwhile.
        since = max(table.since, self._clock.now()) if after_seq < 0 else table.since
        known = max(0, len(table.moves) - (table.seq - after_seq))
        return StoredTable(table.version, table.state, table.passed, since, table.moves[known:])

    async def _latest(self, code: str) -> SavedTable | None:
        try:
            saved = await self._read(f"table/{code}", SavedTable, GatitosError("table_damaged"))
        except StoreUnavailableError:
            if code not in self._tables:
                raise
            saved = None  # play goes on in memory
        known = self._tables.get(code)
        if saved and code not in self._saved_versions and (known is None or saved.version > known.version):
            self._tables[code] = saved
        return self._tables.get(code)

    async def _read(self, key: str, shape: type[T], damaged: GatitosError) -> T | None:
        try:
            text = await self._storage.read(key)
        except Exception as error:  # the browser's own
            raise StoreUnavailableError(error) from None
        try:
            return json.decode(text, type=shape) if text else None
        except DecodeError:
            raise damaged from None

    async def versions(self, codes: Sequence[str]) -> dict[str, int]:
        return {code: table.version for code in codes if (table := await self._latest(code))}

    async def overdue(self, before: float) -> list[str]:
        """A game waits until someone opens it."""
        return []

    async def count_tables(self, since: float) -> int:
        return len(self._tables)

    async def delete_older(self, before: float) -> tuple[int, int]:
        """A device keeps its history."""
        return 0, 0

    async def save_game(self, game: StoredGame) -> None:
        async with self._writing:
            await self._save_game(game)

    async def _save_game(self, game: StoredGame) -> None:
        if await self._storage.write(to_json([_entry_of(game)])) == "stored":
            self._unsaved_games.pop(game.id, None)
        else:
            self._unsaved_games[game.id] = game

    async def load_game(self, game_id: str) -> StoredGame | None:
        game = self._unsaved_games.get(game_id)
        return game or await self._read(f"game/{game_id}", StoredGame, GatitosError("game_damaged"))

    async def save_review(self, game_id: str, review: str) -> None:
        if game := await self.load_game(game_id):
            await self.save_game(structs.replace(game, review=review))

    async def close(self) -> None:
        self._receive = None

    def signal(self, message: Signal, node: str | None = None) -> None:
        self._storage.signal(to_json([self._name, node, message]))

    def listen(self, receive: Callable[[str, Signal], None]) -> None:
        self._receive = receive

    def hear(self, text: str) -> None:
        sender, node, message = json.decode(text)
        if self._receive is not None and node in (None, self._name):
            self._receive(sender, message)


def _entry_of(game: StoredGame) -> Entry:
    return Entry(f"game/{game.id}", to_json(game))
