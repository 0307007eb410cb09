"""The store for one server: a SQLite file, with every waiting change in one synced commit."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from gatitos.storage import schema
from gatitos.storage.batches import Batches
from gatitos.storage.sqlite_file import connect, open_for_writing
from gatitos.storage.store import Append, Document, Store, StoredGame, StoredTable

T = TypeVar("T")
Write = Callable[[sqlite3.Connection], bool]

LOCK_TRIES = 40
LOCK_WAIT_SECONDS = 0.05
DELETE_BATCH = 50


class SqliteStore(Store):
    def __init__(self, path: Path) -> None:
        self._writer = open_for_writing(path)
        self._writer.execute("PRAGMA busy_timeout = 0")  # the event loop must never sleep inside SQLite
        self._reader = connect(path)
        self._reader.text_factory = lambda data: data.decode(errors="replace")
        self._commit_thread = ThreadPoolExecutor(1, "sqlite-commit")
        self._read_thread = ThreadPoolExecutor(1, "sqlite-read")
        self._writes = Batches(self._commit, self.unavailable)

    async def append(self, change: Append) -> bool:
        return await self._writes.add(partial(_append, change))

    async def load(self, code: str, after_seq: int = -1) -> StoredTable | None:
        return await self._read(partial(_load, code, after_seq))

    async def overdue(self, before: float) -> list[str]:
        return [code for (code,) in await self._rows("SELECT code FROM tables WHERE due < ?", before)]

    async def count_tables(self, since: float) -> int:
        return int((await self._rows(schema.COUNT_CHANGED.format("?"), since))[0][0])

    async def delete_older(self, before: float) -> tuple[int, int]:
        tables = await self._rows("SELECT code FROM tables WHERE changed_at < ?", before)
        games = await self._rows("SELECT id FROM games WHERE saved_at < ?", before)
        for first in range(0, max(len(tables), len(games)), DELETE_BATCH):
            batch = slice(first, first + DELETE_BATCH)
            await self._writes.add(partial(_delete, tables[batch], games[batch], before))
        documents = await self._rows("SELECT 1 FROM documents WHERE changed_at < ?", before)
        if documents:
            await self._change("DELETE FROM documents WHERE changed_at < ?", before)
        return len(tables) + len(documents), len(games)

    async def save_game(self, game: StoredGame) -> None:
        await self._writes.add(partial(_save_game, game))

    async def load_game(self, game_id: str) -> StoredGame | None:
        rows = await self._rows("SELECT id, record, seats, saved_at, review FROM games WHERE id = ?", game_id)
        return StoredGame(*rows[0]) if rows else None

    async def save_review(self, game_id: str, review: str) -> None:
        await self._change("UPDATE games SET review = ? WHERE id = ?", review, game_id)

    async def load_document(self, kind: str, key: str = "") -> Document | None:
        rows = await self._rows(schema.LOAD_DOCUMENT.format("?"), kind, key)
        return Document(*rows[0]) if rows else None

    async def save_document(
        self, kind: str, key: str, new: Document, now: float, active: bool = False
    ) -> bool:
        statement = schema.MAKE_DOCUMENT if new.version == 1 else schema.CHANGE_DOCUMENT
        return await self._change(statement.format("?"), kind, key, new.version, int(active), now, new.text)

    async def active_documents(self, kind: str) -> list[str]:
        return [key for (key,) in await self._rows(schema.ACTIVE_DOCUMENTS.format("?"), kind)]

    async def _change(self, statement: str, *arguments: object) -> bool:
        return await self._writes.add(
            lambda connection: connection.execute(statement, arguments).rowcount > 0
        )

    async def close(self) -> None:
        await self._writes.finish()
        self._read_thread.shutdown()
        self._commit_thread.shutdown()
        self._reader.close()
        self._writer.close()

    async def _rows(self, query: str, *arguments: object) -> list[Any]:
        return await self._read(lambda connection: connection.execute(query, arguments).fetchall())

    async def _read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._read_thread, query, self._reader)
        except sqlite3.Error as error:
            raise self.unavailable(error) from error

    async def _commit(self, writes: list[Write]) -> list[bool]:
        """Statements run on the event loop: a thread would fight it for the GIL at every row."""
        try:
            await self._begin()
            results = [write(self._writer) for write in writes]
            await asyncio.get_running_loop().run_in_executor(self._commit_thread, self._writer.commit)
        except Exception:
            with suppress(sqlite3.Error):
                self._writer.rollback()
            raise
        return results

    async def _begin(self) -> None:
        for tries_left in reversed(range(LOCK_TRIES)):
            try:
                self._writer.execute("BEGIN IMMEDIATE")
            except sqlite3.OperationalError as error:
                if not tries_left or not error.sqlite_errorname.startswith("SQLITE_BUSY"):
                    raise
                await asyncio.sleep(LOCK_WAIT_SECONDS)
            else:
                return


def _append(change: Append, connection: sqlite3.Connection) -> bool:
    statement = (
        "INSERT OR IGNORE INTO tables VALUES (?1, ?2, ?3, ?4, ?5, ?6)"
        if change.version == 1
        else "UPDATE tables SET version = ?2, passed = ?3, since = ?4, due = ?5, changed_at = ?6"
        " WHERE code = ?1 AND version = ?2 - 1"
    )
    code = change.code
    row = (code, change.version, change.passed, change.since, change.due, change.at)
    if connection.execute(statement, row).rowcount == 0:
        return False
    if change.state is not None:
        connection.execute("INSERT OR REPLACE INTO states VALUES (?, ?)", (code, change.state))
    if change.drops_earlier_moves:
        connection.execute("DELETE FROM moves WHERE code = ?", (code,))
    for seq, move in enumerate(change.moves, change.first_seq):
        # The version has decided the race; a clash here must not fail the other tables in the batch.
        connection.execute("INSERT OR REPLACE INTO moves VALUES (?, ?, ?)", (code, seq, move))
    if change.finished is not None:
        _save_game(change.finished, connection)
    return True


def _save_game(game: StoredGame, connection: sqlite3.Connection) -> bool:
    row = (game.id, game.saved_at, game.seats, game.record)
    connection.execute("INSERT OR REPLACE INTO games (id, saved_at, seats, record) VALUES (?, ?, ?, ?)", row)
    return True


def _delete(
    tables: list[tuple[str]], games: list[tuple[str]], before: float, connection: sqlite3.Connection
) -> bool:
    for (code,) in tables:
        if connection.execute(
            "DELETE FROM tables WHERE code = ? AND changed_at < ?", (code, before)
        ).rowcount:
            connection.execute("DELETE FROM states WHERE code = ?", (code,))
            connection.execute("DELETE FROM moves WHERE code = ?", (code,))
    connection.executemany("DELETE FROM games WHERE id = ?", games)
    return True


def _load(code: str, after_seq: int, connection: sqlite3.Connection) -> StoredTable | None:
    connection.execute("BEGIN")
    try:
        row = connection.execute(
            "SELECT version, state, passed, since FROM tables JOIN states USING (code) WHERE code = ?",
            (code,),
        ).fetchone()
        moves = connection.execute(
            "SELECT move FROM moves WHERE code = ? AND seq > ? ORDER BY seq", (code, after_seq)
        ).fetchall()
    finally:
        connection.rollback()
    if row is None:
        return None
    version, state, passed, since = row
    return StoredTable(version, state, passed, since, [move for (move,) in moves])
