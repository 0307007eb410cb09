"""Tournaments through the API: their tables, their stragglers, and their life in the store."""

import csv
import io

import pytest
from openpyxl import load_workbook

from gatitos.storage.store import Append, StoreUnavailableError
from gatitos.tournaments import entries, rounds
from tests.support.client import refusal
from tests.support.server import running_server
from tests.support.tournaments import play_through_kills

BRISK = {"nope_seconds": 0, "bot_seconds": 0, "break_seconds": 5}


@pytest.fixture
async def api(start_node):
    return await start_node()


async def draw_to_the_end(entrants, clock):
    """These play their tables out. The rest are absent."""
    await clock.advance(8)
    seats = [seat for entrant in entrants if (seat := await entrant.seat())]
    while seats:
        moved = False
        for seat in list(seats):
            table = await seat.get()
            if table["status"] == "over":
                seats.remove(seat)
            elif table["view"] and (legal := table["view"]["legal"]):
                move = next((move for move in legal if move["do"] in ("draw", "pass")), legal[0])
                moved = await seat.post("/moves", seq=table["seq"], move=move)
        if not moved:
            await clock.advance(1)
    await clock.advance(1)


def states(shown):
    return {line["id"]: line["state"] for line in shown["standings"]}


async def test_rounds_for_points_with_a_latecomer_a_leaver_and_a_no_show(api, clock):
    organiser, (leaver, no_show, *others) = await api.tournament(7, rounds=2, **BRISK)
    shown = await organiser.post("/start")
    assert sorted(len(table["players"]) for table in shown["tables"]) == [3, 4]
    late = await organiser.enter("Late")
    await clock.advance(8)
    seat = await leaver.seat()
    assert (await seat.get())["tournament"] == organiser.code
    assert await refusal(seat.post("/name", name="Other")) == (409, "tournament_table")
    await leaver.call("DELETE", f"/entrants/{leaver.id}")
    await clock.advance(1)
    assert await refusal(seat.get()) == (401, "bad_token")
    await draw_to_the_end(others, clock)

    shown = await organiser.get()
    assert (shown["status"], states(shown)[leaver.id], states(shown)[no_show.id]) == (
        "break",
        "left",
        "resting",
    )
    assert {line["points"] for line in shown["standings"] if line["id"] in (no_show.id, late.id)} == {0}
    await no_show.post("/return")
    await clock.advance(5)
    shown = await organiser.get()
    seated = [player["id"] for table in shown["tables"] for player in table["players"]]
    assert sorted(seated) == sorted(one.id for one in (no_show, late, *others))
    assert await refusal(organiser.enter("Too late")) == (409, "entries_closed")
    while (shown := await organiser.get())["status"] != "over":
        await draw_to_the_end([no_show, late, *others], clock)
    assert shown["champion"] == shown["standings"][0]["id"]


async def test_a_knockouts_latecomer_gets_a_table_of_bots_with_no_hints(api, clock):
    organiser, _ = await api.tournament(6, **BRISK)
    await organiser.post("/start")
    late = await organiser.enter("Late")
    await clock.advance(8)
    seat = await late.seat()
    table = await seat.get()
    assert ([player["bot"] for player in table["players"]], table["hints"]) == (
        [None, "normal", "normal"],
        False,
    )
    assert await refusal(seat.post("/hold", seconds=60)) == (409, "others_are_waiting")


async def test_whoever_is_removed_stays_out_and_nobody_waits_for_their_bots(api, clock):
    organiser, _ = await api.tournament(6)
    await organiser.post("/start")
    late = await organiser.enter("Late")
    await clock.advance(8)
    await organiser.call("DELETE", f"/entrants/{late.id}")
    await clock.advance(4)
    shown = await late.get()
    assert (shown["gone"], shown["takes_entries"], shown["standings"][-1]["id"]) == (
        "removed",
        False,
        late.id,
    )
    assert [table["over"] for table in shown["tables"]] == [False, False, True]
    assert await refusal(late.post("/entrants", name="Again")) == (409, "entries_closed")


async def test_only_the_organiser_runs_it_until_they_are_gone(api, clock):
    organiser, (ana, *_) = await api.tournament(5)
    assert await refusal(organiser.post("/start")) == (409, "too_few_entrants")
    assert (
        await organiser.post("/entrants", name="Cat 1")
        == await organiser.post("/entrants", name="x")
        == {"id": 6}
    )
    for method, path in (("POST", "/start"), ("POST", "/hurry"), ("DELETE", "/entrants/2")):
        assert await refusal(ana.call(method, path)) == (403, "organiser_only")
    await clock.advance(170)
    await organiser.get()
    await clock.advance(170)
    assert not (await ana.get())["may_start"]
    await clock.advance(10)
    assert (await ana.post("/start"))["status"] == "playing"


