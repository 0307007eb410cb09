"""The tests of one device's games, again with the worker in place of the server. They share its start."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import (
    test_controls,
    test_game_night,
    test_nope_window,
    test_questions,
    test_replay,
    test_solo,
    test_whole_games,
)
from tests.browser.device import play_to_the_end
from tests.browser.static_site import SiteDevice
from tests.browser.tables import TINY_GAME, call, configure

test_guided_game = test_whole_games.test_the_guided_game_teaches_each_move_and_is_won
test_bots = test_whole_games.test_one_tap_starts_a_game_against_bots_in_spanish
test_pass_and_play = test_whole_games.test_pass_and_play_shows_a_hand_only_to_whoever_uncovers_it
test_shared_match = test_game_night.test_a_match_is_played_on_one_device
test_shared_nope = test_nope_window.test_a_shared_device_can_nope_without_showing_who_could
test_nope_chain = test_nope_window.test_the_chain_shows_where_it_stands
test_cutting_in = test_questions.test_anyone_may_cut_in_on_a_shared_device
test_questions_of_each_kind = test_questions.test_each_kind_of_question_is_answered
test_hint = test_controls.test_a_hint_gives_a_move_and_its_reason
test_reload_in_mid_choice = test_controls.test_the_kitten_goes_back_where_the_player_says
test_review_and_practice = test_replay.test_the_review_reads_in_spanish_and_offers_the_mistake_again
test_ladder = test_solo.test_two_rungs_are_climbed_and_each_game_counts_once
test_puzzle = test_solo.test_a_puzzle_is_failed_and_solved_and_its_streak_crosses_midnight_and_a_time_zone
test_export_and_import = test_solo.test_progress_is_exported_wiped_and_imported


@pytest.fixture(scope="module")
def server(browser, site_host):
    device = SiteDevice(browser, site_host.url).visit().wait_until_kept()
    yield device
    device.context.close()


@pytest.fixture
def new_device(server):
    yield server.start_afresh
    assert server.errors == []


def test_a_game_of_this_device_proves_no_more_when_it_is_opened_from_a_file(phone):
    code = phone.host("Ana")
    configure(phone, rules=TINY_GAME, bot_seconds=0)
    phone.add_bot("easy")
    phone.press("start")
    play_to_the_end(phone)
    record = call(phone.server, "GET", f"/tables/{code}/record")
    file = {"name": "game.json", "mimeType": "application/json", "buffer": json.dumps(record).encode()}
    phone.visit().more().find("input[type=file]").set_input_files(file)
    expect(phone.find(".fair-deal")).to_have_attribute("data-verdict", "own")
