"""Nobody can stall a table: not by sleeping, idling, leaving or pausing."""

import random

import pytest

from tests.support.client import play_out, refusal

PHASES = ["turn", "nope", "give", "insert"]


async def wait_for(deal, host, absent, other, phase):
    """Brings a game of two to a phase in which it waits for `absent`."""
    seat = (await absent.get())["you"]
    hands = ["defuse tabby", "favor skip"][:: 1 if seat == 0 else -1]
    own_turn = phase in ("turn", "insert")
    await deal(host, *hands, deck="kitten tabby calico", turn=seat if own_turn else 1 - seat)
    if phase == "insert":
        await absent.move("draw")
    elif not own_turn:
        await other.move("play", cards=["favor"], target=seat)
        if phase == "give":
            await absent.move("pass")
    view = await absent.view()
    assert view["phase"] == phase
    assert view["legal"]


@pytest.mark.parametrize("phase", PHASES)
@pytest.mark.parametrize("who", ["host", "guest"])
@pytest.mark.parametrize("how", ["sleeps", "leaves"])
async def test_the_game_ends_without_them(api, deal, clock, phase, who, how):
    seats = await api.table("Luis", nope_seconds=None)
    absent, other = seats if who == "host" else reversed(seats)
    await wait_for(deal, seats[0], absent, other, phase)
    if how == "leaves":
        await absent.call("DELETE", f"/seats/{seats.index(absent)}")
        assert await refusal(absent.get()) == (401, "bad_token")
    over = await play_out([other], random.Random(4), lambda: clock.advance(2))
    assert over["view"]["winner"] is not None
    await clock.advance(30)
    table = await other.get()
    assert table["host"] == table["you"]


@pytest.mark.parametrize("phase", PHASES)
async def test_a_turn_clock_moves_for_an_idle_player(api, deal, clock, phase):
    ana, luis = await api.table("Luis", nope_seconds=None, turn_seconds=10)
    await wait_for(deal, ana, luis, ana, phase)
    table = await ana.get()
    seq = table["seq"]
    await clock.advance(table["clock"].get("starts_in", 0) + 9.9)
    assert (await ana.get())["seq"] == seq
    assert await refusal(ana.post("/hurry")) == (409, "nobody_to_hurry")
    await clock.advance(0.2)
    assert (await ana.get())["seq"] == seq + 1


async def test_a_sleeper_is_shown_away_then_stood_in_for_then_handed_their_seat(api, deal, clock):
    ana, luis = await api.table("Luis")
    await deal(ana, "", "", turn=1)
    socket = await ana.socket()
    await socket.frames()

    async def luis_as_told():
        tables = [frame["table"] for frame in await socket.frames() if frame["type"] == "table"]
        return [(table["players"][1]["away"], table["players"][1]["stand_in"]) for table in tables]

    await clock.advance(29)
    assert await luis_as_told() == [(True, False)]
    await clock.advance(2)
    assert await luis_as_told() == [(True, True)]
    assert (await luis.view())["hand"] == ["tabby"]
    assert await luis_as_told() == [(False, False)]
    await ana.move("draw")
    await clock.advance(4)
    assert (await ana.view())["turn"] == 1


async def test_a_game_that_keeps_nobody_waiting_waits(api, deal, clock):
    (ana,) = await api.table("normal")
    before = await deal(ana, "", "")
    await clock.advance(200)
    assert not api.app.hall.rooms
    assert await ana.get() == before


async def test_an_idle_seat_can_be_handed_to_a_bot_and_taken_back(api, deal, clock):
    ana, luis = await api.table("Luis")
    await deal(ana, "", "", turn=1)
    for seat in (ana, luis):
        await (await seat.socket()).frames()
    await clock.advance(29)
    assert await refusal(ana.post("/hurry")) == (409, "too_soon")
    await clock.advance(1)
    assert (await ana.post("/hurry"))["players"][1]["stand_in"]
    await clock.advance(1)
    assert (await ana.view())["turn"] == 0
    assert not (await luis.post("/return"))["players"][1]["stand_in"]


async def test_a_pause_stops_everything_but_not_for_good(api, deal, clock):
    ana, luis = await api.table("Luis", turn_seconds=5, grace_seconds=2)
    seq = (await deal(ana, "", ""))["seq"]
    await (await ana.socket()).frames()
    await ana.change(paused=True)
    assert await refusal(ana.move("draw")) == (409, "paused")
    await clock.advance(19)
    assert await refusal(luis.post("/hurry")) == (409, "too_soon")
    await clock.advance(1)
    table = await luis.post("/hurry")
    assert (table["paused"], table["seq"], table["clock"]["left"]) == (False, seq, 5)


