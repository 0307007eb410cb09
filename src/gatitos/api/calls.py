"""A caller at a table: who they are, and the checks that routes and the socket share."""

from collections.abc import Callable
from typing import TypeVar

from gatitos.api.application import Application
from gatitos.api.routing import Caller
from gatitos.engine.errors import GatitosError
from gatitos.protocol.requests import MoveRequest, ReactionRequest, Saying
from gatitos.protocol.tables import TableView
from gatitos.tables.live.room import Room
from gatitos.tables.model.playing import make_move, own_seat
from gatitos.tables.model.table import Table
from gatitos.tables.model.talk import talk_frame
from gatitos.tables.state import Player

T = TypeVar("T")


class Call:
    """Not a dataclass, which compiles to a slow constructor: one is made for every move."""

    def __init__(self, app: Application, room: Room, key: str | None, now: float) -> None:
        self.app = app
        self.room = room
        self.key = key
        self.now = now

    @property
    def table(self) -> Table:
        return self.room.table

    def viewer(self) -> int:
        return self.room.enter(self.key, self.now)

    def player(self) -> Player:
        player = self.table.player_with(self.key)
        self.viewer()
        self.app.rates.moves.spend(player.key)
        return player

    def host(self) -> Player:
        player = self.player()
        if player.id != self.room.attendance.host:
            raise GatitosError("host_only")
        return player

    def move(self, asked: MoveRequest) -> int:
        """Gives the player's id."""
        player = self.player()
        self.app.resources.work_queue.note_a_persons_move()
        make_move(self.table, player, asked.seq, asked.move, self.now)
        return player.id

    def react(self, asked: ReactionRequest) -> None:
        seat = own_seat(self.table, self.player())
        self.app.rates.reactions.spend(self.key)
        self.room.show_reaction(seat, asked.reaction)
        self.room.tell_peers("reaction", seat, asked.reaction)

    def say(self, saying: Saying) -> None:
        frame = talk_frame(self.table, self.player(), saying)
        self.app.rates.talk.spend(self.key)
        self.room.audience.tell_all(frame)
        self.room.tell_peers("talk", frame)


async def at_table(caller: Caller, code: str, action: Callable[[Call], T], trusting: bool = False) -> T:
    app, key = caller.app, caller.key()
    return await app.visit(
        code, key, caller.address(), lambda room, now: action(Call(app, room, key, now)), trusting
    )


async def shown_after(
    caller: Caller, code: str, action: Callable[[Call], int], trusting: bool = False
) -> TableView:
    """`action` gives the id of the one to whom the table is then shown."""
    room, viewer = await at_table(caller, code, lambda call: (call.room, action(call)), trusting)
    return room.show(viewer)


async def as_player(
    caller: Caller, code: str, action: Callable[[Call, Player], object], host_only: bool = False
) -> TableView:
    def act(call: Call) -> int:
        player = call.host() if host_only else call.player()
        action(call, player)
        return player.id

    return await shown_after(caller, code, act)
