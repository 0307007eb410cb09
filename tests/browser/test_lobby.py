from playwright.sync_api import expect

from tests.browser import decks
from tests.browser.device import play_to_the_end
from tests.browser.tables import SHORT_GAME, call, configure, gather


def test_the_link_is_copied_and_shared_over_plain_http(phone):
    code = phone.host("Ana")
    link = f"{phone.origin}/t/{code}"
    phone.press("invite")
    expect(phone.field("invite.link")).to_have_value(link)
    phone.button("invite.copy").click()
    expect(phone.find(".toast")).to_have_text("Link copied.")
    phone.button("invite.share").click()
    assert phone.page.get_by_role("link", name="SMS").get_attribute("href").endswith(f"%2Ft%2F{code}")
    phone.visit().press("profile")
    phone.field("profile.name").clear()
    phone.page.keyboard.press("ControlOrMeta+V")
    expect(phone.field("profile.name")).to_have_value(link)


def test_the_host_adds_and_removes_bots(phone):
    phone.host("Ana")
    expect(phone.action("start")).to_be_disabled()
    phone.add_bot("easy")
    expect(phone.find(".players bdi")).to_have_count(2)
    phone.add_bot("hard")
    expect(phone.find(".players small")).to_have_text(["You · Host", "Easy bot", "Hard bot"])
    phone.open_seat("Easy bot").press("remove")
    expect(phone.find(".players small")).to_have_text(["You · Host", "Hard bot"])


def test_guests_see_the_house_rules_and_the_host_keeps_them(new_device):
    ana, luis = new_device(), new_device()
    luis.join(ana.host("Ana"), "Luis")
    decks.choose(ana, "modern")
    expect(luis.action("rules")).to_contain_text("Modern")
    decks.switch(ana, "house.five_different")
    expect(luis.action("options")).to_contain_text(luis.say("house.five_different"))
    decks.edit(ana, "modern")
    decks.step(ana, "favor", -4)
    ana.page.get_by_text(ana.say("editor.add")).click()
    ana.button("editor.add.card", card="Reverse").click()
    ana.press("save")

    expect(luis.find("main")).to_contain_text(luis.say("editor.usual_name"))
    luis.press("rules")
    glossary = luis.find("dialog .card-list")
    expect(glossary.locator("li", has_text="Reverse")).to_contain_text("×1")
    expect(glossary).not_to_contain_text("Favor")
    expect(glossary).not_to_contain_text("Imploding")

    table = call(ana.server, "GET", f"/tables/{ana.host('Ana')}")
    assert (table["house_rules"], table["deck"]["reverse"]) == ({"five_different": True}, 1)


def test_a_locked_table_keeps_newcomers_out(new_device):
    ana, stranger = new_device(), new_device()
    code = ana.host("Ana")
    lock = ana.options().page.get_by_role("checkbox", name="Lock the table")
    lock.click()
    expect(lock).to_be_checked()
    expect(stranger.visit(f"/t/{code}").find("main")).to_contain_text(stranger.say("error.table_locked"))
    lock.click()
    expect(lock).not_to_be_checked()
    stranger.join(code, "Luis")
    expect(ana.find(".players bdi")).to_have_text(["Ana", "Luis"])


def test_each_deal_holds_this_devices_randomness(phone):
    code = phone.host("Ana")
    phone.add_bot("easy")
    configure(phone, rules=SHORT_GAME, bot_seconds=0)
    for start in ("start", "rematch"):
        promised = call(phone.server, "GET", f"/tables/{code}")["next_commitment"]
        with phone.page.expect_response("**/start"):
            phone.press(start)
        phone.page.wait_for_function(
            "promised => localStorage['gatitos.games']?.includes(promised)", arg=promised
        )
        play_to_the_end(phone)
        game = phone.stored("games")[0]
        (entropy,) = game["entropy"]
        assert (game["commitment"], len(entropy)) == (promised, 32)
        assert entropy in str(call(phone.server, "GET", f"/games/{game['id']}")["record"])


def test_house_rules_outlast_a_change_of_edition(phone, server):
    house = {"triples": True, "five_different": True}
    code, tokens = gather(server, ["Ana"], rules=house)
    phone.sit(code, tokens[0])
    for edition, deal in [("modern", 7), ("classic", 4)]:
        decks.choose(phone, edition)
        assert phone.table()["rules"].items() >= (house | {"deal": deal}).items()
        phone.page.reload()


def test_the_lobby_warns_when_the_rules_stop_fitting_the_players(phone, server):
    code, tokens = gather(server, ["Ana", "Luis"], rules={"cards": {"defuse": 2}})
    phone.sit(code, tokens[0]).add_bot("easy")
    expect(phone.find(".page-foot")).to_contain_text(phone.say("error.too_few_defuses", players=3, count=2))
    expect(phone.action("start")).to_be_disabled()


def test_the_host_picks_another_address_for_the_link(phone):
    def answer(route):
        picked = route.request.url.partition("address=")[2] or "10.8.0.2"
        route.fulfill(json={"link": f"http://{picked}/t/X", "addresses": ["10.8.0.2", "10.1.1.7"]})

    phone.page.route("**/invite?*", answer)
    phone.host("Ana")
    phone.press("invite")
    phone.page.get_by_text(phone.say("invite.address")).click()
    phone.page.get_by_role("radio", name="10.1.1.7").click()
    phone.page.reload()
    phone.press("invite")
    expect(phone.find(".invite > input")).to_have_value("http://10.1.1.7/t/X")
