"""A server's life: open the store, listen, and stop gracefully when told to."""

import asyncio
import errno
import logging
import signal
import socket
import sys
from contextlib import suppress
from dataclasses import replace
from typing import Protocol

from aiohttp import web

from gatitos.api.config import Config
from gatitos.engine.errors import GatitosError
from gatitos.hosts.http.accepting import accept_forever
from gatitos.hosts.http.addresses import own_url
from gatitos.hosts.http.app import make_app
from gatitos.hosts.http.garbage import collect_garbage
from gatitos.hosts.http.sharing import TunnelSharing
from gatitos.hosts.http.state import server_application
from gatitos.storage import claim, open_store
from gatitos.tables.live.clock import Clock

BACKLOG = 2048
STOP_SECONDS = 2  # aiohttp may wait twice this for a request
KEEP_ALIVE_SECONDS = 75
MANY_FILES = 1_048_576

log = logging.getLogger(__name__)


class Announcer(Protocol):
    """Gets the config as it stands: with the real port, if it was 0, and any tunnel's address."""

    def listening(self, config: Config) -> None: ...

    def ready(self, config: Config, secret: str) -> None: ...

    def tunnel_changed(self, config: Config, trouble: GatitosError | None) -> None: ...


def serve(config: Config, announcer: Announcer) -> None:
    with _listen(config) as listener, claim(config.db):
        config = replace(config, port=listener.getsockname()[1])
        _allow_many_sockets()
        with asyncio.Runner(loop_factory=_fastest_loop) as runner:
            runner.run(_serve_until_stopped(config, listener, announcer))


def _listen(config: Config) -> socket.socket:
    family = socket.AF_INET6 if ":" in config.host else socket.AF_INET
    try:
        return socket.create_server(
            (config.host, config.port), family=family, backlog=BACKLOG, dualstack_ipv6=config.host == "::"
        )
    except (OSError, TypeError, ValueError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise GatitosError("port_taken", port=config.port, other=config.port % 65535 + 1) from None
        raise GatitosError("cannot_listen", host=config.host, port=config.port, reason=str(error)) from None


def _fastest_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (MANY_FILES if most < 0 else most, most))


async def _serve_until_stopped(config: Config, listener: socket.socket, announcer: Announcer) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        if sys.platform == "win32":
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        else:
            loop.add_signal_handler(number, stop.set)
    application = server_application(config, await open_store(config.db), Clock())
    runner = web.AppRunner(
        make_app(application),
        access_log=None,
        shutdown_timeout=STOP_SECONDS,
        keepalive_timeout=KEEP_ALIVE_SECONDS,
    )
    await runner.setup()
    assert runner.server is not None
    tasks = [asyncio.create_task(accept_forever(listener, runner.server, application.resources))]
    sharing = TunnelSharing(runner, lambda trouble: announcer.tunnel_changed(application.config, trouble))
    application.sharing = sharing

    async def announce() -> None:
        if config.share:
            with suppress(GatitosError):  # it has been told
                await sharing.start()
        announcer.ready(application.config, sharing.secret)

    try:
        application.resources.in_background(collect_garbage())
        log.info("started", extra={"url": config.public_url or own_url(config)})
        announcer.listening(config)
        if config.share:
            tasks.append(asyncio.create_task(announce()))
        else:
            await announce()
        await stop.wait()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        await sharing.stop()
        listener.close()
        await runner.cleanup()
        log.info("stopped")
