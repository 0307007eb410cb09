"""Waits are measured on a clock that can't be set, and the server's own absence counts against nobody."""

import time

import pytest

from gatitos.server.config import Limits
from gatitos.server.rates import Rates
from gatitos.tables.live import clock as clocks
from tests.support.client import eventually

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
            patch.setattr(api.node.services, "clock", own)

        async def agree():
            for api in nodes:
                await api.node.hall.beat()
            return behind.now() == ahead.now() == machine.system

        assert await eventually(agree)
