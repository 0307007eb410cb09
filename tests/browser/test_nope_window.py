from playwright.sync_api import expect

from tests.browser.filming import Camera
from tests.browser.tables import CLASSIC_KINDS, call, configure, gather, practise

PILE = ["skip", "tabby", "attack", "favor", "kitten"]
ATTACK = {"seat": 1, "do": "play", "cards": ["attack"]}
NO_CARDS = dict.fromkeys(CLASSIC_KINDS, 0)


def deal_a_nope(server, nopes=1, **settings):
    """Three people with Skips: the code, and the tokens of the one to play, the Nope's holder, the other."""
    rules = {"deal": 2, "cards": NO_CARDS | {"defuse": 3, "skip": 5, "nope": nopes}}
    while True:
        code, tokens = gather(server, ["Ana", "Luis", "Marta"], rules=rules, **settings)
        turn = call(server, "POST", f"/tables/{code}/start", token=tokens[0])["view"]["turn"]
        player = tokens.pop(turn)
        holds = [
            "nope" in call(server, "GET", f"/tables/{code}", token=one)["view"]["hand"] for one in tokens
        ]
        if any(holds):
            return code, player, *(tokens if holds[0] else tokens[::-1])


def test_an_untimed_window_looks_the_same_with_and_without_a_nope(new_device, server):
    code, *tokens = deal_a_nope(server, nope_seconds=None)
    player, holder, other = (new_device().sit(code, token) for token in tokens)
    player.play("skip")
    for phone in (holder, other):
        expect(phone.find(".actions .button:not(.round)")).to_have_text(["Nope!", "OK"])
        expect(phone.button("advice.title")).to_have_count(0)
    expect(holder.action("nope")).to_be_enabled()
    expect(other.action("nope")).to_be_disabled()

    board = player.find(".board").inner_html()
    other.press("pass")
    expect(other.action("pass")).to_be_disabled()
    assert player.find(".board").inner_html() == board

    holder.page.reload()
    holder.press("nope")
    for phone in (player, holder, other):
        phone.expect_logged("event.resolve.noped" + ".you" * (phone is player), name=player_name(player))
    expect(player.action("draw")).to_be_visible()


def test_those_whom_a_play_does_not_hit_tap_nothing_whatever_they_hold(new_device, server):
    code, *tokens = deal_a_nope(server, nope_seconds=600)
    player, *others = (new_device().sit(code, token) for token in tokens)
    cameras = [Camera(phone) for phone in others]
    for camera in cameras:
        camera.hold_still()
    player.play("skip")
    for phone in others:
        expect(phone.find(".actions .button:not(.round)")).to_have_text(["Nope!", "Wait!"])
    for ms, legal in ((1300, True), (400, False)):
        for phone in others:
            phone.page.clock.run_for(ms)
        if not legal:
            player.expect_phase("turn")
        assert [phone.table()["view"]["phase"] == "nope" for phone in others] == [legal] * 2


def test_anyone_can_call_wait_and_whoever_is_noped_is_asked(new_device, server):
    code, *tokens = deal_a_nope(server, nopes=2, nope_seconds=600)
    player, holder, other = (new_device().sit(code, token) for token in tokens)
    for phone in (holder, other):
        Camera(phone).hold_still()
    player.play("skip")
    for phone in (holder, other):
        phone.action("wait").wait_for()
        phone.page.clock.run_for(700)
        phone.press("wait")
        phone.page.clock.run_for(3000)
        expect(phone.action("pass")).to_be_enabled()
    expect(player.find(".speech")).to_have_text(["Wait!"] * 2)
    holder.card("nope").click()
    expect(player.find(".actions .button:not(.round)")).to_have_text(["Oh yes it is!", "OK"])
    expect(player.page.get_by_role("timer")).to_be_visible()
    expect(other.action("wait")).to_be_visible()


def player_name(device):
    table = call(device.server, "GET", f"/tables/{device.code}", token=device.token)
    return table["players"][table["you"]]["name"]


def test_a_shared_device_can_nope_without_showing_who_could(phone, server):
    code, *tokens = deal_a_nope(server, nope_seconds=None)
    tables = [call(server, "GET", f"/tables/{code}", token=token) for token in tokens]
    player, holder, other = (table["players"][table["you"]]["name"] for table in tables)
    phone.sit(code, *tokens, mode="shared").press("uncover")
    phone.play("skip")
    for name, may_nope in [(other, False), (holder, True)]:
        expect(phone.action("ask")).to_have_count(2)
        expect(phone.find(".tray [data-card]")).to_have_count(0)
        phone.action("ask").filter(has_text=name).click()
        expect(phone.find(".cover")).to_contain_text(name)
        phone.press("uncover")
        expect(phone.action("nope")).to_be_enabled(enabled=may_nope)
        phone.press("nope" if may_nope else "pass")
    expect(phone.find(".cover")).to_contain_text(player)
    phone.expect_logged("event.resolve.noped", name=player)


def test_the_chain_shows_where_it_stands(new_device):
    phone = new_device(language="es")
    hands = [["nope", "nope"], ["attack", "nope", "skip"]]
    practise(phone, hands, PILE, turn=1, moves=[ATTACK], script=[{"seat": 1, "do": "nope"}], bot_seconds=60)
    expect(phone.action("pass")).to_have_text("Vale")
    expect(phone.action("nope")).to_be_enabled()
    phone.card("nope").focus()
    phone.page.keyboard.press("n")
    expect(phone.find(".stamp")).to_have_text("¡Va a ser que no!")
    configure(phone, bot_seconds=0)
    expect(phone.find(".stamp")).to_have_text("¡Pues va a ser que sí! ×2")
    phone.press("pass")
    expect(phone.find("h1")).to_have_text("Te toca2 turnos")


def test_a_lone_player_with_no_nope_need_not_press_ok(phone):
    practise(phone, [["skip"], ["attack"]], PILE, turn=1, script=[ATTACK], nope_seconds=600)
    expect(phone.action("draw")).to_be_visible()


def test_a_double_tap_on_ok_draws_no_card(phone):
    practise(phone, [["nope"], ["attack"]], PILE, turn=1, script=[ATTACK])
    tap_draw_as_it_appears = """() => new MutationObserver((_, watcher) => {
        const draw = document.querySelector('[data-action=draw]');
        if (draw) { watcher.disconnect(); draw.click(); }
    }).observe(document.body, {childList: true, subtree: true, attributes: true})"""
    phone.page.evaluate(tap_draw_as_it_appears)
    phone.press("pass")
    expect(phone.action("draw")).to_be_enabled()
    assert phone.hand() == {"nope": 1}


def test_the_page_rides_out_a_restart_of_the_server_in_mid_window(phone, server):
    practise(phone, [["nope"], ["attack"]], PILE, turn=1, script=[ATTACK])
    expect(phone.action("nope")).to_be_enabled()
    server.kill()
    try:
        expect(phone.find(".offline")).to_be_visible()
    finally:
        server.start()
    expect(phone.find(".offline")).to_have_count(0)
    phone.press("nope")
    phone.expect_logged("event.resolve.noped", name="Luis")


def test_the_keyboards_focus_finds_the_window_and_then_the_draw(phone):
    practise(phone, [["nope"], ["attack"]], PILE, script=[ATTACK], bot_seconds=0.5)
    expect(phone.action("draw")).to_be_enabled()
    phone.action("draw").press("Enter")
    expect(phone.action("pass")).to_be_focused()
    phone.wait_until_steady()
    phone.page.keyboard.press("Enter")
    expect(phone.action("draw")).to_be_focused()
