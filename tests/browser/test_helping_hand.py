"""A helped seat, and a phone that two people share at an online table."""

from collections import Counter

from playwright.sync_api import expect

from gatitos.engine.record import replay_steps
from tests.browser.device import play_to_the_end
from tests.browser.tables import SHORT_GAME, call, configure, gather, practise

# A voice of the device's own, and one that would be sent the words.
VOICES = """
window.said = [];
window.SpeechSynthesisUtterance = function (text) { this.text = text };
Object.defineProperty(window, 'speechSynthesis', {value: {
    getVoices: () => [{lang: 'en-US', default: true}, {lang: 'en-GB', localService: true}],
    speak: ({text, voice}) => said.push(voice.localService ? text : 'SENT AWAY'),
    cancel() {},
}});
"""
# Every hand that is ever drawn, with the name on the cover that was lifted before it.
WATCH_HANDS = """
window.hands = [];
addEventListener('click', ({target}) => {
    if (target.closest('[data-action=uncover]')) window.holder = target.textContent.match(/I'm (\\w+)/)[1];
}, true);
new MutationObserver(() => {
    const cards = [...document.querySelectorAll('[data-anchor=hand] li')].flatMap(one =>
        Array(Number(one.querySelector('.count')?.textContent.slice(1) ?? 1)).fill(one.dataset.card));
    if (document.querySelector('.cover, .asking, .watching')) window.holder = null;
    if (cards.length) hands.push([window.holder, cards]);
}).observe(document, {childList: true, subtree: true});
"""


def tick(device, key):
    box = device.page.get_by_role("checkbox", name=device.say(key))
    box.click()
    expect(box).to_be_checked()


def hands_ever_held(record, seat):
    return [Counter(game.state()["hands"][seat]) for game in replay_steps(record)]


def test_a_helped_seat_and_a_shared_phone_play_a_game(new_device, server):
    code, tokens = gather(server, ["Ana", "Lucia", "Omar"], rules=SHORT_GAME)
    ana, lucia, shared = (new_device() for _ in range(3))
    for device in (lucia, shared):
        device.context.add_init_script(VOICES + WATCH_HANDS)
    for device, token in zip((ana, lucia, shared), tokens, strict=True):
        device.sit(code, token)

    ana.open_seat("Lucia")
    tick(ana, "help.more_time")
    tick(ana, "help.hints")
    ana.page.get_by_role("radio", name="+2").click()
    ana.press("close")
    expect(shared.find(".players")).to_contain_text("More time · Hints · 2 extra Defuses")
    lucia.open_seat("Lucia")
    tick(lucia, "prefs.big_cards")
    tick(lucia, "prefs.aloud")
    lucia.press("close")
    shared.open_seat("Omar")
    tick(shared, "prefs.aloud")
    tick(shared, "prefs.aloud.cards")
    shared.press("close")
    shared.press("add")
    shared.field("share.title").fill("Abuela")
    shared.page.keyboard.press("Enter")
    expect(
        ana.find(
            ".players li",
        ).nth(3)
    ).to_contain_text("Shares a phone")
    expect(lucia.action("options")).to_contain_text("Time to Nope: 15 s")

    configure(ana, locked=True)
    shared.page.reload()
    expect(shared.find(".players bdi")).to_have_count(4)
    ana.press("start")
    assert lucia.hand()["defuse"] == 3
    expect(lucia.button("advice.title")).to_be_visible()
    expect(ana.button("advice.title")).to_have_count(0)
    expect(lucia.find(".tray .card-effect").first).to_be_in_viewport(ratio=0.99)
    play_to_the_end(ana, lucia, shared)

    record = call(server, "GET", f"/tables/{code}/record", token=tokens[0])
    held = {name: hands_ever_held(record, record["players"].index(name)) for name in ("Omar", "Abuela")}
    shown = shared.page.evaluate("hands")
    assert shown and all(Counter(cards) in held.get(holder, []) for holder, cards in shown)
    for device in (lucia, shared):
        said = " ".join(device.page.evaluate("said"))
        assert device.say("aloud.turn") in said
        assert not [word for word in ("SENT AWAY", "You draw", "Tabby", "Skip") if word in said]
    assert "Pass the device to" in " ".join(shared.page.evaluate("said"))
    assert [game["seat"] for game in shared.stored("games")] == [2]

    for device in (shared, lucia, ana):
        device.press("rematch")
    expect(shared.find(".table:not([data-phase=over])")).to_be_visible()


