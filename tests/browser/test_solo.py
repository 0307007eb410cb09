"""The ladder, the daily puzzle and progress. test_site_play.py runs most of these on the static site too."""

import json
import re
from datetime import date

from playwright.sync_api import expect

from gatitos.solo.ladder import rungs
from gatitos.solo.puzzles import puzzle_for
from tests.browser.device import WAY_BACK
from tests.browser.solo import blunder, follow, play_out, solve, stop_waiting, travelling, win_rung
from tests.browser.static_site import STORE
from tests.browser.tables import TINY_GAME, call, configure
from tests.browser.test_accessibility import violations
from tests.browser.test_replay import REVIEW_MS

MONDAY, TUESDAY = "2027-01-04", "2027-01-05"
# As the release kept them: nothing of opponents or reviews.
OLD_GAME = {"id": "0a1", "code": "ABCDE", "commitment": None, "entropy": [], "seat": 0, "expires": 0}
OLD_GAME |= {"players": ["Ana", "Luna"], "date": 1_790_000_000_000, "result": "won", "running": False}
NEW_GAME = OLD_GAME | {"id": "0b2", "date": 1_791_000_000_000, "result": "lost", "against": ["thief", "hard"]}
NEW_GAME |= {"review": {"mistakes": 2, "choices": 10, "luck": -0.25}}


def test_two_rungs_are_climbed_and_each_game_counts_once(phone):
    lowest, middle, third = list(rungs().values())[:3]
    stop_waiting(phone)
    follow(phone, "home.ladder")
    expect(phone.find(".next-rung")).to_contain_text(phone.say(f"rival.{lowest.rivals[0]}.habit"))
    phone.press("play-rung")
    first = win_rung(phone)
    phone.visit(f"/t/{phone.code}")
    expect(phone.action("next-rung")).to_be_visible()

    phone.visit().press("next-rung")
    expect(phone.find("dialog")).to_contain_text(phone.say(f"rung.{middle.id}.about"))
    phone.press("begin")
    code = phone.code
    phone.visit().find(WAY_BACK).click()
    assert phone.code == code
    second = win_rung(phone)

    follow(phone, "home.ladder")
    expect(phone.find(".rungs .won")).to_have_count(2)
    expect(phone.find(".next-rung h2")).to_contain_text(phone.say(f"rung.{third.id}.name"))
    assert phone.stored("ladder") == {
        tries[-1]["rung"]["id"]: {"met": tries[-1]["rung"]["met"]} for tries in (first, second)
    }
    follow(phone, "history.progress")
    for rival, tries in ((lowest.rivals[0], first), (middle.rivals[0], second)):
        tally = phone.say("progress.won_of", won=1, all=len(tries))
        expect(phone.find(f"[data-opponent={rival}]")).to_contain_text(tally)


def test_a_puzzle_is_failed_and_solved_and_its_streak_crosses_midnight_and_a_time_zone(phone):
    def expect_day(day, streak):
        expect(phone.find("[data-today]")).to_have_attribute("data-today", day)
        expect(phone.find("[data-streak]")).to_have_text(phone.say("puzzle.streak", count=streak))

    stop_waiting(phone)
    with travelling(phone) as travel:
        travel("2027-01-04T22:58:00Z", "Europe/Madrid")
        follow(phone, "home.puzzle")
        expect_day(MONDAY, 0)
        phone.press("play-puzzle")
        start = puzzle_for(date.fromisoformat(MONDAY))["record"]["start"]
        expect(phone.find(".whole-pile .chip > span:last-child")).to_have_text(
            [phone.words.card(card) for card in start["deck"]]
        )
        expect(phone.find(".rival-hand .chip")).to_have_count(len(start["hands"][1]))
        blunder(phone, MONDAY)
        expect(phone.find(".losing-line li").last).to_have_text(phone.say("event.win", name="Esfinge"))
        phone.press("again")
        expect(phone.find(".losing-line")).to_have_count(0)

        travel("2027-01-04T23:02:00Z", "Europe/Madrid")  # begun on its day, it still counts
        solve(phone, MONDAY)
        shared = re.compile(rf"^Gatitos {MONDAY} 💥😺 http\S+/solo/puzzle/{MONDAY}$")
        expect(phone.field("puzzle.result")).to_have_value(shared)
        follow(phone, "puzzle.more")
        expect_day(TUESDAY, 1)
        phone.press("play-puzzle")
        solve(phone, TUESDAY)
        follow(phone, "puzzle.more")
        expect_day(TUESDAY, 2)

        travel("2027-01-04T23:30:00Z", "America/Los_Angeles")
        expect_day(MONDAY, 2)
        travel("2027-01-07T12:00:00Z", "America/Los_Angeles")
        expect_day("2027-01-07", 0)
        expect(phone.find(".days .solved")).to_have_count(2)
    assert not phone.stored("games")


