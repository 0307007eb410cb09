import json
import re
from collections import Counter
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from gatitos import Rules
from gatitos.engine.record import replay
from gatitos.review.fairness import verify
from tests.browser.device import play_to_the_end
from tests.browser.tables import LONG_NAMES, SHORT_GAME, call, configure
from tests.browser.test_accessibility import violations
from tests.engine.positions import Position
from tests.recorded_games import BOXES, played
from tests.review.games import served_game
from tests.support.server import running_server

REVIEW_MS = 180_000  # interpreted, on a busy machine
SMALL_DECK = Rules(**SHORT_GAME)


def blunder():
    """Seat 1 hides the kitten on top; seat 0 looks, sees it, and draws it with a Skip in hand."""
    position = Position("future skip | defuse", "calico kitten sphynx")
    return position.draw().draw().insert(0).play("future").draw().referee.record()


def open_record(device, record, reviewed=False):
    """Unless it is to be `reviewed`, the page is kept waiting, which spares the server the work."""
    if not reviewed:
        device.page.route("**/review", lambda route: route.fulfill(status=202, json={"progress": 0}))
    game = call(device.server, "POST", "/games", record)["id"]
    device.visit(f"/g/{game}")
    expect(device.find(".replay")).to_be_visible()
    return game


def wait_for_review(device):
    expect(device.find(".chart")).to_be_visible(timeout=REVIEW_MS)


def scrubber(device):
    return device.field("replay.scrub")


def expect_step(device, step):
    expect(scrubber(device)).to_have_value(str(step))


def view_from(device, seat):
    device.field("replay.viewpoint").select_option("" if seat is None else str(seat))


def test_a_game_is_finished_replayed_reviewed_and_played_on(phone, tmp_path):
    phone.host("Ana")
    configure(phone, rules=SHORT_GAME, bot_seconds=0)
    call(phone.server, "POST", f"/tables/{phone.code}/seats", {"bot": "normal"}, phone.token)
    expect(phone.find(".players bdi")).to_have_count(2)
    phone.press("start")
    play_to_the_end(phone)
    record = call(phone.server, "GET", f"/tables/{phone.code}/record")
    phone.page.get_by_role("link", name=phone.say("over.replay")).click()

    assert phone.page.evaluate("crypto.subtle") is None
    expect(phone.find(".fair-deal")).to_have_attribute("data-verdict", "fair")
    expect(phone.find(".fair-deal")).to_contain_text(phone.say("fair.seen"))
    expect(phone.find(".fair-deal")).to_contain_text(phone.say("fair.entropy_used"))

    middle = len(record["moves"]) // 2
    state = replay({**record, "moves": record["moves"][:middle]}).state()
    scrubber(phone).fill(str(middle))
    expect(phone.find(".felt .open-cards > span")).to_have_count(len(state["deck"]))
    expect(phone.find(".seat .open-cards > span")).to_have_count(sum(map(len, state["hands"])))
    scrubber(phone).fill("0")
    view_from(phone, 1)
    expect(phone.find(".open-cards")).to_have_count(0)
    assert phone.hand() == Counter(record["start"]["hands"][1])

    with phone.page.expect_download() as download:
        phone.press("download")
    assert verify(json.loads(download.value.path().read_bytes())).secret == record["fairness"]["secret"]

    wait_for_review(phone)
    swing = call(phone.server, "GET", f"/games/{phone.code.split('#')[0]}/review")["swings"][0]
    first = phone.find(".swings li").first
    expect(first).to_contain_text(phone.say(f"review.cause.{swing['cause']}"))
    first.locator("[data-action=show]").click()
    expect_step(phone, swing["end"])
    first.locator("[data-action=retry]").click()
    step = int(scrubber(phone).input_value())
    phone.press("play-on")
    expect(phone.page).to_have_url(re.compile("/t/"))
    configure(phone, bot_seconds=0)
    play_to_the_end(phone)
    played_on = call(phone.server, "GET", f"/tables/{phone.code}/record")
    assert (played_on["start"], played_on["moves"][:step]) == (record["start"], record["moves"][:step])


