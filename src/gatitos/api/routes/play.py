"""What a player does at their seat."""

from gatitos.api.calls import Call, as_player, at_table, shown_after
from gatitos.api.routing import Caller, Routes
from gatitos.bots.hint import hint
from gatitos.engine.errors import GatitosError, MalformedError
from gatitos.engine.formats.shapes import View
from gatitos.protocol.requests import AddedEntropy, Hold, MoveRequest
from gatitos.protocol.tables import TableView, TimelyHint
from gatitos.tables.model import playing
from gatitos.tables.model.autoplay import bot_seed
from gatitos.tables.state import Player

routes = Routes()


@routes.on("POST", "/api/tables/{code}/moves")
async def move(caller: Caller, code: str, body: MoveRequest) -> TableView:
    """Makes a move. If `seq` is old it is refused as `stale`, and nothing changes."""
    return await shown_after(caller, code, lambda call: call.move(body), trusting=True)


@routes.on("GET", "/api/tables/{code}/ws", status=101)
async def open_socket(caller: Caller, code: str) -> None:
    """The table's WebSocket. The client speaks first, with `Hello`."""
    raise MalformedError("not_a_websocket")  # a host takes a real one before it gets here


@routes.on("POST", "/api/tables/{code}/hurry")
async def hurry(caller: Caller, code: str) -> TableView:
    """After an `idle` clock, hands the awaited seat to a bot, closes the window or ends the pause."""
    return await as_player(
        caller, code, lambda call, player: playing.hurry(call.table, player, call.room.attendance, call.now)
    )


@routes.on("POST", "/api/tables/{code}/hold")
async def hold(caller: Caller, code: str, body: Hold) -> TableView:
    """The only person at a table makes bots and clocks start their wait that much later."""

    def put_off(call: Call, player: Player) -> None:
        # A tab that is out of sight must not stop the game in another.
        if not (body.hidden and call.room.presence.has_several_sockets(player.id, call.now)):
            playing.hold(call.table, player, body.seconds, call.now)

    return await as_player(caller, code, put_off)


@routes.on("POST", "/api/tables/{code}/return")
async def take_seat_back(caller: Caller, code: str) -> TableView:
    """Takes the seat back after a `hurry`."""
    return await as_player(caller, code, lambda call, player: playing.take_seat_back(call.table, player))


@routes.on("POST", "/api/tables/{code}/entropy")
async def add_entropy(caller: Caller, code: str, body: AddedEntropy) -> TableView:
    """Adds the caller's randomness to the next deal."""
    return await as_player(
        caller, code, lambda call, player: playing.add_entropy(call.table, player, body.entropy)
    )


@routes.on("GET", "/api/tables/{code}/hint")
async def give_hint(caller: Caller, code: str) -> TimelyHint:
    """A move and its reason, for a lone player among bots, or one whom the host has given hints."""

    def question(call: Call) -> tuple[int, View, int]:
        player, table = call.player(), call.table
        if not playing.may_have_hints(table, player.id):
            raise GatitosError("no_hints")
        seat = playing.own_seat(table, player)
        view = table.running_game().view(seat)
        if not view["legal"]:
            raise GatitosError("not_your_turn")
        call.app.rates.reactions.spend(call.key)
        return table.seq, view, bot_seed(table, seat)

    seq, view, seed = await at_table(caller, code, question)
    line = caller.address(), "hints"  # or it would wait behind the caller's own bots
    found = await caller.app.thinkers.run(line, hint, view, seed)
    return {"seq": seq, **found}
