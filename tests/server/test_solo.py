import random
from datetime import date

from gatitos.solo.puzzles import puzzle_for
from tests.support.client import Seat, play_out, refusal


async def begin(api, **fields):
    made = await api.call("POST", "/api/solo", {"name": "Ana", **fields})
    return Seat(api, made["code"], made["token"])


async def test_a_rung_is_played_to_its_result_and_survives_a_restart(start_node, clock):
    api = await start_node()
    first = (await api.call("GET", "/api/ladder"))["rungs"][0]
    ana = await begin(api, rung=first["id"])
    await api.stop()
    over = await play_out([ana.via(await start_node())], random.Random(1), lambda: clock.advance(5))
    assert [player["rival"] for player in over["players"]] == [None, *first["rivals"]]
    assert (over["rung"]["id"], over["rung"]["won"]) == (first["id"], over["view"]["winner"] == 0)


async def test_a_puzzle_shows_every_card_and_a_wrong_move_loses_to_the_defence(start_node, clock):
    api, puzzle = await start_node(), puzzle_for(date(2026, 12, 25))
    ana = await begin(api, day="2026-12-25")
    shown = await ana.get("/puzzle")
    start = puzzle["record"]["start"]
    assert (shown["hands"], shown["deck"], shown["winning"]) == (start["hands"], start["deck"], True)
    assert await refusal(ana.get("/hint")) == (403, "no_hints")
    wrong = next(move for move in (await ana.view())["legal"] if move != puzzle["solution"])
    await ana.move(**wrong)
    assert (await ana.get("/puzzle"))["line"][-1] == {"type": "win", "seat": 1}
    assert (await play_out([ana], random.Random(1), lambda: clock.advance(5)))["view"]["winner"] == 1


async def test_no_other_table_shows_its_cards_and_bad_choices_are_refused(start_node):
    api = await start_node()
    assert await refusal((await begin(api, rung="first_steps")).get("/puzzle")) == (409, "not_a_puzzle")
    assert await refusal(begin(api, rung="31")) == (400, "expected_choice")
    assert await refusal(begin(api, day=20270101)) == (400, "expected_day")


async def test_a_host_can_seat_a_rival(start_node):
    (ana,) = await (await start_node()).table()
    await ana.post("/seats", rival="thief")
    assert (await ana.get())["players"][1].items() >= {
        "name": "Garfio",
        "bot": "normal",
        "rival": "thief",
    }.items()
