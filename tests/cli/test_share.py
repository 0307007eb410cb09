"""`gatitos --share`, with a stand-in for cloudflared."""

import asyncio
import platform
import signal
import subprocess
import sys
from types import SimpleNamespace

import pytest

from gatitos.engine.errors import GatitosError
from gatitos.hosts.http import tunnel
from tests.support.client import Api, eventually, refusal
from tests.support.cloudflared import OFFLINE, PUBLIC_URL, VISITOR, StandIn
from tests.support.server import GATITOS, running_server

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform == "win32", reason="needs a shell")]


def sharing(tmp_path, *flags):
    return running_server(tmp_path / "a.db", flags=["--share", *flags])


async def until(condition):
    await eventually(lambda: asyncio.to_thread(condition))


async def test_the_link_is_public_and_metrics_are_not(tmp_path, monkeypatch, session):
    stand_in = StandIn(tmp_path, monkeypatch)
    monkeypatch.setenv("TUNNEL_LOGLEVEL", "fatal")
    monkeypatch.setenv("TUNNEL_TRANSPORT_PROTOCOL", "http2")
    with sharing(tmp_path) as server:
        assert f"{PUBLIC_URL}\n" in server.welcome
        assert "is now public, and play passes through Cloudflare" in server.welcome
        assert server.welcome.count("█") > 100
        assert stand_in.notes["variables"] == ["TUNNEL_TRANSPORT_PROTOCOL"]
        here, afar = Api(session, server.url), Api(session, stand_in.url)
        ana = await here.host()
        for seat in (ana, ana.via(afar)):
            invitation = await seat.get("/invite")
            assert (invitation["link"], invitation["addresses"]) == (f"{PUBLIC_URL}/t/{ana.code}", [])
        assert await refusal(afar.call("GET", "/metrics")) == (404, "no_such_route")
        assert (await here.metrics())["gatitos_tables"] == 1
        assert server.stop() == 0
        assert not stand_in.is_running


async def test_each_visitor_has_their_own_limits_and_only_the_tunnel_names_them(
    tmp_path, monkeypatch, session
):
    stand_in = StandIn(tmp_path, monkeypatch)

    def host(url, headers):
        return Api(session, url).call("POST", "/api/tables", {"name": "Ana"}, headers=headers)

    claims = {"CF-Connecting-IP": "198.51.100.9", "X-Forwarded-For": "198.51.100.9"}
    with sharing(tmp_path, "--limit", "new_tables_per_hour=1") as server:
        for first, again in [("203.0.113.1",) * 2, ("203.0.113.2",) * 2, ("2001:db8::1", "2001:db8::2")]:
            await host(stand_in.url, {VISITOR: first})
            assert await refusal(host(stand_in.url, claims | {VISITOR: again})) == (429, "too_many_tables")
        await host(server.url, {})
        assert await refusal(host(server.url, claims)) == (429, "too_many_tables")


@pytest.mark.parametrize(
    ("ending", "reason"), [(StandIn.die, "exit -9"), (StandIn.be_withdrawn, "not found")]
)
async def test_the_local_game_outlives_the_tunnel(tmp_path, monkeypatch, session, ending, reason):
    stand_in = StandIn(tmp_path, monkeypatch)
    with sharing(tmp_path) as server:
        ana, _ = await Api(session, server.url).table("Luis")
        socket = await ana.socket()
        await socket.next()
        ending(stand_in)
        await until(lambda: "The local game goes on" in server.log)
        assert reason in server.log
        assert not stand_in.is_running
        assert (await ana.get("/invite"))["link"] == f"{server.url}/t/{ana.code}"
        await ana.post("/start")
        assert await socket.next()


@pytest.mark.parametrize("fault", ["missing", "broken", "offline"])
async def test_the_local_game_starts_without_a_tunnel(tmp_path, monkeypatch, session, fault):
    program = StandIn(tmp_path, monkeypatch, "offline").program
    if fault == "missing":
        program.unlink()
    elif fault == "broken":
        program.write_text("#!/nowhere\n")
    install = tunnel.install_command(sys.platform, platform.machine())
    with sharing(tmp_path) as server:
        assert {"missing": install, "broken": "couldn't open a tunnel", "offline": OFFLINE}[
            fault
        ] in server.log
        assert "Cloudflare" not in server.welcome
        ana = await Api(session, server.url).host()
        assert (await ana.get("/invite"))["link"].startswith(server.url)


async def test_the_tunnel_ends_with_a_server_that_is_killed(tmp_path, monkeypatch):
    stand_in = StandIn(tmp_path, monkeypatch)
    with sharing(tmp_path):
        assert stand_in.is_running
    await until(lambda: not stand_in.is_running)


async def test_ctrl_c_does_not_wait_for_an_address(tmp_path, monkeypatch):
    stand_in = StandIn(tmp_path, monkeypatch, "silent")
    command = [GATITOS, "--share", "--no-browser", "--host=127.0.0.1", "--port=0", f"--db={tmp_path}/a.db"]
    with subprocess.Popen([*command, "--lang=en"], stdout=subprocess.PIPE, text=True) as server:
        try:
            await until(lambda: stand_in.has_started)
        finally:
            server.send_signal(signal.SIGINT)
        assert server.communicate()[0].endswith("Opening a public link…\n")
    assert (server.returncode, stand_in.is_running) == (0, False)


async def test_a_silent_cloudflared_is_given_up_on(tmp_path, monkeypatch):
    stand_in = StandIn(tmp_path, monkeypatch, "silent")
    stand_in.program.write_text("#!/bin/sh\nexec /bin/sleep 600\n")
    monkeypatch.setattr(tunnel, "OPENING_SECONDS", 0.05)
    with pytest.raises(GatitosError) as refused:
        async with tunnel.quick_tunnel("unused") as opened:
            await opened.address()
    assert refused.value.code == "tunnel_silent"


async def test_the_address_of_a_tunnel_that_never_registers_is_not_announced(monkeypatch):
    monkeypatch.setattr(tunnel, "OPENING_SECONDS", 0.05)
    log = asyncio.StreamReader()
    log.feed_data(f"12:00 INF | {PUBLIC_URL} |\n12:00 ERR Unable to establish connection\n".encode())
    with pytest.raises(GatitosError) as refused:
        await tunnel.Tunnel(SimpleNamespace(stdout=log)).address()
    assert refused.value.details == {"reason": "Unable to establish connection"}


def test_it_takes_no_second_address(tmp_path, monkeypatch):
    stand_in = StandIn(tmp_path, monkeypatch)
    result = subprocess.run([GATITOS, "--share", "--public-url=https://a.example.org"], capture_output=True)
    assert (result.returncode, b"--public-url" in result.stderr, stand_in.has_started) == (2, True, False)


@pytest.mark.parametrize(
    ("system", "machine", "part"),
    [("win32", "AMD64", "winget "), ("darwin", "arm64", "brew "), ("linux", "aarch64", "linux-arm64 ")],
)
def test_the_install_command_fits_the_system(system, machine, part):
    assert part in tunnel.install_command(system, machine)
