"""The game does only what its player asked for."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser import decks
from tests.browser.tables import CLASSIC_KINDS, call, configure, gather, practise

PILE = ["skip", "tabby", "attack", "favor", "kitten", "kitten"]
ATTACK = {"seat": 1, "do": "play", "cards": ["attack"]}
NOPE = {"seat": 1, "do": "nope"}
# Timed in the page, since the time that Playwright takes is no part of the test.
TAP_AFTER = """([selector, ms]) => new Promise(done => {
    const wait = setInterval(() => {
        const control = document.querySelector(selector);
        if (!control) return;
        clearInterval(wait);
        setTimeout(() => done(control.click()), ms);
    }, 5);
})"""


def verbs(device):
    return [event["type"] for event in device.table()["view"]["events"] if event["type"] != "turn"]


def test_a_counter_nope_that_comes_late_draws_nothing(phone):
    practise(phone, [["skip", "nope"], ["nope"]], PILE, script=[NOPE], nope_seconds=2)
    expect(phone.card("skip")).to_be_visible()
    draw_again = ".dock:not(:has([data-card=skip])) [data-action=draw]"
    phone.page.evaluate(f"tap => {{ window.tapped = ({TAP_AFTER})(tap) }}", [draw_again, 600])
    phone.play("skip")
    phone.page.evaluate("window.tapped")
    expect(phone.action("draw")).to_be_enabled()
    assert verbs(phone) == ["play", "nope", "resolve"]


def test_a_nope_meant_for_the_play_does_not_undo_someone_elses(phone):
    script = [{"seat": 2, "do": "nope"}]
    hands = [["nope"], ["attack", "skip"], ["nope"]]
    practise(phone, hands, PILE, turn=1, moves=[ATTACK], script=script, bot_seconds=60)
    phone.page.evaluate(
        f"() => {{ window.tapped = ({TAP_AFTER})(['body:has(.stamp) [data-action=nope]', 50]) }}"
    )
    configure(phone, bot_seconds=0)
    phone.page.evaluate("window.tapped")
    expect(phone.action("nope")).to_be_enabled()
    assert verbs(phone) == ["play", "nope"]


def test_a_double_tap_on_a_player_removes_nobody_and_on_remove_only_one_player(phone, server):
    code, tokens = gather(server, ["Ana", "Luis", "Marta", "Omar"])
    phone.sit(code, tokens[0]).tap_twice(phone.action("seat").nth(1))
    expect(phone.action("remove")).to_be_enabled()
    assert len(phone.table()["players"]) == 4
    phone.tap_twice(phone.action("remove"))
    expect(phone.find(".players bdi")).to_have_count(3)
    assert [player["name"] for player in phone.table()["players"]] == ["Ana", "Marta", "Omar"]


def test_a_double_tap_neither_picks_a_target_nor_shuts_the_dialog_that_it_opened(phone):
    practise(
        phone, [["tabby", "tabby", "tabby", "feral"], ["skip"], ["skip"]], PILE, rules={"edition": "party"}
    )
    phone.tap_twice(phone.button("rules.title"))
    phone.press("close")
    phone.play("tabby", "pair")
    phone.tap_twice(phone.action("set").first)
    expect(phone.action("target")).to_have_count(2)
    assert verbs(phone) == []


def test_quick_taps_all_count(phone):
    phone.host("Ana")
    phone.page.route("**/api/**", lambda route: phone.page.wait_for_timeout(200) or route.continue_())
    decks.edit(phone, "classic")
    phone.tap_twice(phone.button("ui.more", label=phone.say("editor.deal")), gap_ms=20)
    expect(phone.find(".stepper output").first).to_have_text("6")
    phone.page.unroute_all(behavior="wait")


@pytest.mark.parametrize("card", ["defuse", "nope", "tabby"])
def test_two_taps_on_a_stack_play_no_set(phone, card):
    practise(phone, [[card, card], ["skip"]], PILE, rules={"edition": "modern"})
    phone.tap_twice(phone.card(card))
    expect(phone.action("draw")).to_be_enabled()
    assert verbs(phone) == []


@pytest.mark.parametrize("dialog", ["rules.title", "advice.title"])
def test_alone_the_game_waits_behind_a_dialog(phone, dialog):
    practise(phone, [["nope"], ["attack"]], PILE, turn=1, moves=[ATTACK], nope_seconds=600)
    configure(phone, nope_seconds=4)
    with phone.page.expect_response("**/hold"):
        phone.button(dialog).click()
    phone.page.wait_for_timeout(4500)
    assert verbs(phone) == ["play"]
    phone.press("close")
    expect(phone.action("draw")).to_be_visible()


def holds_for(seconds, response):
    return response.url.endswith("/hold") and response.request.post_data_json["seconds"] == seconds


def test_alone_the_game_waits_while_the_page_is_out_of_sight(phone):
    practise(phone, [["nope"], ["attack"]], PILE, turn=1, moves=[ATTACK], nope_seconds=600)
    hide = """hidden => {
        Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});
        document.dispatchEvent(new Event('visibilitychange'));
    }"""
    for hidden, seconds in [(True, 60), (False, 0)]:
        with phone.page.expect_response(partial(holds_for, seconds)) as held:
            phone.page.evaluate(hide, hidden)
        assert (held.value.ok, held.value.request.post_data_json["hidden"]) == (True, True)


def test_a_pause_of_the_players_own_outlasts_dialogs_and_reloads(phone):
    practise(phone, [["nope"], ["attack"]], PILE).menu("menu.pause")
    phone.button("rules.title").click()
    phone.press("close")
    phone.page.reload()
    phone.press("resume")
    expect(phone.action("draw")).to_be_visible()


def test_with_company_a_dialog_holds_nothing(phone, server):
    code, tokens = gather(server, ["Ana", "Luis"])
    call(server, "POST", f"/tables/{code}/start", token=tokens[0])
    asked = []
    phone.page.route("**/hold", lambda route: asked.append(route))
    phone.sit(code, tokens[0]).button("rules.title").click()
    phone.page.wait_for_timeout(300)
    assert asked == []


def test_two_tabs_on_one_invitation_share_one_seat(phone, server):
    code, _ = gather(server, ["Ana"])
    tabs = [phone.visit(f"/t/{code}").page, phone.open_page() or phone.visit(f"/t/{code}").page]
    for tab in tabs:
        expect(tab.locator("[data-action=join]")).to_be_visible()
    at_once = "at => setTimeout(() => document.querySelector('[data-action=join]')?.click(), at - Date.now())"
    moment = tabs[0].evaluate("Date.now() + 500")
    for tab in tabs:
        tab.evaluate(at_once, moment)
    phone.page.wait_for_timeout(1000)
    for tab in tabs:
        expect(tab.locator(".players small")).to_have_text([re.compile("Host"), "You"])


def test_with_storage_blocked_a_reload_keeps_the_seat_and_says_what_is_at_stake(phone, server):
    phone.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('') }})"
    )
    code, _ = gather(server, ["Ana"])
    phone.join(code, "Luis").page.reload()
    expect(phone.find(".players small").last).to_have_text("You")
    expect(phone.find(".notice")).to_have_text(phone.say("storage.forgetful"))


def shared_table(phone, server):
    cards = dict.fromkeys(CLASSIC_KINDS, 0) | {"future": 20, "defuse": 3, "nope": 1}
    code, tokens = gather(server, ["Ana", "Luis", "Marta"], rules={"cards": cards}, nope_seconds=None)
    call(server, "POST", f"/tables/{code}/start", token=tokens[0])
    phone.sit(code, *tokens, mode="shared").press("uncover")
    phone.play("future")


def test_on_a_shared_device_a_pause_covers_the_hand_and_the_peek(phone, server):
    shared_table(phone, server)
    for step in ("nobody", "uncover"):
        phone.press(step)
    expect(phone.find(".known li")).to_have_count(3)
    phone.menu("menu.pause")
    expect(phone.action("resume")).to_be_visible()
    expect(phone.find(".known")).to_have_count(0)
    phone.press("resume")
    expect(phone.find(".cover")).to_be_visible()
    expect(phone.find(".known, [data-card]")).to_have_count(0)


def test_on_a_shared_device_the_wrong_name_can_be_taken_back(phone, server):
    shared_table(phone, server)
    phone.press("ask")
    phone.press("cancel")
    expect(phone.action("ask")).to_have_count(2)