def test_stepping_jumping_and_autoplay(phone):
    open_record(phone, blunder())
    expect(phone.find(".felt .open-cards .danger")).to_have_count(1)
    phone.press("next-kitten")
    expect_step(phone, 2)
    phone.press("next-kitten")
    expect_step(phone, 6)
    expect(phone.action("play-from-here")).to_be_disabled()
    phone.press("previous-kitten")
    phone.press("next")
    phone.page.keyboard.press("ArrowRight")
    expect_step(phone, 4)
    phone.press("previous")
    expect(phone.page).to_have_url(re.compile("#3$"))
    phone.page.reload()
    expect_step(phone, 3)
    expect(phone.field("replay.link")).to_have_value(re.compile(r"/g/\w+#3$"))
    phone.find(".felt .open-cards").click()
    expect(phone.find("dialog .card-name")).to_have_text(["Exploding Kitten", "Chilly Wrinkles"])
    phone.press("close")
    phone.press("autoplay")
    expect_step(phone, 6)
    expect(phone.button("replay.play")).to_be_visible()


def test_a_seat_is_shown_only_what_it_saw(phone):
    open_record(phone, blunder())
    scrubber(phone).fill("3")
    expect(phone.find(".caption")).to_contain_text(phone.say("event.insert.seen", name="P1", place=1))
    view_from(phone, 1)
    expect(phone.find(".known li")).to_have_count(1)
    view_from(phone, 0)
    expect(phone.find(".caption")).to_contain_text(phone.say("event.insert", name="P1"))
    expect(phone.find(".known li")).to_have_count(0)


def test_the_review_reads_in_spanish_and_offers_the_mistake_again(new_device):
    phone = new_device(language="es")
    open_record(phone, blunder(), reviewed=True)
    expect(phone.find(".fair-deal")).to_contain_text(phone.say("fair.no_seed"))
    wait_for_review(phone)
    mistake = phone.find(".swings li").last
    expect(mistake).to_contain_text("P0 decidió robar. Era mejor jugar «Pasar»")
    expect(mistake).to_contain_text(phone.say("hint.dodge_kitten", card="Pasar"))
    assert mistake.inner_text().count("%") == 2
    mistake.locator("[data-action=retry]").click()
    phone.press("play-on")
    expect(phone.page).to_have_url(re.compile("/t/"))
    assert phone.hand() == {"skip": 1, "calico": 1}
    phone.play("skip")
    expect(phone.page.get_by_text(phone.say("retry.better"))).to_be_visible()


def test_the_page_says_how_long_the_link_lasts_and_when_it_is_gone(new_device, tmp_path):
    phone = new_device(timezone_id="UTC")
    open_record(phone, blunder())
    expect(phone.action("download")).to_be_visible()
    expect(phone.find(".afterword")).not_to_contain_text("until")
    with running_server(tmp_path / "gatitos.db", flags=["--keep-days", "30"]) as phone.server:
        game = open_record(phone, blunder())
        day = datetime.fromtimestamp(call(phone.server, "GET", f"/games/{game}")["expires"], UTC)
        expect(phone.find(".afterword")).to_contain_text(f"until {day:%B} {day.day}, {day.year}")
        phone.visit("/g/0123")
        expect(phone.find("main")).to_contain_text(phone.say("error.unknown_game"))


def test_a_review_shows_its_progress_and_can_be_asked_for_again(phone):
    answers = [(202, {"progress": 0.4})]
    phone.page.route("**/review", lambda route: route.fulfill(status=answers[-1][0], json=answers[-1][1]))
    open_record(phone, blunder(), reviewed=True)
    expect(phone.find("progress")).to_have_attribute("value", "0.4")
    assert violations(phone.page) == []
    answers.append((429, {"error": {"code": "too_many_reviews"}}))
    expect(phone.find(".afterword")).to_contain_text(phone.say("error.too_many_reviews"))
    phone.page.unroute("**/review")
    phone.button("review.retry").click()
    wait_for_review(phone)


