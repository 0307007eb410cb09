"""A tournament's routes. docs/tournaments.md describes each."""

import asyncio
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from aiohttp import web

from gatitos.engine.errors import GatitosError
from gatitos.engine.reading import read_number
from gatitos.locales.words import Words
from gatitos.server.api.exchange import read_body
from gatitos.server.bodies import reply
from gatitos.server.callers import caller_address, caller_key
from gatitos.server.carrier import HttpRequest
from gatitos.server.node import NODE
from gatitos.server.refusals import language_of
from gatitos.server.routes.invite import invitation
from gatitos.tables.model.keys import key_of, new_token
from gatitos.tournaments import entries, rounds
from gatitos.tournaments.director import decode
from gatitos.tournaments.results import WORKBOOK_TYPE, results_csv, results_workbook
from gatitos.tournaments.state import Tournament
from gatitos.tournaments.view import Overview

T = TypeVar("T")

SEEN_EVERY_SECONDS = 30

routes = web.RouteTableDef()


@lru_cache(maxsize=32)
def _overview(stored: str) -> Overview:
    return Overview(decode(stored))


async def _find(request: web.Request) -> Overview:
    """As with tables, an address that has guessed too much gets in only with a good token."""
    node, address, key = request.app[NODE], caller_address(request), caller_key(request)
    node.rates.lookups.spend(address)
    try:
        overview = _overview((await node.director.read(request.match_info["code"])).text)
    except GatitosError as error:
        if error.code == "unknown_tournament":
            node.rates.wrong_codes.spend(address)
        raise
    if key != overview.tournament.organiser and not overview.tournament.entrant_with(key):
        node.rates.wrong_codes.check(address)
    return overview


async def _change(request: web.Request, action: Callable[[Tournament, float], T]) -> tuple[T, Overview]:
    result, stored = await request.app[NODE].director.change((await _find(request)).tournament.code, action)
    return result, _overview(stored)


def _show(request: web.Request, overview: Overview, top: int | None = None) -> web.Response:
    node = request.app[NODE]
    now = node.services.clock.now()
    return reply(overview.shown_to(caller_key(request), now, node.director.back_since(now), top))


@routes.post("/api/tournaments")
async def create(request: web.Request) -> web.Response:
    node, address, token = request.app[NODE], caller_address(request), new_token()
    node.rates.new_tables.check(address)
    body = await read_body(HttpRequest(request))
    tournament = entries.new_tournament(body, key_of(token), node.services.clock.now())
    node.rates.new_tables.spend(address)
    await node.director.add(tournament)
    return reply({"code": tournament.code, "token": token}, 201)


@routes.get("/api/tournaments/{code}")
async def show(request: web.Request) -> web.Response:
    asked = request.query.get("top")
    is_number = asked is not None and asked.isdecimal() and len(asked) < 10
    top = (
        None
        if asked is None
        else read_number(int(asked) if is_number else asked, "top", entries.MAX_ENTRANTS)
    )
    overview = await _find(request)
    seen = overview.tournament
    is_stale = not 0 <= request.app[NODE].services.clock.now() - seen.organiser_seen <= SEEN_EVERY_SECONDS
    if seen.status == "gathering" and is_stale and caller_key(request) == seen.organiser:
        _, overview = await _change(
            request, lambda tournament, now: setattr(tournament, "organiser_seen", now)
        )
    return _show(request, overview, top)


@routes.get("/api/tournaments/{code}/invite")
async def invite(request: web.Request) -> web.Response:
    return invitation(request, (await _find(request)).tournament.code)


@routes.get("/api/tournaments/{code}/results.{kind:csv|xlsx}")
async def results(request: web.Request) -> web.Response:
    tournament = (await _find(request)).tournament
    words = Words(language_of(request.query.get("lang") or request.headers.get("Accept-Language", "")))
    kind = request.match_info["kind"]
    saved_as = {"Content-Disposition": f'attachment; filename="gatitos-{tournament.code}.{kind}"'}
    if kind == "xlsx":
        workbook = await asyncio.to_thread(results_workbook, tournament, words)
        return web.Response(body=workbook, content_type=WORKBOOK_TYPE, headers=saved_as)
    return web.Response(
        body=results_csv(tournament, words), content_type="text/csv", charset="utf-8", headers=saved_as
    )


@routes.post("/api/tournaments/{code}/entrants")
async def enter(request: web.Request) -> web.Response:
    body, token, key = await read_body(HttpRequest(request)), new_token(), caller_key(request)

    node, address = request.app[NODE], caller_address(request)
    is_charged = False

    def add(tournament: Tournament, now: float) -> dict[str, object]:
        nonlocal is_charged
        known = key if key in (tournament.organiser, *(one.key for one in tournament.entrants)) else None
        is_late = tournament.is_running and tournament.entrant_with(key) is None
        who = entries.enter(tournament, body, known or key_of(token))
        if is_late and not is_charged:  # a latecomer needs a table that the start didn't count
            node.hall.check_room_for(1)
            node.rates.new_tables.spend(address)
            is_charged = True
        return {"id": who} if known else {"id": who, "token": token}

    return reply((await _change(request, add))[0], 201)


@routes.delete("/api/tournaments/{code}/entrants/{id:[0-9]{1,9}}")
async def remove(request: web.Request) -> web.Response:
    who, key = int(request.match_info["id"]), caller_key(request)
    code = (await _find(request)).tournament.code
    return _show(request, _overview(await request.app[NODE].director.remove(code, who, key)))


@routes.post("/api/tournaments/{code}/return")
async def come_back(request: web.Request) -> web.Response:
    _, overview = await _change(
        request, lambda tournament, now: entries.come_back(tournament, caller_key(request))
    )
    return _show(request, overview)


@routes.post("/api/tournaments/{code}/start")
async def start(request: web.Request) -> web.Response:
    node, address, key = request.app[NODE], caller_address(request), caller_key(request)

    def begin(tournament: Tournament, now: float) -> int:
        """Gives the tables to charge for. Once it has begun, no limit holds a tournament up."""
        is_first = not tournament.rounds
        rounds.start(tournament, key, now, node.director.back_since(now), node.director.chance)
        if not is_first:
            return 0
        node.rates.new_tables.check(address)
        node.hall.check_room_for(len(tournament.rounds[0].sittings))
        return len(tournament.rounds[0].sittings)

    tables, overview = await _change(request, begin)
    node.rates.new_tables.charge(address, tables)
    return _show(request, overview)


@routes.post("/api/tournaments/{code}/hurry")
async def hurry(request: web.Request) -> web.Response:
    _, overview = await _change(
        request, lambda tournament, now: rounds.hurry(tournament, caller_key(request))
    )
    return _show(request, overview)
