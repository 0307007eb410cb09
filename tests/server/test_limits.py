"""Every limit in docs/operating.md, and the guards round a public server."""

import asyncio
import re
import socket
from dataclasses import fields, replace
from ipaddress import ip_network
from pathlib import Path

import aiohttp
import pytest

from gatitos.api.config import Limits
from gatitos.hosts.http import bodies
from tests.support.client import eventually, refusal

PROXY = (ip_network("127.0.0.1"),)


@pytest.fixture
async def api(start_node):
    """With the limits that a server really has."""
    return await start_node(limits=vars(Limits()))


def test_the_docs_state_every_limit():
    manual = (Path(__file__).parents[2] / "docs/operating.md").read_text()
    for field in fields(Limits):
        assert re.search(rf"\| `{field.name}` \| {field.default:,} \|", manual), field.name


async def test_body_size(api):
    async def chunks():
        for _ in range(20):
            yield b" " * 1024

    assert await refusal(api.host(padding="x" * 17_000)) == (413, "body_too_large")
    assert await refusal(api.call("POST", "/api/tables", data=chunks())) == (413, "body_too_large")
    assert await refusal(api.call("POST", "/api/games", data=b" " * 263_000)) == (413, "body_too_large")


async def test_a_body_that_never_ends(api, monkeypatch):
    async def dribble():
        yield b"{"
        await asyncio.Event().wait()

    monkeypatch.setattr(bodies, "BODY_SECONDS", 0.05)
    assert await refusal(api.call("POST", "/api/tables", data=dribble())) == (408, "too_slow")


async def test_moves_in_an_upload(api):
    record = {"format": 1, "moves": [{}] * 2001}
    assert await refusal(api.call("POST", "/api/games", record)) == (400, "list_too_long")


async def test_nesting(api):
    deep = "[" * 2000 + "]" * 2000
    assert await refusal(api.call("POST", "/api/tables", data=deep)) == (400, "json_too_deep")
    connection = await (await api.host()).socket(hello=False)
    await connection.raw.send_str("[" * 17 + "]" * 17)
    assert (await connection.next())["error"]["code"] == "json_too_deep"


async def test_frame_size(api):
    connection = await (await api.host()).socket(hello=False)
    await connection.raw.send_str(" " * 4097)
    assert (await connection.raw.receive()).data == aiohttp.WSCloseCode.MESSAGE_TOO_BIG


async def test_a_socket_that_never_says_hello(api, monkeypatch):
    monkeypatch.setattr("gatitos.hosts.http.connection.HELLO_SECONDS", 0.01)
    connection = await (await api.host()).socket(hello=False)
    assert (await connection.dismissal())[0] == "hello_first"


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("x" * 41, "name_too_long"),
        (" \u200b ", "name_needed"),
        (7, "name_needed"),
        ("a\x1b[2J", "name_unprintable"),
        ("a\u202eb", "name_unprintable"),
    ],
)
async def test_names(api, name, code):
    assert await refusal(api.host(name)) == (400, code)
    assert await api.host("x" * 40)


async def test_moves_a_second(api, clock):
    ana, luis = await api.table("Luis")
    for _ in range(300):
        await ana.post("/return")
    assert await refusal(ana.move("draw")) == (429, "too_fast")
    assert await luis.post("/return")
    await clock.advance(0.02)
    assert await ana.post("/return")


async def test_frames_a_second(api):
    connection = await (await api.host()).socket(hello=False)
    for _ in range(301):
        await connection.send("ping")
    answers = [await connection.next() for _ in range(301)]
    assert (answers[-2]["type"], answers[-1]["error"]["code"]) == ("pong", "too_fast")


async def test_reactions_a_second(api, clock):
    ana = await api.host()
    for _ in range(6):
        await ana.post("/reactions", reaction="clap")
    assert await refusal(ana.post("/reactions", reaction="clap")) == (429, "too_fast")
    await clock.advance(0.5)
    await ana.post("/reactions", reaction="clap")


async def test_new_tables_for_each_address(start_node, clock):
    api = await start_node(limits={"new_tables_per_hour": 60})
    for _ in range(60):
        await api.host()
    assert await refusal(api.host()) == (429, "too_many_tables")
    await clock.advance(60)
    assert await api.host()


