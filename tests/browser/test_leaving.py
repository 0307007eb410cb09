"""What the page, a TV and the device's history say when the last seat alive is a leaver's."""

from playwright.sync_api import expect

from tests.browser.tables import call, finish, gather
from tests.browser.test_game_night import UNTIMED
from tests.browser.test_history import dealt_to, expect_history


def test_a_leavers_win_passes_on_and_the_results_mark_them(phone, new_device, server):
    code, tokens = dealt_to(phone, server, first=0)
    tv = new_device(size=(1280, 720)).visit(f"/tv/{code}")
    call(server, "DELETE", f"/tables/{code}/seats/1", token=tokens[1])
    assert finish(server, code, [tokens[0], None])["view"]["winner"] == 1
    expect(phone.find(".headline")).to_have_text(phone.say("event.win.you"))
    for device in (phone, tv):
        expect(device.find(".victory p")).to_have_text("A" + device.say("over.passed_on"))
        expect(device.find(".scores small")).to_have_text(["1st", device.say("seat.left")])
        expect(device.page.get_by_text(device.say("event.win", name="B"))).to_have_count(0)
    expect_history(phone, 1, 0, "won")


def test_picking_a_length_keeps_the_score_and_says_so(phone, server):
    code, tokens = gather(server, ["Ana", "Luis"], **UNTIMED)
    for _ in range(3):
        call(server, "POST", f"/tables/{code}/start", token=tokens[0])
        finish(server, code, tokens)
    call(server, "POST", f"/tables/{code}/lobby", token=tokens[0])
    phone.sit(code, tokens[0]).options().page.get_by_role("radio", name="2", exact=True).click()
    expect(phone.page.get_by_text(phone.say("match.reached"))).to_be_visible()
    assert sum(player["wins"] for player in call(server, "GET", f"/tables/{code}")["players"]) == 3


def expect_replay_to_end(phone, game, line):
    phone.visit(f"/g/{game}").find("input[type=range]").first.press("End")
    phone.find("select").first.select_option(index=1)
    expect(phone.find(".victory p")).to_have_text("A" + phone.say(line))


def test_a_win_that_was_given_is_told_so_in_the_replay_and_from_the_file(phone, server):
    code, tokens = dealt_to(phone, server, first=0)
    call(server, "DELETE", f"/tables/{code}/seats/1", token=tokens[1])
    game = finish(server, code, [tokens[0], None])["game"]
    expect_replay_to_end(phone, game, "over.passed_on")
    record = call(server, "GET", f"/games/{game}")["record"]
    expect_replay_to_end(phone, call(server, "POST", "/games", record)["id"], "over.by_forfeit")
    del record["passed_to"]
    arena_game = call(server, "POST", "/games", record | {"forfeits": [1]})["id"]
    expect_replay_to_end(phone, arena_game, "over.by_forfeit")
