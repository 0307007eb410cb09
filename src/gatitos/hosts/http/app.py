"""The server's routes put together, with the headers that every answer shares."""

import asyncio
import logging
from functools import partial

from aiohttp import WSCloseCode, web
from aiohttp.typedefs import Handler

from gatitos.api.application import Application
from gatitos.api.routes import dispatch
from gatitos.api.routing import Answer, Request, refusal
from gatitos.engine.errors import GatitosError
from gatitos.hosts.http import pages, socket, status
from gatitos.hosts.http.bodies import read_bytes
from gatitos.hosts.http.callers import HttpCaller
from gatitos.hosts.http.outbox import Outbox
from gatitos.hosts.http.state import APP, OUTBOX, SOCKETS

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none';"
    " form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
    "Server": "gatitos",
}

log = logging.getLogger(__name__)


def make_app(application: Application) -> web.Application:
    app = web.Application(middlewares=[_answer], handler_args={"auto_decompress": False})
    app[APP] = application
    app[OUTBOX] = Outbox(application.resources.in_background)
    app[SOCKETS], app[socket.PAGE_SOCKETS] = set(), set()
    app.add_routes([*socket.routes, web.route("*", "/api/{path:.*}", _api), *status.routes, *pages.routes])
    app.on_startup.append(lambda app: application.open())
    app.on_shutdown.append(_wind_down)
    app.on_cleanup.append(lambda app: application.close())
    return app


async def _api(request: web.Request) -> web.Response:
    method = "GET" if request.method == "HEAD" else request.method
    asked = Request(method, request.rel_url.raw_path, request.query, partial(read_bytes, request))
    return _response(await dispatch(HttpCaller(request), asked))


def _response(answer: Answer) -> web.Response:
    headers = {**answer.headers, "Content-Type": answer.content_type} if answer.body else answer.headers
    response = web.Response(body=answer.body or None, status=answer.status, headers=headers)
    if answer.bulky:
        response.enable_compression()
    return response


def _refused(request: web.Request, error: GatitosError) -> web.Response:
    """Someone who mistypes an address gets the home page, and not JSON."""
    if error.code == "no_such_route" and "text/html" in request.headers.get("Accept", ""):
        return pages.the_page(404)
    return _response(refusal(HttpCaller(request), error))


@web.middleware
async def _answer(request: web.Request, handler: Handler) -> web.StreamResponse:
    """What is refused outside the API is refused in the API's words too."""
    try:
        response = await handler(request)
    except GatitosError as error:
        response = _refused(request, error)
    except web.HTTPMethodNotAllowed as error:
        response = _response(refusal(HttpCaller(request), GatitosError("wrong_method")))
        response.headers["Allow"] = error.headers["Allow"]
    except web.HTTPNotFound:
        response = _refused(request, GatitosError("no_such_route"))
    except ConnectionError:
        response = _response(refusal(HttpCaller(request), GatitosError("too_slow")))
    except Exception:
        log.exception("request_failed")
        response = _response(refusal(HttpCaller(request), GatitosError("server_error")))
    if not response.prepared:
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
    return response


async def _wind_down(app: web.Application) -> None:
    """Nobody is left waiting for a worker, and sockets are asked to come back."""
    app[APP].stop_working()
    closing = (socket.close(code=WSCloseCode.SERVICE_RESTART, drain=False) for socket in app[SOCKETS])
    await asyncio.gather(*closing, return_exceptions=True)
