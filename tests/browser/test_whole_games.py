"""Games from the home page to a winner, through the real page and server."""

import pytest
from playwright.sync_api import expect

from gatitos.review import review_game
from tests.browser import decks
from tests.browser.device import play_to_the_end, play_until
from tests.browser.tables import SHORT_GAME, call, configure


def table_of(device):
    return call(device.server, "GET", f"/tables/{device.code}")


def expect_the_winner_shown(*devices):
    table = table_of(devices[0])
    winner = table["players"][table["view"]["winner"]]["name"]
    for device in devices:
        expect(device.find(".victory bdi")).to_have_text(winner)
    return winner


def eager_step(device):
    """Plays a card whenever one can be played, so that games have windows, Favors and pairs in them."""
    for control in (".actions :is([data-action=play], [data-action=pair])", "[data-phase=turn] .lit button"):
        if device.find(control).count():
            return device.try_click(control)
    return device.step()


def test_three_phones_and_a_bot_with_a_reload_in_mid_game(new_device):
    ana, luis, marta = phones = [new_device(), new_device(language="es"), new_device()]
    code = ana.host("Ana")
    assert ana.page.evaluate("[isSecureContext, navigator.clipboard]") == [False, None]
    luis.join(code, "Luis")
    marta.visit().call_self("Marta")
    marta.field("home.code").fill(f" {code[:2].lower()} {code[2:]}")
    marta.button("home.enter").click()
    marta.press("join")
    expect(ana.find(".players bdi")).to_have_count(3)
    ana.add_bot("normal")
    configure(ana, rules=SHORT_GAME, bot_seconds=0, nope_seconds=None)
    ana.press("start")

    def all_but_luis_draw(device):
        step = device.next_step()
        return step and not (device is luis and "draw" in step) and device.try_click(step)

    play_until(lambda: luis.action("draw").count(), phones, step=all_but_luis_draw)
    hand = luis.hand()
    luis.page.reload()
    expect(luis.action("draw")).to_have_text("Robar y terminar turno")
    assert luis.hand() == hand

    play_to_the_end(*phones, step=eager_step)
    expect_the_winner_shown(*phones)


def test_one_tap_starts_a_game_against_bots_in_spanish(new_device):
    phone = new_device(language="es", motion="no-preference").visit()
    phone.page.get_by_role("button", name="Jugar contra bots").click()
    expect(phone.find(".seat")).to_have_count(2)
    configure(phone, bot_seconds=0)
    play_to_the_end(phone)
    winner = expect_the_winner_shown(phone)
    expect(phone.find("html")).to_have_attribute("lang", "es")
    expect(phone.find(".table-side .log")).to_contain_text("¡Bum!")

    game = table_of(phone)["game"]
    replay = phone.page.get_by_role("link", name="Repasar la partida")
    expect(replay).to_have_js_property("href", f"{phone.origin}/g/{game}")
    won = winner == table_of(phone)["players"][0]["name"]
    phone.visit().more()
    expect(phone.find(f".history a[href$='/g/{game}'] .result")).to_have_text(
        "Victoria" if won else "Derrota"
    )
    expect(
        phone.page.get_by_text("1 victoria · 0 derrotas" if won else "0 victorias · 1 derrota")
    ).to_be_visible()


def tab_to(device, selector):
    """Presses Tab until the control has the focus, and then Enter."""
    for _ in range(60):
        if not device.find(selector).count():
            return None  # the game has moved on
        if device.find(f"{selector}:focus-visible").count():
            device.wait_until_steady()
            return device.page.keyboard.press("Enter")
        device.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def keyboard_step(device):
    if (
        device.find("[data-phase=turn] .lit button[aria-pressed=false]").count()
        and device.action("draw").count()
    ):
        tab_to(device, ".lit button")
        if device.action("pair").count():
            tab_to(device, "[data-action=pair]")
        else:
            device.page.keyboard.press("Enter")
    elif step := device.next_step():
        tab_to(device, step)
    else:
        return False
    # Whatever was pressed has been answered before the next key goes down.
    device.page.wait_for_timeout(150)
    return True


def test_a_game_by_keyboard_alone(new_device):
    desk = new_device(size=(1440, 900)).visit()
    desk.action("new-table").wait_for()
    tab_to(desk, "[data-action=new-table]")
    desk.action("add").wait_for()
    desk.page.keyboard.press("Tab")
    expect(desk.find(":focus")).to_have_css("outline-style", "solid")
    tab_to(desk, "[data-action=add]")
    desk.action("add-easy").wait_for()
    tab_to(desk, "[data-action=add-easy]")
    expect(desk.find(".players bdi")).to_have_count(2)
    # No Nopes, so no window that could close by itself between two keys.
    configure(desk, rules=SHORT_GAME | {"cards": SHORT_GAME["cards"] | {"nope": 0}}, bot_seconds=0)
    tab_to(desk, "[data-action=start]")
    play_to_the_end(desk, step=keyboard_step)
    expect_the_winner_shown(desk)
    expect(desk.action("rematch")).to_be_focused()


