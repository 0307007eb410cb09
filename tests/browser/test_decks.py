"""The shelf, the editor, and decks that are kept and sent."""

import json
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser import decks
from tests.browser.device import play_to_the_end
from tests.browser.static_site import SiteDevice
from tests.browser.tables import call, configure, gather
from tests.engine.test_recipes import QUICK

NAME = "Ñu <b>& 🐈"


def test_a_two_minute_game_is_two_taps_from_the_lobby(phone):
    phone.host("Ana")
    expect(phone.action("deck")).to_be_in_viewport(ratio=1)
    phone.press("deck")
    tile = phone.find("[data-deck=lightning] [data-action=choose]")
    expect(tile).to_be_in_viewport(ratio=1)
    expect(tile).to_contain_text("about 1–2 min")
    expect(phone.action("choose").first).to_contain_text("Classic")
    tile.click()
    expect(phone.action("deck")).to_contain_text("Short Fuse")
    assert phone.table()["recipe_id"] == "lightning"


def edit_send_and_deal(ana, luis):
    ana.host("Ana")
    decks.edit(ana, "lightning")
    ana.field("editor.name").fill(NAME)
    decks.step(ana, "skip", 2)
    decks.show_size(ana, 2)
    ana.page.get_by_role("checkbox", name=ana.say("editor.only_here", players=2)).click()
    decks.step(ana, "nope", -2)
    decks.step(ana, "kitten", 2)
    expect(ana.find("[data-trial]")).to_contain_text("Whoever starts wins")
    ana.press("save")
    expect(ana.action("deck")).to_contain_text(NAME)
    ana.press("deck")
    ana.press("send")
    expect(ana.find(".deck-qr")).to_be_visible()
    link = ana.field("send.link").input_value()

    luis.page.goto(link.replace("/deck/1z", "/deck/1Z") + ").")
    expect(luis.find("h2")).to_have_text(NAME)
    luis.press("new-table")
    luis.add_bot("easy")
    configure(luis, bot_seconds=0)
    luis.press("start")
    play_to_the_end(luis)
    record = call(luis.server, "GET", f"/tables/{luis.code}/record")
    cards = {"defuse": [2, 3, 4], "nope": [0, 2, 2], "skip": 6, "reverse": 2, "kitten": [3, 2, 3]}
    assert record["rules"]["recipe"] == {"name": NAME, "players": [2, 4], "deal": 1, "cards": cards}
    start = record["start"]
    dealt = Counter([*start["deck"], *start["hands"][0], *start["hands"][1]])
    assert dealt == {"defuse": 2, "skip": 6, "reverse": 2, "kitten": 3}
    assert (
        luis.stored("decks")
        == ana.stored("decks")
        == [{"edition": "modern", "recipe": record["rules"]["recipe"]}]
    )


def test_a_deck_is_edited_named_sent_and_dealt_exactly(new_device):
    edit_send_and_deal(new_device(), new_device())


def test_and_so_it_is_on_the_static_site(browser, site_host):
    devices = [SiteDevice(browser, site_host.url).visit().wait_until_kept() for _ in range(2)]
    edit_send_and_deal(*devices)
    for device in devices:
        device.context.close()
        assert device.errors == []


def test_the_editor_shows_each_size_and_keeps_its_zeros(phone):
    phone.host("Ana")
    decks.edit(phone, "undead")
    expect(decks.count_shown(phone, "horde")).to_have_text("×3")
    decks.show_size(phone, 2)
    expect(decks.count_shown(phone, "horde")).to_have_text("×0")
    decks.step(phone, "favor", -3)
    phone.press("save")
    expect(phone.find("dialog")).to_have_count(0)
    decks.edit(phone, "own")
    decks.step(phone, "nope", 1)
    phone.press("save")
    expect(phone.find("dialog")).to_have_count(0)
    cards = phone.table()["rules"]["recipe"]["cards"]
    assert (cards["horde"], cards["nope"], "favor" in cards) == ([0, 3, 3, 3], [3, 4, 6, 6], False)
    assert len(phone.stored("decks")) == 1


def test_a_deck_that_cant_be_played_says_why_and_is_mended_and_outlives_a_reload(phone):
    phone.host("Ana")
    decks.edit(phone, "classic")
    decks.step(phone, "defuse", -2)
    phone.page.reload()
    decks.edit(phone, "classic")
    expect(phone.find(".verdict")).to_contain_text(phone.say("error.too_few_defuses", players=5, count=4))
    expect(phone.action("save")).to_have_count(0)
    phone.press("mend")
    phone.press("save")
    expect(phone.find("dialog")).to_have_count(0)
    assert phone.table()["rules"]["recipe"]["cards"]["defuse"] == [4, 4, 4, 5]


def test_a_deck_that_doesnt_fit_says_why(phone, server):
    code, tokens = gather(server, list("ABCDEF"), rules={"edition": "party"})
    phone.sit(code, tokens[0]).press("deck")
    classic = phone.find("[data-deck=classic] [data-action=choose]")
    expect(classic).to_contain_text(phone.say("shelf.too_many", most=5, count=6))
    expect(classic).to_be_disabled()
    phone.visit("/tournament/new").press("deck")
    expect(phone.find("[data-deck=two]")).to_contain_text(phone.say("error.tournament_deck"))


def test_a_guest_keeps_the_table_s_deck(phone, server):
    code, tokens = gather(server, ["Ana", "Luis"], rules={"recipe": QUICK | {"name": NAME}})
    call(server, "PATCH", f"/tables/{code}/seats/1", {"extra_defuses": 1}, tokens[0])
    call(server, "POST", f"/tables/{code}/start", token=tokens[0])
    phone.sit(code, tokens[1]).button("rules.title").click()
    phone.press("keep")
    expect(phone.action("keep")).to_be_disabled()
    assert phone.stored("decks") == [{"edition": "modern", "recipe": QUICK | {"name": NAME}}]


def test_a_host_s_remembered_deck_is_on_the_shelf_and_on_the_next_table(phone):
    house = {"edition": "modern", "expansions": [], "cards": {"nope": 8}}
    phone.visit("/icon.svg").page.evaluate(
        "kept => { localStorage['gatitos.hosting'] = kept }", json.dumps({"rules": house})
    )
    phone.host("Ana")
    assert phone.table()["deck"]["nope"] == 8
    decks.choose(phone, "lightning")
    decks.choose(phone, "own")
    assert (phone.table()["deck"]["nope"], phone.stored("decks")) == (8, [house])


@pytest.mark.parametrize(
    ("code", "cause"), [("1zpcokwvsk0", "damaged"), ("2zabc0", "newer"), ("", "damaged")]
)
def test_a_bad_link_gets_its_cause(phone, code, cause):
    expect(phone.visit(f"/#/deck/{code}").find("main")).to_contain_text(phone.say(f"error.link_{cause}"))


def test_the_quick_game_seats_as_many_bots_as_its_deck_needs(phone):
    phone.visit().press("rivals")
    phone.button("ui.fewer", label=phone.say("home.how_many")).click()
    decks.choose(phone, "purge")
    expect(phone.find(".stepper output")).to_have_text("2")
    decks.choose(phone, "party")
    more = phone.button("ui.more", label=phone.say("home.how_many"))
    expect(more).to_be_enabled()
    for _ in range(7):
        more.click()
    expect(more).to_be_disabled()
    phone.find("dialog").get_by_role("button", name=phone.say("home.bots")).click()
    expect(phone.find(".seat")).to_have_count(9)
