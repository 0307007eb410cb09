"""Matches, talk, guesses and finding people."""

import struct

from playwright.sync_api import expect

from gatitos.locales.words import Words
from tests.browser.device import Device, play_until
from tests.browser.tables import TINY_GAME, call, configure, finish, gather
from tests.browser.test_accessibility import violations
from tests.support.server import running_server

MARKUP = "<img src=x onerror=alert(1)> {name}"
UNTIMED = {"rules": TINY_GAME | {"cards": TINY_GAME["cards"] | {"defuse": 4}}, "nope_seconds": None}


def test_a_match_to_two_wins_has_a_champion_and_then_begins_again(new_device, server):
    code, tokens = gather(server, ["Ana", "Luis"], **UNTIMED)
    ana, luis = (new_device().sit(code, token) for token in tokens)
    ana.options().page.get_by_role("radio", name="2", exact=True).click()
    ana.press("close")
    expect(luis.action("options")).to_contain_text("First to 2 wins")
    luis.open_seat("Luis")
    luis.field("profile.name").fill("Lucho")
    luis.press("save-name")
    expect(ana.find(".players bdi")).to_have_text(["Ana", "Lucho"])
    ana.press("start")
    luis.expect_phase("turn")

    table = finish(server, code, tokens)
    expect(ana.find(".scores b")).to_have_text(["1/2", "0/2"])
    expect(ana.find(".scores small")).to_have_text(["1st", "2nd"])
    luis.press("rematch")
    expect(ana.find(".scores li:has(.ready)")).to_contain_text("Lucho")
    expect(ana.action("rematch")).to_contain_text("Starts in")
    assert violations(ana.page) == []
    ana.press("not-yet")
    expect(luis.find(".ready")).to_have_count(0)
    while table["champion"] is None:
        for device in (luis, ana):
            device.press("rematch")
        luis.expect_phase("turn")
        table = finish(server, code, tokens)

    expect(luis.find("dialog .champion bdi")).to_have_text(table["players"][table["champion"]]["name"])
    expect(luis.find(".awards li")).to_have_count(len({award["kind"] for award in table["awards"]}))
    expect(luis.find(".match-standings b").first).to_have_text("2")
    expect(luis.find(".confetti-fall")).to_have_count(0)  # this device asks for no motion
    assert violations(luis.page) == []
    with luis.page.expect_download() as saved:
        luis.press("share-picture")
    picture = saved.value.path().read_bytes()
    assert (picture[1:4], *struct.unpack(">I", picture[16:20])) == (b"PNG", 1080)

    for device in (luis, ana):
        device.press("close")
        expect(device.action("rematch")).to_contain_text("New match" if device is luis else "ready")
        device.press("rematch")
    ana.expect_phase("turn")
    assert [player["wins"] for player in ana.table()["players"]] == [0, 0]


def test_a_match_is_played_on_one_device(phone):
    code = phone.host("Ana", "shared")
    phone.field("shared.add").fill("Luis")
    phone.button("ui.add").click()
    expect(phone.find(".players bdi")).to_have_count(2)
    configure(phone, rules=TINY_GAME, first_to=1)
    phone.press("start")
    phone.expect_phase("turn")
    table = finish(phone.server, code, phone.stored("seats")[code]["tokens"])
    expect(phone.find("dialog .champion bdi")).to_have_text(table["players"][table["champion"]]["name"])
    phone.press("close")
    phone.press("rematch")
    phone.expect_phase("turn")


