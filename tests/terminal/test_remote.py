"""`gatitos play LINK`, against a real server."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from urllib.error import HTTPError

import pytest

from gatitos.locales.words import Words
from gatitos.terminal.connection import Link
from tests.browser.tables import SHORT_GAME, call, gather
from tests.support.server import running_server
from tests.support.terminal import COMMAND, PATIENCE, environment, run, terminal

pytestmark = pytest.mark.slow

OTHER_CARDS = ("future", "attack", "favor", "shuffle", "tabby", "calico", "siamese", "tuxedo", "sphynx")
SKIPS = {"cards": dict.fromkeys(OTHER_CARDS, 0) | {"skip": 150, "nope": 1}}  # one Nope, so that windows open


# The tests that deal a long pile draw a few cards from it, and mustn't meet a kitten.
KITTENS_UNDER_A_LONG_PILE = """
from gatitos.cli import main
from gatitos.tables.model import hosting

def deal(*arguments, fair_deal=hosting.dealt_start):
    start = fair_deal(*arguments)
    if len(start["deck"]) > 100:
        start["deck"].sort(key=lambda card: card == "kitten")
    return start

hosting.dealt_start = deal
main()
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    program = (sys.executable, "-c", KITTENS_UNDER_A_LONG_PILE)
    with running_server(tmp_path_factory.mktemp("server") / "gatitos.db", program=program) as running:
        yield running


class Host:
    """A friend who plays over plain HTTP."""

    def __init__(self, server, **settings):
        self.server = server
        untimed = {"bot_seconds": 0, "nope_seconds": None, "grace_seconds": 3600, "rules": SHORT_GAME}
        self.code, (self.token,) = gather(server, ["Luis"], **untimed | settings)
        self.link = f"{server.url}/t/{self.code}"

    def ask(self, route="", body=None, method=None):
        method = method or ("GET" if body is None else "POST")
        return call(self.server, method, f"/tables/{self.code}{route}", body, self.token)

    def step(self, pick=0):
        """Moves if it can, and returns whether the game goes on."""
        table = self.ask()
        if legal := table["view"]["legal"]:
            try:
                self.ask("/moves", {"seq": table["seq"], "move": legal[pick]})
            except HTTPError as error:
                assert error.code == 409
        return table["status"] == "playing"

    def start_with(self, screen):
        screen.wait_for("Waiting for the game to start.")
        self.ask("/start", {})

    def play_until(self, screen, condition):
        """Meanwhile the terminal answers 1 to every question of the game."""

        def step():
            if condition():
                return True
            if self.step() and screen.choices and "What now?" not in screen.lines[screen.screen.cursor.y]:
                screen.type(1)
            return False

        screen.wait(step)


@pytest.mark.parametrize(
    ("text", "link"),
    [
        ("http://10.0.0.2:8000/t/K7MPQ", "http://10.0.0.2:8000/t/K7MPQ"),
        (" 10.0.0.2:8000/t/k7m%20pq/?lang=es#top ", "http://10.0.0.2:8000/t/K7MPQ"),
        ("http://10.0.0.2:8000/t/K7MPQ?fbclid=abc", "http://10.0.0.2:8000/t/K7MPQ"),
        ("Come and play (http://10.0.0.2:8000/t/K7MPQ). Now!", "http://10.0.0.2:8000/t/K7MPQ"),
        ("http://10.0.0.2:8000/t/K7MPQ at nine", "http://10.0.0.2:8000/t/K7MPQ"),
        ("https://[::1]/cats/tv/K7MPQ", "https://[::1]/cats/t/K7MPQ"),
    ],
)
def test_links(text, link):
    assert str(Link.parse(text)) == link


def test_a_whole_game_then_a_rematch(server, tmp_path):
    host = Host(server)
    host.ask("/seats", {"bot": "easy"})
    with terminal(tmp_path, "play", host.link) as screen:
        host.start_with(screen)
        host.ask("/reactions", {"reaction": "laugh"})
        host.play_until(screen, lambda: "gatitos review" in screen.text)
        record = host.ask("/record")
        assert [json.loads(path.read_bytes()) for path in tmp_path.glob("gatitos/games/*")] == [record]
        assert (record["players"][2], len(record["fairness"]["entropy"][2])) == ("Ana", 32)
        assert "Luis laughs." in screen.text
        screen.wait_for("wait here for a rematch")
        turns = screen.text.count("Your move?")
        screen.question()
        host.ask("/start", {})
        host.play_until(screen, lambda: screen.text.count("Your move?") > turns)
        screen.type("q")
        assert screen.exit_status() == 0