def test_a_player_s_cards_are_read_only_once_they_ask(phone):
    phone.context.add_init_script(VOICES)
    hands = [["future", "future", "bury"], ["tabby"]]
    practise(phone, hands, ["calico", "siamese", "tuxedo", "kitten"], rules={"expansions": ["barking"]})
    secrets = [phone.words.card(card) for card in ("calico", "siamese", "tuxedo")]
    for key, is_told in [("prefs.aloud", False), ("prefs.aloud.cards", True)]:
        phone.button("menu.menu").click()
        tick(phone, key)
        phone.press("close")
        phone.play("future")
        expect(phone.find(".table-side .log-peek")).to_have_count(1 + is_told)
        phone.action("draw").wait_for()
        phone.page.wait_for_function("turn => said.at(-1).includes(turn)", arg=phone.say("aloud.turn"))
        said = " ".join(phone.page.evaluate("said"))
        assert [card in said for card in secrets] == [is_told] * 3


def test_a_cover_stays_when_one_of_two_sharers_is_removed_in_mid_game(new_device, server):
    code, tokens = gather(server, ["Ana", "Omar"], nope_seconds=None)
    shared = new_device().sit(code, tokens[1])
    shared.press("add")
    shared.field("share.title").fill("Abuela")
    shared.page.keyboard.press("Enter")
    expect(shared.find(".players bdi")).to_have_count(3)
    call(server, "PATCH", f"/tables/{code}", {"locked": True}, tokens[0])
    call(server, "POST", f"/tables/{code}/start", token=tokens[0])
    shared.find(".table").wait_for()
    call(server, "DELETE", f"/tables/{code}/seats/1", token=tokens[0])
    expect(shared.find(".seat.left")).to_have_count(1)
    shared.page.wait_for_function(
        "code => JSON.parse(localStorage['gatitos.seats'])[code].tokens.length == 1", arg=code
    )
    expect(shared.find("[data-anchor=hand], .problem-art")).to_have_count(0)


def test_a_shared_phone_is_called_gets_past_an_idle_player_and_moves_a_seat(new_device, server):
    code, tokens = gather(server, ["Ana", "Omar"], grace_seconds=2)
    shared = new_device().sit(code, tokens[1])
    new_device().sit(code, tokens[0])
    shared.press("add")
    shared.field("share.title").fill("Abuela")
    shared.page.keyboard.press("Enter")
    expect(shared.find(".players bdi")).to_have_count(3)
    call(server, "POST", f"/tables/{code}/start", token=tokens[0])
    shared.find(".table").wait_for()
    while (turn := call(server, "GET", f"/tables/{code}")["view"]["turn"]) != 0:
        expect(shared.page).to_have_title(shared.say("table.your_move"))
        token = shared.stored("seats")[code]["tokens"][turn - 1]
        table = call(server, "GET", f"/tables/{code}", token=token)
        move = next(move for move in table["view"]["legal"] if move["do"] in ("draw", "insert"))
        call(server, "POST", f"/tables/{code}/moves", {"seq": table["seq"], "move": move}, token)
    shared.press("hurry")
    expect(shared.action("hurry")).to_have_count(0)
    assert call(server, "GET", f"/tables/{code}")["players"][0]["stand_in"]

    shared.button("menu.menu").click()
    shared.button("menu.players").click()
    shared.open_seat("Abuela")
    expect(shared.action("transfer")).to_be_visible()
