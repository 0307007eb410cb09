"""Friends at a table on the static site, through the real Mosquitto on loopback."""

import os
import signal
import time
from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import expect

from gatitos import Game
from tests.browser.device import play_to_the_end, play_until
from tests.browser.driven import Driven
from tests.browser.engines import firefox, webkit
from tests.browser.relay import ONLY_DRAWS, invite, join, onlooker
from tests.browser.static_site import START_MS, SiteDevice, publish_new_version
from tests.browser.tables import SHORT_GAME, call, configure
from tests.support.mosquitto import Broker
from tests.support.site import served_site, site_with_relays


@pytest.fixture
def brokers(tmp_path):
    with Broker(tmp_path) as one, Broker(tmp_path) as other:
        yield one, other


@pytest.fixture
def site(brokers, tmp_path):
    with served_site(site_with_relays(tmp_path / "site", [broker.url for broker in brokers])) as host:
        yield host


@pytest.fixture
def new_device(browser, site):
    devices = []

    def make(url=site.url, **options):
        devices.append(SiteDevice(browser, url, service_workers="block", **options))
        return devices[-1]

    yield make
    for device in devices:
        device.context.close()
    assert [error for device in devices for error in device.errors] == []


def test_a_guest_plays_talks_and_reviews_with_no_python_and_keeps_the_game(new_device):
    ana, luis = new_device(), new_device(language="es")
    sockets, fetched = [], []
    ana.page.on("websocket", lambda socket: sockets.append(socket.url))
    luis.context.on("request", lambda request: fetched.append(request.url))
    ana.visit().action("new-table").wait_for()
    assert sockets == []
    link = invite(ana)
    assert (ana.page.url, ana.find(".big-code").count()) == (link, 0)
    configure(ana, rules=SHORT_GAME, bot_seconds=0, nope_seconds=None, chat=True)
    join(luis, f"{link}.", "Luis")
    expect(luis.page.get_by_text(luis.say("invite.relayed"))).to_be_visible()
    luis.press("talk")
    luis.find("dialog input").first.fill("<b>hola</b>")
    luis.page.keyboard.press("Enter")
    expect(ana.page.get_by_text("<b>hola</b>").first).to_be_attached()
    luis.press("close")
    ana.press("start")
    play_to_the_end(ana, luis)
    luis.find(".over a").first.click()
    expect(luis.find(".fair-deal")).to_have_attribute("data-verdict", "fair")
    expect(luis.find(".chart")).to_be_visible(timeout=START_MS)
    assert [url for url in fetched if "/runtime-" in url] == []

    ana.page.close()
    luis.page.reload()
    expect(luis.find(".fair-deal")).to_have_attribute("data-verdict", "fair", timeout=START_MS)
    luis.page.goto(link)
    luis.press("forget")
    expect(luis.find(".home")).to_be_visible()
    assert luis.stored("seats") == {}


def test_each_trouble_is_told_with_what_to_do(new_device, brokers, tmp_path):
    for broker in brokers:
        broker.kill()
    ana, luis = new_device(), new_device()
    ana.visit().press("new-table")
    expect(ana.find("[data-contact=cut_off]")).to_be_visible(timeout=START_MS)
    assert ana.action("invite").count() == 0
    link = ana.page.url
    for address, contact in [(link[:-9], "bad_link"), (link, "no_relay")]:
        luis.page.goto(address)
        expect(luis.find(f"[data-contact={contact}]")).to_be_visible()
    brokers[1].start()
    expect(ana.action("invite")).to_be_visible()
    expect(luis.action("join")).to_be_visible()

    newer = site_with_relays(tmp_path / "newer", [broker.url for broker in brokers])
    publish_new_version(newer)
    with served_site(newer) as other:
        marta = new_device(other.url)
        marta.page.goto(other.url + link[link.index("#") :])
        expect(marta.find("[data-contact=other_version]")).to_be_visible()
        expect(ana.find(".toast")).to_have_text(ana.say("relay.guest_version"))

    luis.press("join")
    expect(ana.find(".players bdi")).to_have_count(2)
    call(ana, "DELETE", f"/tables/{ana.code}/seats/1", token=ana.token)
    configure(ana, locked=True, rules=ONLY_DRAWS, bot_seconds=0.1)
    expect(luis.page.get_by_text(luis.say("error.table_locked"))).to_be_visible()
    brokers[1].kill()
    ana.page.reload()
    ana.add_bot("easy")
    expect(ana.find("[data-contact=cut_off]")).to_be_visible()
    ana.press("start")
    play_to_the_end(ana)