async def test_wrong_codes_stop_guessing_but_not_those_with_a_seat(api, clock):
    ana = await api.host()
    guess = replace(ana, code="AAAAA", token=None)
    for _ in range(60):
        assert await refusal(guess.get()) == (404, "unknown_table")
    forged = replace(ana, token="x")
    for request in (
        guess.get(),
        ana.spectator.get(),
        forged.get(),
        forged.join("Eva"),
        forged.post("/moves", seq=1, move={"do": "draw"}),
    ):
        assert await refusal(request) == (429, "too_many_wrong_codes")
    assert await ana.get()
    await clock.advance(1)
    assert await ana.spectator.get()


@pytest.mark.parametrize(
    ("watching", "limit", "code"), [(False, 8, "too_many_sockets"), (True, 50, "too_many_spectators")]
)
async def test_sockets_for_a_seat_and_spectators_for_a_table(api, watching, limit, code):
    ana = await api.host()
    viewer = ana.spectator if watching else ana
    for _ in range(limit):
        last = await viewer.socket()
        assert (await last.next())["type"] == "table"
    assert await (await viewer.socket()).dismissal() == (code, 4000)
    await last.raw.close()
    assert (await (await viewer.socket()).next())["type"] == "table"


async def test_the_queue_for_a_seat(api):
    ana, _ = await api.table("Luis")
    await ana.post("/start")
    for _ in range(10):
        await ana.spectator.join("Eva", wait=True)
    assert await refusal(ana.spectator.join("Eva", wait=True)) == (409, "queue_full")


async def test_tables_in_all_across_a_restart(start_node):
    api = await start_node(limits={"tables": 3})
    answers = await asyncio.gather(*(api.host() for _ in range(6)), return_exceptions=True)
    assert sum(isinstance(answer, Exception) for answer in answers) == 3
    await api.stop()
    assert await refusal((await start_node(limits={"tables": 3})).host()) == (429, "server_full")


async def test_a_reader_that_stalls_is_dropped_and_holds_nobody_up(start_node):
    api = await start_node()
    ana = await api.host()
    stalled, reader = await ana.spectator.socket(), await ana.socket()
    await stalled.next()
    stalled.raw._conn.transport.pause_reading()
    for subscriber in api.app.hall.rooms[ana.code].audience.subscribers:  # or the kernel would take megabytes
        subscriber._transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 65536)
    await reader.frames()

    async def dropped():
        for seconds in range(50):
            await ana.change(bot_seconds=seconds)
        assert len(await reader.frames()) == 50
        return (await api.metrics())["gatitos_slow_readers_total"]

    assert await eventually(dropped, 120) == 1
    assert (await api.metrics())["gatitos_sockets"] == 1


async def test_another_sites_page_cannot_open_the_socket(start_node):
    api = await start_node(public_url="https://cats.example.org")
    ana = await api.host()
    for origin in (api.url, "https://cats.example.org"):
        assert (await (await ana.socket(origin=origin)).next())["type"] == "table"
    for origin in ("https://dogs.example.org", "null"):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await ana.socket(origin=origin)


@pytest.mark.parametrize(
    ("proxies", "second", "is_another_address"),
    [
        ((), "2001:db8:0:2::1", False),
        (PROXY, "2001:db8:0:2::1", True),
        (PROXY, "2001:db8:0:1::2", False),
        (PROXY, "2001:db8:0:2::1, 2001:db8:0:1::1", False),
    ],
)
async def test_only_a_trusted_proxy_says_who_is_calling(start_node, proxies, second, is_another_address):
    api = await start_node(limits={"new_tables_per_hour": 1}, trusted_proxies=proxies)

    def create(forwarded):
        return api.call("POST", "/api/tables", {"name": "Ana"}, headers={"X-Forwarded-For": forwarded})

    await create("2001:db8:0:1::1")
    (answer,) = await asyncio.gather(create(second), return_exceptions=True)
    assert isinstance(answer, dict) == is_another_address


@pytest.mark.parametrize("path", ["/", "/t/CCCCC", "/healthz", "/api/nothing"])
async def test_every_answer_has_a_strict_policy(api, path):
    async with api.session.get(api.url + path) as answer:
        policy = answer.headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'self';")
    assert "unsafe" not in policy


@pytest.mark.parametrize("path", ["/assets/..%2f..%2fapp.py", "/..%2fapp.py", "/assets/%00.js", "/app.py"])
async def test_only_built_files_are_served(api, path):
    assert await refusal(api.call("GET", path)) == (404, "no_such_route")
