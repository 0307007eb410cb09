"""Friends who come through `--share`'s tunnel, played here by a stand-in."""

import shutil
import sys
from pathlib import Path
from urllib.error import HTTPError

import pytest
from playwright.sync_api import expect

from tests.browser.device import Device, play_to_the_end, play_until
from tests.browser.tables import TINY_GAME, call, gather
from tests.support.cloudflared import PUBLIC_URL, VISITOR, StandIn
from tests.support.server import running_server


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in needs a shell")
def test_two_browsers_play_through_the_tunnel_and_a_lobby_outlives_it(browser, tmp_path, monkeypatch):
    tunnel = StandIn(tmp_path, monkeypatch)
    with running_server(tmp_path / "a.db", flags=["--share"]) as server:
        ana, luis = (Device(browser, tunnel, extra_http_headers={VISITOR: f"203.0.113.{n}"}) for n in (1, 2))
        code = ana.host("Ana")
        ana.press("invite")
        expect(ana.field("invite.link")).to_have_value(f"{PUBLIC_URL}/t/{code}")
        ana.press("close")
        call(server, "PATCH", f"/tables/{code}", {"rules": TINY_GAME, "nope_seconds": None}, ana.token)
        luis.join(code, "Luis")
        ana.press("start")
        play_to_the_end(ana, luis)
        expect(ana.action("rematch")).to_be_visible()

        code, tokens = gather(server, ["Marta"])
        marta = Device(browser, server).sit(code, *tokens)
        marta.press("invite")
        expect(marta.field("invite.link")).to_have_value(f"{PUBLIC_URL}/t/{code}")
        tunnel.die()
        expect(marta.field("invite.link")).to_have_value(f"{marta.origin}/t/{code}")
        for device in (ana, luis, marta):
            device.context.close()
            assert device.errors == []


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in needs a shell")
def test_only_the_browser_that_the_server_opened_shares_it_and_stops_again(browser, tmp_path, monkeypatch):
    opened, opener = tmp_path / "opened", tmp_path / "opener"
    opener.write_text(f'#!/bin/sh\necho "$1" > {opened}.part && /bin/mv {opened}.part {opened}')
    opener.chmod(0o755)
    monkeypatch.setenv("BROWSER", str(opener))
    tunnel = StandIn(tmp_path, monkeypatch)
    program = Path(shutil.which("cloudflared"))
    monkeypatch.setenv("PATH", str(program.parent))
    hidden = program.rename(tmp_path / "hidden")
    with running_server(tmp_path / "a.db", opens_browser=True) as server:
        ana = Device(browser, server)
        play_until(opened.exists, [ana])
        address, secret = opened.read_text().strip().split("/#owner=")
        ana.page.goto(f"{address}/#owner={secret}")
        ana.press("new-table")
        ana.press("invite")
        assert secret not in ana.page.url + server.welcome + server.log
        ana.press("far-away")
        expect(ana.find(".far-away code")).to_contain_text("cloudflared")
        hidden.rename(program)
        ana.press("far-away")
        expect(ana.field("invite.link")).to_have_value(f"{PUBLIC_URL}/t/{ana.code}")

        for where, token in [(server, None), (server, ana.token), (tunnel, secret)]:
            with pytest.raises(HTTPError, match="403"):
                call(where, "DELETE", "/tunnel", token=token)
        proxied = {"Authorization": f"Bearer {secret}", "X-Forwarded-For": "203.0.113.1"}
        assert ana.page.request.delete(f"{server.url}/api/tunnel", headers=proxied).status == 403

        ana.press("stop-sharing")
        expect(ana.field("invite.link")).to_have_value(f"{address}/t/{ana.code}")
        assert not tunnel.is_running
        ana.press("far-away")
        expect(ana.action("stop-sharing")).to_be_visible()
        ana.context.close()
        assert (ana.errors, server.stop(), tunnel.is_running) == ([], 0, False)
