"""Who may read /metrics, whom a proxy's visitors count as, and that no figure tells a secret."""

import asyncio

import pytest
from aiohttp.test_utils import make_mocked_request

from gatitos.hosts.http.app import make_app
from gatitos.hosts.http.callers import caller_address, is_from_this_machine
from gatitos.tables.model import autoplay
from tests.support.client import refusal

PUBLIC = {"public_url": "https://cats.example.org"}
TOKEN = {"metrics_token": "sesame"}


@pytest.mark.parametrize(
    ("settings", "headers", "status"),
    [
        ({}, {}, 200),
        ({}, {"X-Forwarded-For": "203.0.113.1"}, 404),
        ({}, {"Forwarded": "for=203.0.113.1"}, 404),
        (PUBLIC, {}, 404),
        (PUBLIC, {"Authorization": "Bearer "}, 404),
        (PUBLIC | TOKEN, {}, 404),
        (PUBLIC | TOKEN, {"Authorization": "Bearer sésamo"}, 404),
        (PUBLIC | TOKEN, {"Authorization": "Bearer sesame"}, 200),
    ],
)
async def test_metrics_are_for_the_machine_itself_or_a_token(start_node, settings, headers, status):
    api = await start_node(**settings)
    async with api.session.get(f"{api.url}/metrics", headers=headers) as answer:
        assert answer.status == status


class Connection:
    def __init__(self, caller):
        self._ends = {"peername": (caller, 50_000), "sockname": ("192.168.1.5", 8642)}

    def get_extra_info(self, name, default=None):
        return self._ends.get(name, default)


def request_from(caller, api, headers=None):
    return make_mocked_request("GET", "/", headers, app=make_app(api.app), transport=Connection(caller))


async def test_a_phone_on_the_network_is_neither_this_machine_nor_its_proxy(start_node, tmp_path):
    api = await start_node()
    assert is_from_this_machine(request_from("192.168.1.5", api))
    assert not is_from_this_machine(request_from("192.168.1.6", api))
    proxied = await start_node(str(tmp_path / "other.db"), **PUBLIC)
    claim = {"X-Forwarded-For": "203.0.113.1"}
    assert caller_address(request_from("192.168.1.6", proxied, claim)) == "192.168.1.6"


async def test_behind_a_local_proxy_each_visitor_has_their_own_limits(start_node):
    api = await start_node(limits={"new_tables_per_hour": 1}, **PUBLIC)

    def host(hops):
        return api.call("POST", "/api/tables", {"name": "Ana"}, headers={"X-Forwarded-For": hops})

    await host("203.0.113.1")
    await host("203.0.113.2")
    assert await refusal(host("203.0.113.3, 203.0.113.2")) == (429, "too_many_tables")


async def never(*task):
    await asyncio.Event().wait()


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize("card", ["nope", "alter_now"])
async def test_no_counter_shows_what_a_bot_holds(start_node, deal, clock, tmp_path, monkeypatch, level, card):
    for name in ("LEAST_THINKING_SECONDS", "TURN_THINKING_SECONDS"):
        monkeypatch.setattr(autoplay, name, 0.01)
    # The bot keeps its card, or the game itself would show it.
    monkeypatch.setattr(autoplay, "_quick_move", lambda table, seat: {"seat": seat, "do": "pass"})

    async def figures(held):
        api = await start_node(str(tmp_path / f"{held}.db"))
        api.app.resources.think = never
        (ana,) = await api.table(level, rules={"expansions": ["barking"]})
        await deal(ana, "future tabby", held)
        seen = []
        for step in (lambda: clock.advance(2), lambda: ana.move("play", cards=["future"])):
            await step()
            await clock.advance(4)
            metrics = await api.metrics()
            seen.append({name: value for name, value in metrics.items() if name.startswith("gatitos_")})
        return seen

    assert await figures(card) == await figures("tabby")
