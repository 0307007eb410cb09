"""Opening a table's WebSocket."""

import asyncio
import sys
from urllib.parse import urlsplit

from aiohttp import WSCloseCode, web

from gatitos.engine.errors import GatitosError, MalformedError
from gatitos.hosts.http.connection import Connection
from gatitos.hosts.http.state import APP, SOCKETS

MAX_FRAME = 4096
HEARTBEAT_SECONDS = 15

PAGE_SOCKETS = web.AppKey("page_sockets", set[web.WebSocketResponse])  # those that browsers opened

routes = web.RouteTableDef()


def _check_origin(request: web.Request) -> None:
    """A program sends no Origin; a browser always does, and another site's page is refused."""
    origin = request.headers.get("Origin")
    if origin is not None:
        public = urlsplit(request.app[APP].config.public_url or "").netloc
        host = origin.lower().partition("://")[2]
        if not host or host not in (request.host.lower(), public.lower()):
            raise GatitosError("bad_origin")


@routes.get("/api/tables/{code}/ws", allow_head=False)
async def open_socket(request: web.Request) -> web.WebSocketResponse:
    _check_origin(request)
    socket = web.WebSocketResponse(
        timeout=1,
        heartbeat=HEARTBEAT_SECONDS,
        compress=False,
        max_msg_size=MAX_FRAME,
        writer_limit=sys.maxsize,
    )
    transport = request.transport
    if transport is None or not socket.can_prepare(request):
        raise MalformedError("not_a_websocket")
    await socket.prepare(request)
    sockets = request.app[SOCKETS]
    sockets.add(socket)
    if "Origin" in request.headers:
        request.app[PAGE_SOCKETS].add(socket)
    try:
        await Connection(request, socket, transport).serve()
    finally:
        sockets.discard(socket)
        request.app[PAGE_SOCKETS].discard(socket)
    return socket


async def reconnect_pages(app: web.Application) -> None:
    """A page comes back by itself, and then asks for its table's link again."""
    closing = (socket.close(code=WSCloseCode.SERVICE_RESTART, drain=False) for socket in app[PAGE_SOCKETS])
    await asyncio.gather(*closing, return_exceptions=True)
