"""The worker's Python, run natively."""

import json

import pytest

from tests.server.clock import ManualClock
from tests.server.test_games import FINISHED
from tests.site.native import DeviceStorage, Page


@pytest.fixture
def storage():
    return DeviceStorage()


@pytest.fixture
async def open_tab(storage):
    pages = []

    async def open_one(clock=None):
        pages.append(Page(storage, clock))
        await pages[-1].tab.open()
        return pages[-1]

    yield open_one
    for page in pages:
        await page.close()


async def test_a_game_goes_on_in_a_new_tab_and_is_kept(open_tab):
    first = await open_tab()
    seat = await first.deal("normal")
    await first.move(*seat)
    before = await first.my_turn(*seat)
    await first.close()
    second = await open_tab()
    after = await second.my_turn(*seat)
    assert after["view"]["events"][: len(before["view"]["events"])] == before["view"]["events"]
    game = await second.finish(*seat)
    assert game["link"] == f"https://example.org/cats/#/g/{game['id']}"

    clock = ManualClock()
    clock.now = lambda: 4e9
    much_later = await open_tab(clock)
    await much_later.tab.app.hall.tick()
    assert await much_later.ask("GET", f"/games/{game['id']}") == [200, game]
    assert game["expires"] is None


async def test_of_two_tabs_only_one_makes_a_move(open_tab):
    one, other = await open_tab(), await open_tab()
    _, ana = await one.ask("POST", "/tables", body={"name": "Ana"})
    route = f"/tables/{ana['code']}"
    _, luis = await other.ask("POST", f"{route}/seats", body={"name": "Luis"})
    _, table = await one.ask("POST", f"{route}/start", ana["token"])
    token = (ana if table["view"]["legal"] else luis)["token"]
    table = await other.my_turn(route, token)
    assert (await one.move(route, token, table))[0] == 200
    status, refused = await other.move(route, token, table)
    assert (status, refused["error"]["code"]) == (409, "stale")
    views = [(await page.ask("GET", route, token))[1]["view"] for page in (one, other)]
    assert views[0] == views[1]


async def test_with_full_storage_a_game_plays_on_and_is_stored_once_there_is_room(open_tab, storage):
    page = await open_tab()
    storage.is_full = True
    route, token = await page.deal("easy")
    game = await page.finish(route, token)
    assert (storage.entries, game["record"]["players"][0]) == ({}, "Ana")
    storage.is_full = False
    await page.ask("PATCH", route, token, {"locked": True})
    _, table = await (await open_tab()).ask("GET", route, token)
    assert (table["status"], table["game"]) == ("over", game["id"])


async def test_a_failed_read_is_an_error_and_a_table_in_memory_plays_on(open_tab, storage):
    first, second = await open_tab(), await open_tab()
    route, token = await first.deal("easy")
    storage.is_unreadable = True
    for asked in (route, "/games/abc"):
        status, answer = await second.ask("GET", asked)
        assert (status, answer["error"]["code"]) == (503, "storage_unavailable")
    assert (await first.ask("GET", route, token))[0] == 200
    storage.is_unreadable = False
    assert (await second.ask("GET", route, token))[0] == 200


async def test_a_game_that_ended_unstored_is_stored_by_itself(open_tab, storage):
    clock = ManualClock()
    page = await open_tab(clock)
    clock.task_sets.append(page.tab.app.resources.tasks)
    storage.is_full = True
    _, ana = await page.ask("POST", "/tables", body={"name": "Ana"})
    _, game = await page.ask("POST", "/games", body=FINISHED)
    storage.is_full = False
    await clock.advance(3)
    assert set(storage.entries) == {f"table/{ana['code']}", f"game/{game['id']}"}


async def test_a_tab_that_could_not_store_never_overwrites_one_that_did(open_tab, storage):
    one, other = await open_tab(), await open_tab()
    _, seat = await one.ask("POST", "/tables", body={"name": "Ana"})
    route, token = f"/tables/{seat['code']}", seat["token"]
    storage.is_full = True
    await one.ask("POST", f"{route}/seats", token, {"bot": "easy"})
    storage.is_full = False
    await other.ask("POST", f"{route}/seats", token, {"bot": "hard"})
    await one.ask("POST", f"{route}/seats", token, {"bot": "easy"})
    for page, bots in ((one, ["easy", "easy"]), (await open_tab(), ["hard"])):
        _, table = await page.ask("GET", route, token)
        assert [player["bot"] for player in table["players"][1:]] == bots


async def test_time_with_the_tab_closed_counts_against_nobody(open_tab):
    clock = ManualClock()
    first, second = await open_tab(clock), await open_tab(clock)
    _, seat = await first.ask("POST", "/tables", body={"name": "Ana", "turn_seconds": 30})
    route, token = f"/tables/{seat['code']}", seat["token"]
    await first.ask("POST", f"{route}/seats", body={"name": "Luis"})
    _, before = await first.ask("POST", f"{route}/start", token)
    await first.close()
    clock.task_sets.append(second.tab.app.resources.tasks)
    await clock.advance(40)
    _, after = await second.ask("GET", route, token)
    assert (after["seq"], after["clock"]["left"]) == (before["seq"], 30)


@pytest.mark.parametrize(
    ("method", "route", "body", "status", "code"),
    [
        ("GET", "/nothing", None, 404, "no_such_route"),
        ("DELETE", "/tables/CCCCC/seats/x", None, 404, "no_such_route"),
        ("PUT", "/tables", None, 405, "wrong_method"),
        ("GET", "/tables/CCCCC?x=1", None, 404, "unknown_table"),
        ("POST", "/tables", {"name": "a" * 20_000}, 413, "body_too_large"),
        ("GET", "/games/abc", None, 410, "game_damaged"),
        ("GET", "/tables/DDD%20DD", None, 410, "table_damaged"),
    ],
)
async def test_refusals_are_the_servers(open_tab, storage, method, route, body, status, code):
    storage.entries = {key: {"text": "{"} for key in ("game/abc", "table/DDDDD")}
    answer = await (await open_tab()).ask(method, route, body=body)
    assert (answer[0], answer[1]["error"]["code"]) == (status, code)


async def test_a_socket_is_told_the_table_and_closed_for_a_wrong_token(open_tab):
    page = await open_tab()
    _, seat = await page.ask("POST", "/tables", body={"name": "Ana"})
    for socket, token in enumerate((seat["token"], "wrong")):
        page.tell("open", socket=socket, code=seat["code"])
        page.tell("send", socket=socket, text=json.dumps({"type": "hello", "token": token}))
    table, refusal, closed = [await page.heard.get() for _ in range(3)]
    assert (table["table"]["you"], refusal["error"]["code"]) == (0, "bad_token")
    assert closed == {"kind": "closed", "socket": 1, "code": 4000}
