"""A place or a title earned before leaving stands, and whoever has left wins nothing more."""

import sqlite3
from contextlib import closing

import pytest

from gatitos.tables.model import hosting
from tests.server.test_breaks import hang_up
from tests.server.test_matches import KITTENS, column
from tests.support.client import Seat


@pytest.fixture
async def api(start_node):
    return await start_node()


async def leave(seat):
    return await seat.call("DELETE", f"/seats/{(await seat.get())['you']}")


async def test_a_leavers_win_passes_to_the_best_placed_who_stayed(api, deal):
    ana, luis, eva = await api.table("Luis", "Eva", first_to=1)
    game = (await deal(ana, "", "", "", deck=KITTENS))["game"]
    await ana.move("draw")
    await leave(eva)
    table = await luis.move("draw")
    assert (table["view"]["winner"], table["champion"], column(table, "won")) == (2, 1, [False, True, False])
    assert (column(table, "places"), column(table, "rank")) == ([[2], [1], []], [2, 1, 3])
    seats = (await api.call("GET", f"/api/games/{game}"))["seats"]
    assert [(seat["won"], seat["left"]) for seat in seats] == [(False, False), (True, False), (False, True)]


async def test_when_all_have_left_nobody_wins_and_an_earned_place_stands(api, deal, clock):
    ana, luis, eva = await api.table("Luis", "Eva", first_to=1)
    await deal(ana, "", "", "", deck=KITTENS)
    await ana.move("draw")
    for seat in (ana, luis, eva):
        await leave(seat)
    await clock.advance(10)
    table = await ana.spectator.get()
    assert (table["champion"], column(table, "wins"), column(table, "places")) == (
        None,
        [0] * 3,
        [[2], [], []],
    )


async def test_a_champion_who_leaves_stays_champion_until_the_match_is_opened_again(api, deal):
    ana, luis = await api.table("Luis", first_to=1)
    await deal(ana, "", "", deck=KITTENS)
    await ana.move("draw")
    assert (await leave(luis))["champion"] == 1
    await ana.change(first_to=2)
    assert (await ana.change(first_to=1))["champion"] is None


async def test_a_leaver_whose_seat_is_revived_keeps_the_place_that_they_had(api, deal, clock):
    rules = {"expansions": ["zombie"]}
    ana, luis, eva = await api.table("Luis", "Eva", rules=rules, nope_seconds=0)
    await deal(ana, "", "zombie", "", deck=KITTENS)
    await ana.move("draw")
    await leave(ana)
    await luis.move("draw")
    for _ in range(20):
        await clock.advance(1)
        for seat in (luis, eva):
            table = await seat.get()
            if legal := table["view"]["legal"]:
                await seat.post("/moves", seq=table["seq"], move=legal[0])
    assert "revive" in [event["type"] for event in table["view"]["events"]]
    assert (table["status"], column(table, "places")[0]) == ("over", [3])


async def test_a_leaver_stored_without_the_moment_of_leaving_keeps_their_place(start_node, deal, tmp_path):
    api = await start_node()
    ana, luis, _ = await api.table("Luis", "Eva")
    await deal(ana, "", "", "", deck=KITTENS)
    await ana.move("draw")
    await leave(ana)
    await api.stop()
    with closing(sqlite3.connect(tmp_path / "gatitos.db")) as db, db:
        assert db.execute("SELECT json_extract(state, '$.players[0].left_at') FROM states").fetchone()[0]
        db.execute("UPDATE states SET state = json_remove(state, '$.players[0].left_at')")
    luis.api = await start_node()
    assert column(await luis.move("draw"), "places") == [[3], [2], [1]]


async def test_a_stranger_who_closed_the_page_is_not_dealt_into_a_quick_match(api, clock):
    made = [await api.call("POST", "/api/match", {"name": name}) for name in ("Ana", "Luis")]
    ana, luis = (Seat(api, one["code"], one["token"]) for one in made)
    socket = await luis.socket()
    await socket.frames()
    await hang_up(api, [socket])
    await clock.advance(15)
    table = await ana.get()
    assert (table["status"], column(table, "bot").count(None)) == ("playing", 1)


@pytest.fixture
def sudden_death(monkeypatch):
    """Every draw explodes, and the first seat begins."""
    monkeypatch.setattr(
        hosting,
        "dealt_start",
        lambda rules, players, chance: {"hands": [[]] * players, "deck": KITTENS.split(), "turn": 0},
    )


async def tables_of(organiser, entrants):
    """Each table's entrants, by seat."""
    by_id = {one.id: one for one in entrants}
    return [[by_id[one["id"]] for one in table["players"]] for table in (await organiser.get())["tables"]]


async def draw(*entrants):
    for entrant in entrants:
        await (await entrant.seat()).move("draw")


def line_of(shown, entrant):
    return next(line for line in shown["standings"] if line["id"] == entrant.id)


async def test_whoever_explodes_on_the_clocks_draw_and_gets_up_keeps_their_place(api, clock, sudden_death):
    organiser, entrants = await api.tournament(6, rounds=2, turn_seconds=5)
    await organiser.post("/start")
    await clock.advance(13)
    first, second, _ = (await tables_of(organiser, entrants))[0]
    await leave(await first.seat())
    await draw(second)
    await clock.advance(1)
    line = line_of(await organiser.get(), first)
    assert (line["places"], line["state"]) == ([3], "in")


async def test_a_removed_finalist_is_not_champion_though_the_rival_explodes_at_once(api, clock, sudden_death):
    organiser, entrants = await api.tournament(6, table_size=3, break_seconds=0)
    await organiser.post("/start")
    await clock.advance(8)
    for first, second, _ in await tables_of(organiser, entrants):
        await draw(first, second)
    await clock.advance(10)
    ((rival, removed),) = await tables_of(organiser, entrants)
    await organiser.call("DELETE", f"/entrants/{removed.id}")
    await draw(rival)
    await clock.advance(1)
    shown = await organiser.get()
    assert (shown["champion"], line_of(shown, removed)["places"]) == (rival.id, [1, None])
    assert [one["left"] for one in shown["tables"][0]["players"]] == [False, True]


async def test_a_removed_leader_keeps_their_points_and_not_the_title(api, clock, sudden_death):
    organiser, entrants = await api.tournament(6, rounds=1)
    await organiser.post("/start")
    await clock.advance(8)
    one, other = await tables_of(organiser, entrants)
    await draw(*one[:2])
    await organiser.call("DELETE", f"/entrants/{one[2].id}")
    await draw(*other[:2])
    await clock.advance(1)
    shown = await one[2].get("?top=1")
    assert (shown["champion"], shown["standing_count"]) == (other[2].id, 6)
    assert [line_of(shown, one[2])[key] for key in ("points", "rank", "state")] == [12, 2, "left"]
