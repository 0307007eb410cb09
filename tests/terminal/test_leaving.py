"""What a terminal says when the last seat alive is a leaver's."""

import pytest

from tests.browser.tables import TINY_GAME, call, finish, gather
from tests.support.server import running_server
from tests.support.terminal import terminal

pytestmark = pytest.mark.slow


def test_a_leavers_win_passes_on_and_the_standings_mark_them(tmp_path):
    with running_server(tmp_path / "gatitos.db") as server:
        code, tokens = gather(server, ["Luis", "Inés"], rules=TINY_GAME, nope_seconds=None)
        # With nothing but a kitten to draw, whoever starts is the one who explodes.
        stays = call(server, "POST", f"/tables/{code}/start", token=tokens[0])["view"]["turn"]
        stayer, leaver = ["Luis", "Inés"][stays], ["Luis", "Inés"][1 - stays]
        with terminal(tmp_path, "play", f"{server.url}/t/{code}", "--lang", "en") as screen:
            screen.wait_for(leaver)
            call(server, "DELETE", f"/tables/{code}/seats/{1 - stays}", token=tokens[1 - stays])
            assert finish(server, code, [tokens[stays]])["view"]["winner"] == 1 - stays
            screen.wait_for(f"{stayer} wins, as the best placed")
            screen.wait(
                lambda: any(leaver in line and line.endswith("0 wins · left") for line in screen.lines)
            )
            assert not [line for line in screen.lines if f"{leaver} wins" in line]