@pytest.mark.parametrize(
    ("remembered", "verdict", "key"),
    [
        ({}, "fair", "fair.seen"),
        ({"commitment": "00" * 32}, "unfair", "fair.other_hash"),
        ({"entropy": ["beef"]}, "partly", "fair.entropy_missing"),
        ({"id": "the id before it was downloaded"}, "fair", "fair.seen"),
        ({"id": "another", "commitment": "00" * 32}, "partly", "fair.not_seen"),
    ],
)
def test_the_seed_is_checked_against_what_this_browser_remembers(phone, remembered, verdict, key):
    record = served_game(1, ["random"] * 2, SMALL_DECK) | {"moves": []}
    game = open_record(phone, record)
    fairness = record["fairness"]
    played = {
        "id": game,
        "commitment": fairness["commitment"],
        "entropy": fairness["entropy"][:1],
    } | remembered
    phone.page.evaluate("games => localStorage.setItem('gatitos.games', games)", json.dumps([played]))
    phone.page.reload()
    expect(phone.find(".fair-deal")).to_have_attribute("data-verdict", verdict)
    expect(phone.find(".fair-deal")).to_contain_text(phone.say(key))


def test_a_stacked_pile_fails_on_the_page(phone):
    record = served_game(1, ["random"] * 2, SMALL_DECK) | {"moves": []}
    record["start"]["deck"].insert(0, "feral")
    open_record(phone, record)
    expect(phone.find(".fair-deal")).to_have_attribute("data-verdict", "unfair")
    expect(phone.find(".fair-deal")).to_contain_text(phone.say("error.unfair_pile", place=1))


def test_a_rigged_shuffle_is_named_by_its_move(phone):
    record = served_game(1, ["random"] * 2)
    number, shuffle = next(pair for pair in enumerate(record["moves"], 1) if "deck" in pair[1])
    assert shuffle["deck"][0] != shuffle["deck"][-1]
    shuffle["deck"].reverse()
    open_record(phone, record | {"moves": record["moves"][:number]})
    reason = phone.say("error.unfair_shuffle", place=1)
    expect(phone.find(".fair-deal li")).to_have_text(phone.say("error.at_move", move=number, reason=reason))


@pytest.mark.parametrize(("language", "size"), [("es", (360, 640)), ("en", (1440, 900))])
def test_ten_long_names_fit_and_axe_finds_nothing_in_either_theme(new_device, language, size):
    device = new_device(language=language, size=size)
    hands = " | ".join(["future skip", *["tabby calico"] * 9])
    position = Position(hands, "kitten " * 9 + "tabby", edition="party").play("future")
    while not position.referee.over:
        position.draw()
    open_record(device, position.referee.record() | {"players": LONG_NAMES * 2}, reviewed=True)
    wait_for_review(device)
    device.find(".scorecards summary").first.click()
    for show in (
        lambda: view_from(device, 1),
        lambda: view_from(device, None),
        lambda: device.press("play-from-here"),
    ):
        show()
        for theme in ("dark", "light"):
            device.page.emulate_media(color_scheme=theme)
            device.find(f"html[data-theme={theme}]").wait_for()
            assert violations(device.page) == []
        widths = device.find("html, .afterword").evaluate_all(
            "all => all.map(e => e.scrollWidth - e.clientWidth)"
        )
        assert widths == [0, 0]
    assert device.find("img").count() == 0


SPILL = """() => {
  const bottom = (selector) => document.querySelector(selector).getBoundingClientRect().bottom;
  return bottom(".controls") - bottom(".table");
}"""


@pytest.mark.parametrize(("players", "boxes"), [(2, ()), (5, BOXES), (6, BOXES)])
def test_the_controls_stay_on_a_phones_table_and_never_reach_the_review_below(phone, players, boxes):
    record = played(3, boxes=boxes, players=players)
    open_record(phone, record)
    for seat in (None, 0):
        view_from(phone, seat)
        for step in range(0, len(record["moves"]) + 1, max(1, len(record["moves"]) // 25)):
            scrubber(phone).fill(str(step))
            assert phone.page.evaluate(SPILL) <= 0, (seat, step)
