"""Nobody is stranded, and what they are told of their place is so."""

import pytest
from playwright.sync_api import expect

from tests.browser.device import WAY_BACK
from tests.browser.tables import TINY_GAME, call, finish, gather


def started(server, names=("Ana", "Luis"), **settings):
    code, tokens = gather(server, list(names), **{"rules": TINY_GAME} | settings)
    call(server, "POST", f"/tables/{code}/start", token=tokens[0])
    return code, tokens


def queue(server, code, name):
    return call(server, "POST", f"/tables/{code}/seats", {"name": name, "wait": True})["token"]


def test_a_latecomer_left_alone_hosts_the_next_game(phone, server):
    code, tokens = started(server)
    phone.sit(code, queue(server, code, "Marta"))
    for seat, token in enumerate(tokens):
        call(server, "DELETE", f"/tables/{code}/seats/{seat}", token=token)
    expect(phone.find(".scores .left")).to_have_count(len(tokens))
    phone.press("find-players")
    phone.add_bot("easy")
    phone.press("start")
    assert phone.hand()["defuse"] == 1


@pytest.mark.parametrize("queued", [False, True])
def test_the_replay_leads_back_to_the_table_and_a_rematch_fetches_its_reader(phone, server, queued):
    code, tokens = started(server)
    phone.page.route("**/review", lambda route: route.fulfill(status=202, json={"progress": 0}))
    phone.sit(code, queue(server, code, "Marta") if queued else tokens[1])
    finish(server, code, tokens)
    replay = phone.page.get_by_role("link", name=phone.say("over.replay"))
    replay.click()
    phone.page.get_by_role("link", name=phone.say("replay.to_table")).click()
    replay.click()
    expect(phone.find(".replay")).to_be_visible()
    if queued:
        call(server, "DELETE", f"/tables/{code}/seats/1", token=tokens[0])
    call(server, "POST", f"/tables/{code}/start", token=tokens[0])
    assert phone.hand()["defuse"] == 1


def test_home_leads_to_every_lobby_and_unfinished_game_that_is_still_there(phone):
    codes = [phone.host("Ana", action) for action in ("play-bots", "play-bots", "play-bots", "new-table")]
    seats = {"GONE7": {"tokens": ["x"], "mode": "online", "status": "playing"}} | phone.stored("seats")
    phone.page.evaluate("seats => localStorage['gatitos.seats'] = JSON.stringify(seats)", seats)
    links = phone.visit().find(WAY_BACK)
    expect(links).to_have_count(4)
    assert links.evaluate_all("all => all.map(link => link.pathname.slice(3))") == codes[::-1]


def test_the_host_removes_someone_from_the_queue(phone, server):
    code, tokens = started(server)
    queue(server, code, "Marta")
    phone.sit(code, tokens[0]).menu("menu.players")
    phone.button("players.remove", name="Marta").click()
    expect(phone.find(".players bdi")).to_have_text(["Ana", "Luis"])


def test_a_full_table_promises_no_seat(phone, server):
    code, tokens = gather(server, list("ABCDE"))
    expect(phone.visit(f"/t/{code}").find("h2").first).to_have_text(phone.say("players.full"))
    call(server, "POST", f"/tables/{code}/start", token=tokens[0])
    phone.press("queue")
    expect(phone.find("dialog")).to_contain_text(phone.say("join.full.queue"))
    phone.press("join")
    expect(phone.find(".watching > p")).to_have_text(phone.say("watch.full"))
    call(server, "DELETE", f"/tables/{code}/seats/1", token=tokens[1])
    expect(phone.find(".watching > p")).to_have_text(phone.say("watch.queued"))
    phone.menu("menu.leave")
    expect(phone.find("dialog")).to_contain_text(phone.say("leave.queued"))


@pytest.mark.parametrize("state", ["lobby", "playing", "paused", "over", "locked"])
def test_the_control_that_switching_devices_names_is_in_sight(phone, server, state):
    code, tokens = gather(server, ["Ana"]) if state == "lobby" else started(server)
    if state == "over":
        finish(server, code, tokens)
    elif state in ("paused", "locked"):
        call(server, "PATCH", f"/tables/{code}", {state: True}, tokens[0])
    expect(phone.visit(f"/t/{code}").page.get_by_text(phone.say("transfer.have_pin"))).to_be_visible()


def test_an_invitation_is_taken_as_chat_apps_pass_it_on(phone, server):
    code, _ = gather(server, ["Ana"])
    for tail in ("?fbclid=abc", ").", "/%20at%20nine"):
        expect(phone.visit(f"/t/{code}{tail}").action("join")).to_be_visible()
        assert phone.code == code
        phone.visit().field("home.code").fill(f"Come (https://cats.example/t/{code}{tail}")
        phone.button("home.enter").click()
        expect(phone.action("join")).to_be_visible()
