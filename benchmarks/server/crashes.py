"""200 `kill -9`s of one server, then kills of two nodes and their PostgreSQL. Any loss stops the run."""

import aiohttp

from benchmarks.server import load
from tests.support.crashes import play_through_crashes
from tests.support.postgres import running_postgres
from tests.support.server import running_server

TABLES = 20


async def main(session: aiohttp.ClientSession) -> None:
    with load.scratch_database() as db, running_server(db) as server:
        print("SQLite:", dict(await play_through_crashes([server], crashes=200, tables=TABLES, seed=1)))
    with running_postgres() as postgres:
        url = postgres.new_database()
        with running_server(url) as one, running_server(url) as other:
            tally = await play_through_crashes(
                [one, other], crashes=30, tables=TABLES, seed=2, postgres=postgres
            )
    print("Two nodes:", dict(tally))


if __name__ == "__main__":
    load.run(main)
