"""What is in deploy/."""

import asyncio
import random
import resource
from configparser import ConfigParser
from contextlib import asynccontextmanager

import aiohttp
import pytest

from tests.support.client import Api, play_out, refusal
from tests.support.nginx import DEPLOY, running_nginx
from tests.support.server import running_server

pytestmark = pytest.mark.slow


@asynccontextmanager
async def through(nginx):
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=nginx.trust, limit=0)) as session:
        yield Api(session, nginx.url)


@pytest.fixture
async def proxied(tmp_path):
    flags = ["--trusted-proxy", "127.0.0.1", "--limit", "new_tables_per_hour=1,spectators_per_table=500"]
    with (
        running_server(tmp_path / "gatitos.db", flags=flags) as server,
        running_nginx(tmp_path, server.port) as nginx,
    ):
        async with through(nginx) as api:
            api.nginx, api.server = nginx, server
            yield api


async def test_a_game_through_nginx(proxied):
    ana, luis = await proxied.table("Luis", nope_seconds=None, grace_seconds=600)
    assert (await ana.get("/invite"))["link"] == f"{proxied.url}/t/{ana.code}"
    await ana.post("/start")
    socket = await luis.socket(origin=proxied.url)
    await socket.next()
    await play_out([ana, luis], random.Random(9))
    assert (await socket.frames())[-1]["table"]["status"] == "over"

    forged = proxied.call("POST", "/api/tables", {"name": "Eva"}, headers={"X-Forwarded-For": "2001:db8::1"})
    assert await refusal(forged) == (429, "too_many_tables")
    for path in ("/metrics", "/%6detrics", "//metrics"):
        async with proxied.session.get(proxied.url + path) as answer:
            assert answer.status == 404


async def test_nginx_holds_more_players_than_debian_allows_by_default(proxied):
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    watcher = (await proxied.host()).spectator
    sockets = [await watcher.socket() for _ in range(420)]
    assert {frame["type"] for frame in await asyncio.gather(*(one.next() for one in sockets))} == {"table"}


async def test_nginx_logs_no_invitation(proxied):
    proxied.server.kill()
    for url, status in [(f"http://127.0.0.1:{proxied.nginx.plain_port}", 301), (proxied.url, 502)]:
        async with proxied.session.get(f"{url}/t/K7MPX", allow_redirects=False) as answer:
            assert answer.status == status
    assert not [log for log in proxied.nginx.folder.glob("*.log") if "K7MPX" in log.read_text()]


async def test_nginx_sends_a_tables_players_to_one_node(postgres, session, tmp_path):
    url = postgres.new_database()
    with running_server(url) as one, running_server(url) as other:
        nodes = [Api(session, node.url) for node in (one, other)]

        async def changes():
            return [(await node.metrics())["gatitos_changes_total"] for node in nodes]

        with running_nginx(tmp_path, one.port, other.port) as nginx:
            async with through(nginx) as api:
                for _ in range(20):
                    before = await changes()
                    await api.table("Luis", "Eva", "Pau")
                    assert sorted(now - then for now, then in zip(await changes(), before, strict=True)) == [
                        0,
                        3,
                    ]
        assert all(await changes())


def test_the_unit_purges_old_games():
    assert "\nEnvironment=GATITOS_KEEP_DAYS=30\n" in (DEPLOY / "gatitos.service").read_text()


def test_systemd_never_gives_up():
    unit = ConfigParser(strict=False)
    unit.read(DEPLOY / "gatitos.service")
    assert (unit["Unit"]["StartLimitIntervalSec"], unit["Service"]["Restart"]) == ("0", "always")
