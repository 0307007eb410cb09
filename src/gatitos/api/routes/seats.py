"""Sitting down, getting up, and changing device."""

from gatitos.api.calls import Call, as_player, at_table, shown_after
from gatitos.api.routing import Caller, Routes
from gatitos.bots.rivals import RIVALS
from gatitos.engine.errors import GatitosError
from gatitos.protocol.decoding import read_choice
from gatitos.protocol.requests import Removal, SeatChanges, SeatRequest
from gatitos.protocol.tables import NewSeat, TableView, TransferPin
from gatitos.tables.keys import key_of, new_token
from gatitos.tables.model import helping, seating
from gatitos.tables.model.presence import SPECTATOR
from gatitos.tables.names import read_name
from gatitos.tables.state import Player

routes = Routes()


@routes.on("POST", "/api/tables/{code}/seats", 201)
async def sit_down(caller: Caller, code: str, body: SeatRequest) -> NewSeat:
    """Seats a person or a bot, queues a person for the next game, or moves a seat to this device."""

    def seat_someone(call: Call) -> NewSeat:
        table = call.table
        if body.rival is not None or body.bot is not None:
            call.host()
            bot = body.bot if body.rival is None else read_choice(body.rival, "rival", RIVALS)
            return {"seat": seating.add_bot(table, str(bot))}
        call.app.rates.wrong_codes.check(caller.address())  # whatever token came with it
        token = new_token()
        key = key_of(token)
        if body.pin is not None:
            seat = seating.claim_seat(table, body.pin, key, call.now)
        elif not table.mode.has_host:
            raise GatitosError("table_closed")
        else:
            owner, name = call.player() if body.shares else None, read_name(body.name)
            by_host = owner is not None and owner.id == call.room.attendance.host
            seat = seating.add_person(table, name, body.avatar, key, may_wait=body.wait, by_host=by_host)
            if owner is not None:
                helping.share_device(table, owner, table.player_with(key))
        call.room.presence.notice(table.player_with(key).id, call.now)
        return {"seat": seat, "token": token}

    return await at_table(caller, code, seat_someone)


@routes.on("PATCH", "/api/tables/{code}/seats/{seat}")
async def help_seat(caller: Caller, code: str, seat: int, body: SeatChanges) -> TableView:
    """The host gives a player a helping hand, which stays with them from game to game."""

    def change(call: Call, host: Player) -> None:
        player = seating.one_of(call.table.state.players, seat, body.name)
        helping.help_player(call.table, player, body)

    return await as_player(caller, code, change, host_only=True)


@routes.on("DELETE", "/api/tables/{code}/seats/{seat}")
async def get_up(caller: Caller, code: str, seat: int, body: Removal) -> TableView:
    """Ends a seat's token, for that seat or the host."""

    def remove(call: Call) -> int:
        player = call.player()
        if call.table.seat_of(player.id) != seat and player.id != call.room.attendance.host:
            raise GatitosError("host_only")
        seating.remove(call.table, seating.one_of(call.table.state.players, seat, body.name))
        return SPECTATOR if player.left else player.id

    return await shown_after(caller, code, remove)


@routes.on("DELETE", "/api/tables/{code}/queue")
async def leave_queue(caller: Caller, code: str) -> None:
    """Takes the caller out of the queue."""
    await at_table(caller, code, lambda call: seating.leave_queue(call.table, call.player()))


@routes.on("DELETE", "/api/tables/{code}/queue/{place}")
async def remove_from_queue(caller: Caller, code: str, place: int, body: Removal) -> TableView:
    """The host takes someone out of the queue, counting from 0."""

    def remove(call: Call) -> int:
        host = call.host()
        waiting = seating.one_of(call.table.state.queue, place, body.name)
        seating.leave_queue(call.table, waiting)
        return SPECTATOR if waiting is host else host.id

    return await shown_after(caller, code, remove)


@routes.on("POST", "/api/tables/{code}/transfer", 201)
async def transfer(caller: Caller, code: str) -> TransferPin:
    """A PIN with which another device can take the caller's seat, once."""
    pin = await at_table(caller, code, lambda call: seating.offer_seat(call.table, call.player(), call.now))
    return {"pin": pin, "seconds": seating.PIN_SECONDS}
