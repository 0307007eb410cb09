"""Your games: each is counted once, as what it was."""

import json

from playwright.sync_api import expect

from tests.browser.device import WAY_BACK
from tests.browser.tables import TINY_GAME, call, finish, gather, practise


def expect_history(device, wins, losses, *rows):
    expect(device.visit().more().find(".history .result")).to_have_text(
        [device.say(f"history.{row}") for row in rows]
    )
    tally = f"{device.say('over.wins', count=wins)} · {device.say('history.losses', count=losses)}"
    expect(device.page.get_by_text(tally)).to_be_visible()


def dealt_to(device, server, first, players=2):
    """With nothing but kittens to draw, whoever starts is the first out."""
    while True:
        rules = TINY_GAME | {"cards": TINY_GAME["cards"] | {"defuse": players}}
        code, tokens = gather(server, list("ABC")[:players], rules=rules)
        if call(server, "POST", f"/tables/{code}/start", token=tokens[0])["view"]["turn"] == first:
            device.sit(code, tokens[0])
            return code, tokens


def test_games_that_ended_unseen_count_after_the_table_has_moved_on(phone, server):
    for first in (0, 1):
        code, tokens = dealt_to(phone, server, first)
        phone.visit()
        finish(server, code, tokens)
        call(server, "POST", f"/tables/{code}/start", token=tokens[0])
    expect_history(phone, 1, 1, "won", "lost")


def test_leaving_is_a_loss_after_exploding_or_before(phone, server):
    code, tokens = dealt_to(phone, server, first=0, players=3)
    finish(server, code, tokens, until_alive=2)
    expect(phone.find(".exploded")).to_be_visible()
    phone.menu("menu.leave")
    phone.press("leave")
    expect(phone.action("play-bots")).to_be_visible()
    expect_history(phone, 0, 1, "lost")
    code, tokens = dealt_to(phone, server, first=1)
    phone.menu("menu.leave")
    phone.press("leave")
    expect(phone.action("play-bots")).to_be_visible()
    assert finish(server, code, [None, tokens[1]])["view"]["winner"] == 0
    expect_history(phone, 0, 2, "left", "lost")


def test_practice_is_listed_but_not_counted_and_an_expired_game_is_listed_without_its_replay(phone):
    practise(phone, [[], []], ["kitten"], turn=1).expect_phase("over")
    released = {"id": "0123", "code": "GONE7", "commitment": None, "entropy": [], "seat": 0, "date": 0}
    phone.page.evaluate(
        "games => localStorage['gatitos.games'] = JSON.stringify(games)",
        [*phone.stored("games"), released | {"players": ["Ana", "Luis"], "result": "lost"}],
    )
    expect_history(phone, 0, 1, "practice", "lost")
    expect(phone.find(".history a")).to_have_count(1)


def test_a_date_that_has_passed_hides_only_the_games_that_the_server_no_longer_has(phone):
    practise(phone, [[], []], ["kitten"], turn=1).expect_phase("over")
    (kept,) = [game | {"expires": 1_700_000_000} for game in phone.stored("games")]
    phone.page.evaluate(
        "games => localStorage['gatitos.games'] = JSON.stringify(games)", [kept, kept | {"id": "0123"}]
    )
    expect_history(phone, 0, 0, "practice")
    assert [game["expires"] for game in phone.stored("games")] == [None, 0]


def test_a_record_that_was_opened_is_listed_and_not_counted(phone, server, tmp_path):
    code, tokens = gather(server, ["Ana", "Luis"], rules=TINY_GAME)
    call(server, "POST", f"/tables/{code}/start", token=tokens[0])
    finish(server, code, tokens)
    (file := tmp_path / "game.json").write_text(json.dumps(call(server, "GET", f"/tables/{code}/record")))
    phone.visit().more().find(".file input").set_input_files(file)
    phone.page.wait_for_url("**/g/*")
    replay = phone.page.url
    expect_history(phone, 0, 0, "opened")
    phone.find(".history a").click()
    expect(phone.page).to_have_url(replay)


def test_each_unfinished_game_has_a_way_back_of_its_own(phone):
    for path, action in (("/", "guide"), ("/#/solo/ladder", "play-rung"), ("/", "play-bots")):
        phone.visit(path).press(action)
        expect(phone.find(".table")).to_be_visible()
    ways = phone.visit().find(WAY_BACK)
    expect(ways).to_have_count(3)
    for kind in ("lesson", "ladder", "game"):
        expect(ways.filter(has_text=phone.say(f"resume.{kind}"))).to_have_count(1)
