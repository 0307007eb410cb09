"""Recipes and extra Defuses at tables and in tournaments, and the routes that try decks out."""

import random

from gatitos.review.fairness import verify
from tests.engine.test_recipes import LISTED, QUICK, having
from tests.support.client import Seat, play_out, refusal


def extras(table):
    return [player["extra_defuses"] for player in table["players"]]


async def test_a_deck_for_three_waits_for_them_and_says_which_size_it_shows(api):
    ana, _ = await api.table("Luis", rules={"recipe": "purge"})
    table = await ana.get()
    assert [table[key] for key in ("min_players", "max_players", "deck_for", "recipe_id")] == [
        3,
        5,
        3,
        "purge",
    ]
    assert table["rules"]["recipe"] == LISTED["purge"]
    assert await refusal(ana.post("/start")) == (409, "too_few_players")
    await ana.post("/seats", bot="easy")
    assert await refusal(ana.change(rules={"recipe": "two"})) == (400, "player_count_exact")
    assert (await ana.post("/start"))["view"]["hand_sizes"] == [8, 8, 8]


async def test_extra_defuses_stay_with_their_person_through_seats_decks_and_a_restart(start_node, database):
    api = await start_node(database)
    ana, luis, marta = await api.table("Luis", "Marta", rules={"recipe": QUICK}, bot_seconds=0)
    assert await refusal(luis.call("PATCH", "/seats/1", {"extra_defuses": 2})) == (403, "host_only")
    await ana.change(rules={"recipe": QUICK, "extra_defuses": [0, 1, 0]})
    assert extras(await ana.call("PATCH", "/seats/2", {"extra_defuses": 2})) == [0, 1, 2]
    await luis.call("DELETE", "/seats/1")
    assert (await ana.post("/start"))["rules"]["extra_defuses"] == [0, 2]
    await api.stop()
    api = await start_node(database)
    ana, marta = ana.via(api), marta.via(api)
    assert (await marta.view())["hand"].count("defuse") == 3
    await play_out([ana, marta], random.Random(1))
    record = await ana.get("/record")
    assert (record["fairness"]["method"], record["rules"]["extra_defuses"]) == (2, [0, 2])
    verify(record)

    await ana.spectator.join("Omar")
    assert "extra_defuses" not in (await ana.post("/lobby"))["rules"]
    await ana.change(rules={"recipe": "void"})
    assert await refusal(ana.call("PATCH", "/seats/0", {"extra_defuses": 1})) == (409, "no_defuses_to_add")
    assert "extra_defuses" not in (await ana.post("/start"))["rules"]


async def test_extra_defuses_for_an_empty_seat_are_refused(api):
    assert await refusal(api.host(rules={"extra_defuses": [0, 1]})) == (400, "extra_defuses_mismatch")
    assert extras(await (await api.host(rules={"extra_defuses": [1, 0]})).get()) == [1]


async def test_a_listed_table_shows_no_name_until_it_is_unlisted(api):
    ana = await api.host(rules={"recipe": QUICK | {"name": "Rude words"}}, listed=True)
    await ana.socket()
    listed = (await api.call("GET", "/api/open"))["tables"]
    assert [(table["recipe"], table["min_players"]) for table in listed] == [("own", 2)]
    assert "Rude" not in str([listed, await ana.spectator.get()])
    assert (await ana.change(listed=False))["rules"]["recipe"]["name"] == "Rude words"
    await ana.change(listed=True)
    await ana.post("/seats", bot="easy")
    assert "Rude" not in str(await ana.post("/start"))


async def test_a_tournament_takes_a_deck_for_two_and_three_and_no_extra_defuses(api, clock):
    for rules, code in [
        ({"recipe": "two"}, "tournament_deck"),
        ({"recipe": "purge"}, "tournament_deck"),
        ({"extra_defuses": [1, 0]}, "tournament_extra_defuses"),
    ]:
        assert await refusal(api.tournament(rules=rules)) == (400, code)
    organiser, _ = await api.tournament(9, rules={"recipe": "lightning"})
    await organiser.post("/start")
    await clock.advance(1)
    tables = [await Seat(api, one["code"], None).get() for one in (await organiser.get())["tables"]]
    assert [(table["recipe_id"], len(table["players"])) for table in tables] == [("lightning", 3)] * 3


async def test_a_broken_deck_gets_its_cause_and_a_mend(api):
    report = await api.call("POST", "/api/decks", {"rules": {"recipe": having(kitten=[1, 1, 3])}})
    assert report["fault"] == {"code": "recipe_too_few_kittens", "args": {"count": 2, "players": 3}}
    assert report["mended"] == QUICK
    report = await api.call("POST", "/api/decks", {"rules": {"expansions": ["zombie"]}})
    assert (report["fault"], report["recipe"]["cards"]["horde"]) == (None, [0, 3, 3, 3])


async def test_a_trial_of_a_deck_that_the_starter_must_lose(api):
    lone_kitten = {"players": [2, 2], "deal": 0, "cards": {"kitten": 1}}
    trial = await api.call("POST", "/api/decks/trial", {"rules": {"recipe": lone_kitten}, "players": 2})
    assert (trial["starter_wins"], trial["turns"]) == (0, trial["games"])
    assert trial["games"] > 0
