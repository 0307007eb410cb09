"""Two servers on one PostgreSQL, with a table's players split between them."""

import asyncio
import random

from gatitos import Game
from tests.support.client import Refused, eventually, play_out, refusal


async def acquainted(nodes, code):
    async def know_each_other():
        return all(api.app.hall.rooms[code].peers for api in nodes)

    await eventually(know_each_other)


async def test_a_whole_game_with_every_request_at_either_node(nodes, clock):
    seats = await nodes[0].table("Luis", "normal")
    await seats[0].via(nodes[1]).post("/start")
    everywhere = [seat.via(node) for node in nodes for seat in seats]
    over = await play_out(everywhere, random.Random(8), lambda: clock.advance(1))
    for node in nodes:
        record = await seats[0].via(node).get("/record")
        assert Game.from_record(record).view(over["you"]) == over["view"]


async def test_two_nopes_at_two_nodes_spend_one_card(nodes, deal):
    for _ in range(10):
        ana, luis, eva = await nodes[0].table("Luis", "Eva")
        await deal(ana, "skip", "nope", "nope")
        seq = (await ana.move("play", cards=["skip"]))["seq"]
        await eva.via(nodes[1]).get()
        nopes = (seat.post("/moves", seq=seq, move={"do": "nope"}) for seat in (luis, eva.via(nodes[1])))
        answers = await asyncio.gather(*nopes, return_exceptions=True)
        assert [answer.status for answer in answers if isinstance(answer, Refused)] == [409]
        for node in nodes:
            assert sorted((await ana.via(node).view())["hand_sizes"]) == [0, 0, 1]


async def test_moves_passes_and_reactions_cross(nodes, deal):
    ana, luis, eva = await nodes[0].table("Luis", "Eva")
    await deal(ana, "skip", "tabby", "tabby")
    socket = await eva.via(nodes[1]).socket()
    await socket.next()
    await acquainted(nodes, ana.code)
    await ana.post("/reactions", reaction="smug")
    assert (await socket.next())["reaction"] == "smug"
    await ana.post("/talk", phrase="sorry")
    assert (await socket.next())["phrase"] == "sorry"
    seq = (await ana.move("play", cards=["skip"]))["seq"]
    assert (await socket.next())["view"]["phase"] == "nope"
    await luis.move("pass")
    await socket.send("move", seq=seq, move={"do": "pass"})
    assert (await socket.next())["view"]["turn"] == 1


async def test_a_lost_signal_is_made_good(nodes, deal, clock):
    ana, luis = await nodes[0].table("Luis")
    await deal(ana, "", "")
    socket = await luis.via(nodes[1]).socket()
    await socket.next()
    nodes[0].app.resources.store.signal = lambda *message: None
    await ana.move("draw")
    assert await socket.frames() == []
    await clock.advance(1)
    assert (await socket.next())["view"]["turn"] == 1


async def test_presence_crosses(nodes, clock):
    ana, luis = await nodes[0].table("Luis")
    await (await luis.via(nodes[1]).socket()).next()
    await clock.advance(20)

    async def luis_is_here():
        return not (await ana.get())["players"][1]["away"]

    assert await eventually(luis_is_here)
    await nodes[1].stop()
    await clock.advance(20)
    assert not await luis_is_here()


async def test_another_node_takes_over_clocks_and_bots_within_three_seconds(nodes, deal, clock):
    await clock.advance(5)
    (ana,) = await nodes[0].table("easy")
    await deal(ana, "", "", turn=1)
    await nodes[0].stop()
    await clock.advance(3)
    assert (await nodes[1].metrics())["gatitos_moves_total"] == 1


async def test_a_move_needs_no_read_and_a_node_without_the_table_hears_nothing(nodes, deal, monkeypatch):
    ana, luis = await nodes[0].table("Luis")
    seq = (await deal(ana, "", ""))["seq"]
    store, calls = nodes[0].app.resources.store, []
    for method in ("load", "signal"):
        monkeypatch.setattr(store, method, lambda *arguments: calls.append(arguments))
    for step, seat in enumerate([ana, luis]):
        await seat.post("/moves", seq=seq + step, move={"do": "draw"})
    assert calls == []


async def test_a_move_at_a_node_that_is_behind_is_judged_on_the_latest_table(nodes, deal):
    ana, luis = await nodes[0].table("Luis")
    seq = (await deal(ana, "", ""))["seq"]
    await luis.via(nodes[1]).get()
    nodes[0].app.resources.store.signal = lambda *message: None
    await ana.move("draw")
    await luis.via(nodes[1]).post("/moves", seq=seq + 1, move={"do": "draw"})
    await ana.move("draw")
    await ana.call("DELETE", "/seats/1")
    late = luis.via(nodes[1]).post("/moves", seq=seq + 3, move={"do": "draw"})
    assert await refusal(late) == (401, "bad_token")


async def test_the_node_that_made_a_table_lets_it_go_once_it_is_played_elsewhere(nodes, deal):
    host = await nodes[0].host()
    await host.via(nodes[1]).get()

    async def let_go():
        await host.via(nodes[1]).change(locked=False)
        return not nodes[0].app.hall.rooms and not nodes[1].app.hall.rooms[host.code].peers

    await eventually(let_go)