def test_one_of_two_tabs_answers_and_clocks_stop_while_no_broker_does(new_device, brokers):
    ana, luis = new_device(), new_device()
    link = invite(ana)
    luis.visit().field("home.link").fill(f"Come and play: {link}")
    luis.button("home.enter").click()
    luis.press("join")
    first = ana.page
    ana.open_page()
    ana.page.goto(link)
    expect(ana.action("invite")).to_be_visible(timeout=START_MS)
    configure(
        ana, rules=ONLY_DRAWS | {"cards": ONLY_DRAWS["cards"] | {"tabby": 30}}, bot_seconds=0, turn_seconds=10
    )
    expect(ana.find(".players bdi")).to_have_count(2)
    locks = ana.page.evaluate("navigator.locks.query()")
    assert (len(locks["held"]), len(locks["pending"])) == (1, 1)
    second, ana.page = ana.page, first
    ana.press("start")
    expect(luis.find(".table")).to_be_visible()

    for broker in brokers:
        broker.kill()
    seq = ana.table()["seq"]
    expect(ana.find(".offline")).to_have_text(ana.say("relay.cut_off"))
    expect(luis.find(".offline")).to_have_text(luis.say("relay.no_relay"))
    ana.page.wait_for_timeout(8000)
    assert ana.table()["seq"] == seq
    brokers[0].start()
    play_until(lambda: ana.table()["seq"] > seq + 1, [ana, luis])

    second.close()
    configure(ana, turn_seconds=None)
    play_until(lambda: luis.next_step() == "[data-action=draw]:not([aria-disabled])", [ana])
    before = ana.table()["seq"]
    ana.page.goto("about:blank")
    luis.press("draw")
    ana.page.goto(link)
    play_until(lambda: ana.table()["seq"] > before, [ana], step=lambda _: False)
    assert ana.table()["seq"] == before + 1

    ana.page.goto("about:blank")
    expect(luis.find(".offline")).to_have_text(luis.say("relay.host_away"))
    luis.menu("menu.leave")
    luis.press("leave")
    expect(luis.find(".home")).to_be_visible()


def test_an_onlooker_with_the_invitation_reads_nothing_and_changes_nothing(new_device, brokers, tmp_path):
    brokers[1].kill()
    ana, luis = new_device(), new_device()
    link = invite(ana)
    configure(ana, rules=SHORT_GAME, bot_seconds=0, nope_seconds=None)
    with onlooker(brokers[0], link, tmp_path) as (heard, meddle):
        join(luis, link, "Luisito")
        meddle()
        ana.press("start")
        play_until(lambda: len(ana.table()["view"]["events"]) > 4, [ana, luis])
        luis.page.reload()
        play_to_the_end(ana, luis)
    table = ana.table()
    record = call(ana, "GET", f"/games/{table['game']}")["record"]
    assert ([player["name"] for player in table["players"]], record.get("unchosen") or []) == (
        ["Anastasia", "Luisito"],
        [],
    )
    assert Game.from_record(record).over
    everything = b"".join(bytes.fromhex(one["hex"]) + one["topic"].encode() for one in heard)
    assert len(everything) > 20_000
    secrets = [
        "Anastasia",
        "Luisito",
        ana.token,
        luis.token,
        ana.code,
        "defuse",
        "tabby",
        "kitten",
        "gatitos",
    ]
    assert [word for word in secrets if word.encode() in everything] == []


def renderers(browser):
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return {process["id"] for process in found if process["type"] == "renderer"}


@contextmanager
def frozen(pids):
    for pid in pids:
        os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        for pid in pids:
            os.kill(pid, signal.SIGCONT)


def draws(host):
    return [event["seat"] for event in host.table()["view"]["events"] if event["type"] == "draw"]


def test_a_match_in_three_engines_outlasts_a_lost_broker_a_frozen_host_and_reloads(
    browser, new_device, brokers, tmp_path
):
    others = renderers(browser)
    ana = new_device()
    link = invite(ana)
    hosts_processes = renderers(browser) - others
    configure(ana, rules=ONLY_DRAWS, bot_seconds=0, first_to=2, turn_seconds=45)
    tv = new_device(size=(1280, 720))
    tv.page.goto(ana.url + ana.action("tv").get_attribute("href"))
    with ExitStack() as stack:
        guests = [
            Driven(*stack.enter_context(engine(tmp_path)), engine.__name__) for engine in (firefox, webkit)
        ]
        for count, guest in enumerate(guests, 2):
            guest.driver.get(link)
            guest.until(".short-invite", pressing="[data-action=join]", every=10)
            expect(tv.find(".players bdi")).to_have_count(count)

        def play(done):
            play_until(done, [ana, *guests], step=lambda player: player.step(), seconds=300)

        ana.press("start")
        brokers[0].kill()
        play_until(
            lambda: ana.table()["view"]["turn"] == 1, [ana, guests[1]], step=lambda player: player.step()
        )
        guests[0].until(
            "[data-action=draw]:not([aria-disabled], [aria-disabled] *, [data-settling])", "#nothing"
        )
        before = draws(ana)
        with frozen(hosts_processes):
            thaw_at = time.monotonic() + 60
            guests[0].step()
            expect(tv.find(".offline")).to_have_text(tv.say("relay.host_away"))
            for guest in guests:
                guest.until(".offline", "#nothing")
                guest.photograph("host-away")
            time.sleep(thaw_at - time.monotonic())
        expect(tv.find(".offline")).to_have_count(0)
        play_until(lambda: draws(ana) != before, [ana], step=lambda _: False)
        assert draws(ana) == [*before, 1]

        ana.page.reload()
        guests[1].driver.refresh()
        assert draws(ana) == [*before, 1]
        games = set()
        while True:
            play(lambda: ana.table()["status"] == "over")
            table = ana.table()
            games.add(table["game"])
            if max(player["wins"] for player in table["players"]) == 2:
                break
            call(ana, "POST", f"/tables/{ana.code}/start", token=ana.token)
        champion = max(table["players"], key=lambda player: player["wins"])["name"]
        expect(tv.find(".champion")).to_contain_text(champion)
        for guest in guests:
            guest.until(".champion", "#nothing")
            assert champion in guest.driver.execute_script(
                "return document.querySelector('.champion').textContent"
            )
    for game in games:
        record = call(ana, "GET", f"/games/{game}")["record"]
        assert Game.from_record(record).over and not record.get("unchosen")