def test_answering_1_through_a_pipe_finishes_a_game(server, tmp_path):
    host = Host(server)
    host.ask("/seats", {"bot": "easy"})
    (tmp_path / "ones").write_text("1\n" * 1000)
    with (tmp_path / "ones").open() as ones:
        command = [*COMMAND, "play", host.link]
        process = subprocess.Popen(command, stdin=ones, stdout=subprocess.PIPE, env=environment(tmp_path))
    try:
        assert b"You are at table" in process.stdout.readline()
        host.ask("/seats/0", method="DELETE")  # which makes the terminal the host, whose 1 starts the game
        shown = process.communicate(timeout=PATIENCE)[0]
    finally:
        process.kill()
    assert (process.returncode, b"gatitos review" in shown, b"\x1b" in shown) == (0, True, False)


def test_it_returns_to_its_seat_after_the_server_or_the_terminal_restarts(tmp_path):
    with running_server(tmp_path / "gatitos.db") as server:
        host = Host(server)
        with terminal(tmp_path, "play", host.link, "--name", "Marta") as screen:
            host.start_with(screen)
            host.play_until(screen, lambda: "Your move?" in screen.text)
            server.kill()
            screen.wait_for("The connection is lost.")
            server.start()
            screen.wait_for("Your move?", times=2)
            screen.process.sendintr()
            assert screen.exit_status() == 0
            assert f"gatitos play {host.link} --name Marta" in screen.text
        with terminal(tmp_path, "play", host.link.lower()) as screen:
            host.play_until(screen, lambda: "gatitos review" in screen.text)
        assert host.ask("/record")["players"] == ["Luis", "Marta"]
        (seats,) = tmp_path.glob("gatitos/seats/*")
        assert seats.stat().st_mode & 0o077 == 0
        assert json.loads(seats.read_bytes())["Marta"] not in screen.output
        server.kill()
        gone = run(tmp_path, "play", host.link)
        assert (gone.returncode, "doesn't answer" in gone.stderr) == (1, True)


def test_it_stops_trying_when_its_table_is_damaged(tmp_path):
    with running_server(tmp_path / "gatitos.db") as server:
        host = Host(server)
        with terminal(tmp_path, "play", host.link) as screen:
            host.start_with(screen)
            screen.wait_for("turn.")
            server.kill()
            with closing(sqlite3.connect(tmp_path / "gatitos.db")) as database, database:
                database.execute("UPDATE states SET state = '{'")
            server.start()
            assert screen.exit_status() == 1
    assert screen.text.count(Words("en").say("error.table_damaged")) == 1


def open_window(host, screen):
    """The host plays a Skip, which leaves the terminal a window to answer."""
    host.start_with(screen)
    host.play_until(screen, lambda: host.ask()["view"]["turn"] == 0)
    host.step(pick=1)
    screen.wait(lambda: screen.choices and "Your answer?" in screen.lines[screen.screen.cursor.y])


def test_the_window_counts_down_in_place_and_waits_for_an_answer(server, tmp_path):
    host = Host(server, rules=SKIPS, nope_seconds=500)
    with terminal(tmp_path, "play", host.link) as screen:
        open_window(host, screen)
        row = screen.screen.cursor.y
        first = screen.lines[row]
        screen.process.send("1")
        screen.wait(lambda: screen.lines[row][:7] < first[:7] and screen.lines[row][7:] == f"{first[7:]} 1")
        assert host.ask()["view"]["phase"] == "nope"


def test_an_answer_left_half_typed_does_not_answer_the_next_question(server, tmp_path):
    host = Host(server, rules=SKIPS, nope_seconds=500)
    with terminal(tmp_path, "play", host.link) as screen:
        open_window(host, screen)
        screen.process.send("1")
        screen.wait(lambda: screen.lines[screen.screen.cursor.y].endswith("] 1"))
        turns = screen.text.count("Your move?")
        host.ask("", {"nope_seconds": 0.5}, "PATCH")
        screen.wait_for("Your move?", times=turns + 1)
        seq = host.ask()["seq"]
        screen.type("")
        screen.wait_for("Your move?", times=turns + 2)
        assert (host.ask()["seq"], "Too late" in screen.text) == (seq, False)


