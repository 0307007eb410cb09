"""A seat in a terminal and a seat on a phone, at one table."""

import json

from playwright.sync_api import expect

from tests.browser.device import play_until
from tests.browser.tables import SHORT_GAME, configure
from tests.support.terminal import run, terminal


def test_they_play_a_whole_game_together(phone, server, tmp_path):
    code = phone.host("<b>[red]Ana")
    configure(phone, rules=SHORT_GAME, nope_seconds=None)
    with terminal(tmp_path, "play", f"{server.url}/t/{code}", "--name", "Iñigo", "--lang", "es") as screen:
        screen.wait_for("En la mesa: <b>[red]Ana e Iñigo.")
        expect(phone.find(".players bdi").last).to_contain_text("Iñigo")
        phone.press("start")

        def both_step(device):
            screen.read()
            if screen.choices and "gatitos review" not in screen.text:
                screen.type(screen.choices)  # the last choice plays a card, if any can be played
            return device.step()

        play_until(lambda: phone.game_is_over, [phone], both_step)
        screen.wait_for("revancha")
        screen.answer(1)
        assert screen.exit_status() == 0

    terminal_won = phone.find(".victory bdi").text_content() == "Iñigo"
    assert ("¡Has ganado!" if terminal_won else "¡Gana <b>[red]Ana!") in screen.text
    (path,) = tmp_path.glob("gatitos/games/*")
    assert all(json.loads(path.read_bytes())["fairness"]["entropy"])
    assert run(tmp_path, "verify", path).returncode == 0
