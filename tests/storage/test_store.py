"""One suite for both stores."""

import asyncio
import sqlite3
import subprocess
from contextlib import closing

import asyncpg
import pytest
from msgspec import structs

from gatitos import GatitosError
from gatitos.storage import is_postgres, open_store, schema
from gatitos.storage.backup import back_up
from gatitos.storage.store import Append, StoredGame, StoredTable

MADE = Append("CCCCC", 1, "made", 0, 5.0, None, 5.0, 0, [])
MOVED = Append("CCCCC", 2, None, 2, 6.0, 9.0, 6.0, 2, ["one", "two"])


@pytest.fixture
async def store(database):
    store = await open_store(database)
    await store.append(MADE)
    yield store
    await store.close()


async def query(database, statement):
    if is_postgres(database):
        connection = await asyncpg.connect(database)
        rows = [tuple(row) for row in await connection.fetch(statement)]
        await connection.close()
        return rows
    with closing(sqlite3.connect(database)) as connection, connection:
        return connection.execute(statement).fetchall()


async def test_appends_add_up(store):
    assert await store.append(MOVED)
    assert await store.load("CCCCC") == StoredTable(2, "made", 2, 6.0, ["one", "two"])
    assert (await store.load("CCCCC", after_seq=1)).moves == ["two"]
    assert await store.load("DDDDD") is None
    assert (await store.overdue(9), await store.overdue(10)) == ([], ["CCCCC"])


async def test_one_of_a_race_wins_and_the_rest_leave_no_trace(store):
    rivals = [
        structs.replace(MOVED, moves=[str(number)], finished=StoredGame(str(number), "{}", "[]", 6))
        for number in range(6)
    ]
    won = await asyncio.gather(*map(store.append, rivals))
    assert sum(won) == 1
    assert (await store.load("CCCCC")).moves == [str(won.index(True))]
    assert [await store.load_game(str(number)) is not None for number in range(6)] == won
    assert not await store.append(MADE)


async def test_a_new_round_drops_the_moves_of_the_last(store):
    await store.append(MOVED)
    await store.append(structs.replace(MOVED, version=3, seq=4, moves=["new"], drops_earlier_moves=True))
    assert (await store.load("CCCCC")).moves == ["new"]


async def test_deleting_leaves_no_moves_behind(store, database):
    await store.append(MOVED)
    assert await store.delete_older(6) == (0, 0)
    assert (await store.count_tables(6), await store.count_tables(7)) == (1, 0)
    assert await store.delete_older(7) == (1, 0)
    assert (await store.count_tables(0), await query(database, "SELECT * FROM moves")) == (0, [])


async def test_a_migration_keeps_the_data_and_an_older_gatitos_then_refuses_it(store, database, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, ["ALTER TABLE tables ADD colour TEXT"]])
        for _ in range(2):
            await (await open_store(database)).close()
    with pytest.raises(GatitosError, match="database too new"):
        await open_store(database)
    assert await query(database, "SELECT state, colour FROM tables JOIN states USING (code)") == [
        ("made", None)
    ]


async def test_a_failed_migration_changes_nothing(store, database, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, ["DELETE FROM tables", "NONSENSE"]])
        with pytest.raises(GatitosError, match="cannot open database"):
            await open_store(database)
    await (await open_store(database)).close()
    assert await store.count_tables(0) == 1


async def test_a_file_that_belongs_to_another_user_is_refused_as_such(tmp_path, monkeypatch):
    monkeypatch.setattr("os.access", lambda path, mode: False)  # no file's mode would keep out root
    with pytest.raises(GatitosError) as refused:
        await open_store(str(tmp_path / "restored.db"))
    assert refused.value.code == "database_forbidden"


@pytest.mark.parametrize(
    ("statements", "code"),
    [
        (
            [f"PRAGMA application_id = {int.from_bytes(b'GATO')}", "PRAGMA user_version = 99"],
            "database_too_new",
        ),
        (["CREATE TABLE recipes (name)"], "foreign_database"),
        ([], "cannot_open_database"),
    ],
)
async def test_a_file_that_is_not_ours_to_change_is_refused_untouched(tmp_path, statements, code):
    path = tmp_path / "other.db"
    for statement in statements:
        await query(str(path), statement)
    if not statements:
        path.write_text("A shopping list, long enough to be taken for the start of a database. " * 9)
    before = path.read_bytes()
    with pytest.raises(GatitosError) as refused:
        await open_store(str(path))
    assert (refused.value.code, path.read_bytes(), list(tmp_path.iterdir())) == (code, before, [path])


async def test_a_password_stays_out_of_the_error(postgres):
    with pytest.raises(GatitosError, match="cannot open database") as refused:
        await open_store(f"postgresql://gatitos:hunter2@127.0.0.1:{postgres.port}/nothing")
    assert "hunter2" not in str(refused.value)


async def test_one_commit_holds_many_tables_changes_and_a_lost_race_spoils_none(store):
    made = [structs.replace(MADE, code=f"T{number}") for number in range(20)]
    assert all(await asyncio.gather(*map(store.append, made)))
    moved = [structs.replace(MOVED, code=one.code, version=2 + place % 2) for place, one in enumerate(made)]
    assert await asyncio.gather(*map(store.append, moved)) == [True, False] * 10
    assert [(await store.load(one.code)).moves for one in made] == [["one", "two"], []] * 10


async def test_a_crowd_of_readers_is_served_in_order(postgres):
    store, served = await open_store(postgres.new_database()), []

    async def keep_reading(reader):
        for _ in range(3):
            await store.load("CCCCC")
            served.append(reader)

    await asyncio.gather(*map(keep_reading, range(600)))
    await store.close()
    assert len(set(served[:700])) > 580


@pytest.mark.parametrize(
    "url", ["ana:hun%40ter2@h/db?a=b", "ana@h/db?password=hun%40ter2&a=b&sslpassword=ter2"]
)
def test_no_password_reaches_the_arguments_of_pg_dump(url, tmp_path, monkeypatch):
    def pg_dump(command, env, **options):
        assert (command[-1], env["PGPASSWORD"]) == ("--dbname=postgresql://ana@h/db?a=b", "hun@ter2")
        return subprocess.CompletedProcess(command, 0)

    monkeypatch.setattr(subprocess, "run", pg_dump)
    back_up(f"postgresql://{url}", tmp_path / "copy")
    assert (tmp_path / "copy").exists()
