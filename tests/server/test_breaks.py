"""A bot stands in only while another seated person is kept waiting."""

import pytest

from tests.support.client import eventually, refusal


async def hang_up(api, sockets):
    for socket in sockets:
        await socket.raw.close()

    async def all_gone():
        return not api.sockets_held

    await eventually(all_gone)


@pytest.mark.parametrize("onlooker", ["spectator", "latecomer"])
async def test_an_onlooker_keeps_nobody_waiting(api, deal, clock, onlooker):
    ana, _, _ = await api.table("Luis", "Eva")
    seq = (await deal(ana, "", "", ""))["seq"]
    watcher = ana.spectator if onlooker == "spectator" else await ana.spectator.join("Pau", wait=True)
    await (await watcher.socket()).frames()
    await clock.advance(120)
    table = await watcher.get()
    assert (table["seq"], [player["stand_in"] for player in table["players"]]) == (seq, [False] * 3)


@pytest.mark.parametrize("break_seconds", [10, 29, 100])
async def test_after_a_shared_break_the_others_grace_starts_afresh(api, deal, clock, break_seconds):
    seats = ana, _, _ = await api.table("Luis", "Eva")
    seq = (await deal(ana, "", "", "", turn=1))["seq"]
    sockets = [await seat.socket() for seat in seats]
    for socket in sockets:
        await socket.frames()
    await hang_up(api, sockets)
    await clock.advance(break_seconds)
    await (await ana.socket()).frames()
    await clock.advance(29)
    assert (await ana.get())["seq"] == seq
    await clock.advance(3)
    assert (await ana.get())["seq"] > seq


async def test_a_table_that_was_just_made_is_not_sent_again_for_nothing(api, clock):
    host = await api.host()
    await clock.advance(1)
    socket = await host.socket()
    await socket.frames()
    await clock.advance(60)
    assert await socket.frames() == []


async def test_a_client_that_polls_slowly_is_still_kept_waiting(api, deal, clock):
    ana, _ = await api.table("Luis")
    seq = (await deal(ana, "", "", turn=1))["seq"]
    for _ in range(4):
        await clock.advance(10)
        table = await ana.get()
    assert table["seq"] == seq + 1


async def test_a_hurried_seat_waits_once_nobody_else_is_there(api, deal, clock):
    ana, luis = await api.table("Luis", grace_seconds=2, bot_seconds=10)
    seq = (await deal(ana, "", "", turn=1))["seq"]
    await (await luis.socket()).frames()
    await clock.advance(2)
    await ana.post("/hurry")
    await clock.advance(60)
    assert (await luis.get())["seq"] == seq


async def test_what_a_stand_in_played_is_marked_and_outlives_a_restart(start_node, database, deal, clock):
    api = await start_node(database)
    ana, _ = await api.table("Luis", grace_seconds=1)
    game = (await deal(ana, "", "", deck="tabby kitten", turn=1))["game"]
    await (await ana.socket()).frames()
    await clock.advance(2)
    await api.stop()
    api = await start_node(database)
    table = await ana.via(api).move("draw")
    assert [player["abandoned"] for player in table["players"]] == [False, True]
    stored = await api.call("GET", f"/api/games/{game}")
    assert stored["record"]["unchosen"] == [1]
    assert stored["record"]["moves"] == [{"seat": 1, "do": "draw"}, {"seat": 0, "do": "draw"}]
    assert [(seat["won"], seat["abandoned"]) for seat in stored["seats"]] == [(False, False), (True, True)]


async def test_a_removal_names_whom_it_means(api):
    ana, _, _ = await api.table("Luis", "Eva")
    await ana.call("DELETE", "/seats/1", {"name": "Luis"})
    assert await refusal(ana.call("DELETE", "/seats/1", {"name": "Luis"})) == (409, "players_changed")
    await ana.post("/start")
    pau, _ = [await ana.spectator.join(name, wait=True) for name in ("Pau", "Noa")]
    assert await refusal(pau.call("DELETE", "/queue/1")) == (403, "host_only")
    assert (await ana.call("DELETE", "/queue/0", {"name": "Pau"}))["queue"] == ["Noa"]
    assert await refusal(pau.get()) == (401, "bad_token")


@pytest.mark.parametrize("settings", [{"turn_seconds": 10}, {"grace_seconds": 10}], ids=["clock", "grace"])
async def test_time_in_which_the_server_stood_still_counts_against_nobody(api, deal, clock, settings):
    ana, _ = await api.table("Luis", **settings)
    seq = (await deal(ana, "", "", turn=1))["seq"]
    socket = await ana.socket()
    await socket.frames()
    await clock.advance(2)
    clock.time += 100
    await clock.advance(9)
    assert (await ana.get())["seq"] == seq
    clocks = [frame["table"]["clock"]["left"] for frame in await socket.frames()]
    assert 10 in clocks
    await clock.advance(6)
    assert (await ana.get())["seq"] > seq


async def test_a_pause_is_a_break_and_after_one_nobody_is_overdue(api, deal, clock):
    ana, _ = await api.table("Luis")
    seq = (await deal(ana, "", "", turn=1))["seq"]
    await clock.advance(100)
    await (await ana.socket()).frames()
    assert (await ana.get())["clock"] == {"kind": "idle", "seconds": 30, "left": 30}
    await ana.change(paused=True)
    await clock.advance(100)
    await ana.change(paused=False)
    await clock.advance(29)
    assert (await ana.get())["seq"] == seq


async def test_a_lone_player_holds_the_game_for_as_long_as_they_keep_asking(api, deal, clock):
    (ana,) = await api.table("easy")
    seq = (await deal(ana, "", "", turn=1))["seq"]
    for _ in range(3):
        await ana.post("/hold", seconds=8)
        await clock.advance(8)
    assert (await ana.get())["seq"] == seq
    await clock.advance(1)
    assert (await ana.get())["seq"] == seq + 1
    await ana.spectator.join("Luis", wait=True)
    assert await refusal(ana.post("/hold", seconds=8)) == (409, "others_are_waiting")


@pytest.mark.parametrize("paused", [False, True])
async def test_a_latecomer_does_not_host_while_the_seated_sleep(api, deal, clock, paused):
    ana, luis = await api.table("Luis")
    await deal(ana, "", "")
    await ana.change(paused=paused)
    pau = await ana.spectator.join("Pau", wait=True)
    await (await pau.socket()).frames()
    await clock.advance(100)
    assert await refusal(pau.call("DELETE", "/seats/0")) == (403, "host_only")
    assert (await luis.get())["hosting"]