async def test_a_table_that_dawdles_is_hurried_to_its_end(api, clock):
    organiser, entrants = await api.tournament(6, turn_seconds=None, round_seconds=10, table_size=3, rounds=1)
    await organiser.post("/start")
    await clock.advance(2)
    seats = [await entrant.seat() for entrant in entrants]
    for seat in seats:
        await seat.socket()
    await clock.advance(10)
    assert (await seats[0].get())["turn_seconds"] == 8
    assert (await organiser.post("/hurry"))["haste"] == rounds.DRAWS_ONLY
    await clock.advance(30)
    assert {(await seat.get())["status"] for seat in seats} == {"over"}
    assert (await organiser.get())["tables_playing"] == 0


async def test_a_damaged_table_cannot_stall_a_round(api, clock):
    organiser, entrants = await api.tournament(6, round_seconds=1, **BRISK)
    await organiser.post("/start")
    await clock.advance(2)
    store, code = api.app.resources.store, (await entrants[0].seat()).code
    api.app.hall.rooms[code].close("table_damaged")
    version = (await store.load_state(code)).version
    await store.append(Append(code, version + 1, "{", 0, clock.now(), None, clock.now(), 0, []))
    await clock.advance(300)
    assert (await organiser.get())["tables_playing"] == 0


async def test_a_code_that_another_table_has_is_changed(api, clock, monkeypatch):
    ana = await api.host()
    codes = iter([ana.code, "AAAAA", "BBBBB"])
    monkeypatch.setattr(rounds, "new_code", lambda: next(codes))
    organiser, _ = await api.tournament(6)
    await organiser.post("/start")
    await clock.advance(2)
    assert [table["code"] for table in (await organiser.get())["tables"]] == ["BBBBB", "AAAAA"]
    assert len((await ana.get())["players"]) == 1


async def test_it_goes_on_after_a_long_stop_and_nobody_is_hurried_for_it(start_node, database, clock):
    api = await start_node(database)
    organiser, entrants = await api.tournament(6, rounds=2, **BRISK)
    await organiser.post("/start")
    await api.stop()
    await clock.advance(3600)
    api = await start_node(database)
    await draw_to_the_end([entrant.via(api) for entrant in entrants], clock)
    shown = await organiser.via(api).get()
    assert (shown["status"], shown["haste"], sum(line["points"] for line in shown["standings"])) == (
        "break",
        0,
        36,
    )


async def test_a_phone_gets_the_top_and_its_own_line(api):
    organiser, entrants = await api.tournament(12)
    shown = await entrants[-1].get("?top=3")
    assert [line["id"] for line in shown["standings"]] == [1, 2, 3, 12]
    assert (shown["entrants"], shown["you"], shown["organising"]) == (12, 12, False)
    assert (await organiser.get("/invite"))["link"].endswith(f"/t/{organiser.code}")


async def test_it_takes_two_hundred(api):
    organiser, _ = await api.tournament(200)
    assert await refusal(organiser.enter("One more")) == (409, "tournament_full")


async def test_guessing_codes_and_looking_too_often_are_limited(start_node):
    api = await start_node(limits={"wrong_codes_per_minute": 2, "lookups_per_second": 2})
    organiser, _ = await api.tournament()
    codes = [(await refusal(api.call("GET", "/api/tournaments/AAAAAA")))[1] for _ in range(3)]
    assert codes == ["unknown_tournament", "unknown_tournament", "too_many_wrong_codes"]
    assert await refusal(organiser.enter("Ana")) == (429, "too_many_wrong_codes")
    await organiser.get()
    await api.call("GET", "/api/open")
    assert await refusal(api.call("GET", "/api/open")) == (429, "too_fast")


async def test_names_stay_text_in_the_results(api, session):
    organiser, _ = await api.tournament()
    names = ["=1+1", "+34", "-x", "@SUM(A1)", "＝A1", "007", 'Ñu, "el" gato;=2', "🐱"]
    for name in names:
        await organiser.enter(name)
    async with session.get(f"{api.url}/api/tournaments/{organiser.code}/results.csv?lang=es") as answer:
        data = await answer.read()
    header, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig")))
    assert (data[:3], header[0]) == (b"\xef\xbb\xbf", "Nombre")
    assert [row[0] for row in rows] == [*(f"'{name}" for name in names[:6]), *names[6:]]


