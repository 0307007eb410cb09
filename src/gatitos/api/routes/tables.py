"""Making, seeing and running a table."""

from gatitos.api.calls import Call, as_player, at_table, shown_after
from gatitos.api.qr import qr_drawing
from gatitos.api.routing import Caller, Routes
from gatitos.engine.errors import GatitosError
from gatitos.protocol.requests import LinkQuery, NewTable, TableChanges
from gatitos.protocol.tables import Invitation, Seating, TableView
from gatitos.tables.keys import key_of, new_token
from gatitos.tables.model import hosting
from gatitos.tables.model.table import Table
from gatitos.tables.state import Player

routes = Routes()


async def open_table(caller: Caller, table: Table, token: str) -> Seating:
    await caller.app.hall.add(table, caller.address())
    return {"code": table.code, "seat": table.seat_of(table.state.host), "token": token}


def invitation(caller: Caller, code: str, query: LinkQuery) -> Invitation:
    link = caller.link(f"/t/{code}", query.address)
    return {"link": link, "qr": qr_drawing(link), "addresses": caller.addresses()}


def _check_listing(caller: Caller, changes: TableChanges) -> None:
    if changes.listed is True and not caller.app.config.listing:
        raise GatitosError("listing_off")


@routes.on("POST", "/api/tables", 201)
async def create_table(caller: Caller, body: NewTable) -> Seating:
    """Makes a table, which the caller hosts."""
    app, token = caller.app, new_token()
    app.rates.new_tables.check(caller.address())
    _check_listing(caller, body)
    table = hosting.new_table(body, key_of(token), app.resources.clock.now())
    app.rates.new_tables.spend(caller.address())
    return await open_table(caller, table, token)


@routes.on("GET", "/api/tables/{code}")
async def show_table(caller: Caller, code: str) -> TableView:
    """The table as the caller may see it."""
    return await shown_after(caller, code, Call.viewer)


@routes.on("PATCH", "/api/tables/{code}")
async def change_settings(caller: Caller, code: str, body: TableChanges) -> TableView:
    """The host changes settings. The rules can change only in the lobby."""

    def change(call: Call, host: Player) -> None:
        _check_listing(caller, body)
        hosting.change_table(call.table, body, call.now)

    return await as_player(caller, code, change, host_only=True)


@routes.on("POST", "/api/tables/{code}/start")
async def start_game(caller: Caller, code: str) -> TableView:
    """The host starts a game, or a rematch."""
    return await as_player(
        caller, code, lambda call, _: hosting.start_game(call.table, call.now), host_only=True
    )


@routes.on("POST", "/api/tables/{code}/lobby")
async def back_to_lobby(caller: Caller, code: str) -> TableView:
    """After a game, the host goes back to the lobby."""
    return await as_player(
        caller, code, lambda call, _: hosting.back_to_lobby(call.table, call.now), host_only=True
    )


@routes.on("GET", "/api/tables/{code}/invite", needs="invite")
async def invite_to_table(caller: Caller, code: str, query: LinkQuery) -> Invitation:
    """A link that other devices can open, and its QR code."""
    _, tidy_code = await at_table(caller, code, lambda call: (call.viewer(), call.table.code))
    return invitation(caller, tidy_code, query)
