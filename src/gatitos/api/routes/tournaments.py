"""A tournament's routes."""

import asyncio
from collections.abc import Callable
from functools import lru_cache, partial
from typing import TypeVar

from gatitos.api.refusals import language_of
from gatitos.api.routes.tables import invitation
from gatitos.api.routing import Caller, Download, Routes
from gatitos.engine.errors import GatitosError
from gatitos.locales.words import Words
from gatitos.protocol.requests import LinkQuery, NewTournament, Profile, ResultsQuery, TournamentQuery
from gatitos.protocol.tables import Invitation
from gatitos.protocol.tournaments import Entered, Organising, TournamentView
from gatitos.tables.keys import key_of, new_token
from gatitos.tournaments import entries, rounds
from gatitos.tournaments.director import decode
from gatitos.tournaments.results import WORKBOOK_TYPE, results_csv, results_workbook
from gatitos.tournaments.state import Tournament
from gatitos.tournaments.view import Overview

T = TypeVar("T")

SEEN_EVERY_SECONDS = 30

routes = Routes()
on = partial(routes.on, needs="hold_tournaments")


@lru_cache(maxsize=32)
def _overview(stored: str) -> Overview:
    return Overview(decode(stored))


async def _find(caller: Caller, code: str) -> Overview:
    """As with tables, an address that has guessed too much gets in only with a good token."""
    app, address, key = caller.app, caller.address(), caller.key()
    app.rates.lookups.spend(address)
    try:
        overview = _overview((await app.director.read(code)).text)
    except GatitosError as error:
        if error.code == "unknown_tournament":
            app.rates.wrong_codes.spend(address)
        raise
    if key != overview.tournament.organiser and not overview.tournament.entrant_with(key):
        app.rates.wrong_codes.check(address)
    return overview


async def _change(caller: Caller, code: str, action: Callable[[Tournament, float], T]) -> tuple[T, Overview]:
    result, stored = await caller.app.director.change((await _find(caller, code)).tournament.code, action)
    return result, _overview(stored)


def _show(caller: Caller, overview: Overview, top: int | None = None) -> TournamentView:
    now = caller.app.resources.clock.now()
    return overview.shown_to(caller.key(), now, caller.app.director.back_since(now), top)


@on("POST", "/api/tournaments", 201)
async def create_tournament(caller: Caller, body: NewTournament) -> Organising:
    """Makes a tournament, which the caller organises."""
    app, token = caller.app, new_token()
    app.rates.new_tables.check(caller.address())
    tournament = entries.new_tournament(body, key_of(token), app.resources.clock.now())
    app.rates.new_tables.spend(caller.address())
    await app.director.add(tournament)
    return {"code": tournament.code, "token": token}


@on("GET", "/api/tournaments/{code}")
async def show_tournament(caller: Caller, code: str, query: TournamentQuery) -> TournamentView:
    """The tournament. `top` cuts both lists to that many, with the caller's own line and table."""
    overview = await _find(caller, code)
    seen = overview.tournament
    is_stale = not 0 <= caller.app.resources.clock.now() - seen.organiser_seen <= SEEN_EVERY_SECONDS
    if seen.status == "gathering" and is_stale and caller.key() == seen.organiser:
        _, overview = await _change(
            caller, code, lambda tournament, now: setattr(tournament, "organiser_seen", now)
        )
    return _show(caller, overview, query.top)


@on("GET", "/api/tournaments/{code}/invite")
async def invite_to_tournament(caller: Caller, code: str, query: LinkQuery) -> Invitation:
    """A link that other devices can open, and its QR code."""
    return invitation(caller, (await _find(caller, code)).tournament.code, query)


@on("GET", "/api/tournaments/{code}/results.xlsx")
async def download_workbook(caller: Caller, code: str, query: ResultsQuery) -> Download:
    """The standings as a workbook."""
    tournament = (await _find(caller, code)).tournament
    workbook = await asyncio.to_thread(results_workbook, tournament, _words(caller, query))
    return Download(workbook, WORKBOOK_TYPE, f"gatitos-{tournament.code}.xlsx")


@on("GET", "/api/tournaments/{code}/results.csv")
async def download_csv(caller: Caller, code: str, query: ResultsQuery) -> Download:
    """The standings as CSV."""
    tournament = (await _find(caller, code)).tournament
    sheet = results_csv(tournament, _words(caller, query))
    return Download(sheet, "text/csv; charset=utf-8", f"gatitos-{tournament.code}.csv")


def _words(caller: Caller, query: ResultsQuery) -> Words:
    return Words(language_of(query.lang) if query.lang else caller.language())


@on("POST", "/api/tournaments/{code}/entrants", 201)
async def enter_tournament(caller: Caller, code: str, body: Profile) -> Entered:
    """Enters the caller. The organiser keeps their token."""
    app, token, key = caller.app, new_token(), caller.key()
    is_charged = False

    def add(tournament: Tournament, now: float) -> Entered:
        nonlocal is_charged
        known = key if key in (tournament.organiser, *(one.key for one in tournament.entrants)) else None
        is_late = tournament.is_running and tournament.entrant_with(key) is None
        who = entries.enter(tournament, body, known or key_of(token))
        if is_late and not is_charged:  # a latecomer needs a table that the start didn't count
            app.hall.check_room_for(1)
            app.rates.new_tables.spend(caller.address())
            is_charged = True
        return {"id": who} if known else {"id": who, "token": token}

    return (await _change(caller, code, add))[0]


@on("DELETE", "/api/tournaments/{code}/entrants/{entrant}")
async def remove_entrant(caller: Caller, code: str, entrant: int) -> TournamentView:
    """Takes an entrant out for good, at their own wish or the organiser's."""
    tidy_code = (await _find(caller, code)).tournament.code
    return _show(caller, _overview(await caller.app.director.remove(tidy_code, entrant, caller.key())))


@on("POST", "/api/tournaments/{code}/return")
async def come_back(caller: Caller, code: str) -> TournamentView:
    """Ends an entrant's sitting out."""
    _, overview = await _change(
        caller, code, lambda tournament, now: entries.come_back(tournament, caller.key())
    )
    return _show(caller, overview)


@on("POST", "/api/tournaments/{code}/start")
async def start_tournament(caller: Caller, code: str) -> TournamentView:
    """Starts it, or cuts a break short."""
    app, address = caller.app, caller.address()

    def begin(tournament: Tournament, now: float) -> int:
        """Gives the tables to charge for. Once it has begun, no limit holds a tournament up."""
        is_first = not tournament.rounds
        rounds.start(tournament, caller.key(), now, app.director.back_since(now), app.director.chance)
        if not is_first:
            return 0
        app.rates.new_tables.check(address)
        app.hall.check_room_for(len(tournament.rounds[0].sittings))
        return len(tournament.rounds[0].sittings)

    tables, overview = await _change(caller, code, begin)
    app.rates.new_tables.charge(address, tables)
    return _show(caller, overview)


@on("POST", "/api/tournaments/{code}/hurry")
async def hurry_round(caller: Caller, code: str) -> TournamentView:
    """The organiser takes the round's next step of haste."""
    _, overview = await _change(caller, code, lambda tournament, now: rounds.hurry(tournament, caller.key()))
    return _show(caller, overview)
