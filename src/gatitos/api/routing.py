"""Routes: how one is declared, and how a request reaches it on any host.

A handler's annotations are its contract. `body` and `query` are read as their types, any other parameter
is a part of the path, and the return type is the answer's.
"""

import logging
import re
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar, get_type_hints
from urllib.parse import unquote

import msgspec

from gatitos.api.application import Application
from gatitos.api.refusals import refuse, status_of
from gatitos.engine.errors import GatitosError
from gatitos.protocol.decoding import read_body, read_query
from gatitos.protocol.errors import RefusalAnswer
from gatitos.protocol.fields import Ability

T = TypeVar("T")
H = TypeVar("H", bound=Callable[..., Awaitable[Any]])

JSON = "application/json"
MAX_BODY = 16 * 1024
MAX_UPLOAD = 256 * 1024

log = logging.getLogger(__name__)


class Caller(Protocol):
    """Whom a request comes from, as their host knows them."""

    app: Application

    def key(self) -> str | None:
        """The hash of their token."""

    def address(self) -> str:
        """Whom limits and work are charged to."""

    def language(self) -> str: ...

    def link(self, page: str, address: str | None = None) -> str:
        """One that they can pass on. `address` is one of `addresses`."""

    def addresses(self) -> list[str]: ...

    def sits_at_server(self) -> bool: ...


class Request(NamedTuple):
    method: str
    path: str  # still percent-encoded
    query: Mapping[str, str]
    read: Callable[[int], Awaitable[bytes]]  # the body, refused if it has more bytes than that


class Answer(NamedTuple):
    body: bytes
    status: int = 200
    content_type: str = JSON
    headers: Mapping[str, str] = {}
    bulky: bool = False  # worth compressing


@dataclass
class Encoded(Generic[T]):
    """A value that is already JSON: an upload that is slow to read, or an answer that is only passed on."""

    data: bytes
    bulky: bool = False


@dataclass
class Accepted(Generic[T]):
    """Answered with 202: ask again."""

    value: T


@dataclass
class Download:
    data: bytes
    content_type: str
    name: str


class Route:
    def __init__(
        self,
        method: str,
        path: str,
        handler: Callable[..., Awaitable[Any]],
        status: int,
        needs: Ability | None,
    ) -> None:
        self.method = method
        self.path = path
        self.handler = handler
        self.status = status
        self.needs = needs
        self.parameters = get_type_hints(handler, include_extras=True)
        self.answer = self.parameters.pop("return")
        self.body = self.parameters.pop("body", None)
        self.query = self.parameters.pop("query", None)
        del self.parameters["caller"]
        parts = {
            name: f"(?P<{name}>{'[0-9]{1,9}' if kind is int else '[^/]+'})"
            for name, kind in self.parameters.items()
        }
        self.pattern = re.compile(path.replace(".", r"\.").format(**parts))

    async def run(self, caller: Caller, request: Request, parts: dict[str, str]) -> Answer:
        arguments = {name: self.parameters[name](unquote(part)) for name, part in parts.items()}
        if self.query is not None:
            arguments["query"] = read_query(request.query, self.query)
        if isinstance(self.body, type):
            arguments["body"] = read_body(await request.read(MAX_BODY), self.body)
        elif self.body is not None:
            arguments["body"] = Encoded(await request.read(MAX_UPLOAD))
        match await self.handler(caller, **arguments):
            case None:
                return Answer(b"", 204)
            case Encoded(data, bulky):
                return Answer(data, self.status, bulky=bulky)
            case Accepted(value):
                return Answer(msgspec.json.encode(value), 202)
            case Download(data, content_type, name):
                return Answer(
                    data, 200, content_type, {"Content-Disposition": f'attachment; filename="{name}"'}
                )
            case value:
                return Answer(msgspec.json.encode(value), self.status)


class Routes(list[Route]):
    def on(self, method: str, path: str, status: int = 200, needs: Ability | None = None) -> Callable[[H], H]:
        def add(handler: H) -> H:
            self.append(Route(method, path, handler, status, needs))
            return handler

        return add

    async def dispatch(self, caller: Caller, request: Request) -> Answer:
        """Never raises: a refusal is an answer too."""
        allowed = []
        for route in self:
            found = route.pattern.fullmatch(request.path)
            if found and (route.needs is None or route.needs in caller.app.abilities):
                if route.method == request.method:
                    return await _run(route, caller, request, found.groupdict())
                allowed.append(route.method)
        if allowed:
            return refusal(caller, GatitosError("wrong_method"))._replace(
                headers={"Allow": ",".join(allowed)}
            )
        return refusal(caller, GatitosError("no_such_route"))


async def _run(route: Route, caller: Caller, request: Request, parts: dict[str, str]) -> Answer:
    try:
        return await route.run(caller, request, parts)
    except GatitosError as error:
        return refusal(caller, error)
    except Exception:
        log.exception("request_failed", extra={"route": route.path})
        return refusal(caller, GatitosError("server_error"))


def refusal(caller: Caller, error: GatitosError) -> Answer:
    status, headers = status_of(error), {}
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    elif status in (429, 503):
        headers["Retry-After"] = str(error.details.get("count", 1))
    answer: RefusalAnswer = {"error": refuse(error, caller.language(), caller.app.resources.counts)}
    return Answer(msgspec.json.encode(answer), status, headers=headers)