def test_talk_is_read_in_each_language_stays_text_and_can_be_muted(new_device, server):
    code, tokens = gather(server, ["Ana", "Luis", "Marta"], **UNTIMED)
    ana, luis = new_device().sit(code, tokens[0]), new_device(language="es").sit(code, tokens[1])
    ana.options().page.get_by_role("checkbox", name=ana.say("talk.allow")).click()
    ana.press("close")
    ana.press("start")
    luis.expect_phase("turn")

    ana.press("talk")
    ana.find("dialog select").select_option(label="Luis")
    ana.press("say-on_top")
    on_top = Words("es").say("phrase.on_top")
    expect(luis.find("[data-anchor=seat-0] .speech")).to_have_text(f"Para Luis{on_top}")
    expect(luis.find("[data-talk]")).to_have_text(f"Ana a Luis: {on_top}")

    ana.press("talk")
    ana.field("talk.message").fill(MARKUP)
    ana.button("talk.send").click()
    expect(luis.find(".speech")).to_have_text(MARKUP)
    luis.press("talk")
    expect(luis.find(".talk-history bdi")).to_have_text([on_top, MARKUP])
    expect(luis.find("img")).to_have_count(0)

    luis.find(".mutes summary").click()
    luis.page.get_by_role("checkbox", name="Silenciar a Ana").click()
    expect(luis.find(".talk-history bdi")).to_have_count(0)
    assert violations(luis.page) == []
    assert "onerror" not in luis.page.evaluate(
        "JSON.stringify([localStorage, sessionStorage, history.state])"
    )
    luis.page.reload()
    expect(luis.find("[data-talk]")).to_be_attached()
    call(server, "POST", f"/tables/{code}/reactions", {"reaction": "smug"}, tokens[0])
    for token, phrase in [(tokens[0], "hurry"), (tokens[2], "hello")]:
        call(server, "POST", f"/tables/{code}/talk", {"phrase": phrase}, token)
    expect(luis.find("[data-talk]")).to_have_text("Marta: ¡Hola!")
    assert luis.find("[data-anchor=seat-0] :is(.speech, .reaction)").count() == 0


def test_the_exploded_guess_and_hear_how_it_came_out(phone, server):
    code, tokens = gather(server, ["Ana", "Luis", "Marta", "Omar"], **UNTIMED)
    call(server, "POST", f"/tables/{code}/start", token=tokens[0])
    table = finish(server, code, tokens, until_alive=3)
    alive, names = table["view"]["alive"], [player["name"] for player in table["players"]]
    (own,) = set(range(4)) - set(alive)
    phone.sit(code, tokens[own])

    expect(phone.action("guess")).to_have_text([names[seat] for seat in alive])
    assert violations(phone.page) == []
    phone.press("guess")
    expect(phone.find(".guessing")).to_contain_text(phone.say("guess.winner"))
    phone.action("guess").last.click()
    expect(phone.find(".picks li")).to_have_text(
        [f"Next out: {names[alive[0]]}", f"To win: {names[alive[-1]]}"]
    )

    first_fell = alive[0] not in finish(server, code, tokens, until_alive=2)["view"]["alive"]
    verdict = f"guess.next.{'right' if first_fell else 'wrong'}"
    expect(phone.find(".toast")).to_have_text(phone.say(verdict, name=names[alive[0]]))
    last_won = finish(server, code, tokens)["view"]["winner"] == alive[-1]
    verdict = f"guess.winner.{'right' if last_won else 'wrong'}"
    expect(phone.find(".toast")).to_have_text(phone.say(verdict, name=names[alive[-1]]))
    phone.press("standings")
    expect(phone.find(".match-standings tbody tr")).to_have_count(4)
    expect(phone.find(".awards li")).to_have_count(int(first_fell or last_won))


def test_a_guess_that_has_closed_is_asked_no_more(phone, server):
    code, tokens = gather(server, ["Ana", "Luis", "Marta", "Omar"], **UNTIMED)
    call(server, "POST", f"/tables/{code}/start", token=tokens[0])
    (own,) = set(range(4)) - set(finish(server, code, tokens, until_alive=3)["view"]["alive"])
    expect(phone.sit(code, tokens[own]).find(".guessing")).to_contain_text(phone.say("guess.next"))
    finish(server, code, tokens, until_alive=2)
    expect(phone.find(".guessing")).to_contain_text(phone.say("guess.winner"))
    phone.press("guess")
    expect(phone.find(".picks li")).to_have_count(1)


def test_a_ghost_may_guess_at_once_and_keeps_their_hand(new_device, server):
    rules = {"expansions": ["zombie"], "edition": "modern"}
    code, tokens = gather(server, ["Ana", "Luis", "Marta"], rules=rules, nope_seconds=None)
    phones = [new_device().sit(code, token) for token in tokens]
    call(server, "POST", f"/tables/{code}/start", token=tokens[0])
    table = finish(server, code, tokens, until_alive=2)
    (out,) = {0, 1, 2} - set(table["view"]["alive"])
    ghost = phones[out]
    ghost.press("guesses")
    ghost.press("guess")
    winner = table["players"][table["view"]["alive"][0]]["name"]
    expect(ghost.find("dialog .picks li")).to_have_text([f"To win: {winner}"])
    ghost.press("close")
    assert sum(ghost.hand().values()) == table["view"]["hand_sizes"][out] > 0


