"""The open list, and quick match."""

import asyncio
from collections import Counter

from gatitos.tables.live import open_list
from tests.support.client import Seat, eventually, refusal


async def open_codes(api):
    return [table["code"] for table in (await api.call("GET", "/api/open"))["tables"]]


async def match(api, name):
    seated = await api.call("POST", "/api/match", {"name": name})
    seat = Seat(api, seated["code"], seated["token"])
    seat.number = seated["seat"]
    return seat


async def test_a_table_is_open_while_listed_unlocked_with_room_and_someone_there(api, clock):
    await api.host()
    ana = await api.host(listed=True, first_to=3)
    assert (await api.call("GET", "/api/open"))["tables"] == [
        {"code": ana.code, "host": "Ana", "players": 1, "min_players": 2, "max_players": 5, "recipe": None}
        | {"edition": "classic", "expansions": [], "first_to": 3}
    ]
    for setting, value in (("listed", False), ("locked", True)):
        await ana.change(**{setting: value})
        assert await open_codes(api) == []
        await ana.change(**{setting: not value})
        assert await open_codes(api) == [ana.code]
    await clock.advance(6)
    assert await open_codes(api) == []
    for _ in range(4):
        await ana.get()
        assert await open_codes(api) == [ana.code]
        await ana.post("/seats", bot="easy")
    assert await open_codes(api) == []
    await ana.call("DELETE", "/seats/4")
    assert await open_codes(api) == [ana.code]
    await ana.post("/start")
    assert await open_codes(api) == []


async def test_the_fullest_are_shown_and_no_others_are_looked_at(start_node, monkeypatch):
    api = await start_node()
    hosts = [await api.host(listed=True) for _ in range(300)]
    fullest = hosts[-50:]
    await open_codes(api)
    for host in fullest:
        await host.post("/seats", bot="easy")
    await hosts[-1].post("/seats", bot="easy")
    assert await open_codes(api) == [hosts[-1].code, *sorted(host.code for host in fullest[:-1])]

    looked_at, is_open = [], open_list._is_open
    monkeypatch.setattr(open_list, "_is_open", lambda room: looked_at.append(room) or is_open(room))
    await hosts[-1].post("/start")
    shown = await open_codes(api)
    assert (len(shown), hosts[-1].code in shown, len(looked_at)) == (50, False, 51)


async def test_an_operator_can_switch_both_off(start_node):
    api = await start_node(listing=False, quick_match=False)
    assert await api.call("GET", "/api/open") == {
        "tables": [],
        "listing": False,
        "quick_match": False,
        "strangers": False,
    }
    assert await refusal(api.host(listed=True)) == (403, "listing_off")
    assert await refusal((await api.host()).change(listed=True)) == (403, "listing_off")
    assert await refusal(match(api, "Ana")) == (403, "quick_match_off")


async def test_quick_match_fills_up_with_bots_after_a_wait(api, clock):
    ana = await match(api, "Ana")
    await clock.advance(10)
    twin = await match(api, "Ana")
    table = await twin.get()
    assert (twin.code, table["you"], table["starts_in"], table["host"]) == (ana.code, 1, 5, None)
    assert await refusal(ana.change(listed=True, chat=True)) == (403, "host_only")
    assert await refusal(ana.post("/talk", text="hola")) == (403, "no_free_text")
    assert await refusal(ana.spectator.join("Eva")) == (403, "table_closed")
    await clock.advance(5)
    table = await ana.get()
    assert (table["status"], table["listed"], table["rules"]["edition"]) == ("playing", False, "classic")
    assert [player["bot"] for player in table["players"]] == [None, None, "normal", "normal"]
    assert (await match(api, "Eva")).code != ana.code


async def test_whoever_follows_a_leaver_gets_a_whole_wait(api, clock):
    ana = await match(api, "Ana")
    await ana.call("DELETE", "/seats/0")
    await clock.advance(60)
    table = await (await match(api, "Luis")).get()
    assert (table["status"], table["starts_in"], len(table["players"])) == ("lobby", 15, 1)


async def test_a_quick_table_plays_again_with_bots_for_those_who_went(start_node, clock):
    api = await start_node()
    ana, _ = await match(api, "Ana"), await match(api, "Luis")
    while (await ana.get())["status"] != "over":
        await clock.advance(30)
    table = await ana.post("/next")
    assert (table["status"], [player["bot"] for player in table["players"]].count(None)) == ("playing", 1)
    assert len(table["players"]) == 4


async def test_fifty_at_once_across_two_nodes_are_each_seated_once(nodes, clock):
    seats = await asyncio.gather(*(match(nodes[number % 2], f"Cat {number}") for number in range(50)))
    assert len({(seat.code, seat.number) for seat in seats}) == 50
    assert sorted(Counter(seat.code for seat in seats).values()) == [2, *[4] * 12]
    await clock.advance(16)
    tables = [await seat.via(nodes[0]).get() for seat in seats]
    assert [table["players"][table["you"]]["name"] for table in tables] == [f"Cat {n}" for n in range(50)]
    players = {table["code"]: table["players"] for table in tables if table["status"] == "playing"}
    assert Counter(player["bot"] for four in players.values() for player in four) == {None: 50, "normal": 2}


async def test_one_node_lists_anothers_table_and_never_after_it_is_unlisted(nodes, clock):
    ana = await nodes[0].host(listed=True)
    assert await eventually(lambda: open_codes(nodes[1])) == [ana.code]
    await ana.change(listed=False)
    assert await open_codes(nodes[1]) == []
