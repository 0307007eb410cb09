"""Playing alone: the ladder, the puzzles and the device's clock."""

from contextlib import contextmanager, suppress
from datetime import date
from urllib.error import HTTPError

from playwright.sync_api import expect

from gatitos.bots import make_bot
from gatitos.engine.record import replay
from gatitos.engine.state.chance import FastChance
from gatitos.solo.puzzles import perfect_move, puzzle_for, standing
from tests.browser.tables import call

# Only the page's calendar changes: its timers and the tables' clocks run on.
SET_DATE = """moment => {
    window.RealDate ??= Date;
    window.Date = !moment ? RealDate : class extends RealDate {
        constructor(...given) { super(...(given.length ? given : [moment])); }
    };
    document.dispatchEvent(new Event('visibilitychange'));
}"""


@contextmanager
def travelling(device):
    """Gives a function that puts the device at a moment, in a time zone."""
    devtools = device.context.new_cdp_session(device.page)

    def travel(moment, zone):
        devtools.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
        device.page.evaluate(SET_DATE, moment)

    try:
        yield travel
    finally:
        travel(None, "")
        devtools.detach()


def follow(device, key):
    device.find(".page, .table").wait_for()
    if device.find(".home").count():
        device.more()
    device.page.get_by_role("link", name=device.say(key), exact=True).click()


def stop_waiting(device):
    device.visit().press("rivals")
    device.field("speed.instant").click()
    device.press("close")


def play_out(device, choose):
    """Sends the moves that `choose` picks for a view, until the game is over. Returns its table."""
    expect(device.find(".table:not([data-phase=over])")).to_be_visible()
    route, token = f"/tables/{device.code}", device.token
    for _ in range(3000):
        table = call(device.server, "GET", route, token=token)
        view = table["view"]
        if view["winner"] is not None:
            return table
        # The page itself says OK when there is nothing else to say.
        if any(move["do"] != "pass" for move in view["legal"]):
            body = {"seq": table["seq"], "move": choose(view)}
            with suppress(HTTPError, AssertionError):  # a bot's Nope came first
                call(device.server, "POST", f"{route}/moves", body, token)
        else:
            device.page.wait_for_timeout(10)
    raise AssertionError("the game has stalled")


def win_rung(device):
    """Tries again, as a player would, until a deal is won. Returns every try's table."""
    tries = [play_out(device, make_bot("normal", 0).choose)]
    while not tries[-1]["rung"]["won"]:
        assert len(tries) < 25
        device.press("again")
        expect(device.action("again")).to_have_count(0)
        tries.append(play_out(device, make_bot("normal", 0).choose))
    expect(device.find(".caption")).to_contain_text(device.say("ladder.won"))
    return tries


def solve(device, day):
    """Follows the game with a referee of its own, for which the solver plays both seats."""
    referee = replay(puzzle_for(date.fromisoformat(day))["record"])

    def choose(view):
        while referee.event_count < len(view["events"]) or 0 not in referee.awaited():
            referee.apply(perfect_move(referee), FastChance(0))
        move = perfect_move(referee)
        while move["seat"] != 0:
            referee.apply(move, FastChance(0))
            move = perfect_move(referee)
        referee.apply(move, FastChance(0))
        return move

    play_out(device, choose)
    expect(device.action("share")).to_be_visible()


def blunder(device, day):
    """Makes a first move that loses, one that leaves the game running if there is any."""
    puzzle = puzzle_for(date.fromisoformat(day))
    start = replay(puzzle["record"])

    def line_after(move):
        referee = start.copy()
        referee.apply(move, FastChance(0))
        return len(standing(referee)["line"])

    move = max((move for move in start.legal(0) if move != puzzle["solution"]), key=line_after)
    expect(device.find(".whole-pile")).to_be_visible()
    body = {"seq": device.table()["seq"], "move": move}
    call(device.server, "POST", f"/tables/{device.code}/moves", body, device.token)
    expect(device.find(".caption")).to_contain_text(device.say("puzzle.lost"))
