"""What a player does at their seat."""

from gatitos.bots.hint import hint
from gatitos.engine.errors import GatitosError
from gatitos.engine.formats.shapes import View
from gatitos.engine.reading import read_number
from gatitos.server.api.calls import Call, answers_with_table, at_table
from gatitos.server.api.exchange import Answer, Request, Routes, reply
from gatitos.tables.model import playing
from gatitos.tables.model.autoplay import bot_seed
from gatitos.tables.model.reading import read_entropy

MAX_HOLD = 60

routes = Routes()


@routes.on("POST", "/api/tables/{code}/moves")
async def move(request: Request) -> Answer:
    room, mover = await at_table(request, lambda call: (call.room, call.move()), trusting=True)
    return reply(room.show(mover))


@routes.on("POST", "/api/tables/{code}/hurry")
@answers_with_table
def hurry(call: Call, request: Request) -> int:
    player = call.player()
    playing.hurry(call.table, player, call.room.attendance, call.now)
    return player.id


@routes.on("POST", "/api/tables/{code}/hold")
@answers_with_table
def hold(call: Call, request: Request) -> int:
    player = call.player()
    seconds = read_number(call.body.get("seconds"), "seconds", MAX_HOLD)
    # A tab that is out of sight must not stop the game in another.
    if not (call.body.get("hidden") is True and call.room.presence.has_several_sockets(player.id, call.now)):
        playing.hold(call.table, player, seconds, call.now)
    return player.id


@routes.on("POST", "/api/tables/{code}/return")
@answers_with_table
def take_seat_back(call: Call, request: Request) -> int:
    player = call.player()
    playing.take_seat_back(call.table, player)
    return player.id


@routes.on("POST", "/api/tables/{code}/entropy")
@answers_with_table
def add_entropy(call: Call, request: Request) -> int:
    player = call.player()
    player.entropy = read_entropy(call.body.get("entropy"))
    call.table.edit()
    return player.id


@routes.on("GET", "/api/tables/{code}/hint")
async def give_hint(request: Request) -> Answer:
    def question(call: Call) -> tuple[int, View, int]:
        player, table = call.player(), call.table
        if not playing.may_have_hints(table, player.id):
            raise GatitosError("no_hints")
        seat = playing.own_seat(table, player)
        view = table.running_game().view(seat)
        if not view["legal"]:
            raise GatitosError("not_your_turn")
        call.node.rates.reactions.spend(call.key)
        return table.seq, view, bot_seed(table, seat)

    seq, view, seed = await at_table(request, question)
    line = request.address(), "hints"  # or it would wait behind the caller's own bots
    return reply({"seq": seq, **await request.node.thinkers.run(line, hint, view, seed)})
