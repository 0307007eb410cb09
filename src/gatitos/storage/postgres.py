"""The store that several servers share. A table's version decides every race."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

import asyncpg
from msgspec import json

from gatitos.engine.errors import GatitosError
from gatitos.storage import schema
from gatitos.storage.batches import Batches
from gatitos.storage.postgres_parameters import for_asyncpg
from gatitos.storage.postgres_signals import FAILURES, TIMEOUT_SECONDS, Signals
from gatitos.storage.postgres_url import without_secrets
from gatitos.storage.store import Append, Document, Signal, Store, StoredGame, StoredTable

POOL_SIZE = 10
MIGRATION_LOCK = int.from_bytes(b"GATO")

# One statement for many tables, so one round trip, and no transaction for a dying node to leave open.
# Rows are locked in one order, or two nodes' batches could deadlock.
_APPEND = """
    WITH change AS (
        SELECT * FROM json_to_recordset($1) AS change (
            code text, version bigint, state text, passed integer, since float8, due float8, at float8,
            seq bigint, moves text[], drops_earlier_moves boolean, finished json)),
    locked AS (SELECT code FROM tables WHERE code = ANY($2) ORDER BY code FOR UPDATE),
    made AS (
        INSERT INTO tables (code, version, passed, since, due, changed_at)
        SELECT code, version, passed, since, due, at FROM change WHERE version = 1
        ON CONFLICT DO NOTHING RETURNING code),
    updated AS (
        UPDATE tables SET version = change.version, passed = change.passed, since = change.since,
            due = change.due, changed_at = at
        FROM change JOIN locked USING (code)
        WHERE tables.code = ANY($2) AND tables.code = change.code AND tables.version = change.version - 1
        RETURNING tables.code),
    won AS (
        SELECT *, seq - cardinality(moves) AS seq_before FROM change
        WHERE code IN (TABLE made UNION ALL TABLE updated)),
    restated AS (
        INSERT INTO states SELECT code, state FROM won WHERE state IS NOT NULL
        ON CONFLICT (code) DO UPDATE SET state = excluded.state),
    dropped AS (
        DELETE FROM moves USING won
        WHERE moves.code = ANY(ARRAY(SELECT code FROM won WHERE drops_earlier_moves))
            AND moves.code = won.code AND moves.seq <= seq_before),
    added AS (
        INSERT INTO moves SELECT code, seq_before + place, move
        FROM won, unnest(won.moves) WITH ORDINALITY AS made (move, place)
        ON CONFLICT (code, seq) DO UPDATE SET move = excluded.move),
    ended AS (
        INSERT INTO games (id, saved_at, seats, record)
        SELECT finished->>'id', at, finished->>'seats', finished->>'record' FROM won
        WHERE finished IS NOT NULL ON CONFLICT DO NOTHING)
    SELECT ARRAY(SELECT code FROM won)"""
_LOAD = """
    SELECT version, state, passed, since,
        ARRAY(SELECT move FROM moves WHERE code = $1 AND seq > $2 ORDER BY seq)
    FROM tables JOIN states USING (code) WHERE code = $1"""
_DELETE = """
    WITH gone AS (DELETE FROM tables WHERE changed_at < $1 RETURNING code),
    old_games AS (DELETE FROM games WHERE saved_at < $1 RETURNING id),
    old_documents AS (DELETE FROM documents WHERE changed_at < $1 RETURNING 1),
    old_states AS (DELETE FROM states USING gone WHERE states.code = gone.code),
    old_moves AS (DELETE FROM moves USING gone WHERE moves.code = gone.code)
    SELECT (SELECT count(*) FROM gone) + (SELECT count(*) FROM old_documents),
        (SELECT count(*) FROM old_games)"""
DELETE_TIMEOUT_SECONDS = 300


class PostgresStore(Store):
    shared = True

    def __init__(self, pool: "asyncpg.Pool[asyncpg.Record]", signals: Signals) -> None:
        self._pool = pool
        self._signals = signals
        self._appends = Batches(self._commit, self.unavailable)
        # asyncpg's pool lets newcomers pass those who wait, so all wait here. One place is the commits'.
        self._turns = asyncio.Semaphore(POOL_SIZE - 1)
        self._silences = 0

    @classmethod
    async def open(cls, url: str) -> "PostgresStore":
        try:
            arguments: dict[str, Any] = {"timeout": TIMEOUT_SECONDS} | for_asyncpg(url)
            await _migrate(arguments)
            pool = await asyncpg.create_pool(**arguments, min_size=1, max_size=POOL_SIZE, reset=_leave_as_is)
        except (*FAILURES, ValueError) as error:
            place = without_secrets(url)[0].partition("?")[0]
            raise GatitosError("cannot_open_database", place=place, reason=str(error)) from None
        return cls(pool, Signals(arguments))

    async def append(self, change: Append) -> bool:
        return await self._appends.add(change)

    async def _commit(self, changes: list[Append]) -> list[bool]:
        """Of several changes to one table, all but the first have lost their race."""
        first = {change.code: change for change in reversed(changes)}
        rows = await self._fetch(_APPEND, json.encode([*first.values()]).decode(), [*first])
        won = set(rows[0][0])
        return [change.code in won and first[change.code] is change for change in changes]

    async def load(self, code: str, after_seq: int = -1) -> StoredTable | None:
        rows = await self._rows(_LOAD, code, after_seq)
        return StoredTable(*rows[0]) if rows else None

    async def versions(self, codes: Sequence[str]) -> dict[str, int]:
        return dict(await self._rows("SELECT code, version FROM tables WHERE code = ANY($1)", codes))

    async def overdue(self, before: float) -> list[str]:
        return [code for (code,) in await self._rows("SELECT code FROM tables WHERE due < $1", before)]

    async def count_tables(self, since: float) -> int:
        return int((await self._rows(schema.COUNT_CHANGED.format("$"), since))[0][0])

    async def delete_older(self, before: float) -> tuple[int, int]:
        ((tables, games),) = await self._rows(_DELETE, before, seconds=DELETE_TIMEOUT_SECONDS)
        return tables, games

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

    async def load_document(self, kind: str, key: str = "") -> Document | None:
        rows = await self._rows(schema.LOAD_DOCUMENT.format("$"), kind, key)
        return Document(*rows[0]) if rows else None

    async def save_document(
        self, kind: str, key: str, new: Document, now: float, active: bool = False
    ) -> bool:
        statement = (schema.MAKE_DOCUMENT if new.version == 1 else schema.CHANGE_DOCUMENT) + " RETURNING 1"
        return bool(
            await self._rows(statement.format("$"), kind, key, new.version, int(active), now, new.text)
        )

    async def active_documents(self, kind: str) -> list[str]:
        return [key for (key,) in await self._rows(schema.ACTIVE_DOCUMENTS.format("$"), kind)]

    def signal(self, message: Signal, node: str | None = None) -> None:
        self._signals.send(message, node)

    def listen(self, receive: Callable[[str, Signal], None]) -> None:
        self._signals.start(receive)

    async def check_signals(self) -> bool:
        return await self._signals.check()

    async def close(self) -> None:
        await self._signals.stop()
        self._pool.terminate()

    async def _rows(self, query: str, *arguments: object, seconds: float = TIMEOUT_SECONDS) -> list[Any]:
        """A busy database keeps a query waiting as long as it takes; a silent one refuses the whole queue."""
        silences = self._silences
        try:
            async with self._turns:
                if silences != self._silences:
                    raise TimeoutError
                try:
                    return await self._fetch(query, *arguments, seconds=seconds)
                except TimeoutError:
                    self._silences += 1
                    raise
        except FAILURES as error:
            raise self.unavailable(error) from error

    async def _fetch(self, query: str, *arguments: object, seconds: float = TIMEOUT_SECONDS) -> list[Any]:
        async with self._pool.acquire(timeout=TIMEOUT_SECONDS) as connection:
            try:
                return await connection.fetch(query, *arguments, timeout=seconds)
            except TimeoutError:
                connection.terminate()  # or handing it back would wait on a server that has gone silent
                raise


async def _leave_as_is(connection: object) -> None:
    """No query here changes a connection's state, so the pool's reset would be a wasted round trip."""


async def _migrate(arguments: dict[str, Any]) -> None:
    connection = await asyncpg.connect(**arguments)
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
