"""More time, hints and a shared device, and where quick match is offered."""

from dataclasses import replace

import pytest

from gatitos.locales.words import Words
from gatitos.terminal.news import table_news
from tests.support.client import refusal


@pytest.mark.parametrize("held", ["nope", "tabby"])
async def test_a_window_is_longer_for_all_whatever_the_helped_seat_holds(api, deal, clock, held):
    ana, luis = await api.table("Luis", bot_seconds=0)
    await ana.call("PATCH", "/seats/1", {"more_time": True})
    abuela = replace(luis, token=(await luis.post("/seats", name="Abuela", shares=True))["token"])
    for seat in (ana, luis, abuela):
        await seat.socket()
    await deal(ana, "skip", held, held)
    assert (await ana.move("play", cards=["skip"]))["clock"]["seconds"] == 3 + 5 + 7
    await clock.advance(14)
    assert (await ana.view())["phase"] == "nope"
    await clock.advance(2)
    assert (await ana.view())["phase"] == "turn"


async def test_a_share_ends_when_one_of_the_two_moves_to_a_device_of_their_own(api):
    ana = await api.host()
    assert await refusal(ana.spectator.post("/seats", name="Abuela", shares=True)) == (401, "token_needed")
    await ana.post("/seats", name="Abuela", shares=True)
    table = await ana.get()
    assert ([one["shares_device"] for one in table["players"]], table["window_seconds"]) == ([True, True], 10)
    await ana.spectator.post("/seats", pin=(await ana.post("/transfer"))["pin"])
    assert (await ana.spectator.get())["window_seconds"] == 3


async def test_hints_among_people_go_only_to_the_seat_that_was_given_them(api, deal):
    ana, luis = await api.table("Luis", "easy")
    assert await refusal(ana.call("PATCH", "/seats/2", {"hints": True})) == (409, "help_for_people")
    await ana.call("PATCH", "/seats/1", {"hints": True})
    await deal(ana, "skip", "skip", "skip", turn=1)
    assert (await luis.get("/hint"))["move"]["seat"] == 1
    assert await refusal(ana.get("/hint")) == (403, "no_hints")


async def test_a_seat_s_token_gets_the_public_table_at_a_locked_one(api, deal):
    ana, _ = await api.table("Luis")
    await ana.change(locked=True)
    await deal(ana, "skip", "attack")
    socket = await ana.socket(hello=False)
    await socket.send("hello", token=ana.token, public=True)
    table = (await socket.next())["table"]
    assert (table["you"], table["view"]["hand"], table["view"]["legal"]) == (None, [], [])


@pytest.mark.parametrize(
    ("settings", "strangers"), [({}, False), ({"public_url": "https://cats.example"}, True)]
)
async def test_strangers_are_expected_only_at_a_public_server(start_node, settings, strangers):
    assert (await (await start_node(**settings)).call("GET", "/api/open"))["strangers"] is strangers


async def test_names_that_only_look_alike_are_numbered(api):
    ana = await api.host()
    for name in ("\u0410na", "\u0391N\u0391"):
        await ana.spectator.join(name)
    assert [one["name"][-2:] for one in (await ana.get())["players"]] == ["na", " 2", " 3"]


async def test_playing_on_from_a_record_renames_none_of_its_players(api):
    start = {"hands": [["skip"], ["skip"]], "deck": ["tabby", "kitten"], "turn": 1}
    record = {"format": 1, "players": ["Ana", "Luis"], "start": start}
    made = await api.call("POST", "/api/practice", {"name": "ana", "record": record, "seat": 1})
    table = await api.call("GET", f"/api/tables/{made['code']}")
    assert [one["name"] for one in table["players"]] == ["Ana", "Luis"]


async def test_only_the_host_shares_a_phone_at_a_locked_table(api):
    ana, luis = await api.table("Luis")
    await ana.call("PATCH", "", {"locked": True})
    assert (await refusal(luis.post("/seats", name="Abuela", shares=True)))[1] == "table_locked"
    assert (await ana.post("/seats", name="Abuela", shares=True))["seat"] == 2


async def test_a_terminal_is_told_when_help_is_given_and_taken_away(api):
    ana, _ = await api.table("Luis")
    plain = await ana.get()
    helped = await ana.call("PATCH", "/seats/1", {"extra_defuses": 2})
    assert "Luis starts each game with 2 extra Defuses." in table_news(Words("en"), plain, helped)
    assert "Luis no longer gets extra Defuses." in table_news(Words("en"), helped, plain)
