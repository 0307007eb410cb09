"""Nothing is deleted by default. With --keep-days, only time in which the store was served counts."""

import logging

import pytest

from gatitos.hosts.http.logs import JsonLines
from gatitos.storage.retention import KIND
from gatitos.storage.store import Document
from tests.server.test_games import upload
from tests.support.client import refusal

DAY = 86_400
YEAR = 365 * DAY
KEEP = 100
KEEPING = {"keep_days": KEEP / DAY}
GONE = (404, "unknown_game")


@pytest.fixture
def restart(start_node, database, clock):
    async def start_again(api, clock_moves, **settings):
        await api.stop()
        clock.time += clock_moves
        return await start_node(database, **settings)

    return start_again


async def test_by_default_nothing_is_deleted_and_only_recent_tables_fill_the_server(
    start_node, database, restart, clock
):
    limits = {"tables": 1}
    api = await start_node(database, limits)
    ana, game = await api.host(), await upload(api)
    api = await restart(api, 29 * DAY, limits=limits)
    assert await refusal(api.host()) == (429, "server_full")
    api = await restart(api, 2 * DAY, limits=limits)
    assert await api.host()
    api = await restart(api, 10 * YEAR)
    await clock.advance(3)
    assert await ana.via(api).get()
    assert (await api.call("GET", game))["expires"] is None


@pytest.mark.parametrize("how", ["switched off", "asleep", "ahead for one run", "behind when it was saved"])
async def test_only_time_served_counts(start_node, database, restart, clock, how):
    api = await start_node(database, **KEEPING)
    await clock.advance(KEEP + 10)
    if how == "behind when it was saved":
        api = await restart(api, -YEAR, **KEEPING)
    ana, game = await api.host(), await upload(api)
    await clock.advance(40)
    if how == "asleep":
        clock.time += YEAR
    else:
        api = await restart(api, YEAR, **KEEPING)
    await clock.advance(3)
    if how == "ahead for one run":
        api = await restart(api, -YEAR, **KEEPING)
    assert (await api.call("GET", game))["expires"] - clock.now() == pytest.approx(KEEP - 43, abs=5)
    await clock.advance(KEEP - 45)
    assert await api.call("GET", game)
    assert await api.app.resources.store.load_state(ana.code)
    await clock.advance(15)
    assert await refusal(api.call("GET", game)) == GONE
    assert await api.app.resources.store.load_state(ana.code) is None


async def test_a_database_with_no_ledger_starts_its_count_afresh_and_a_purge_is_logged(
    start_node, database, restart, clock, caplog
):
    api = await start_node(database)
    await api.host()
    games = [await upload(api), await upload(api)]
    api = await restart(api, YEAR, **KEEPING)
    await clock.advance(KEEP - 1)
    assert await api.call("GET", games[0])
    await clock.advance(10)
    assert await refusal(api.call("GET", games[0])) == GONE
    (line,) = [JsonLines().format(record) for record in caplog.records if record.levelno > logging.INFO]
    assert line.endswith('"event": "purged", "tables": 1, "games": 2}')


async def test_a_damaged_ledger_starts_afresh(start_node, database, restart, clock):
    api = await start_node(database)
    game = await upload(api)
    await api.app.resources.store.save_document(KIND, "", Document(1, "{"), clock.now())
    api = await restart(api, YEAR, **KEEPING)
    assert (await api.call("GET", game))["expires"] == clock.now() + KEEP


async def test_nodes_that_serve_at_once_count_that_time_once(start_node, postgres, clock):
    database = postgres.new_database()
    one, *_ = [await start_node(database, **KEEPING) for _ in range(3)]
    game = await upload(one)
    await clock.advance(KEEP - 1)
    assert await one.call("GET", game)
    await clock.advance(10)
    assert await refusal(one.call("GET", game)) == GONE


async def test_a_server_with_no_code_left_says_that_it_is_full(start_node, monkeypatch):
    async def taken(change):
        return False

    api = await start_node()
    monkeypatch.setattr(api.app.resources.store, "append", taken)
    assert await refusal(api.host()) == (429, "server_full")
