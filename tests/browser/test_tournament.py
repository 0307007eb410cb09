"""A tournament of eight, from the home page to its champion."""

import io

from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.browser.device import play_until
from tests.browser.tables import LONG_NAMES, TINY_GAME, call
from tests.browser.test_accessibility import violations

# The page offers no say in these, and a test can't wait for the usual ones.
RULES = TINY_GAME | {"cards": TINY_GAME["cards"] | {"defuse": 5}}
BRISK = {"rules": RULES, "break_seconds": 3, "bot_seconds": 0, "rounds": 2}


def move_for(server, code, token):
    """A player with no browser, who draws."""
    if table := call(server, "GET", f"/tournaments/{code}?top=0", token=token)["your_table"]:
        own = call(server, "GET", f"/tables/{table}", token=token)
        if own["view"] and own["view"]["legal"]:
            move = {"seq": own["seq"], "move": own["view"]["legal"][0]}
            call(server, "POST", f"/tables/{table}/moves", move, token)


def test_a_tournament_of_eight_with_a_tv_a_latecomer_and_a_leaver(new_device, server):
    organiser, tv = new_device(), new_device(size=(1920, 1080), theme="dark")
    ana, leaver, late = new_device(language="es"), new_device(), new_device()
    organiser.context.add_init_script("window.taps = 0; addEventListener('pointerdown', () => taps++)")
    organiser.page.route(
        "**/api/tournaments", lambda route: route.continue_(post_data=route.request.post_data_json | BRISK)
    )
    organiser.visit().press("friends")
    organiser.page.get_by_role("link", name=organiser.say("home.tournament")).click()
    organiser.field("cup.plays").click()
    assert violations(organiser.page) == []
    organiser.press("create")
    expect(organiser.find(".big-code")).to_be_visible()
    code = organiser.code
    tv.visit(f"/tv/{code}")
    ana.join(code, "Ana")
    leaver.join(code, "Luis")
    others = [
        call(server, "POST", f"/tournaments/{code}/entrants", {"name": name})["token"] for name in LONG_NAMES
    ]
    expect(tv.find(".cup-standings li")).to_have_count(7)
    assert violations(tv.page) == []
    organiser.press("start")

    expect(tv.find(".cup-tables .live")).to_have_count(2)
    late.join(code, "Eva")
    expect(late.find(".cup-own")).to_have_text(late.say("cup.you.next"))
    leaver.expect_phase("turn")
    leaver.press("tournament")
    leaver.press("withdraw")
    leaver.press("confirm")
    expect(leaver.find(".cup-own")).to_have_text(leaver.say("cup.you.left"))
    expect(leaver.action("join")).to_have_count(0)
    expect(
        tv.find(
            ".cup-standings li",
        ).filter(has_text="Luis")
    ).to_contain_text(tv.say("cup.state.left"))
    assert violations(tv.page) == violations(late.page) == []
    ana.page.reload()
    late.visit()  # from the home page too, a phone goes to its table

    def step(device):
        for token in others if device is ana else ():
            move_for(server, code, token)
        return device.step()

    play_until(lambda: tv.find(".cup-champion").count(), [ana, late], step)
    standings = call(server, "GET", f"/tournaments/{code}")["standings"]
    played = {line["name"]: [place is not None for place in line["places"][:2]] for line in standings}
    assert (played["Ana"], played["Eva"], played["Luis"]) == ([True, True], [False, True], [False, False])
    for device in (organiser, tv, ana, late):
        expect(device.find(".cup-headline h2")).to_contain_text(standings[0]["name"])
    assert violations(ana.page) == []

    with organiser.page.expect_download() as download:
        organiser.page.get_by_role("link", name=organiser.say("cup.results")).click()
    _, *rows = load_workbook(io.BytesIO(download.value.path().read_bytes())).active.values
    assert [(row[0], row[2]) for row in rows] == [(line["name"], line["points"]) for line in standings]
    assert organiser.page.evaluate("taps") == 6


def test_the_tv_announces_a_final_and_then_shows_it(new_device, server):
    made = call(
        server, "POST", "/tournaments", {"rounds": None, "table_size": 6, "rules": {"edition": "party"}}
    )
    route = f"/tournaments/{made['code']}"
    for name in "ABCDEF":
        call(server, "POST", f"{route}/entrants", {"name": name})
    call(server, "POST", f"{route}/start", token=made["token"])
    tv = new_device(size=(1280, 720)).visit(f"/tv/{made['code']}")
    billing = tv.find(".billing").inner_text().split("\n")
    assert sorted(filter(None, billing)) == [*"ABCDEF", tv.say("tv.final")]
    expect(tv.find(".billing")).to_have_count(0)
    expect(tv.find(".seat")).to_have_count(6)
