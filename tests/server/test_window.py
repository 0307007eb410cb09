"""The Nope window: the same for everyone, whoever holds what."""

import asyncio

import pytest

from tests.support.client import Refused, refusal


@pytest.fixture
async def window(api, deal):
    seats = await api.table("Luis", "Eva")
    await deal(seats[0], "skip nope", "nope tabby", "nope tabby")
    await seats[0].move("play", cards=["skip"])
    return seats


async def test_it_opens_though_nobody_holds_a_nope_and_closes_on_time(api, deal, clock):
    ana, luis = await api.table("Luis")
    await deal(ana, "skip", "tabby")
    table = await ana.move("play", cards=["skip"])
    assert table["clock"] == {"kind": "nope", "seconds": 3, "left": 3}
    assert (await luis.view())["legal"] == [{"seat": 1, "do": "pass"}]
    await clock.advance(2.9)
    assert (await ana.view())["phase"] == "nope"
    await clock.advance(0.2)
    assert (await ana.view())["turn"] == 1


async def test_it_closes_once_all_have_passed_and_nobody_sees_who_has(window):
    ana, luis, eva = window
    sockets = [await seat.socket() for seat in (ana, eva, ana.spectator, luis)]
    before = [await socket.frames() for socket in sockets]
    tables = [await seat.get() for seat in (ana, eva)]
    for _ in range(2):
        passed = await luis.move("pass")
        assert (passed["seq"], passed["view"]["legal"]) == (before[0][0]["table"]["seq"], [])
    assert [len(await socket.frames()) for socket in sockets] == [0, 0, 0, 1]
    assert [await seat.get() for seat in (ana, eva)] == tables
    assert (await eva.move("pass"))["view"]["phase"] == "turn"


async def test_a_repeated_pass_on_the_socket_is_answered(window):
    socket = await window[1].socket()
    seq = (await socket.next())["table"]["seq"]
    for _ in range(2):
        await socket.send("move", seq=seq, move={"do": "pass"})
    assert [frame["view"]["legal"] for frame in await socket.frames()] == [[], []]


async def test_a_nope_starts_it_again(window, clock):
    ana, luis, eva = window
    await eva.move("pass")
    await clock.advance(2)
    assert (await luis.move("nope"))["clock"]["left"] == 3
    assert len((await eva.view())["legal"]) == 2
    await clock.advance(2.9)
    assert (await ana.view())["phase"] == "nope"


async def test_of_two_nopes_at_once_the_second_keeps_its_card(window):
    ana, *others = window
    seq = (await ana.get())["seq"]
    nopes = (seat.post("/moves", seq=seq, move={"do": "nope"}) for seat in others)
    answers = await asyncio.gather(*nopes, return_exceptions=True)
    assert [answer.status for answer in answers if isinstance(answer, Refused)] == [409]
    assert sorted([(await seat.view())["hand"] for seat in others]) == [["nope", "tabby"], ["tabby"]]
    assert (await ana.view())["pending"]["nopes"] == 1


@pytest.mark.parametrize(("rival", "discard"), [("", []), ("tabby", ["nope"] * 5)])
async def test_it_is_skipped_on_public_facts(api, deal, rival, discard):
    ana, _ = await api.table("Luis")
    before = await deal(ana, "skip", rival, discard=discard)
    after = await ana.move("play", cards=["skip"])
    assert (after["seq"], after["view"]["turn"]) == (before["seq"] + 2, 1)


async def test_untimed_it_waits_until_someone_hurries_it(api, deal, clock):
    ana, luis = await api.table("Luis", nope_seconds=None)
    await deal(ana, "skip", "tabby")
    sockets = [await ana.socket(), await luis.socket()]
    assert [len(await socket.frames()) for socket in sockets] == [1, 1]
    await ana.move("play", cards=["skip"])
    assert await refusal(ana.post("/hurry")) == (409, "too_soon")
    await clock.advance(100)
    assert (await ana.view())["phase"] == "nope"
    table = await ana.post("/hurry")
    assert table["view"]["turn"] == 1
    assert not table["players"][1]["stand_in"]


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize("hand", ["tabby calico", "nope nope"])
async def test_a_bot_answers_after_the_same_delay_whatever_it_holds(api, deal, clock, level, hand):
    (ana,) = await api.table(level, bot_seconds=1)
    await deal(ana, "attack tabby", hand)
    seq = (await ana.move("play", cards=["attack"]))["seq"]
    await clock.advance(0.59)
    assert (await ana.get())["seq"] == seq
    await clock.advance(0.02)
    assert (await ana.get())["seq"] == seq + 1
