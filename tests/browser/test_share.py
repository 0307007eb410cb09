"""Friends who come through `--share`'s tunnel, played here by a stand-in."""

import sys

import pytest
from playwright.sync_api import expect

from tests.browser.device import Device, play_to_the_end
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