@pytest.mark.parametrize("kind", ["xterm", "dumb"])
def test_a_new_question_drops_a_number_begun_before_it_and_keeps_a_sentence(server, tmp_path, kind):
    host = Host(server, rules=SKIPS, chat=True)
    with terminal(tmp_path, "play", host.link, TERM=kind) as screen:

        def type_before_own_turn(keys):
            if host.ask()["view"]["turn"] == 1:
                screen.answer(1)
                screen.wait(lambda: "You draw" in screen.text.rpartition("Your move?")[2])
            screen.wait(lambda: host.ask()["view"]["turn"] == 0 and not screen.choices)
            turns, echoed = screen.text.count("Your move?"), len(screen.output)
            screen.process.send(keys)
            screen.wait(lambda: keys in screen.output[echoed:])
            host.step()
            screen.wait_for("Your move?", times=turns + 1)
            return turns + 1

        host.start_with(screen)
        turns = type_before_own_turn("1")
        screen.type("")
        screen.wait_for("Your move?", times=turns + 1)
        assert host.ask()["view"]["turn"] == 1
        type_before_own_turn("say h")
        screen.type("ello")
        screen.wait_for(": hello")


def test_a_now_card_can_be_played_off_turn_and_nobody_waits_for_it(server, tmp_path):
    host = Host(
        server, rules={"cards": dict.fromkeys((*OTHER_CARDS, "skip", "nope"), 0) | {"shuffle_now": 150}}
    )
    with terminal(tmp_path, "play", host.link) as screen:

        def is_asked(prompt):
            return screen.choices and prompt in screen.lines[screen.screen.cursor.y]

        host.start_with(screen)
        screen.wait(lambda: screen.choices)
        if is_asked("Your move?"):
            screen.type(1)
        screen.wait(lambda: is_asked("Play in Luis's turn?"))
        screen.type(2)
        screen.wait_for("You shuffle the pile.")
        screen.wait(lambda: is_asked("Play in Luis's turn?"))
        host.step()
        screen.wait_for("Luis draws")


def test_an_idle_friend_can_be_hurried(server, tmp_path):
    host = Host(server)
    with terminal(tmp_path, "play", host.link) as screen:
        host.start_with(screen)
        host.play_until(screen, lambda: host.ask()["view"]["turn"] == 0)
        host.ask("", {"grace_seconds": 2}, "PATCH")
        screen.wait(lambda: host.ask() and "Stop waiting" in screen.text)  # present, but not moving
        screen.answer(1)
        screen.wait_for("A bot is playing for Luis.")


def test_a_latecomer_watches_and_a_removed_player_is_told(server, tmp_path):
    host = Host(server)
    host.ask("/seats", {"bot": "easy"})
    with terminal(tmp_path, "play", host.link, "--lang", "es") as removed:
        removed.wait_for("En la mesa: Luis")
        host.ask("/seats/2", method="DELETE")
        assert removed.exit_status() == 1
    host.ask("/start", {})
    with terminal(tmp_path, "play", host.link) as late:
        late.wait_for("will be dealt into the next game")
        assert host.ask()["queue"] == ["Ana"]
        late.type("h")
        late.wait_for("Hints are for games against bots alone")


def test_a_wrong_link_is_refused_in_the_players_language(server, tmp_path):
    english, spanish = (
        run(tmp_path, "play", f"{server.url}/t/22222", "--lang", lang) for lang in ("en", "es")
    )
    assert (english.returncode, "table" in english.stderr, "mesa" in spanish.stderr) == (1, True, True)
    elsewhere = run(tmp_path, "play", f"{server.url}/blog/t/22222")
    assert (elsewhere.returncode, "Traceback" in elsewhere.stderr) == (1, False)


def test_a_table_with_every_box_can_be_joined(server, tmp_path):
    host = Host(server, rules={"expansions": ["imploding", "streaking", "barking", "zombie"]})
    with terminal(tmp_path, "play", host.link) as screen:
        host.start_with(screen)
        host.play_until(screen, lambda: "6 cards in the stash" in screen.text)
    assert "zombie" in screen.text.partition("Waiting for the game")[0].lower()
