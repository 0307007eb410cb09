"""Hard bots, hints and practice games."""

import asyncio

import pytest

from gatitos.tables.live.hall import MOVES_A_COMMIT
from gatitos.tables.model import autoplay
from tests.support.client import Seat, refusal

LESSON = {
    "format": 1,
    "players": ["Profe", "You"],
    "start": {"hands": [["skip", "attack", "nope"], ["nope"]], "deck": ["tabby"] * 3 + ["kitten"], "turn": 1},
    "moves": [{"seat": 1, "do": "draw"}],
}


async def late(*task):
    await asyncio.Event().wait()


async def failing(*task):
    raise RuntimeError


async def cheating(*task):
    return {"seat": 1, "do": "play", "cards": ["attack"]}


@pytest.mark.parametrize("think", [late, failing, cheating])
async def test_instinct_moves_for_a_search_that_does_not(api, deal, clock, think):
    api.app.resources.think = think
    (ana,) = await api.table("hard")
    seq = (await deal(ana, "tabby", "skip", turn=1))["seq"]
    await clock.advance(1)
    assert (await ana.get())["seq"] == seq + 1
    assert (await api.metrics())["gatitos_bots_late_total"] == 1


async def test_a_hard_bot_thinks_in_another_process(start_node, deal, clock, monkeypatch):
    monkeypatch.setattr(autoplay, "TURN_THINKING_SECONDS", 120)
    api = await start_node()
    (ana,) = await api.table("hard", bot_seconds=60, nope_seconds=None)
    await deal(ana, "tabby", "skip", deck="kitten", turn=1)
    await clock.advance(60.1)
    assert (await ana.view())["pending"]["cards"] == ["skip"]
    assert (await api.metrics())["gatitos_bots_late_total"] == 0


@pytest.mark.parametrize("seconds", [0, 0.1, 5])
async def test_a_hard_bot_moves_at_one_moment_however_long_it_thinks(api, deal, clock, seconds):
    async def think(owner, level, view, seed):
        await asyncio.sleep(seconds)
        return view["legal"][0]

    api.app.resources.think = think
    (ana,) = await api.table("hard", bot_seconds=0)
    seq = (await deal(ana, "tabby", "skip", turn=1))["seq"]
    await clock.advance(autoplay.LEAST_THINKING_SECONDS - 0.01)
    assert (await ana.get())["seq"] == seq
    await clock.advance(0.02)
    assert (await ana.get())["seq"] > seq


async def test_a_hint_is_for_a_lone_player_among_bots(start_node, deal):
    api = await start_node()
    (ana,) = await api.table("easy")
    assert (await deal(ana, "skip", "tabby", deck="kitten"))["hints"]
    assert (await ana.get("/hint"))["move"] == {"seat": 0, "do": "play", "cards": ["skip"]}

    ana, luis = await api.table("Luis", "easy")
    assert not (await deal(ana, "skip", "", ""))["hints"]
    await luis.call("DELETE", "/seats/1")
    assert await refusal(ana.get("/hint")) == (403, "no_hints")


async def test_practice_goes_on_from_a_record_with_the_bots_on_a_script(start_node, database, clock):
    api = await start_node(database)
    script = [{"seat": 0, "do": "play", "cards": ["skip"]}, {"seat": 0, "do": "nope"}]
    made = await api.call(
        "POST", "/api/practice", {"name": "Ana", "record": LESSON, "seat": 1, "script": script}
    )
    await api.stop()
    ana = Seat(await start_node(database), made["code"], made["token"])
    table = await ana.get()
    assert [player["name"] for player in table["players"]] == ["Profe", "Ana"]
    assert (table["you"], table["commitment"], table["view"]["hand"]) == (1, None, ["nope", "tabby"])
    await clock.advance(1)
    await ana.move("nope")
    await clock.advance(1)
    assert (await ana.view())["pending"]["nopes"] == 2


@pytest.mark.parametrize("skips", [MOVES_A_COMMIT // 2, MOVES_A_COMMIT + 1])
async def test_a_long_practice_game_is_stored_in_small_commits_and_opens_whole(start_node, database, skips):
    api = await start_node(database)
    store, changes = api.app.resources.store, []
    append = store.append
    store.append = lambda change: changes.append(change) or append(change)
    record = LESSON | {"start": LESSON["start"] | {"hands": [["skip"] * skips] * 2, "turn": 0}, "moves": []}
    for turn in range(skips):
        record["moves"] += [{"seat": turn % 2, "do": "play", "cards": ["skip"]}, {"do": "resolve"}]
    made = await api.call("POST", "/api/practice", {"name": "Ana", "record": record, "seat": skips % 2})
    assert max(len(change.moves) for change in changes) == MOVES_A_COMMIT
    played = await Seat(api, made["code"], made["token"]).move("draw")
    await api.stop()
    view = await Seat(await start_node(database), made["code"], made["token"]).view()
    assert view == played["view"] and view["discard"] == ["skip"] * skips


async def test_practice_is_refused_in_a_finished_game(api):
    over = LESSON | {"moves": [{"seat": (1 + turn) % 2, "do": "draw"} for turn in range(4)]}
    request = api.call("POST", "/api/practice", {"name": "Ana", "record": over, "seat": 1})
    assert await refusal(request) == (409, "game_over")
