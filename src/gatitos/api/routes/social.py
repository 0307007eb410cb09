"""What players do together, beside the game: talk, guess, change their names and call for another."""

from gatitos.api.calls import as_player, at_table
from gatitos.api.routing import Caller, Routes
from gatitos.protocol.requests import Guess, Profile, ReactionRequest, Saying
from gatitos.protocol.tables import TableView
from gatitos.tables.model import guessing, next_game, seating

routes = Routes()


@routes.on("POST", "/api/tables/{code}/reactions")
async def react(caller: Caller, code: str, body: ReactionRequest) -> None:
    """Shows a seat's reaction to everyone."""
    await at_table(caller, code, lambda call: call.react(body))


@routes.on("POST", "/api/tables/{code}/talk")
async def talk(caller: Caller, code: str, body: Saying) -> None:
    """Says something to everyone. It isn't stored."""
    await at_table(caller, code, lambda call: call.say(body))


@routes.on("POST", "/api/tables/{code}/guess")
async def guess(caller: Caller, code: str, body: Guess) -> TableView:
    """An exploded player names the seat that will go next, or win."""
    return await as_player(caller, code, lambda call, player: guessing.guess(call.table, player, body))


@routes.on("POST", "/api/tables/{code}/name")
async def rename(caller: Caller, code: str, body: Profile) -> TableView:
    """Changes the caller's name and avatar, between games."""
    return await as_player(caller, code, lambda call, player: seating.rename(call.table, player, body))


@routes.on("POST", "/api/tables/{code}/next")
async def call_for_next(caller: Caller, code: str) -> TableView:
    """After a game, calls for the next."""
    return await as_player(
        caller, code, lambda call, player: next_game.call(call.table, player, call.room.attendance, call.now)
    )


@routes.on("DELETE", "/api/tables/{code}/next")
async def call_off_next(caller: Caller, code: str) -> TableView:
    """Takes the call back. The host takes back everyone's."""
    return await as_player(
        caller, code, lambda call, player: next_game.call_off(call.table, player, call.room.attendance)
    )
