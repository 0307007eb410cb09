"""Finished games: uploads, replays and the queue of reviews."""

import asyncio
import json
from ipaddress import ip_network

import pytest

from gatitos.api import replays
from gatitos.review import build_replay
from gatitos.review.analysis import METHOD
from tests.support.bad_input import RECORD
from tests.support.client import Refused, eventually, refusal

FINISHED = RECORD | {"moves": [*RECORD["moves"], {"seat": 1, "do": "draw"}, {"seat": 0, "do": "draw"}]}


async def upload(api):
    return "/api/games/" + (await api.call("POST", "/api/games", FINISHED))["id"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
async def test_an_upload_reads_as_people_save_it(api, encoding):
    text = json.dumps(FINISHED | {"players": ["Begoña", "Luis"]}, ensure_ascii=False, indent=1)
    made = await api.call("POST", "/api/games", data=text.replace("\n", "\r\n").encode(encoding))
    record = (await api.call("GET", f"/api/games/{made['id']}"))["record"]
    assert (record["players"], record["moves"]) == (["Begoña", "Luis"], FINISHED["moves"])


async def test_a_review_is_computed_once_and_kept(start_node, database):
    api = await start_node(database)
    review = await upload(api) + "/review"
    assert await asyncio.gather(*(api.call("GET", review) for _ in range(3))) == [{"progress": 0}] * 3

    async def done():
        answer = await api.call("GET", review)
        return "progress" not in answer and answer

    first = await eventually(done, 120)
    assert (await api.metrics())["gatitos_reviews_total"] == 1
    await api.stop()
    assert await (await start_node(database)).call("GET", review) == first


async def test_a_review_by_an_earlier_method_is_made_again(start_node):
    api = await start_node()
    game = await upload(api)
    await api.app.resources.store.save_review(game.rpartition("/")[2], '{"players":["Ana","Luis"]}')

    async def done():
        return "mistakes" in await api.call("GET", f"{game}/review")

    assert await api.call("GET", f"{game}/review") == {"progress": 0}
    await eventually(done)


async def test_a_damaged_review_is_not_passed_on(start_node):
    api = await start_node()
    game = await upload(api)
    await api.app.resources.store.save_review(game.rpartition("/")[2], f'{{"method":{METHOD},"players":[')
    assert await refusal(api.call("GET", f"{game}/review")) == (410, "game_damaged")


async def test_a_game_that_cannot_be_reviewed_says_why(start_node):
    api = await start_node()
    huge = RECORD | {"start": RECORD["start"] | {"deck": ["tabby"] * 300 + ["kitten"]}}
    review = f"/api/games/{(await api.call('POST', '/api/games', huge))['id']}/review"
    await api.call("GET", review)
    await api.app.resources.clock.settle()
    assert await refusal(api.call("GET", review)) == (409, "too_large_to_review")


async def test_reviews_queue_behind_a_limit(start_node):
    api = await start_node(limits={"queued_reviews": 2})
    api.app.reviews._reviewer.review = lambda *task: asyncio.Event().wait()
    for _ in range(2):
        await api.call("GET", await upload(api) + "/review")
    assert await refusal(api.call("GET", await upload(api) + "/review")) == (429, "too_many_reviews")


async def test_replays_a_minute(start_node):
    api = await start_node(limits={"replays_per_minute": 1})
    replay = await upload(api) + "/replay"
    assert await api.call("GET", replay)
    assert await refusal(api.call("GET", replay)) == (429, "too_fast")


async def test_a_whole_tournament_on_one_wifi_opens_its_replays_and_reviews(start_node, monkeypatch):
    api, built = await start_node(), []
    api.app.reviews._reviewer.review = lambda *task: asyncio.Event().wait()

    async def build(address, function, record):
        built.append(record)
        await asyncio.sleep(0)
        return function(record)

    monkeypatch.setattr(api.app.readers, "run", build)
    games = [await upload(api) for _ in range(40)]
    opened = await asyncio.gather(*(api.call("GET", f"{game}/replay") for game in games for _ in range(5)))
    assert (opened, len(built)) == ([build_replay(json.loads(built[0]))] * 200, 40)
    reviews = await asyncio.gather(*(api.call("GET", f"{game}/review") for game in games for _ in range(5)))
    assert reviews == [{"progress": 0}] * 200


async def test_kept_replays_take_bounded_memory(start_node, monkeypatch):
    api = await start_node()
    games = [await upload(api) for _ in range(3)]
    first = await api.call("GET", f"{games[0]}/replay")
    monkeypatch.setattr(replays, "KEPT_BYTES", 2 * api.app.replays._kept_bytes)
    for game in (*games, games[0]):
        assert await api.call("GET", f"{game}/replay") == first
    assert len(api.app.replays._kept) == 2


async def test_one_address_cannot_fill_the_queue_of_reviews(start_node):
    api = await start_node(limits={"reviews_per_address": 3}, trusted_proxies=(ip_network("127.0.0.1"),))
    api.app.reviews._reviewer.review = lambda *task: asyncio.Event().wait()

    async def ask(address):
        return await api.call("GET", await upload(api) + "/review", headers={"X-Forwarded-For": address})

    for _ in range(3):
        await ask("10.0.0.1")
    assert await refusal(ask("10.0.0.1")) == (429, "too_many_reviews")
    assert await ask("10.0.0.2") == {"progress": 0}


async def test_a_long_record_is_read_in_a_worker_which_says_what_is_wrong_with_it(start_node):
    api = await start_node()
    broken = FINISHED | {"notes": "x" * 5000, "moves": [*FINISHED["moves"], {"seat": 0, "do": "draw"}]}
    with pytest.raises(Refused) as refused:
        await api.call("POST", "/api/games", broken)
    assert (refused.value.error["code"], refused.value.error["move"]) == ("game_over", len(broken["moves"]))
