"""What browsers do to a page: translators, high contrast, wake locks and outages."""

from playwright.sync_api import expect

from tests.browser.device import play_until
from tests.browser.tables import practise

PILE = ["skip", "tabby", "attack", "favor", "calico", "kitten", "kitten"]
# As Chrome's does it.
TRANSLATE = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
        text.replaceWith(Object.assign(document.createElement('font'), {textContent: text.data}));
    }
}"""


def test_a_translated_page_shows_what_an_untranslated_one_does(new_device):
    translated = practise(new_device(), [["skip", "defuse"], []], PILE)
    translated.page.evaluate(TRANSLATE)
    for left in (5, 3):
        translated.press("draw")
        expect(translated.find(".pile-label").first).to_have_text(f"{left} left")
        translated.page.evaluate(TRANSLATE)
    plain = new_device().sit(translated.code, translated.token)
    for part in (".table-head", ".board", ".dock"):
        expect(translated.find(part)).to_have_text(plain.find(part).text_content())


def test_in_high_contrast_every_state_has_a_line_of_its_own(new_device):
    phone = practise(new_device(forced_colors="active"), [["skip", "attack", "defuse"], ["skip"]], PILE)

    def line(control):
        return control.evaluate(
            "one => { const look = getComputedStyle(one); return look.outlineStyle + look.outlineWidth }"
        )

    phone.card("skip").click()
    assert len({line(phone.card(card)) for card in ("skip", "attack", "defuse")}) == 3
    phone.button("menu.menu").click()
    assert len({line(label) for label in phone.find(".choice-row").first.locator("label").all()}) == 2


def test_the_wake_lock_is_asked_for_again_at_a_tap(phone):
    phone.page.add_init_script(
        """window.asked = 0;
        navigator.wakeLock = {request: async () => {
            if (++window.asked === 1) throw new DOMException('', 'NotAllowedError');
            return {released: false, release() {}};
        }}"""
    )
    practise(phone, [["skip", "attack"], ["skip"]], PILE).page.wait_for_function("() => window.asked === 1")
    for card in ("skip", "attack"):
        phone.card(card).click()
    assert phone.page.evaluate("window.asked") == 2


def test_no_socket_is_tried_until_the_server_answers_again(phone, server):
    practise(phone, [["skip"], ["skip"]], PILE)
    sockets = []
    phone.page.on("websocket", lambda socket: sockets.append(socket))
    server.kill()
    try:
        expect(phone.find(".offline")).to_be_visible()
        assert sockets == []
    finally:
        server.start()
    expect(phone.find(".offline")).to_have_count(0)


def test_after_an_implosion_it_says_so_and_the_focus_is_on_skipping_to_the_end(phone):
    rules = {"expansions": ["imploding"]}
    practise(phone, [["skip"]] * 3, ["imploding_up", *PILE], rules=rules, bot_seconds=60)
    expect(phone.action("draw")).to_be_enabled()
    phone.action("draw").press("Enter")
    assert phone.find(".implode .moment-words").text_content() == phone.say("moment.implode.you")
    expect(phone.action("skip")).to_be_focused()
    phone.expect_logged("event.explode.imploded.you")


def test_the_tabs_title_follows_the_language(phone):
    practise(phone, [["skip"], ["skip"]], PILE).button("menu.menu").click()
    phone.page.get_by_role("radio", name="Español (España)").click()
    expect(phone.page).to_have_title("¡Te toca! · Gatitos")


def test_the_log_follows_a_language_whose_words_are_yet_to_come(phone):
    held = []
    phone.page.route("**/assets/es-*.js", lambda route: held.append(route))
    practise(phone, [["skip"], ["skip"]], ["tabby", "calico", "kitten"]).press("draw")
    phone.expect_logged("event.draw", name="Luis")
    phone.button("menu.menu").click()
    phone.page.get_by_role("radio", name="Español (España)").click()
    expect(phone.page.get_by_role("radio", name="Español (España)")).to_be_checked()
    play_until(lambda: held, [phone], step=lambda _: False, seconds=20)
    held[0].continue_()
    expect(phone.find("html[lang=es] .log").first).to_be_attached()
    # At once, since the next whole table would mend it.
    expect(phone.find(".table-side .log")).to_contain_text("Luis roba una carta.", timeout=1000)
