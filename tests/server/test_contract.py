"""The routes that programs rely on: on a server with either store, in a browser, and over the relay."""

import asyncio
import random
import re
from dataclasses import replace

import pytest
from aiohttp import WSMsgType

from gatitos import Game
from gatitos.api.routes import ROUTES
from gatitos.tables.keys import ALPHABET
from tests.site.carrier import TabSession
from tests.site.native import DeviceStorage
from tests.site.relayed import relayed
from tests.support.client import Api, Refused, Seat, play_out, refusal
from tests.support.openapi import check_answer, check_frame

IN_A_BROWSER = ("browser", "relay")
# These ask for what lies outside one table, which a guest can't reach.
not_over_the_relay = pytest.mark.parametrize("database", ["sqlite", "postgres", "browser"], indirect=True)


@pytest.fixture(params=["sqlite", "postgres", "browser", "relay"])
def database(request, tmp_path):
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_database()
    return str(tmp_path / "gatitos.db") if request.param == "sqlite" else request.param


@pytest.fixture
async def api(start_node, database, clock, tmp_path):
    if database not in IN_A_BROWSER:
        yield await start_node(database)
        return
    page = TabSession(DeviceStorage(), clock) if database == "browser" else await relayed(clock, tmp_path)
    clock.task_sets.append(page.busy_tasks)
    await page.tab.open()
    yield Api(page, "", check=check_answer)
    await page.close()


async def test_a_table_from_lobby_to_record_to_rematch(api, clock):
    ana, luis = await api.table("Luis", "normal")
    lobby = await luis.get()
    assert (lobby["status"], lobby["you"], lobby["view"]) == ("lobby", 1, None)
    assert [player["bot"] for player in lobby["players"]] == [None, None, "normal"]
    assert await refusal(ana.get("/record")) == (409, "no_finished_game")

    started = await ana.post("/start")
    assert started["view"]["deck_size"] == 39
    assert await refusal(ana.get("/record")) == (409, "no_finished_game")
    assert await refusal(api.call("GET", f"/api/games/{started['game']}")) == (404, "unknown_game")
    over = await play_out([ana, luis], random.Random(1), lambda: clock.advance(1))

    record = await ana.spectator.get("/record")
    assert Game.from_record(record).view(over["you"]) == over["view"]
    assert over["seq"] == started["seq"] + len(record["moves"])
    assert over["players"][over["view"]["winner"]]["wins"] == 1
    assert (await api.call("GET", f"/api/games/{started['game']}"))["record"] == record

    rematch = await ana.post("/start")
    assert rematch["seq"] > over["seq"]
    assert rematch["game"] != started["game"]
    assert await ana.get("/record") == record


async def test_who_may_do_what(api):
    ana, luis = await api.table("Luis")
    stranger = replace(await api.host("Eva"), code=ana.code)
    assert await refusal(luis.post("/start")) == (403, "host_only")
    assert await refusal(luis.post("/seats", bot="easy")) == (403, "host_only")
    assert await refusal(luis.change(paused=True)) == (403, "host_only")
    assert await refusal(luis.call("DELETE", "/seats/0")) == (403, "host_only")
    assert await refusal(ana.spectator.post("/start")) == (401, "token_needed")
    assert await refusal(stranger.get()) == (401, "bad_token")
    assert await refusal(ana.move("draw")) == (409, "not_started")
    seq = (await ana.post("/start"))["seq"]
    assert await refusal(luis.post("/moves", seq=seq, move={"seat": 0, "do": "draw"})) == (
        403,
        "not_your_seat",
    )
    assert await refusal(ana.post("/moves", seq=seq, move={"do": "resolve"})) == (422, "resolve_by_player")
    assert await refusal(ana.post("/start")) == (409, "game_in_progress")
    assert await refusal(ana.spectator.join("Eva")) == (409, "game_in_progress")


async def test_a_table_needs_two_and_seats_five(api):
    ana = await api.host()
    assert await refusal(ana.post("/start")) == (409, "too_few_players")
    for seat in range(1, 5):
        assert await ana.post("/seats", bot="easy") == {"seat": seat}
    assert await refusal(ana.spectator.join("Luis")) == (409, "table_full")
    assert await refusal(ana.post("/seats", bot="exec:ls")) == (400, "expected_choice")


@not_over_the_relay
async def test_a_code_forgives_case_and_spaces(api):
    ana = await api.host()
    assert re.fullmatch(f"[{ALPHABET}]{{5}}", ana.code)
    assert not set(ALPHABET) & set("0O1IL2Z5S8BV")
    typed = replace(ana, code=f" {ana.code[:2].lower()} {ana.code[2:]}")
    assert (await typed.get())["code"] == ana.code


async def test_the_same_draw_six_times_at_once_draws_one_card(api, deal):
    ana, luis = await api.table("Luis")
    await deal(ana, "", "attack", turn=1)
    await luis.move("play", cards=["attack"])  # so that a second draw would be legal
    draw = {"seq": (await ana.get())["seq"], "move": {"seat": 0, "do": "draw"}}
    answers = await asyncio.gather(*(ana.post("/moves", **draw) for _ in range(6)), return_exceptions=True)
    assert [answer.status for answer in answers if isinstance(answer, Refused)] == [409] * 5
    assert (await ana.view())["hand"] == ["tabby"]


async def test_a_refused_move_changes_nothing(api, deal):
    ana, _ = await api.table("Luis")
    before = await deal(ana, "tabby", "nope")
    assert await refusal(ana.move("play", cards=["tabby"])) == (422, "cat_alone")
    assert await refusal(ana.post("/moves", seq=before["seq"] + 1, move={"do": "draw"})) == (409, "stale")
    assert await refusal(ana.post("/moves", move={"do": "draw"})) == (400, "seq_needed")
    assert await ana.get() == before


