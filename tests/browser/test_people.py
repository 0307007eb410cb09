"""People who wander off, come back, get thrown out or change phones."""

import pytest
from playwright.sync_api import expect

from tests.browser.device import play_to_the_end
from tests.browser.tables import CLASSIC_KINDS, call, configure, gather

NAMES = ["Ana", "Luis"]


def two_phones(new_device, server, first, nopes=0, **settings):
    """Ana hosts. Both hold Favors and a Defuse; with no Nope in the game, the kitten is the whole pile."""
    cards = dict.fromkeys(CLASSIC_KINDS, 0) | {"defuse": 2, "favor": 4, "nope": nopes}
    while True:
        code, tokens = gather(server, NAMES, rules={"deal": 2, "cards": cards}, nope_seconds=None, **settings)
        if call(server, "POST", f"/tables/{code}/start", token=tokens[0])["view"]["turn"] == first:
            return [new_device().sit(code, token) for token in tokens]


@pytest.mark.parametrize("absent", [0, 1], ids=["host", "guest"])
@pytest.mark.parametrize("phase", ["turn", "nope", "give", "insert"])
def test_the_game_ends_without_a_player_who_vanishes(new_device, server, phase, absent):
    first = absent if phase in ("turn", "insert") else 1 - absent
    phones = two_phones(new_device, server, first, nopes=int(phase == "nope"))
    gone, staying = phones[absent], phones[1 - absent]
    if phase == "insert":
        gone.press("draw")
    elif phase != "turn":
        staying.play("favor")
    gone.expect_phase(phase)
    configure(phones[0], grace_seconds=0.5)
    gone.page.close()

    expect(staying.find(".seat.stand_in, .seat.out")).to_be_visible()
    play_to_the_end(staying)
    expect(staying.action("rematch")).to_be_visible()


def test_a_sleeping_phone_is_away_and_gets_its_seat_back(new_device, server):
    ana, luis = two_phones(new_device, server, first=0)
    code, hand = luis.code, luis.hand()
    luis.page.close()
    expect(ana.find(".seat-state")).to_have_text("Away")
    configure(ana, grace_seconds=0.5)
    expect(ana.find(".seat.stand_in")).to_be_visible()
    luis.open_page()
    luis.visit().find(f"a.resume[href='/t/{code}']").click()
    expect(ana.find(".seat-state")).to_have_count(0)
    assert luis.hand() == hand


def test_an_idle_seat_is_handed_to_a_bot_and_taken_back(new_device, server):
    ana, luis = two_phones(new_device, server, first=1)
    expect(ana.action("hurry")).to_have_count(0)
    configure(ana, grace_seconds=0.5)
    ana.button("idle.hand_over", name="Luis").click()
    expect(ana.find(".seat.stand_in")).to_be_visible()
    luis.press("return")
    expect(ana.find(".seat.stand_in")).to_have_count(0)


def test_the_host_pauses_sets_a_clock_and_removes_a_player(new_device, server):
    ana, luis = two_phones(new_device, server, first=1)
    ana.menu("menu.pause")
    expect(luis.find(".caption")).to_contain_text("Paused")
    expect(luis.action("draw")).to_have_count(0)
    ana.press("resume")
    ana.menu("menu.pace")
    ana.page.get_by_role("radio", name="60 s").click()
    expect(luis.page.get_by_role("timer")).to_be_visible()
    ana.press("close")

    ana.menu("menu.players")
    ana.open_seat("Luis")
    ana.press("remove")
    ana.press("close")
    expect(luis.find(".toast")).to_have_text(luis.say("net.seat_gone"))
    expect(luis.find("[data-card]")).to_have_count(0)
    play_to_the_end(ana)


def test_a_host_who_leaves_passes_the_role_on(new_device, server):
    ana, luis = two_phones(new_device, server, first=0)
    ana.menu("menu.leave")
    ana.press("leave")
    expect(ana.action("play-bots")).to_be_visible()
    play_to_the_end(luis)
    luis.press("lobby")
    expect(luis.find(".players bdi")).to_have_text(["Luis"])


def test_a_seat_moves_to_another_device(new_device, server):
    _, luis = two_phones(new_device, server, first=1)
    hand = luis.hand()
    luis.menu("menu.transfer")
    pin = luis.find("[data-pin]").inner_text()
    tablet = new_device().visit(f"/t/{luis.code}")
    tablet.button("transfer.have_pin").click()
    tablet.field("transfer.pin").fill(pin)
    tablet.button("transfer.take").click()
    assert tablet.hand() == hand
    expect(luis.find("[data-card]")).to_have_count(0)


def test_the_exploded_react_and_see_no_hands(new_device, server):
    cards = dict.fromkeys(CLASSIC_KINDS, 0) | {"defuse": 3, "skip": 3}
    code, tokens = gather(server, [*NAMES, "Marta"], rules={"deal": 1, "cards": cards})
    table = call(server, "POST", f"/tables/{code}/start", token=tokens[0])
    while len(table["view"]["alive"]) == 3:
        token = tokens[table["view"]["turn"]]
        move = call(server, "GET", f"/tables/{code}", token=token)["view"]["legal"][0]
        table = call(server, "POST", f"/tables/{code}/moves", {"seq": table["seq"], "move": move}, token)
    alive = new_device().sit(code, tokens[table["view"]["turn"]])
    exploded = new_device().sit(code, token)
    exploded.press("talk")
    exploded.button("reaction.cry").click()
    expect(alive.find(".seat.out .reaction")).to_be_visible()
    expect(exploded.find("[data-card]")).to_have_count(0)