def test_a_listed_table_is_joined_from_the_home_page(new_device, server):
    gather(server, ["Unlisted"])
    host, stranger = new_device(), new_device()
    code = host.host(MARKUP)
    host.options().page.get_by_role("checkbox", name=host.say("open.list")).click()
    expect(host.page.get_by_role("checkbox", name=host.say("talk.allow"))).to_be_disabled()

    expect(stranger.visit().action("friends")).to_have_text("1 open table")
    stranger.press("friends")
    expect(stranger.find(".open-tables b")).to_have_text([f"{MARKUP}'s table"])
    assert violations(stranger.page) == []
    stranger.find(".open-tables a").click()
    stranger.press("join")
    expect(host.find(".players bdi")).to_have_count(2)
    assert stranger.code == code


def look_for_a_match(phone):
    """As on a public server."""
    offered = {"tables": [], "listing": True, "quick_match": True, "strangers": True}
    phone.page.route("**/api/open", lambda route: route.fulfill(json=offered))
    if not phone.find(".home").count():
        phone.visit()
    phone.press("friends")
    phone.press("quick-match")


def test_back_before_the_waiting_room_is_drawn_leaves_no_chair(phone, server):
    phone.page.route_web_socket("**/*", lambda _: None)  # the table never arrives
    look_for_a_match(phone)
    expect(phone.find(".loading")).to_be_visible()
    code = phone.code
    phone.page.go_back()
    play_until(lambda: not phone.stored("seats"), [phone], lambda _: False, seconds=20)
    assert call(server, "GET", f"/tables/{code}")["players"] == []


def test_the_waiting_room_is_accessible(phone, server):
    """On its own, since on a busy machine the audit may outlast the room's countdown."""
    call(server, "POST", "/match", {"name": "Luis"})
    look_for_a_match(phone)
    expect(phone.find(".waiting-room .players .queued")).to_have_count(2)
    found = violations(phone.page)
    while call(server, "GET", f"/tables/{phone.code}")["status"] == "lobby":  # leave nobody looking
        call(server, "POST", "/match", {"name": "Marta"})
    assert found == []


def test_a_quick_match_gathers_whoever_is_looking(phone, server):
    look_for_a_match(phone.visit().call_self("Ana"))
    expect(phone.find(".waiting-room [role=timer]")).to_contain_text("Starts in")
    phone.page.go_back()
    play_until(lambda: not phone.stored("seats"), [phone], lambda _: False)
    look_for_a_match(phone)
    expect(phone.find(".players bdi")).to_have_text(["Ana"])
    expect(phone.find(".invite, [data-action=start]")).to_have_count(0)
    call(server, "POST", "/match", {"name": "Luis"})
    expect(phone.find(".players bdi")).to_have_text(["Ana", "Luis"])
    expect(phone.find(".players .queued")).to_have_count(2)
    for name in ("Marta", "Omar"):
        call(server, "POST", "/match", {"name": name})
    expect(phone.find(".seat-name")).to_have_text(["Luis", "Marta", "Omar"])
    phone.button("menu.menu").click()
    expect(phone.button("menu.players")).to_be_visible()
    expect(phone.button("menu.invite")).to_have_count(0)


def test_what_an_operator_switches_off_is_not_offered(browser, tmp_path):
    public = ["--public-url", "https://cats.example"]
    with running_server(
        tmp_path / "gatitos.db", flags=["--no-listing", "--no-quick-match", *public]
    ) as server:
        phone = Device(browser, server).visit()
        phone.page.wait_for_function("() => localStorage['gatitos.offered']?.includes('false')")
        phone.press("friends")
        expect(phone.action("shared")).to_be_visible()
        expect(phone.action("quick-match")).to_have_count(0)
        phone.press("close")
        phone.press("new-table")
        phone.options()
        expect(phone.page.get_by_role("checkbox", name=phone.say("talk.allow"))).to_be_visible()
        expect(phone.page.get_by_role("checkbox", name=phone.say("open.list"))).to_have_count(0)
        phone.context.close()