def test_progress_is_exported_wiped_and_imported(phone):
    def keep(name, value):
        phone.page.evaluate(STORE, [phone.key_prefix + name, value])

    def kept():
        return {name: phone.stored(name) for name in progress}

    def upload(content):
        file = {"name": "mine.json", "mimeType": "application/json", "buffer": content}
        phone.find(".backup input").set_input_files(file)
        return phone.find(".backup [role=alert]")

    progress = {
        "ladder": {"first_steps": {"met": True}},
        "puzzles": {MONDAY: {"misses": ["0c3"], "solved": True, "timely": True}},
        "games": [NEW_GAME, OLD_GAME],
    }
    follow(phone.visit(), "history.progress")
    for name, value in progress.items():
        keep(name, value)
    keep("seats", {"ABCDE": {"tokens": ["a-secret"], "mode": "online"}})
    expect(phone.find(".wins li")).to_have_count(3)
    with phone.page.expect_download() as download:
        phone.press("export")
    text = download.value.path().read_text(encoding="utf-8")
    assert "a-secret" not in text
    assert "ABCDE" not in text

    for name in (*progress, "seats"):
        keep(name, None)
    expect(phone.find("main")).to_contain_text(phone.say("progress.wins.none"))
    keep("ladder", {"first_steps": {"met": False}, "nope": {"met": False}})
    before, archive = kept(), json.loads(text)
    for content, reason in [
        (text[:-20], phone.say("archive.unreadable")),
        (json.dumps(archive | {"version": 2}), phone.say("archive.newer")),
        (json.dumps(archive | {"games": [{"id": 7}]}), phone.say("archive.damaged", part="games")),
        ("[]", phone.say("archive.foreign")),
    ]:
        expect(upload(content.encode())).to_contain_text(reason)
        assert kept() == before

    for encoding in ("utf-16", "utf-8-sig"):
        expect(upload(b"{")).to_contain_text(phone.say("archive.unreadable"))
        imported = phone.say("archive.imported", rungs=1, puzzles=1, games=2, decks=0)
        expect(upload(text.encode(encoding))).to_have_text(imported)
    assert kept() == {
        "ladder": {"first_steps": {"met": True}, "nope": {"met": False}},
        "puzzles": progress["puzzles"],
        "games": [game | {"code": ""} for game in progress["games"]],
    }
    expect(phone.find(".bars")).to_have_text("2")


def test_a_host_seats_a_rival_mutes_it_and_changes_the_speed_in_mid_game(phone):
    phone.host("Ana")
    phone.press("add")
    expect(phone.find("dialog")).to_contain_text(phone.say("rival.thief.habit"))
    phone.press("add-thief")
    phone.press("start")
    expect(phone.find(".bubble")).to_contain_text("Garfio")
    phone.press("hush")
    expect(phone.find(".talk")).to_have_count(0)
    phone.button("menu.menu").click()
    phone.field("speed.instant").click()
    expect(phone.find(".table.still")).to_be_visible()
    assert phone.table()["bot_seconds"] == 0
    phone.visit().press("play-bots")
    expect(phone.find(".table.still")).to_be_visible()


def test_the_charts_fill_from_a_review_that_the_progress_page_asks_for(phone):
    stop_waiting(phone)
    phone.press("new-table")
    expect(phone.find(".lobby")).to_be_visible()
    configure(phone, rules=TINY_GAME)
    phone.add_bot("easy")
    phone.press("start")
    expect(phone.find(".table")).to_be_visible()
    play_out(phone, lambda view: view["legal"][0])
    phone.expect_phase("over")
    (game,) = phone.stored("games")
    del game["against"]  # as the release kept it
    phone.page.evaluate(STORE, [phone.key_prefix + "games", [game]])
    follow(phone.visit(), "history.progress")
    expect(phone.find("[data-opponent=easy]")).to_be_visible()
    phone.press("review-more")
    expect(phone.find(".scatter .dot")).to_have_count(1, timeout=REVIEW_MS)
    luck = call(phone.server, "GET", f"/games/{game['id']}/review")["seats"][0]["luck"]
    assert phone.stored("games")[0]["review"]["luck"] == luck


def test_axe_finds_nothing_on_the_solo_pages(phone):
    follow(phone.visit(), "home.ladder")
    expect(phone.find(".rungs")).to_be_visible()
    assert violations(phone.page) == []
    phone.page.evaluate(STORE, [phone.key_prefix + "games", [NEW_GAME, OLD_GAME]])
    follow(phone, "history.progress")
    expect(phone.find(".scatter")).to_be_visible()
    assert violations(phone.page) == []
    follow(phone, "home.puzzle")
    phone.press("play-puzzle")
    expect(phone.find(".whole-pile")).to_be_visible()
    assert violations(phone.page) == []
