"""What a request carries: its body, its token, and where it comes from."""

import asyncio
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address
from typing import Any

import msgspec
from aiohttp import web
from aiohttp.http import HttpProcessingError

from gatitos.engine.errors import GatitosError, MalformedError
from gatitos.engine.json_text import parse_json
from gatitos.engine.reading import read_object
from gatitos.server.node import NODE
from gatitos.tables.keys import key_of

MAX_BODY = 16 * 1024
MAX_UPLOAD = 256 * 1024
BODY_SECONDS = 10
FEW_BRACKETS = 8


def read_json(data: bytes | str) -> dict[str, Any]:
    text = data if isinstance(data, str) else _decode(data)
    if text.count("{") + text.count("[") <= FEW_BRACKETS:  # can't be nested deep, so the quick reader will do
        try:
            return read_object(msgspec.json.decode(text), "body")
        except msgspec.DecodeError:
            pass  # the careful reader says what is wrong
    return read_object(parse_json(text), "body")


def _decode(data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise MalformedError("not_utf8") from None


async def read_bytes(request: web.Request, limit: int) -> bytes:
    too_large = GatitosError("body_too_large", limit=limit // 1024)
    if (request.content_length or 0) > limit:
        raise too_large
    data = b""
    try:
        async with asyncio.timeout(BODY_SECONDS):
            while chunk := await request.content.readany():
                data += chunk
                if len(data) > limit:
                    raise too_large
    except (OSError, HttpProcessingError, web.RequestPayloadError):  # a time-out is an OSError too
        raise GatitosError("too_slow") from None
    return data


async def read_body(request: web.Request, limit: int = MAX_BODY) -> dict[str, Any]:
    data = await read_bytes(request, limit)
    return read_json(data) if data.strip() else {}


def caller_key(request: web.Request) -> str | None:
    header = request.headers.get("Authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer":
        raise GatitosError("bad_token")
    return key_of(token.strip())


def _parse_address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def _is_trusted(request: web.Request, address: IPv4Address | IPv6Address | None) -> bool:
    return address is not None and any(address in proxy for proxy in request.app[NODE].config.trusted_proxies)


def caller_address(request: web.Request) -> str:
    """The nearest address that is not a trusted proxy's. An IPv6 home has a whole /64 to itself."""
    address = _parse_address(request.remote or "")
    hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
    while hops and _is_trusted(request, address):
        earlier = _parse_address(hops.pop())
        if earlier is None:
            break
        address = earlier
    return str(IPv6Network((int(address), 64), strict=False) if isinstance(address, IPv6Address) else address)


def caller_scheme(request: web.Request) -> str:
    trusted = _is_trusted(request, _parse_address(request.remote or ""))
    return "https" if trusted and request.headers.get("X-Forwarded-Proto") == "https" else "http"


def reply(value: object, status: int = 200) -> web.Response:
    return web.Response(body=msgspec.json.encode(value), status=status, content_type="application/json")
