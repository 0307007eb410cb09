"""What only the static site has: a runtime to load, a copy to keep, new versions and a single tab."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.device import WAY_BACK, play_to_the_end
from tests.browser.static_site import START_MS, SiteDevice, publish_new_version
from tests.browser.tables import TINY_GAME, configure, practise
from tests.browser.test_accessibility import violations
from tests.browser.test_replay import wait_for_review
from tests.support.site import built_site, served_site

PILE = ["skip", "tabby", "attack", "favor", "calico", "kitten"]


@pytest.fixture
def new_device(browser, site_host):
    devices = []

    def make(url=site_host.url, **options):
        devices.append(SiteDevice(browser, url, **options))
        return devices[-1]

    yield make
    for device in devices:
        device.context.close()
    assert [error for device in devices for error in device.errors] == []


def expect_advice(device, key):
    expect(device.page.get_by_text(device.say(key, command="gatitos --share"))).to_be_visible()


def play_and_review(phone):
    phone.host("Ana")
    configure(phone, rules=TINY_GAME | {"deal": 1, "cards": TINY_GAME["cards"] | {"tabby": 5}}, bot_seconds=0)
    phone.add_bot("normal")
    expect(phone.find(".players bdi")).to_have_count(2)
    phone.press("start")
    play_to_the_end(phone)
    phone.page.get_by_role("link", name=phone.say("over.replay")).click()
    wait_for_review(phone)
    expect_advice(phone, "server.deal")
    expect_advice(phone, "server.replay")


def test_games_are_played_online_and_offline_and_outlast_an_upgrade(new_device, tmp_path):
    folder = shutil.copytree(built_site(), tmp_path / "site")
    with served_site(folder) as host:
        phone = new_device(host.url)
        asked = []
        phone.context.on("request", lambda request: asked.append(request.url))
        phone.visit().wait_until_kept()
        devtools = phone.context.new_cdp_session(phone.page)
        manifest = devtools.send("Page.getAppManifest")
        assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], host.url)
        play_and_review(phone)
        assert [url for url in asked if not url.startswith((host.url, "blob:", "data:"))] == []

    devtools.send("Network.clearBrowserCache")
    phone.context.set_offline(True)
    phone.page.close()
    phone.open_page()
    play_and_review(phone.visit().wait_until_kept())
    practise(phone, [["defuse"], ["skip"]], PILE).press("draw")
    phone.expect_logged("event.draw", name="Luis")

    publish_new_version(folder)
    phone.context.set_offline(False)
    with served_site(folder, host.port):
        playing = phone.page
        phone.open_page()
        phone.visit().action("update").click(timeout=START_MS)
        expect(phone.find(".toast")).to_have_text(phone.say("offline.update.tabs"))
        playing.locator("[data-action=draw]").click()
        expect(playing.locator(".tray [data-card=attack]")).to_be_visible()
        assert [page.evaluate("window.isNew") for page in (playing, phone.page)] == [None, None]
        playing.close()

    with phone.page.expect_event("load"):
        phone.press("update")
    phone.wait_until_kept()
    assert phone.page.evaluate("window.isNew") is True
    assert phone.page.evaluate("caches.keys()") == [f"gatitos {host.url} new"]
    expect(phone.more().find(".history li")).to_have_count(2)
    phone.find(WAY_BACK).click()
    assert phone.hand() == {"defuse": 1, "skip": 1, "attack": 1}
    phone.visit().more().find(".history a").last.click()
    wait_for_review(phone)


def test_a_tap_waits_through_progress_a_failure_and_a_retry_and_then_two_tabs_play(new_device):
    phone = new_device(service_workers="block")
    held = []
    phone.context.route("**/wasm.bin", lambda route: held.append(route))
    phone.visit().press("friends")
    expect_advice(phone, "server.friends")
    phone.press("close")
    expect(phone.find("dialog")).to_have_count(0)
    phone.press("guide")
    phone.press("close")
    expect(phone.find("dialog, .toast")).to_have_count(0)
    phone.press("guide")
    expect(phone.find("dialog progress")).to_be_visible()
    assert violations(phone.page) == []
    while not held:
        phone.page.wait_for_timeout(50)
    held[0].abort()
    expect(phone.find("h1")).to_have_text(phone.say("runtime.failed"))
    assert violations(phone.page) == []
    phone.context.unroute("**/wasm.bin")
    phone.errors.clear()
    phone.press("restart")
    expect(phone.find(".coach")).to_have_text(phone.say("guide.draw"), timeout=START_MS)

    first = practise(phone, [["defuse"], ["skip"]], PILE).page
    phone.open_page()
    phone.page.goto(first.url)
    phone.action("draw").click(timeout=START_MS)
    expect(first.locator(".tray [data-card=skip]")).to_be_visible()
    first.locator("[data-action=draw]").click()
    expect(phone.card("attack")).to_be_visible()
    assert phone.hand() == {"defuse": 1, "skip": 1, "attack": 1}


EMPTY_CACHES = "caches.keys().then(names => Promise.all(names.map(name => caches.delete(name))))"


def test_an_emptied_copy_is_not_called_saved_and_fills_again(new_device):
    with served_site() as host:
        phone = new_device(host.url).visit().wait_until_kept()
    phone.page.evaluate(EMPTY_CACHES)
    phone.page.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(phone.find("[data-offline=refused]")).to_be_visible()
    with served_site(port=host.port):
        phone.page.reload()
        phone.wait_until_kept()
    phone.page.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")
    phone.page.reload()
    phone.wait_until_kept()

    phone.page.evaluate("() => { navigator.storage.persist = async () => (window.askedToPersist = true); }")
    practise(phone, [["defuse"], ["skip"]], PILE).visit()
    phone.page.wait_for_function("() => window.askedToPersist")


def test_a_page_with_no_copy_reloads_when_an_upgrade_has_taken_its_files(new_device, tmp_path):
    folder = shutil.copytree(built_site(), tmp_path / "site")
    with served_site(folder) as host:
        phone = new_device(host.url, service_workers="block").visit()
        expect(phone.find("[data-offline=refused]")).to_be_visible(timeout=START_MS)
        publish_new_version(folder)
        phone.press("more")
        phone.page.wait_for_function("() => window.isNew")


def as_an_iphone(device, on_home_screen):
    device.page.add_init_script(f"navigator.standalone = {json.dumps(on_home_screen)}")
    return device.visit()


def test_an_iphones_games_move_to_its_home_screen(new_device, tmp_path):
    safari = as_an_iphone(new_device(has_touch=True), False).wait_until_kept()
    practise(safari, [[], []], ["kitten"], turn=1).expect_phase("over")
    practise(safari, [["defuse"], ["skip"]], PILE).press("draw")
    expect(safari.card("skip")).to_be_visible()
    safari.store("ladder", {"first": {"met": True}})
    safari.visit().press("move")
    assert violations(safari.page) == []
    with safari.page.expect_download() as saving:
        safari.press("save")
    saved = json.loads(saving.value.path().read_text())
    damaged = tmp_path / "damaged.json"
    damaged.write_text(json.dumps(saved | {"stored": saved["stored"] | {"seats": {"CCCCC": 1}}}))

    app = as_an_iphone(new_device(has_touch=True, language="es"), True)
    app.find("dialog input").set_input_files(damaged)
    expect(app.find("dialog [role=alert]")).to_have_text(app.say("move.unfit"))
    assert violations(app.page) == []
    with app.page.expect_event("load"):
        app.find("dialog input").set_input_files(saving.value.path())
    app.wait_until_kept()
    expect(app.find("dialog")).to_have_count(0)
    assert app.stored("ladder") == {"first": {"met": True}}
    app.find(WAY_BACK).first.click()
    assert app.hand() == {"defuse": 1, "skip": 1}
    app.visit().more().find(".history a").click()
    expect(app.action("download")).to_be_visible()


def test_full_storage_is_told_and_the_game_goes_on(new_device):
    phone = new_device().visit().wait_until_kept()
    origin = phone.page.evaluate("location.origin")
    devtools = phone.context.new_cdp_session(phone.page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    practise(phone, [["defuse"], ["skip"]], PILE)
    expect(phone.find(".toast")).to_have_text(phone.say("storage.full"))
    phone.press("draw")
    expect(phone.card("skip")).to_be_visible()
    expect(phone.visit().find(".notice")).to_have_text(phone.say("storage.full"))
