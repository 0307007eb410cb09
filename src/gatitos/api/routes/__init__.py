"""Every route, by subject. A new one is a function in its subject's file."""

from functools import cache
from typing import Any

import msgspec

from gatitos.api.openapi import describe
from gatitos.api.routes import decks, finding, games, play, seats, social, solo, tables, tournaments, tunnel
from gatitos.api.routing import Caller, Encoded, Routes

ROUTES = Routes(
    route
    for subject in (play, tables, decks, seats, social, games, solo, finding, tournaments, tunnel)
    for route in subject.routes
)
dispatch = ROUTES.dispatch


@ROUTES.on("GET", "/api/openapi.json")
async def show_openapi(caller: Caller) -> Encoded[dict[str, Any]]:
    """This document."""
    return Encoded(_document(), bulky=True)


@cache
def _document() -> bytes:
    return msgspec.json.encode(describe(ROUTES))
