from dataclasses import replace

import pytest
from aiohttp.test_utils import TestServer

from gatitos.api.config import Config, Limits
from gatitos.hosts.http.app import make_app
from gatitos.hosts.http.state import SOCKETS, server_application
from gatitos.storage import open_store
from gatitos.tables.model import hosting
from tests.server.clock import ManualClock
from tests.support.client import Api
from tests.support.openapi import check_answer

# Time stands still here, so a whole game may be played in one instant.
UNHURRIED = Limits(moves_per_second=10**6, lookups_per_second=10**6)


@pytest.fixture
def clock():
    return ManualClock()


@pytest.fixture
async def start_node(clock, session, tmp_path):
    """Starts a server in this process. Its Api also has `app`, `stop` and `sockets_held`."""
    servers = []

    async def start(db=str(tmp_path / "gatitos.db"), limits=None, **settings):
        config = Config(db, "127.0.0.1", limits=replace(UNHURRIED, **limits or {}), **settings)
        app = server_application(config, await open_store(db), clock)
        clock.task_sets.append(app.resources.tasks)
        servers.append(server := TestServer(make_app(app)))
        await server.start_server()
        api = Api(session, f"http://127.0.0.1:{server.port}", check=check_answer)
        api.app, api.stop, api.sockets_held = app, server.close, server.app[SOCKETS]
        return api

    yield start
    await session.close()
    for server in servers:
        await server.close()


@pytest.fixture
async def api(start_node, database):
    return await start_node(database)


@pytest.fixture
async def nodes(start_node, postgres):
    database = postgres.new_database()
    one, other = await start_node(database), await start_node(database)

    for api in (one, other):
        await api.app.resources.store.check_signals()
    return one, other


@pytest.fixture
def deal(monkeypatch):
    """Starts a table's game from a set position; hands and the pile are card ids with spaces between."""

    async def start(host, *hands, deck="tabby tabby tabby tabby kitten kitten kitten kitten", turn=0, **more):
        position = {"hands": [hand.split() for hand in hands], "deck": deck.split(), "turn": turn, **more}
        with monkeypatch.context() as patch:
            patch.setattr(hosting, "dealt_start", lambda *_: position)
            return await host.post("/start")

    return start