async def test_the_host_gets_the_role_back(api, clock):
    ana, luis = await api.table("Luis")
    await clock.advance(31)
    assert (await luis.get())["host"] == 1
    assert (await ana.get())["host"] == 0


async def test_a_removed_player_is_dismissed_and_seats_close_up(api):
    ana, luis, eva = await api.table("Luis", "Eva")
    socket = await luis.socket()
    await socket.next()
    await ana.call("DELETE", "/seats/1")
    assert await socket.dismissal() == ("bad_token", 4000)
    assert (await eva.get())["you"] == 1
    assert await refusal(ana.call("DELETE", "/seats/2")) == (404, "no_such_player")


async def test_a_latecomer_watches_and_takes_a_bots_seat_at_the_rematch(api, clock):
    (ana,) = await api.table(*["easy"] * 4, bot_seconds=0)
    await ana.post("/start")
    luis, eva = [await ana.spectator.join(name, wait=True) for name in ("Luis", "Eva")]
    await eva.call("DELETE", "/queue")
    waiting = await luis.get()
    assert (waiting["you"], waiting["queued"], waiting["queue"]) == (None, True, ["Luis"])
    assert waiting["view"]["hand"] == []
    assert await refusal(luis.move("draw")) == (403, "not_seated")
    await play_out([ana], random.Random(5), lambda: clock.advance(0))
    await ana.post("/start")
    seated = await luis.get()
    assert (seated["you"], len(seated["view"]["hand"]), len(seated["players"])) == (4, 5, 5)


async def test_between_games_people_come_and_go_and_the_rules_change(api, deal):
    ana, luis = await api.table("Luis")
    await deal(ana, "", "", deck="kitten")
    await ana.move("draw")
    eva = await ana.spectator.join("Eva")
    assert (await eva.view())["seat"] is None
    await ana.call("DELETE", "/seats/0")
    assert await refusal(luis.change(rules={"edition": "party"})) == (409, "rules_are_set")
    await luis.post("/lobby")
    await luis.change(rules={"edition": "party"})
    table = await luis.post("/start")
    assert [(player["name"], player["wins"]) for player in table["players"]] == [("Luis", 1), ("Eva", 0)]
    assert len(table["view"]["hand"]) == 8


async def test_rules_that_cannot_be_played_are_refused_with_the_reason(api):
    (ana,) = await api.table(*["easy"] * 5, rules={"edition": "party"})
    assert await refusal(ana.change(rules={}, nope_seconds=6)) == (400, "player_count")
    assert await refusal(api.host(rules={"deal": 40})) == (400, "deal_too_large")
    before = await ana.change(rules={"edition": "party", "cards": {"defuse": 3}})
    assert await refusal(ana.post("/start")) == (400, "too_few_defuses")
    assert await ana.get() == before
    assert before["nope_seconds"] == 3


async def test_a_seat_moves_to_another_device_once(api, clock):
    ana, luis = await api.table("Luis")
    old_socket = await luis.socket()
    await old_socket.next()
    pin = (await luis.post("/transfer"))["pin"]
    assert await refusal(ana.spectator.post("/seats", pin="WRONG")) == (403, "bad_pin")
    assert (await ana.spectator.post("/seats", pin=f" {pin.lower()}"))["seat"] == 1
    assert await old_socket.dismissal() == ("bad_token", 4000)
    assert await refusal(ana.spectator.post("/seats", pin=pin)) == (403, "bad_pin")
    pin = (await ana.post("/transfer"))["pin"]
    await clock.advance(301)
    assert await refusal(ana.spectator.post("/seats", pin=pin)) == (403, "bad_pin")


async def test_the_exploded_may_react_and_see_no_hand(api, deal):
    ana, luis, _ = await api.table("Luis", "Eva")
    await deal(ana, "", "nope", "skip", deck="kitten kitten")
    out = await ana.move("draw")
    assert "nope" not in str(out["view"]["events"]) + str(out["view"]["hand"])
    socket = await luis.socket()
    await socket.frames()
    await ana.post("/reactions", reaction="cry")
    assert await socket.frames() == [{"type": "reaction", "seat": 0, "reaction": "cry"}]
    assert await refusal(ana.post("/reactions", reaction="<b>")) == (400, "expected_choice")


async def test_a_locked_table_keeps_out_newcomers_and_spectators(api):
    ana, luis = await api.table("Luis")
    watcher = await ana.spectator.socket()
    await watcher.next()
    await ana.change(locked=True)
    assert await watcher.dismissal() == ("table_locked", 4000)
    for request in (ana.spectator.get(), ana.spectator.get("/record"), ana.spectator.join("Eva")):
        assert await refusal(request) == (403, "table_locked")
    assert (await luis.get())["locked"]
