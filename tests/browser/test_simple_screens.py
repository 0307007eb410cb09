"""The home page and the lobby fit one small screen, and have few controls."""

import pytest
from playwright.sync_api import expect

from gatitos.locales.words import LOCALES
from gatitos.solo.ladder import rungs
from tests.browser.solo import follow
from tests.browser.tables import TINY_GAME, call, finish, gather, practise

# Those in sight or below, less what a door hides and those on a player or an unfinished game.
CONTROLS = """() => [...document.querySelectorAll('button, a, input, summary, select')]
    .filter(one => one.checkVisibility() && !one.matches('[data-action=seat], a[href*="/t/"]'))
    .map(one => one.textContent || one.ariaLabel || one.name)"""
FIVE = ["Abuela Carmen", "Maximiliano", "Lucía", "Omar", "Pía"]


def expect_in_sight(device, *selectors):
    """Whole, uncovered, and with no scrolling."""
    for selector in selectors:
        for one in device.find(selector).all() or [device.find(selector)]:
            expect(one).to_be_in_viewport(ratio=1)
            assert one.evaluate("""one => {
                const {x, width, bottom} = one.getBoundingClientRect();
                return one.contains(document.elementFromPoint(x + width / 2, bottom - 4));
            }"""), selector
    assert device.page.evaluate("scrollY") == 0
    assert len(controls := device.page.evaluate(CONTROLS)) <= 12, controls


@pytest.mark.parametrize("language", LOCALES)
def test_the_home_page_s_three_things_are_in_sight(new_device, language):
    phone = new_device(language=language).visit()
    three = ["[data-action=play-bots]", "[data-action=new-table]", ".entry"]
    expect_in_sight(phone, "[data-action=guide]", *three)
    phone.press("play-bots")
    expect(phone.find(".seat")).to_have_count(2)
    assert all(player["rival"] for player in phone.table()["players"][1:])
    phone.visit()
    expect_in_sight(phone, ".strip a.resume", "[data-action=next-rung]", *three)
    expect(phone.find(".strip a.resume")).to_have_count(2)


@pytest.mark.parametrize("language", LOCALES)
def test_the_lobby_s_four_things_are_in_sight_with_five_seated(new_device, server, language):
    code, tokens = gather(server, FIVE, rules={"edition": "party"}, bot_seconds=0.9, first_to=3)
    phone = new_device(language=language).sit(code, tokens[0])
    expect(phone.find(".qr path[d]")).to_be_visible()
    expect_in_sight(phone, ".qr", ".big-code", ".chair", "[data-action=deck]", "[data-action=start]")
    expect(phone.action("tv")).to_have_text(phone.say("invite.tv.short"))


def test_a_table_is_one_tap_and_a_guest_s_seat_a_name_and_one(new_device):
    ana, luis = new_device().visit(), new_device()
    ana.press("new-table")
    expect(ana.find(".qr path[d]")).to_be_visible()
    luis.visit(f"/T/{ana.code.lower()}")
    expect_in_sight(luis, "[data-action=join]", ".profile input")
    luis.field("profile.name").fill("Luis")
    luis.press("join")
    expect(ana.find(".players bdi").last).to_have_text("Luis")
    ana.options().page.get_by_role("radio", name="60 s").click()
    expect(luis.action("options")).to_contain_text(f"{luis.say('pace.turn')}: 60 s")


def test_a_mistyped_address_gets_the_home_page(phone):
    expect(phone.visit("/table/of/ana").action("play-bots")).to_be_visible()


def test_a_living_room_s_server_offers_no_quick_match(phone):
    phone.visit().press("friends")
    expect(phone.action("shared")).to_be_visible()
    expect(phone.action("quick-match")).to_have_count(0)


@pytest.mark.parametrize("queued", [False, True])
def test_a_seat_moves_to_another_device_from_the_lobby_and_the_queue(new_device, server, queued):
    code, tokens = gather(server, ["Ana", "Luis"])
    if queued:
        call(server, "POST", f"/tables/{code}/start", token=tokens[0])
    token = call(server, "POST", f"/tables/{code}/seats", {"name": "Marta", "wait": True})["token"]
    phone, tablet = new_device().sit(code, token), new_device().visit(f"/t/{code}")
    phone.button("menu.menu").click() if queued else phone.options()
    phone.press("transfer")
    tablet.page.get_by_text(tablet.say("transfer.have_pin")).click()
    tablet.field("transfer.pin").fill(phone.find("[data-pin]").inner_text())
    tablet.button("transfer.take").click()
    expect(phone.find("[data-pin]")).to_have_count(0)
    table = tablet.table()
    assert (table["queued"], table["you"]) == ((True, None) if queued else (False, 2))


@pytest.mark.parametrize(("tag", "ok"), [("es-MX", "OK"), ("es-US", "OK"), ("es-ES", "Vale"), ("es", "Vale")])
def test_a_browser_gets_its_own_spanish(new_device, tag, ok):
    phone = new_device(language="es", locale_tag=tag)
    script = [{"seat": 1, "do": "play", "cards": ["attack"]}]
    practise(phone, [["nope"], ["attack"]], ["tabby", "kitten"], turn=1, script=script)
    expect(phone.action("pass")).to_have_text(ok)
    expect(phone.action("nope")).to_have_text("¡Va a ser que no!")


def test_progress_names_the_people_played_with(phone, server):
    code, tokens = gather(server, ["Ana", "<b>Luis"], rules=TINY_GAME)
    call(server, "POST", f"/tables/{code}/start", token=tokens[0])
    phone.sit(code, tokens[0])
    wins = int(finish(server, code, tokens)["view"]["winner"] == 0)
    phone.expect_phase("over")
    follow(phone.visit(), "history.progress")
    record = phone.say("progress.people.record", wins=wins, losses=1 - wins)
    expect(phone.find(".people li")).to_have_text([f"<b>Luis{record}"])
    expect(phone.find("main")).not_to_contain_text(phone.say("progress.wins"))


def test_a_puzzle_s_link_leads_to_its_day(phone):
    expect(phone.visit("/#/solo/puzzle/2026-12-25).").find("[data-today]")).to_have_attribute(
        "data-today", "2026-12-25"
    )


def test_the_strip_names_the_lowest_rung_that_is_not_won(phone):
    first, _, third, *_ = rungs()
    won = {"met": False}
    phone.visit().page.evaluate(
        "(ladder) => localStorage.setItem('gatitos.ladder', JSON.stringify(ladder))", {first: won, third: won}
    )
    expect(phone.visit().action("next-rung")).to_contain_text(phone.say("home.climb", rung=2))
