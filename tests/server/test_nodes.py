"""Two servers on one PostgreSQL, with a table's players split between them."""

import asyncio
import random

import pytest

from gatitos import Game
from tests.support.client import Refused, eventually, play_out


@pytest.fixture
async def nodes(start_node, postgres):
    database = postgres.new_database()
    one, other = await start_node(database), await start_node(database)

    async def listening():
        query = """SELECT FROM pg_stat_activity
            WHERE application_name = current_setting('application_name') AND query LIKE 'LISTEN%'"""
        return len(await one.node.services.store._rows(query)) == 2

    await eventually(listening)
    return one, other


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
    await ana.post("/reactions", reaction="smug")
    assert (await socket.next())["reaction"] == "smug"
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
    nodes[0].node.services.store.signal = lambda message: None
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
