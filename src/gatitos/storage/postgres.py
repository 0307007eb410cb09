"""The store that several servers share. A table's version decides every race."""

from collections.abc import Callable, Sequence
from typing import Any
from urllib.parse import urlsplit

import asyncpg

from gatitos.engine.errors import GatitosError
from gatitos.storage import schema
from gatitos.storage.postgres_signals import FAILURES, TIMEOUT_SECONDS, Signals
from gatitos.storage.store import Append, Signal, Store, StoredGame, StoredTable, StoreUnavailableError

POOL_SIZE = 10
MIGRATION_LOCK = int.from_bytes(b"GATO")

_CREATE = """
    INSERT INTO tables (code, version, passed, since, due, changed_at, state)
    VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING RETURNING code"""
_UPDATE = """
    UPDATE tables SET version = $2, passed = $3, since = $4, due = $5, changed_at = $6,
        state = coalesce($7, state)
    WHERE code = $1 AND version = $2::bigint - 1 RETURNING code"""
# One statement, so one round trip and no transaction for a dying node to leave open.
_APPEND = """
    WITH won AS ({}),
    dropped AS (DELETE FROM moves USING won WHERE $10 AND moves.code = won.code AND seq < $8),
    added AS (
        INSERT INTO moves SELECT code, $8 + place - 1, move
        FROM won, unnest($9::text[]) WITH ORDINALITY AS made (move, place)),
    finished AS (
        INSERT INTO games (id, saved_at, seats, record)
        SELECT $11::text, $6, $12::text, $13::text FROM won WHERE $11::text IS NOT NULL)
    SELECT code FROM won"""
_LOAD = """
    SELECT version, state, passed, since,
        ARRAY(SELECT move FROM moves WHERE code = $1 AND seq > $2 ORDER BY seq)
    FROM tables WHERE code = $1"""
_DELETE = """
    WITH gone AS (DELETE FROM tables WHERE changed_at < $1 RETURNING code),
    old_games AS (DELETE FROM games WHERE saved_at < $1)
    DELETE FROM moves USING gone WHERE moves.code = gone.code"""
DELETE_TIMEOUT_SECONDS = 300


class PostgresStore(Store):
    shared = True

    def __init__(self, pool: "asyncpg.Pool[asyncpg.Record]", signals: Signals) -> None:
        self._pool = pool
        self._signals = signals

    @classmethod
    async def open(cls, url: str) -> "PostgresStore":
        try:
            await _migrate(url)
            pool = await asyncpg.create_pool(
                url, min_size=1, max_size=POOL_SIZE, timeout=TIMEOUT_SECONDS, reset=_leave_as_is
            )
        except (*FAILURES, ValueError) as error:
            raise GatitosError(
                "cannot_open_database", place=_without_secrets(url), reason=str(error)
            ) from None
        return cls(pool, Signals(url))

    async def append(self, change: Append) -> bool:
        game = change.finished
        won = await self._rows(
            _APPEND.format(_CREATE if change.version == 1 else _UPDATE),
            *(change.code, change.version, change.passed, change.since, change.due, change.at, change.state),
            *(change.first_seq, change.moves, change.drops_earlier_moves),
            *((None, None, None) if game is None else (game.id, game.seats, game.record)),
        )
        return bool(won)

    async def load(self, code: str, after_seq: int = -1) -> StoredTable | None:
        rows = await self._rows(_LOAD, code, after_seq)
        return StoredTable(*rows[0]) if rows else None

    async def versions(self, codes: Sequence[str]) -> dict[str, int]:
        return dict(await self._rows("SELECT code, version FROM tables WHERE code = ANY($1)", codes))

    async def overdue(self, before: float) -> list[str]:
        return [code for (code,) in await self._rows("SELECT code FROM tables WHERE due < $1", before)]

    async def count_tables(self) -> int:
        return int((await self._rows("SELECT count(*) FROM tables"))[0][0])

    async def delete_older(self, before: float) -> None:
        await self._rows(_DELETE, before, seconds=DELETE_TIMEOUT_SECONDS)

    async def save_game(self, game: StoredGame) -> None:
        statement = "INSERT INTO games (id, saved_at, seats, record) VALUES ($1, $2, $3, $4)"
        await self._rows(statement, game.id, game.saved_at, game.seats, game.record)

    async def load_game(self, game_id: str) -> StoredGame | None:
        rows = await self._rows(
            "SELECT id, record, seats, saved_at, review FROM games WHERE id = $1", game_id
        )
        return StoredGame(*rows[0]) if rows else None

    async def save_review(self, game_id: str, review: str) -> None:
        await self._rows("UPDATE games SET review = $1 WHERE id = $2", review, game_id)

    def signal(self, message: Signal) -> None:
        self._signals.send(message)

    def listen(self, receive: Callable[[Signal], None]) -> None:
        self._signals.start(receive)

    async def close(self) -> None:
        await self._signals.stop()
        self._pool.terminate()

    async def _rows(self, query: str, *arguments: object, seconds: float = TIMEOUT_SECONDS) -> list[Any]:
        try:
            async with self._pool.acquire(timeout=TIMEOUT_SECONDS) as connection:
                try:
                    return await connection.fetch(query, *arguments, timeout=seconds)
                except TimeoutError:
                    connection.terminate()  # or handing it back would wait on a server that has gone silent
                    raise
        except FAILURES as error:
            raise StoreUnavailableError(error) from error


async def _leave_as_is(connection: object) -> None:
    """No query here changes a connection's state, so the pool's reset would be a wasted round trip."""


async def _migrate(url: str) -> None:
    connection = await asyncpg.connect(url, timeout=TIMEOUT_SECONDS)
    try:
        async with connection.transaction():
            await connection.execute("SELECT pg_advisory_xact_lock($1)", MIGRATION_LOCK)
            await connection.execute("CREATE TABLE IF NOT EXISTS schema_version (version INTEGER NOT NULL)")
            version = await connection.fetchval("SELECT coalesce(max(version), 0) FROM schema_version")
            statements = schema.statements_from(version)
            for statement in statements:
                await connection.execute(statement)
            if statements:
                await connection.execute("INSERT INTO schema_version VALUES ($1)", len(schema.MIGRATIONS))
                # Only a shared store is swept every second, so SQLite is spared this index.
                await connection.execute(
                    "CREATE INDEX IF NOT EXISTS tables_due ON tables (due) WHERE due IS NOT NULL"
                )
    finally:
        await connection.close()


def _without_secrets(url: str) -> str:
    try:
        parts = urlsplit(url)
    except ValueError:
        return "postgresql://"
    return f"postgresql://{parts.netloc.rpartition('@')[2]}{parts.path}"