def test_the_guided_game_teaches_each_move_and_is_won(new_device):
    phone = new_device(language="es", motion="no-preference").visit()
    phone.press("guide")

    def lesson(name):
        expect(phone.find(".coach")).to_have_text(phone.say(f"guide.{name}"))

    lesson("draw")
    configure(phone, bot_seconds=0.1)
    phone.press("draw")
    lesson("pair")
    expect(phone.action("draw")).to_have_count(0)
    expect(phone.find(".actions")).to_contain_text(phone.say("why.guide.draw"))
    phone.play("tabby", "pair")
    lesson("attack")
    phone.visit().page.get_by_role("link", name=phone.say("resume.lesson")).click()
    phone.play("attack")
    lesson("risk")
    phone.press("draw")
    lesson("defuse")
    phone.press("bottom")
    expect(phone.action("insert")).to_be_disabled()
    expect(phone.find(".insert output")).to_have_text(phone.say("why.guide.top"))
    phone.press("top")
    phone.press("insert")
    lesson("nope")
    expect(phone.find(".caption")).to_contain_text(phone.say("why.guide.nope"))
    phone.press("nope")
    lesson("done")
    expect(phone.find("h1")).to_have_text(phone.say("event.win.you"))
    record = call(phone.server, "GET", f"/tables/{phone.code}/record")
    assert review_game(record, effort=0.05)["mistakes"] == []
    replay, play = phone.find(".over a").bounding_box(), phone.action("play-bots").bounding_box()
    assert replay["y"] + replay["height"] <= play["y"]
    phone.press("play-bots")
    expect(phone.find(".seat")).to_have_count(2)
    expect(phone.visit().more().find(".history .result")).to_have_text([phone.say("history.lesson")])


def test_pass_and_play_shows_a_hand_only_to_whoever_uncovers_it(phone):
    phone.host("Ana", action="shared")
    for count, name in enumerate(["Luis", "Marta"], start=2):
        phone.field("shared.add").fill(name)
        phone.page.keyboard.press("Enter")
        expect(phone.find(".players bdi")).to_have_count(count)
    configure(phone, rules=SHORT_GAME)
    phone.press("start")
    tokens = phone.stored("seats")[phone.code]["tokens"]
    covers = set()

    def step(device):
        if device.find(".cover, .asking").count():
            expect(device.find(".tray [data-card], .known")).to_have_count(0)
        if device.next_step() == "[data-action=uncover]:not([aria-disabled])":
            name = device.find(".cover b").inner_text().split()[-1]
            covers.add(name)
            device.press("uncover")
            token = tokens[["Ana", "Luis", "Marta"].index(name)]
            view = call(device.server, "GET", f"/tables/{device.code}", token=token)["view"]
            if view["hand"] and view["phase"] != "insert":
                assert set(device.hand()) == set(view["hand"])
            return True
        return device.step()

    play_to_the_end(phone, step=step)
    assert len(covers) > 1
    expect_the_winner_shown(phone)


def test_a_tv_with_two_phones_and_a_latecomer_at_the_rematch(new_device):
    ana, luis, late = new_device(), new_device(), new_device()
    code = ana.host("Ana")
    tv = new_device(size=(1280, 720)).visit(f"/tv/{code}")
    expect(tv.find(".qr path[d]")).to_be_visible()
    expect(tv.find(".big-code")).to_have_text(code)
    luis.join(code, "Luis")
    expect(tv.find(".players bdi")).to_have_text(["Ana", "Luis"])
    configure(ana, rules=SHORT_GAME, nope_seconds=None)
    ana.press("start")

    late.visit(f"/t/{code}").press("queue")
    late.field("profile.name").fill("Marta")
    late.press("join")
    expect(late.find(".watching > p")).to_have_text(late.say("watch.queued"))
    expect(tv.find(".seat-name")).to_have_text(["Ana", "Luis"])
    expect(tv.find(".tv-code b")).to_have_text(code)
    expect(tv.find(".qr")).to_have_count(0)
    expect(tv.find("[data-card]")).to_have_count(0)
    luis.press("talk")
    luis.button("reaction.laugh").click()
    expect(tv.page.get_by_role("img", name="Luis: Laugh")).to_be_visible()

    play_to_the_end(ana, luis)
    winner = expect_the_winner_shown(tv, ana, luis, late)
    expect(tv.find(".scores li").first.locator("bdi, b")).to_have_text([winner, "1"])

    ana.press("rematch")
    ana.press("start-now")
    expect(tv.find(".seat-name")).to_have_text(["Ana", "Luis", "Marta"])
    assert late.hand()["defuse"] == 1
    play_to_the_end(ana, luis, late)
    expect(tv.find(".scores li")).to_have_count(3)
    wins = sorted((player["wins"] for player in table_of(tv)["players"]), reverse=True)
    assert sum(wins) == 2
    expect(tv.find(".scores b")).to_have_text([str(count) for count in wins])


@pytest.mark.parametrize(("edition", "imploding", "players"), [("party", False, 10), ("classic", True, 6)])
def test_a_full_table_of_an_edition_plays_to_the_end(phone, edition, imploding, players):
    phone.host("Ana")
    if imploding:
        decks.switch(phone, "edition.imploding")
    else:
        decks.choose(phone, edition)
    for count in range(2, players + 1):
        expect(
            phone.page.get_by_text(phone.say("lobby.players", count=count - 1, most=players))
        ).to_be_visible()
        phone.add_bot("normal")
    expect(phone.action("add")).to_have_count(0)
    configure(phone, bot_seconds=0)
    phone.press("start")
    expect(phone.find(".seat")).to_have_count(players - 1)
    expect(phone.find(".direction")).to_have_count(int(imploding))
    play_to_the_end(phone)
    expect_the_winner_shown(phone)
    expect(phone.find(".table-side .log-explode")).to_have_count(players - 1)
