"""First to N wins, the standings and awards, calling for the next game, names, and the exploded's guesses."""

import pytest

from tests.support.client import refusal

KITTENS = "kitten kitten kitten kitten"


def column(table, key):
    return [player[key] for player in table["players"]]


@pytest.fixture
def lose(deal):
    async def in_order(host, seats, first):
        """From `first` on, each seat in turn draws a kitten, so the one before it wins."""
        await deal(host, *["tabby"] * len(seats), deck=KITTENS, turn=first)
        for step in range(len(seats) - 1):
            table = await seats[(first + step) % len(seats)].move("draw")
        return table

    return in_order


async def test_a_match_has_a_champion_and_the_next_starts_at_nothing(api, lose):
    ana, *_ = seats = await api.table("Luis", "Eva", first_to=2)
    table = await lose(ana, seats, 1)
    assert (table["champion"], table["awards"], column(table, "rank")) == (None, [], [1, 3, 2])
    table = await lose(ana, seats, 2)
    assert (table["champion"], column(table, "rank")) == (None, [1, 2, 3])
    table = await lose(ana, seats, 1)
    assert (table["champion"], column(table, "wins")) == (0, [2, 1, 0])
    assert column(table, "places") == [[1, 2, 1], [3, 1, 3], [2, 3, 2]]
    table = await ana.post("/start")
    assert (table["champion"], column(table, "wins"), column(table, "places")) == (None, [0] * 3, [[]] * 3)


async def test_picking_a_length_keeps_the_running_score(api, lose):
    ana, _ = seats = await api.table("Luis")
    for _ in range(3):
        table = await lose(ana, seats, 1)
    assert (table["first_to"], table["champion"], column(table, "wins")) == (None, None, [3, 0])
    await ana.post("/lobby")
    assert column(await ana.change(first_to=4), "wins") == [3, 0]
    assert column(await ana.change(first_to=2), "wins") == [3, 0]
    table = await lose(ana, seats, 0)
    assert (table["champion"], column(table, "wins")) == (0, [3, 1])


@pytest.mark.parametrize("wins", [0, 21, 1.5, True, "2"])
async def test_first_to_is_a_small_whole_number(start_node, wins):
    api = await start_node()
    assert await refusal(api.host(first_to=wins)) == (400, "expected_range")


async def test_awards_come_from_what_happened(start_node, deal):
    ana, luis = await (await start_node()).table("Luis", first_to=1, nope_seconds=None)
    await deal(ana, "defuse nope", "skip", deck="tabby calico kitten tuxedo", turn=1)
    await luis.move("draw")  # one in four
    await ana.move("draw")  # one in three
    await luis.move("play", cards=["skip"])
    await ana.move("pass")
    await ana.move("draw")  # one in two, and the kitten
    await ana.move("insert", position=0)
    table = await luis.move("draw")
    assert table["awards"] == [{"kind": "best_trap", "seat": 0, "value": 1}]

    await deal(ana, "nope", "skip", deck="tabby calico kitten tuxedo")
    await ana.move("draw")
    await luis.move("play", cards=["skip"])
    await ana.move("nope")
    await luis.move("draw")
    table = await ana.move("draw")
    assert table["awards"] == [
        {"kind": "luckiest", "seat": 1, "value": 0.3},
        {"kind": "most_nopes", "seat": 0, "value": 1},
    ]


async def test_anyone_calls_for_the_next_game(api, clock, lose):
    ana, luis, eva = seats = await api.table("Luis", "Eva")
    assert await refusal(luis.post("/next")) == (409, "not_started")
    await lose(ana, seats, 1)
    table = await luis.post("/next")
    assert (table["status"], table["starts_in"], column(table, "ready")) == ("over", 15, [False, True, False])
    assert (await luis.call("DELETE", "/next"))["starts_in"] is None
    await luis.post("/next")
    assert (await eva.call("DELETE", "/next"))["starts_in"] == 15
    assert (await ana.call("DELETE", "/next"))["starts_in"] is None
    await eva.post("/next")
    await clock.advance(15)
    table = await ana.get()
    assert (table["status"], table["starts_in"], column(table, "ready")) == ("playing", None, [False] * 3)
    assert await refusal(luis.post("/next")) == (409, "game_in_progress")


async def test_the_next_game_starts_at_once_when_all_who_are_there_have_called(start_node, clock, lose):
    ana, luis, eva = seats = await (await start_node()).table("Luis", "Eva")
    await lose(ana, seats, 1)
    await clock.advance(6)
    await eva.get()
    assert (await luis.post("/next"))["status"] == "over"
    assert (await eva.post("/next"))["status"] == "playing"


async def test_a_call_lapses_when_the_caller_or_the_rival_leaves(start_node, clock, lose):
    api = await start_node()
    for leaver, status in ((1, "over"), (0, "lobby")):
        seats = await api.table("Luis")
        await lose(seats[0], seats, 1)
        await seats[1].post("/next")
        await seats[leaver].call("DELETE", f"/seats/{leaver}")
        await clock.advance(16)
        table = await seats[1 - leaver].get()
        assert (table["status"], table["starts_in"]) == (status, None)


async def test_a_name_changes_between_games_only(api, lose):
    ana, luis = seats = await api.table("Luis")
    assert column(await luis.post("/name", name="ANA", avatar=7), "name") == ["Ana", "ANA 2"]
    await lose(ana, seats, 1)
    table = await ana.post("/name", name="ana")
    assert (column(table, "name"), column(table, "wins")) == (["ana", "ANA 2"], [1, 0])
    assert (await ana.get("/record"))["players"] == ["Ana", "ANA 2"]
    await ana.post("/start")
    assert await refusal(ana.post("/name", name="Eva")) == (409, "game_in_progress")


async def test_the_exploded_guess_and_see_no_more_for_it(api, deal):
    ana, luis, eva, _ = seats = await api.table("Luis", "Eva", "Iris")
    await deal(ana, *["tabby"] * 4, deck=KITTENS)
    assert await refusal(ana.post("/guess", next=1)) == (409, "still_playing")
    before = await ana.move("draw")
    assert before["may_guess"] == ["next", "winner"]
    assert await refusal(ana.post("/guess", next=0)) == (409, "guessed_player_out")
    table = await ana.post("/guess", next=1, winner=3)
    assert (table["guesses"], table["may_guess"]) == ({"next": 1, "winner": 3}, [])
    assert (table["view"], table["seq"]) == (before["view"], before["seq"])
    assert await refusal(ana.post("/guess", winner=2)) == (409, "guess_closed")
    table = await luis.move("draw")
    assert (column(table, "guessed"), table["guesses"]["next"]) == ([1, 0, 0, 0], None)
    assert table["may_guess"] == ["winner"]
    await luis.post("/guess", winner=2)
    assert column(await eva.move("draw"), "guessed") == [2, 0, 0, 0]
    await ana.post("/start")
    assert [(await seat.get())["guesses"]["winner"] for seat in seats] == [None] * 4
