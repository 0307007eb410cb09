"""No press that began under one question answers another."""

import pytest
from playwright.sync_api import expect

from tests.browser.tables import call, practise

PILE = ["skip", "tabby", "attack", "favor", "kitten"]
FAVOR = {"seat": 1, "do": "play", "cards": ["favor"], "target": 0}
BOXES = {"edition": "party", "expansions": ["zombie"]}
# In the page, and as soon as they are drawn, since the time that Playwright takes is no part of the test.
PRESS_AS_IT_APPEARS = """selectors => { window.pressed = new Promise(done => {
    const watcher = new MutationObserver(async () => {
        if (!document.querySelector(selectors[0])) return;
        watcher.disconnect();
        for (const selector of selectors) {
            document.querySelector(selector)?.click();
            await new Promise(queueMicrotask);
        }
        done();
    });
    watcher.observe(document.body, {childList: true, subtree: true, attributes: true});
}) }"""


def move_elsewhere(device, move):
    """As the clock would, with no press on the page."""
    body = {"seq": device.table()["seq"], "move": {"seat": 0} | move}
    call(device.server, "POST", f"/tables/{device.code}/moves", body, device.token)


def favor_window(phone):
    practise(phone, [["defuse", "nope"], ["favor", "skip"]], PILE, turn=1, moves=[FAVOR])
    expect(phone.action("pass")).to_be_enabled()


def expect_still_asked(phone, phase):
    phone.expect_phase(phase)
    phone.wait_until_steady()
    assert phone.table()["view"]["phase"] == phase


def test_two_taps_on_the_nope_as_the_window_closes_give_nothing(phone):
    favor_window(phone)
    phone.page.evaluate(PRESS_AS_IT_APPEARS, ["[data-phase=give] [data-card=nope] button"] * 2)
    move_elsewhere(phone, {"do": "pass"})
    phone.page.evaluate("window.pressed")
    expect_still_asked(phone, "give")
    expect(phone.find("[aria-pressed=true]")).to_have_count(0)


def test_enters_meant_for_ok_give_nothing(phone):
    favor_window(phone)
    phone.page.evaluate(PRESS_AS_IT_APPEARS, ["[data-phase=give] [data-card=defuse] button"] * 2)
    phone.action("pass").press("Enter")
    phone.page.evaluate("window.pressed")
    expect(phone.card("defuse")).to_be_focused()
    expect_still_asked(phone, "give")
    expect(phone.find("[aria-pressed=true]")).to_have_count(0)


def test_a_held_key_answers_once_however_long_it_is_held(phone):
    favor_window(phone)
    phone.action("pass").focus()
    phone.page.keyboard.down("Enter")
    expect_still_asked(phone, "give")
    for _ in range(4):
        phone.page.keyboard.down("Enter")
    phone.page.keyboard.up("Enter")
    expect_still_asked(phone, "give")
    for _ in range(2):
        phone.page.keyboard.press("Enter")
    expect(phone.card("defuse")).to_have_count(0)


@pytest.mark.parametrize("by", ["finger", "space"])
def test_a_press_that_ends_under_the_next_question_picks_nothing(phone, by):
    favor_window(phone)
    phone.card("nope").hover()
    phone.card("nope").focus()
    phone.page.mouse.down() if by == "finger" else phone.page.keyboard.down("Space")
    move_elsewhere(phone, {"do": "pass"})
    expect_still_asked(phone, "give")
    phone.page.mouse.up() if by == "finger" else phone.page.keyboard.up("Space")
    expect_still_asked(phone, "give")
    expect(phone.find("[aria-pressed=true]")).to_have_count(0)


@pytest.mark.parametrize(
    ("move", "top", "phase", "presses"),
    [
        ({"do": "draw"}, "kitten", "insert", ["[data-action=insert]"]),
        ({"do": "play", "cards": ["alter"]}, "skip", "alter", ["[data-action=alter]"]),
        ({"do": "play", "cards": ["dig"]}, "skip", "dig", ["[data-action=yes]"]),
        ({"do": "draw"}, "tabby", "turn", [".lit[data-card=dig] button"] * 2 + ["[data-action=draw]"]),
    ],
    ids=["position", "order", "yes_no", "turn"],
)
def test_each_kind_of_question_takes_no_press_until_it_has_been_seen(phone, move, top, phase, presses):
    practise(phone, [["zombie", "alter", "dig"], []], [top, *PILE], rules=BOXES)
    expect(phone.action("draw")).to_be_enabled()
    drawn = "body:has([data-card=tabby])" if phase == "turn" else ""
    phone.page.evaluate(PRESS_AS_IT_APPEARS, [f"{drawn} [data-phase={phase}] {press}" for press in presses])
    move_elsewhere(phone, move)
    phone.page.evaluate("window.pressed")
    expect_still_asked(phone, phase)
    assert phase != "turn" or phone.hand() == {"zombie": 1, "alter": 1, "dig": 1, "tabby": 1}


# Ten taps a second on the Nope button, from the moment that it is drawn until it has gone or `most` are made.
DRUM_ON_NOPE = """most => { window.drummed = new Promise(done => {
    let taps = 0;
    const drum = setInterval(() => {
        const button = document.querySelector('[data-action=nope]');
        if (taps === most || (taps > 0 && !document.querySelector('.tray [data-card=nope]'))) {
            clearInterval(drum);
            return done();
        }
        const target = button ?? (window.drummingAlready && document.body);
        if (!target) return;
        const {x, y, width, height} = target.getBoundingClientRect();
        const [clientX, clientY] = [x + width / 2, y + height / 2];
        const tap = {bubbles: true, cancelable: true, clientX, clientY, detail: 1};
        for (const type of button ? ['pointerdown', 'pointerup', 'click'] : ['pointerdown', 'pointerup']) {
            target.dispatchEvent(new PointerEvent(type, tap));
        }
        taps += Boolean(button);
    }, 100);
}) }"""


@pytest.mark.parametrize("began_before", [False, True])
def test_drumming_on_the_nope_plays_it_unless_it_began_before_the_window(phone, began_before):
    practise(phone, [["defuse", "nope"], ["favor", "skip"]], PILE, script=[FAVOR], bot_seconds=0.8)
    phone.wait_until_steady()
    phone.page.evaluate("began => { window.drummingAlready = began }", began_before)
    phone.page.evaluate(DRUM_ON_NOPE, 25)
    phone.action("draw").click(position={"x": 40, "y": 20})  # where the Nope will be
    phone.page.evaluate("window.drummed")
    assert ("nope" in phone.table()["view"]["hand"]) == began_before
