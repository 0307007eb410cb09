"""What the page loads, the words it uses, and what it does with other people's text."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from gatitos.locales.words import LANGUAGES, catalogue
from tests.browser.device import PHONE, play_until
from tests.browser.tables import LONG_NAMES, practise

SOURCE = Path(__file__).parents[2] / "web" / "src"


@pytest.mark.parametrize("size", [PHONE, (1920, 1080)])
def test_the_first_load_is_small_and_asks_no_other_host(new_device, size):
    phone = new_device(size=size)
    requests = []
    phone.context.on("request", lambda request: requests.append(request))
    quick = json.dumps({"bots": 2, "level": "normal", "rules": {}})
    phone.page.add_init_script(f"localStorage['gatitos.quick'] = '{quick}'")
    phone.visit().press("play-bots")
    expect(phone.find(".table")).to_be_visible()
    phone.page.wait_for_load_state("networkidle")
    assert {request.url.split("/")[2] for request in requests} == {phone.origin.split("/")[2]}
    sent = sum(request.sizes()["responseBodySize"] for request in requests)
    assert 50_000 < sent <= 150_000


def test_a_first_game_against_the_characters_waits_for_no_more_than_that(phone):
    """What they say, and their portraits, come after the deal."""
    later = []
    phone.page.route(re.compile(r"/(chunk|rivals|portraits)-[^/]*$"), lambda route: later.append(route))
    answers = []
    phone.context.on("requestfinished", lambda request: answers.append(request))
    phone.visit().press("play-bots")
    play_until(lambda: phone.action("draw").count(), [phone])
    assert later and sum(request.sizes()["responseBodySize"] for request in answers) <= 150_000
    for route in later:
        route.continue_()
    expect(phone.find(".talk")).to_be_visible()


def test_a_servers_page_starts_no_worker_and_tells_a_host_whose_link_is_local(phone, server):
    phone.page.goto(server.url)  # a secure context, where a service worker is allowed
    phone.press("new-table")
    phone.press("invite")
    expect(phone.find(".share-advice")).to_have_text(phone.say("invite.local", command="gatitos --share"))
    assert phone.page.workers == []
    assert phone.page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    phone.host("Ana")
    phone.press("invite")
    expect(phone.find("dialog .qr path[d]")).to_be_visible()
    expect(phone.find(".share-advice")).to_have_count(0)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_that_the_source_names_exists(language):
    """Keys that are put together at run time are met by the other tests, which fail on a missing one."""
    keys = {key for file in SOURCE.rglob("*.ts*") for key in re.findall(r'\bt\("([\w.]+)"', file.read_text())}
    assert len(keys) > 100
    assert keys - set(catalogue(language)) == set()


@pytest.mark.parametrize("name", LONG_NAMES[1:3])
def test_a_name_shows_as_typed(new_device, name):
    host, guest = new_device(), new_device()
    guest.join(host.host(name), "Luis")
    expect(guest.find(".players bdi").first).to_have_text(name)
    host.press("start")
    expect(guest.find(".seat-name")).to_have_text(name)
    expect(guest.find("img")).to_have_count(0)


def test_a_right_to_left_name_leaves_its_sentence_in_order(phone):
    arabic = LONG_NAMES[2]
    practise(phone, [["skip"], ["skip"]], ["tabby", "kitten"], names=["Ana", arabic], turn=1)
    expect(phone.find(".caption b")).to_have_text(f"\u2068{arabic}\u2069 draws a card.")


def test_language_theme_and_mute_are_kept_on_the_device(phone):
    phone.visit().page.get_by_role("button", name="Español").click()
    phone.page.get_by_role("button", name="Ajustes").click()
    phone.page.get_by_role("radio", name="Oscuro").click()
    phone.page.get_by_role("checkbox", name="Sonido").click()
    phone.page.reload()
    expect(phone.find("html[lang=es][data-theme=dark]")).to_be_visible()
    expect(phone.action("play-bots")).to_contain_text("Jugar contra bots")
    assert phone.stored("muted") is True


@pytest.mark.parametrize("muted", [False, True])
def test_the_phone_buzzes_on_its_turn_unless_muted(new_device, muted):
    phone = new_device(size=(768, 1024))
    phone.page.add_init_script("window.buzzes = 0; navigator.vibrate = () => window.buzzes++")
    practise(phone, [["skip"], ["skip"]], ["tabby", "calico", "kitten"])
    if muted:
        phone.button("prefs.mute").click()
    phone.press("draw")
    phone.expect_logged("event.draw", name="Luis")
    assert phone.page.evaluate("window.buzzes") == (0 if muted else 1)


def test_a_record_opens_from_disk_and_a_broken_one_says_why(phone):
    def choose(data):
        phone.more().find("input[type=file]").set_input_files(
            {"name": "game.json", "mimeType": "text/plain", "buffer": data}
        )

    start = {"hands": [[], []], "deck": ["kitten"], "turn": 0}
    record = {"format": 1, "rules": {}, "players": ["Ana", "Íñigo"], "start": start}
    phone.visit()
    choose(json.dumps(record | {"moves": [{"seat": 1, "do": "draw"}]}).encode())
    expect(phone.find("section [role=alert]")).to_contain_text("“game.json” can't be opened. Move 1")
    choose(json.dumps(record | {"moves": [{"seat": 0, "do": "draw"}]}, ensure_ascii=False).encode("utf-16"))
    expect(phone.page).to_have_url(re.compile("/g/"))
