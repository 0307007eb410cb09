"""`--share`: a listener for the tunnel alone, and the tunnel's address in links for as long as it works."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace

from aiohttp import web

from gatitos.api.application import Application
from gatitos.engine.errors import GatitosError
from gatitos.hosts.http.accepting import accept_forever
from gatitos.hosts.http.addresses import LOOPBACK, url_for
from gatitos.hosts.http.socket import reconnect_pages
from gatitos.hosts.http.state import APP
from gatitos.hosts.http.tunnel import quick_tunnel

log = logging.getLogger(__name__)


async def share(
    runner: web.AppRunner, settled: asyncio.Event, on_trouble: Callable[[GatitosError], None]
) -> None:
    """Runs until the tunnel ends. `settled` is set once there is an address, or will be none."""
    application = runner.app[APP]
    assert runner.server is not None
    try:
        async with _own_listener(application, runner.server) as origin, quick_tunnel(origin) as tunnel:
            await _put_in_links(runner.app, await tunnel.address())
            log.info("tunnel_opened", extra={"url": application.config.public_url})
            settled.set()
            trouble = await tunnel.ending()
    except GatitosError as error:
        trouble = error
    except OSError as error:
        trouble = GatitosError("tunnel_failed", reason=str(error))
    finally:
        settled.set()
    await _put_in_links(runner.app, None)
    log.info("tunnel_lost", extra={"cause": trouble.code})
    on_trouble(trouble)


@asynccontextmanager
async def _own_listener(application: Application, server: web.Server) -> AsyncIterator[str]:
    """The port that a request came to tells the tunnel's visitors from this machine's own."""
    with socket.create_server((LOOPBACK, 0)) as listener:
        port = listener.getsockname()[1]
        application.config = replace(application.config, tunnel_port=port)
        accepting = asyncio.create_task(accept_forever(listener, server, application.resources))
        try:
            yield url_for(LOOPBACK, port)
        finally:
            accepting.cancel()
            await asyncio.wait([accepting])


async def _put_in_links(app: web.Application, url: str | None) -> None:
    application = app[APP]
    if url != application.config.public_url:
        application.config = replace(application.config, public_url=url)
        await reconnect_pages(app)