@not_over_the_relay
async def test_errors_come_in_the_callers_language(api):
    with pytest.raises(Refused) as refused:
        await api.call("GET", "/api/tables/CCCCC", headers={"Accept-Language": "fr, es-MX;q=0.8, en;q=0.5"})
    assert refused.value.error["message"].startswith("No hay ninguna mesa")
    assert await refusal(api.call("GET", "/api/nothing")) == (404, "no_such_route")
    assert await refusal(api.call("PUT", "/api/tables")) == (405, "wrong_method")


async def test_health_and_metrics_name_no_table(start_node):
    api = await start_node()
    ana = await api.host()
    assert await api.call("GET", "/healthz") == {"status": "ok"}
    metrics = await api.metrics()
    assert metrics["gatitos_tables"] == metrics["gatitos_tables_loaded"] == 1
    assert not any(ana.code in name for name in metrics)


async def test_a_socket_gets_only_new_events_and_they_add_up(api, clock):
    ana, luis = await api.table("Luis", "easy")
    await ana.post("/start")
    socket = await luis.socket()
    events = (await socket.next())["table"]["view"]["events"]
    await play_out([ana, luis], random.Random(2), lambda: clock.advance(1))
    *moves, last = await socket.frames()
    for frame in moves:
        if frame["type"] == "view":
            assert frame["first_event"] == len(events)
            events += frame["view"]["events"]
    assert last["table"]["status"] == "over"
    assert events == last["table"]["view"]["events"]


async def test_a_socket_takes_moves_and_says_why_not(api, deal):
    ana, _ = await api.table("Luis")
    seq = (await deal(ana, "", ""))["seq"]
    socket = await ana.socket(hello=False)
    await socket.send("move", seq=seq, move={"do": "draw"})
    await socket.send("hello", token=ana.token)
    await socket.send("move", seq=seq, move={"do": "draw"})
    await socket.send("move", seq=seq, move={"do": "draw"})
    early, table, drawn, again = await socket.frames()
    assert (early["error"]["code"], table["type"], again["error"]["code"]) == (
        "hello_first",
        "table",
        "stale",
    )
    assert (drawn["seq"], drawn["view"]["hand"]) == (seq + 1, ["tabby"])


@pytest.mark.parametrize(
    "name", ["<img src=x onerror=alert(1)>", "نور الهدى", "'; DROP TABLE tables;--", "👩‍👩‍👧"]
)
async def test_a_name_is_kept_as_typed(api, name):
    assert (await (await api.host(name)).get())["players"][0]["name"] == name


async def test_a_taken_name_gets_a_number(api):
    ana, *_ = await api.table("ANA", "Ana")
    assert [player["name"] for player in (await ana.get())["players"]] == ["Ana", "ANA 2", "Ana 3"]


@not_over_the_relay
@pytest.mark.parametrize("asked", [{"rung": "first_steps"}, {"day": "2027-01-04"}])
async def test_a_solo_game_is_played_to_its_replay(api, clock, asked):
    made = await api.call("POST", "/api/solo", {"name": "Ana", **asked})
    ana = Seat(api, made["code"], made["token"])
    assert (await ana.get())["mode"] == ("ladder" if "rung" in asked else "puzzle")
    over = await play_out([ana], random.Random(1), lambda: clock.advance(1))
    game = await api.call("GET", f"/api/games/{over['game']}")
    assert (
        len((await api.call("GET", f"/api/games/{game['id']}/replay"))["steps"])
        == len(game["record"]["moves"]) + 1
    )


async def test_every_frame_is_as_the_document_says(api, deal):
    ana, luis = await api.table("Luis")
    socket = await luis.socket()
    frames = [await socket.next()]
    await deal(ana, "skip", "nope")
    await ana.move("play", cards=["skip"])
    await ana.post("/reactions", reaction="smug")
    await ana.post("/talk", phrase="hello")
    for frame in ({"type": "dance"}, {"type": "ping"}):
        await socket.raw.send_json(frame)
    while frames[-1]["type"] != "pong":
        frames.append(await socket.next())
    assert {frame["type"] for frame in frames} == {"table", "view", "reaction", "talk", "error", "pong"}
    for frame in frames:
        check_frame(frame)


async def test_a_host_has_only_the_routes_that_it_can_serve(api, database):
    ana = await api.host()
    for request in (ana.get("/invite"), api.call("GET", "/api/open"), api.call("POST", "/api/tournaments")):
        if database in IN_A_BROWSER:
            assert await refusal(request) == (404, "no_such_route")
        else:
            assert await request


@pytest.mark.parametrize("database", ["relay"], indirect=True)
async def test_a_guest_reaches_one_table_and_its_games_and_no_other_route(api, clock):
    (elsewhere,) = await api.table("easy")
    await elsewhere.post("/start")
    private = (await play_out([elsewhere], random.Random(1), lambda: clock.advance(1)))["game"]
    ana = await api.host()
    api.session.only_through(ana.code)
    api.check = None
    parts = {"code": elsewhere.code, "id": private, "seat": 0, "place": 0}
    asked = [
        (route.method, re.sub(r"{(\w+)}", lambda name: str(parts.get(name[1], 1)), route.path))
        for route in ROUTES
    ]
    asked += [
        ("GET", f"/api/tables/{ana.code}/../{elsewhere.code}"),
        ("GET", f"/api/games/{private}?{ana.code}"),
    ]
    for method, path in asked:
        assert await refusal(api.call(method, path, token=elsewhere.token)) == (404, "no_such_route"), path
    socket = await elsewhere.socket()
    assert (await socket.raw.receive(timeout=30)).type == WSMsgType.CLOSE
    assert (await ana.get())["code"] == ana.code
