"""Reading an HTTP body, within its limits of size and time."""

import asyncio

from aiohttp import web
from aiohttp.http import HttpProcessingError

from gatitos.engine.errors import GatitosError

BODY_SECONDS = 10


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
