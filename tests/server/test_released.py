"""A database as each released schema left it must open whole, in either store."""

import json
import random
import sqlite3
from contextlib import closing
from pathlib import Path

import asyncpg
import pytest

from gatitos import Game
from gatitos.storage import is_postgres
from gatitos.storage.sqlite_file import APPLICATION_ID
from tests.support.client import Seat, play_out

RELEASED = Path(__file__).parents[1] / "storage/released"


async def restore(database, version, more=""):
    dump = (RELEASED / f"schema{version}.sql").read_text(encoding="utf-8") + more
    if is_postgres(database):
        connection = await asyncpg.connect(database)
        await connection.execute(dump.replace("WITHOUT ROWID", ""))
        await connection.execute(f"CREATE TABLE schema_version AS SELECT {version} AS version")
        await connection.close()
    else:
        with closing(sqlite3.connect(database)) as connection:
            marks = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {version};"
            connection.executescript(dump + marks)


def holds(actual, expected):
    """A later release may add keys."""
    if isinstance(expected, dict):
        return all(holds(actual[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return len(actual) == len(expected) and all(map(holds, actual, expected))
    return actual == expected


@pytest.mark.parametrize("version", [1])
async def test_a_released_database_opens_and_plays_on(start_node, database, clock, version):
    await restore(database, version)
    api = await start_node(database)
    for kept in json.loads((RELEASED / f"schema{version}.json").read_bytes()):
        seats = [Seat(api, kept["code"], token) for token in kept["tokens"]]
        assert holds(await seats[0].get(), kept["table"])
        if kept["table"]["status"] == "lobby":
            await seats[0].post("/start")
        over = await play_out(seats, random.Random(1), lambda: clock.advance(1))
        assert Game.from_record(await seats[0].get("/record")).winner == over["view"]["winner"]


async def test_a_released_tournament_opens_and_goes_on(start_node, database, clock):
    """Schema 1 kept it, and quick match's note, as rows of `tables`."""
    stored = (RELEASED / "tournament.json").read_text(encoding="utf-8").replace("'", "''")
    rows = f"('tournament 4CXFH3', 7, 0, 1, 0, 1, '{stored}'), ('quick match', 3, 0, 1, NULL, 1, 'DPJ9H')"
    await restore(database, 1, f"INSERT INTO tables VALUES {rows};")
    api = await start_node(database)
    store = api.app.resources.store
    assert (await store.load_document("quick match"), await store.load("quick match")) == ((3, "DPJ9H"), None)
    await clock.advance(2)
    shown = await api.call("GET", "/api/tournaments/4CXFH3")
    points = {line["id"]: line["points"] for line in shown["standings"]}
    assert points == {4: 12, 5: 12, 6: 8, 7: 6, 2: 4, 1: 0, 3: 0}
    for table in shown["tables"]:
        assert (await Seat(api, table["code"], None).get())["tournament"] == "4CXFH3"
