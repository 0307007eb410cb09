"""Nothing is lost: restarts, a failing store, a damaged table, and old tables."""

import asyncio
import gc
import random
import resource
import sqlite3
from contextlib import closing

import pytest

from gatitos.storage.store import StoreUnavailableError
from gatitos.tables.live.room import Room
from tests.server.test_people import PHASES, wait_for
from tests.support.client import Api, play_out, refusal
from tests.support.server import running_server


@pytest.mark.parametrize("phase", PHASES)
async def test_a_restart_goes_on_in_any_phase_with_fresh_clocks(start_node, database, deal, clock, phase):
    api = await start_node(database)
    seats = await api.table("Luis", turn_seconds=10)
    await wait_for(deal, seats[0], seats[1], seats[0], phase)
    before = [await seat.get() for seat in seats]
    for table in before:
        table["clock"].pop("starts_in", None)  # the show is long over by then
    await clock.advance(2)
    await api.stop()
    await clock.advance(1000)
    again = await start_node(database)
    seats = [seat.via(again) for seat in seats]
    assert [await seat.get() for seat in seats] == before
    await play_out(seats, random.Random(6))
    assert (await seats[0].get("/record"))["start"]["deck"] == ["kitten", "tabby", "calico"]


async def test_a_pass_survives_a_restart(start_node, database, deal):
    api = await start_node(database)
    ana, luis, eva = await api.table("Luis", "Eva")
    await deal(ana, "skip", "tabby", "tabby")
    await ana.move("play", cards=["skip"])
    await luis.move("pass")
    await api.stop()
    assert (await eva.via(await start_node(database)).move("pass"))["view"]["phase"] == "turn"


async def test_bots_go_on_after_a_restart_though_nobody_comes_back(start_node, database, clock):
    api = await start_node(database)
    (ana,) = await api.table("easy", "easy", bot_seconds=0)
    await ana.post("/start")
    await ana.call("DELETE", "/seats/0")
    await api.stop()
    await clock.advance(5)
    again = await start_node(database)
    await clock.advance(3)
    assert (await again.metrics())["gatitos_games_finished_total"] == 1


async def test_nobody_is_told_of_a_move_before_it_is_stored(api, deal, monkeypatch):
    ana, luis = await api.table("Luis")
    before = await deal(ana, "", "")
    socket = await luis.socket()
    await socket.frames()
    writing, fail = asyncio.Event(), asyncio.Event()

    async def append(change):
        writing.set()
        await fail.wait()
        raise StoreUnavailableError(OSError())

    monkeypatch.setattr(api.app.resources.store, "append", append)
    draw = asyncio.create_task(refusal(ana.move("draw")))
    await writing.wait()
    look = asyncio.create_task(ana.get())
    assert await socket.frames() == []
    fail.set()
    assert await draw == (503, "storage_unavailable")
    assert await look == before
    assert await socket.frames() == []


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
async def test_a_full_disk_refuses_the_move_and_recovers(tmp_path, session):
    with running_server(tmp_path / "gatitos.db") as server:
        seats = await Api(session, server.url).table("Luis", nope_seconds=None)
        mover = seats[(await seats[0].post("/start"))["view"]["turn"]]
        before = await mover.view()
        limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1024, limits[1]))
        for _ in range(2):
            assert await refusal(mover.move("draw")) == (503, "storage_unavailable")
            assert await mover.view() == before
        assert await refusal(mover.api.host()) == (503, "storage_unavailable")
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)
        over = await play_out(seats, random.Random(7))
        server.kill()
        server.start()
        assert (await seats[over["you"]].get())["view"] == over["view"]


async def test_a_lost_database_costs_nobody_a_turn(start_node, postgres, deal, clock):
    api = await start_node(postgres.new_database())
    ana, _ = await api.table("Luis", turn_seconds=10)
    seq = (await deal(ana, "", ""))["seq"]
    postgres.crash()
    try:
        assert await refusal(ana.post("/moves", seq=seq, move={"do": "draw"})) == (503, "storage_unavailable")
        await clock.advance(19.5)
    finally:
        postgres.start()
    await clock.advance(5)
    assert (await ana.move("draw"))["seq"] == seq + 1


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE states SET state = x'ff00' WHERE code = ?",
        "UPDATE tables SET since = 'soon' WHERE code = ?",
        """UPDATE moves SET move = '{"seat":1,"do":"nope"}' WHERE code = ?""",
    ],
)
async def test_one_damaged_table_leaves_the_others_alone(start_node, tmp_path, deal, clock, damage):
    api = await start_node()
    (broken, _), (sound, _) = [await api.table("Luis", turn_seconds=60) for _ in range(2)]
    for host in (broken, sound):
        await deal(host, "", "")
        await host.move("draw")
    await api.stop()
    with closing(sqlite3.connect(tmp_path / "gatitos.db")) as connection, connection:
        connection.execute(damage, (broken.code,))
    again = await start_node()
    await clock.advance(5)
    assert await refusal(broken.via(again).get()) == (410, "table_damaged")
    assert (await sound.via(again).view())["hand"] == ["tabby"]


def is_in_memory(code):
    return any(type(one) is Room and one.table.code == code for one in gc.get_objects())


async def test_an_idle_table_is_freed_without_the_garbage_collector(start_node, deal, clock):
    api = await start_node()
    ana, _ = await api.table("Luis")
    await deal(ana, "", "")
    gc.disable()
    try:
        assert is_in_memory(ana.code)
        socket = await ana.socket()
        await socket.next()
        assert await refusal(ana.post("/start")) == (409, "game_in_progress")
        await socket.raw.close()
        await ana.get()
        await clock.advance(200)
        assert not is_in_memory(ana.code)
    finally:
        gc.enable()
    assert (await ana.get())["status"] == "playing"


async def test_old_tables_and_games_are_deleted(start_node, database, deal, clock):
    api = await start_node(database, keep_days=100 / 86_400)
    old, _ = await api.table("Luis")
    game = (await deal(old, "", "", deck="kitten"))["game"]
    await old.move("draw")
    assert (await api.call("GET", f"/api/games/{game}"))["expires"] == clock.now() + 100
    await clock.advance(150)
    young = await api.host()
    await clock.advance(60)
    assert await refusal(old.get()) == (404, "unknown_table")
    assert await refusal(api.call("GET", f"/api/games/{game}")) == (404, "unknown_game")
    assert await young.get()
    assert (await api.metrics())["gatitos_tables"] == 1
