"""A game with nobody else in it waits for its player."""

from playwright.sync_api import expect

from tests.browser.device import play_until
from tests.browser.tables import call, practise
from tests.browser.test_nope_window import ATTACK, PILE


def test_a_window_against_bots_has_no_clock_while_the_page_is_gone(phone, server):
    practise(phone, [["nope"], ["attack"]], PILE, turn=1, script=[ATTACK], nope_seconds=600)
    expect(phone.page.get_by_role("timer")).to_be_visible()
    code = phone.code
    # With no hold asked for as the page goes, the closed socket alone has to stop the clock.
    phone.page.evaluate("Object.defineProperty(document, 'hidden', {value: false})")
    phone.page.goto("about:blank")
    play_until(lambda: call(server, "GET", f"/tables/{code}")["clock"] is None, [phone], step=lambda _: None)
    phone.visit(f"/t/{code}")
    expect(phone.page.get_by_role("timer")).to_be_visible()
    phone.press("nope")
    phone.expect_logged("event.resolve.noped", name="Luis")


def test_after_a_reload_the_bots_play_on(phone):
    practise(phone, [[], []], PILE, turn=1, bot_seconds=3).expect_phase("turn")
    phone.page.reload()
    expect(phone.action("draw")).to_be_visible()