async def test_the_workbook_has_a_cell_for_each_value_and_marks_leavers(api, session):
    organiser, (leaver, *_) = await api.tournament(6, rounds=2)
    names = ["=1+1", "{=1+1}", "007", "http://example.org", 'Ñu, "el" gato;=2']
    await organiser.post("/start")
    for name in names:
        await organiser.enter(name)
    await leaver.call("DELETE", f"/entrants/{leaver.id}")
    async with session.get(f"{api.url}/api/tournaments/{organiser.code}/results.xlsx?lang=es") as answer:
        sheet = load_workbook(io.BytesIO(await answer.read())).active
    header, first, *_ = sheet.values
    assert (header[:2], first) == (("Nombre", "Puesto"), ("Cat 1", 1, 0, 0, None, "se fue"))
    assert [(cell.value, cell.data_type) for cell in sheet["A"][7:]] == [(name, "s") for name in names]


async def test_with_no_room_for_its_tables_it_does_not_start(start_node):
    organiser, _ = await (await start_node(limits={"tables": 2})).tournament(6)
    assert (await refusal(organiser.post("/start")))[1] == "server_full"
    assert (await organiser.get())["status"] == "gathering"


async def test_once_begun_it_gets_its_tables_however_full_the_store(start_node, clock):
    api = await start_node(limits={"tables": 3, "new_tables_per_hour": 3})
    organiser, entrants = await api.tournament(6, rounds=2, **BRISK)
    await organiser.post("/start")
    await draw_to_the_end(entrants, clock)
    await organiser.post("/start")
    await draw_to_the_end(entrants, clock)
    assert all(all(line["places"]) for line in (await organiser.get())["standings"])


async def test_a_game_that_was_never_dealt_gives_no_points(api, clock, monkeypatch):
    async def no_table(*_, **__):
        raise StoreUnavailableError(OSError())

    organiser, _ = await api.tournament(6, rounds=1, round_seconds=1)
    monkeypatch.setattr(api.app.hall, "add_if_free", no_table)
    await organiser.post("/start")
    await clock.advance(303)
    shown = await organiser.get()
    assert (shown["status"], shown["champion"]) == ("over", None)
    assert {line["points"] for line in shown["standings"]} == {0}


@pytest.mark.parametrize("plan", [{}, {"rounds": 2}], ids=["knockout", "points"])
async def test_latecomers_count_towards_the_hourly_limit(start_node, plan):
    organiser, _ = await (await start_node(limits={"new_tables_per_hour": 5})).tournament(6, **plan)
    await organiser.post("/start")
    for name in ("Ana", "Luis"):
        await organiser.enter(name)
    assert await refusal(organiser.enter("Eva")) == (429, "too_many_tables")
    assert (await organiser.get())["entrants"] == 8


@pytest.mark.parametrize("plan", [{}, {"rounds": 2}], ids=["knockout", "points"])
async def test_entering_and_leaving_does_not_fill_it(api, clock, monkeypatch, plan):
    monkeypatch.setattr(entries, "MAX_ENTRANTS", 8)
    organiser, _ = await api.tournament(6, turn_seconds=None, grace_seconds=600, **plan)
    await organiser.post("/start")
    for _ in range(5):
        late = await organiser.enter("Late")
        await late.call("DELETE", f"/entrants/{late.id}")
        await clock.advance(9)
    await organiser.enter("Stays")
    shown = await organiser.get("?top=7")
    assert (shown["entrants"], shown["standing_count"]) == (7, 8)


@pytest.mark.parametrize("step", [-3600, 3600])
async def test_a_stop_uses_up_neither_a_break_nor_the_organisers_time(start_node, clock, step):
    api = await start_node()
    _, (waiting, *_) = await api.tournament(6)
    organiser, entrants = await api.tournament(6, rounds=2, **BRISK)
    await organiser.post("/start")
    await draw_to_the_end(entrants, clock)
    await api.stop()
    clock.time += step
    api = await start_node()
    await clock.advance(2)
    assert 3 <= (await organiser.via(api).get())["starts_in"] <= 5
    assert not (await waiting.via(api).get())["may_start"]
    await clock.advance(180)
    assert (await waiting.via(api).get())["may_start"]


async def test_a_store_that_refuses_hurries_nobody(api, clock, monkeypatch):
    store = api.app.resources.store

    async def refuse(change):
        raise store.unavailable(OSError())

    organiser, _ = await api.tournament(6, round_seconds=20)
    await organiser.post("/start")
    with monkeypatch.context() as patch:
        patch.setattr(store, "append", refuse)
        await clock.advance(30)
    await clock.advance(2)
    assert (await organiser.get())["haste"] == 0


@pytest.mark.slow
async def test_a_killed_server_loses_and_doubles_no_result(session, tmp_path):
    with running_server(tmp_path / "gatitos.db") as server:
        tally = await play_through_kills(session, [server], players=8, rounds=1, kills=1)
    assert tally["kills"] == 1
    assert tally["results"] >= 8
