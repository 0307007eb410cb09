"""What one running server holds: the application, with other processes to think in, and its open sockets."""

from typing import get_args

from aiohttp import web

from gatitos.api.application import Application
from gatitos.api.config import Config
from gatitos.hosts.http.outbox import Outbox
from gatitos.hosts.http.review_process import ProcessReviewer
from gatitos.hosts.http.workers import Workers, spare_cores
from gatitos.protocol.fields import Ability
from gatitos.storage.store import Store
from gatitos.tables.live.clock import Clock

APP = web.AppKey("application", Application)
SOCKETS = web.AppKey("sockets", set[web.WebSocketResponse])
OUTBOX = web.AppKey("outbox", Outbox)


def server_application(config: Config, store: Store, clock: Clock) -> Application:
    thinkers, readers = Workers(spare_cores()), Workers(1)
    return Application(
        config, store, clock, thinkers, readers, ProcessReviewer(), frozenset(get_args(Ability))
    )
