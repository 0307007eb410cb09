"""Sharing: a listener for the tunnel alone, and the tunnel's address in links for as long as it works."""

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
from gatitos.tables.keys import key_of, new_token

log = logging.getLogger(__name__)


class TunnelSharing:
    """`secret` is for the browser that the server opens. It is new at each start."""

    def __init__(self, runner: web.AppRunner, on_change: Callable[[GatitosError | None], None]) -> None:
        self.secret = new_token()
        self._runner = runner
        self._on_change = on_change
        self._has_the_flag = runner.app[APP].config.share
        self._task: asyncio.Task[None] | None = None
        self._settled = asyncio.Event()  # there is an address, or will be none
        self._trouble: GatitosError | None = None

    def is_owner(self, key: str | None) -> bool:
        return key == key_of(self.secret)

    async def start(self) -> None:
        if self._task is None or self._task.done():
            settled = self._settled = asyncio.Event()
            self._trouble = None
            self._task = asyncio.create_task(self._run())
            self._task.add_done_callback(lambda _: settled.set())
        await self._settled.wait()
        if self._trouble is not None:
            raise self._trouble

    async def stop(self) -> None:
        if self._task is not None and self._task.cancel():
            await asyncio.wait([self._task])
            await self._put_in_links(None)
            log.info("tunnel_closed")

    async def _run(self) -> None:
        app, server = self._runner.app, self._runner.server
        assert server is not None
        try:
            async with _own_listener(app[APP], server) as origin, quick_tunnel(origin) as tunnel:
                await self._put_in_links(await tunnel.address())
                log.info("tunnel_opened", extra={"url": app[APP].config.public_url})
                self._on_change(None)
                self._settled.set()
                self._trouble = await tunnel.ending()
        except GatitosError as error:
            self._trouble = error
        except OSError as error:
            self._trouble = GatitosError("tunnel_failed", reason=str(error))
        await self._put_in_links(None)
        log.info("tunnel_lost", extra={"cause": self._trouble.code})
        self._on_change(self._trouble)

    async def _put_in_links(self, url: str | None) -> None:
        application = self._runner.app[APP]
        if url != application.config.public_url:
            share = self._has_the_flag or url is not None
            application.config = replace(application.config, public_url=url, share=share)
            await reconnect_pages(self._runner.app)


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
