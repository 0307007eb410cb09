"""Nothing that was typed is lost."""

from playwright.sync_api import expect

from tests.browser.tables import TINY_GAME, call, finish, gather


def open_talk(phone, server):
    code, tokens = gather(server, ["Ana", "Luis"], rules=TINY_GAME, chat=True)
    phone.sit(code, tokens[1]).press("talk")
    return code, tokens, phone.field("talk.message")


def hold_back(phone, pattern):
    held = []
    phone.page.route(pattern, lambda route: held.append(route))
    return held


def first_of(phone, held):
    while not held:
        phone.page.wait_for_timeout(20)
    return held.pop(0)


def test_messages_typed_behind_a_late_answer_are_kept_and_sent_in_order(phone, server):
    *_, field = open_talk(phone, server)
    held = hold_back(phone, "**/talk")
    field.focus()
    phone.page.keyboard.type("one\ntwo\nthree")
    for _ in range(2):
        first_of(phone, held).continue_()
    expect(phone.find(".talk-history bdi")).to_have_text(["one", "two"])
    expect(field).to_have_value("three")


def test_a_message_that_fails_comes_back(phone, server):
    *_, field = open_talk(phone, server)
    held = hold_back(phone, "**/talk")
    field.focus()
    phone.page.keyboard.type("one\ntwo")
    first_of(phone, held).abort()
    expect(field).to_have_value("one two")


def test_a_message_goes_on_through_the_start_of_a_game_a_closed_dialog_and_a_reload(phone, server):
    code, tokens, field = open_talk(phone, server)
    field.press_sequentially("see you")
    call(server, "POST", f"/tables/{code}/start", token=tokens[0])
    phone.expect_phase("turn")
    expect(field).to_be_focused()
    phone.page.keyboard.type(" soon")
    phone.press("close")
    phone.page.reload()
    phone.press("talk")
    expect(field).to_have_value("see you soon")


def test_a_new_name_waits_for_the_end_of_a_game_that_interrupts_it(phone, server):
    code, tokens = gather(server, ["Ana", "Luis"], rules=TINY_GAME)
    phone.sit(code, tokens[1]).open_seat("Luis")
    phone.field("profile.name").fill("Lucho")
    call(server, "POST", f"/tables/{code}/start", token=tokens[0])
    phone.expect_phase("turn")
    finish(server, code, tokens)
    phone.menu("menu.players")
    phone.open_seat("Luis")
    expect(phone.field("profile.name")).to_have_value("Lucho")


def test_a_pin_outlasts_the_start_of_a_game_and_a_code_a_look_at_another_page(phone, server):
    code, tokens = gather(server, ["Ana", "Luis"])
    phone.visit(f"/t/{code}").find("summary").click()
    phone.field("transfer.pin").fill("123")
    call(server, "POST", f"/tables/{code}/start", token=tokens[0])
    phone.press("pin")
    expect(phone.field("transfer.pin")).to_have_value("123")
    phone.visit().field("home.code").fill("AB")
    phone.more().page.get_by_role("link", name=phone.say("home.ladder")).click()
    phone.page.go_back()
    expect(phone.field("home.code")).to_have_value("AB")
