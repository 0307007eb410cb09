"""Waits are measured on a clock that can't be set, and the server's own absence counts against nobody."""

import time

import pytest

from gatitos.api.config import Limits
from gatitos.api.rates import Rates
from gatitos.tables.live import clock as clocks
from tests.server.test_breaks import hang_up
from tests.support.client import eventually, refusal

YEAR = 365 * 86_400


class Machine:
    """Stands in for the machine's two clocks."""

    def __init__(self, monkeypatch):
        self.steady, self.system = 50.0, 1_800_000_000.0
        monkeypatch.setattr(clocks, "steady_seconds", lambda: self.steady)
        monkeypatch.setattr(time, "time", lambda: self.system)


@pytest.mark.parametrize("step", [-60, YEAR])
def test_setting_the_systems_clock_moves_no_wait_and_no_limit(monkeypatch, step):
    machine = Machine(monkeypatch)
    clock = clocks.Clock()
    moves = Rates(Limits(), clock.now).moves
    moves.spend("Ana")
    machine.system += step
    machine.steady += 1
    moves.spend("Ana")
    assert clock.now() == 1_800_000_001


async def test_nodes_that_started_at_different_times_of_day_come_to_agree(nodes, clock, monkeypatch):
    machine = Machine(monkeypatch)
    behind = clocks.Clock()
    machine.system += 60
    ahead = clocks.Clock()
    with monkeypatch.context() as patch:
        for api, own in zip(nodes, (behind, ahead), strict=True):
            patch.setattr(api.app.resources, "clock", own)

        async def agree():
            for api in nodes:
                await api.app.hall.tick()
            return behind.now() == ahead.now() == machine.system

        assert await eventually(agree)


async def in_a_window_against_a_bot(api, deal):
    """The bot has played, and Ana holds a Nope."""
    (ana,) = await api.table("normal")
    await deal(ana, "nope", "skip", deck="kitten", turn=1)
    socket = await ana.socket()
    await socket.frames()
    await api.app.resources.clock.advance(1)
    table = await ana.get()
    assert table["view"]["phase"] == "nope"
    return ana, socket, table["seq"]


@pytest.mark.parametrize("seconds", [4, 600])
async def test_against_bots_alone_a_window_waits_out_a_reload(api, deal, clock, seconds):
    ana, socket, seq = await in_a_window_against_a_bot(api, deal)
    await clock.advance(2)
    await hang_up(api, [socket])
    await ana.post("/hold", seconds=0)  # as a page does when its menu closes
    await clock.advance(seconds)
    assert (await ana.spectator.get())["clock"] is None
    await clock.advance(10)
    socket = await ana.socket()
    await socket.frames()
    await clock.advance(0)
    table = await ana.get()
    assert (table["seq"], table["clock"]) == (seq, {"kind": "nope", "seconds": 3, "left": 3})
    await clock.advance(3)
    assert (await ana.get())["seq"] > seq


async def test_against_bots_alone_a_window_waits_out_a_restart(start_node, deal, clock):
    api = await start_node()
    ana, _, seq = await in_a_window_against_a_bot(api, deal)
    await api.app.hall.close()  # so that nobody is seen to hang up
    await api.stop()
    await clock.advance(1)
    api = await start_node()
    await clock.advance(60)
    assert (await ana.via(api).get())["seq"] == seq


async def test_a_turn_clock_stops_while_all_are_away_and_then_starts_afresh(api, deal, clock):
    seats = ana, luis = await api.table("Luis", turn_seconds=10)
    seq = (await deal(ana, "", ""))["seq"]
    sockets = [await seat.socket() for seat in seats]
    for socket in sockets:
        await socket.frames()
    await hang_up(api, sockets)
    for _ in range(2):  # the table leaves memory, and a TV brings it back
        await clock.advance(100)
        table = await ana.spectator.get()
        assert (table["seq"], table["clock"]) == (seq, None)
    await (await luis.socket()).frames()
    await clock.advance(9)
    assert (await luis.get())["seq"] == seq
    await clock.advance(1)
    assert (await luis.get())["seq"] == seq + 1


async def test_a_turn_clock_runs_for_a_client_that_polls_slowly(start_node, deal, clock):
    ana, _ = await (await start_node()).table("Luis", turn_seconds=25, grace_seconds=600)
    seq = (await deal(ana, "", "", turn=1))["seq"]
    for _ in range(3):
        await clock.advance(10)
        table = await ana.get()
    assert table["seq"] == seq + 1


async def test_two_nodes_agree_that_a_game_waits(nodes, deal, clock):
    one, other = nodes
    ana, socket, seq = await in_a_window_against_a_bot(one, deal)
    await (await ana.spectator.via(other).socket()).frames()
    await hang_up(one, [socket])
    await clock.advance(20)
    assert (await ana.spectator.via(other).get())["seq"] == seq
    await (await ana.via(other).socket()).frames()
    await clock.advance(10)
    assert (await ana.via(other).get())["seq"] > seq


@pytest.mark.parametrize("step", [-YEAR, -60, 3600])
async def test_after_a_restart_at_any_time_of_day_each_wait_is_whole(start_node, deal, clock, step):
    api = await start_node()
    playing, _ = await api.table("Luis", turn_seconds=10)
    await deal(playing, "", "")
    between, _ = await api.table("Luis")
    await deal(between, "", "", deck="kitten")
    await between.move("draw")
    await between.post("/next")
    await api.stop()
    clock.time += step
    api = await start_node()
    assert (await playing.via(api).get())["clock"]["left"] == 10
    assert (await between.via(api).get())["starts_in"] == 15


async def test_a_stall_sends_nobody_away_and_starts_no_game(start_node, deal, clock):
    ana, luis, _ = await (await start_node()).table("Luis", "Eva")
    await deal(ana, "", "", "", deck="kitten kitten")
    await ana.move("draw")
    await luis.move("draw")
    await ana.post("/next")
    clock.time += 100
    await clock.advance(1)
    table = await luis.post("/next")
    assert (table["status"], table["starts_in"]) == ("over", 14)


async def test_nobody_is_hurried_for_the_time_of_a_break(start_node, deal, clock):
    ana, _ = await (await start_node()).table("Luis")
    await deal(ana, "", "", turn=1)
    await clock.advance(50)
    assert await refusal(ana.post("/hurry")) == (409, "too_soon")


async def test_a_hold_does_not_outlast_its_page_or_stop_another(start_node, deal, clock):
    (ana,) = await (await start_node()).table("easy")
    seq = (await deal(ana, "", "", turn=1))["seq"]
    await (await ana.socket()).frames()
    await ana.post("/hold", seconds=60, hidden=True)
    await (await ana.spectator.socket()).frames()
    await clock.advance(10)
    assert (await ana.get())["seq"] == seq
    await (await ana.socket()).frames()
    await ana.post("/hold", seconds=60, hidden=True)
    await clock.advance(1)
    assert (await ana.get())["seq"] == seq + 1
