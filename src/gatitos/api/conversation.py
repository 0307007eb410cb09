"""What is said on one socket: a seat's frames in, its own views out."""

import asyncio
import logging
from abc import ABC, abstractmethod
from itertools import count

from gatitos.api.application import Application
from gatitos.api.calls import Call
from gatitos.api.refusals import refuse
from gatitos.engine.errors import GatitosError, MalformedError
from gatitos.protocol.decoding import read_frame
from gatitos.protocol.frames import ClientFrame, Hello, MoveFrame, Ping, ReactFrame, ServerFrame
from gatitos.tables.keys import key_of
from gatitos.tables.live.audience import FINAL_REFUSALS
from gatitos.tables.live.room import Room
from gatitos.tables.model.presence import SPECTATOR

HELLO_COST = 10  # in moves: it is answered with the whole table
FLOOD_PAUSE_SECONDS = 0.001
DO_NOT_RECONNECT = 4000
COME_BACK = 1012

log = logging.getLogger(__name__)
_numbers = count()


class Conversation(ABC):
    """A table's `Subscriber`."""

    def __init__(self, app: Application, code: str, address: str, language: str) -> None:
        self.key: str | None = None
        self.player_id = SPECTATOR
        self.seat: int | None = None
        self.events_told = 0
        self._app = app
        self._code = code
        self._address = address
        self._language = language
        self._number = next(_numbers)
        self._room: Room | None = None
        self._dismissed = False
        self._public = False

    @abstractmethod
    def send(self, frame: ServerFrame) -> None: ...

    @abstractmethod
    def _hang_up(self, code: int) -> None: ...

    def dismiss(self, reason: GatitosError) -> None:
        if not self._dismissed:
            self._tell_refusal(reason)
            self._dismissed = True
            self._hang_up(DO_NOT_RECONNECT if reason.code in FINAL_REFUSALS else COME_BACK)

    def _leave(self) -> None:
        if self._room is not None:
            self._room.unsubscribe(self)

    def _tell_refusal(self, reason: GatitosError) -> None:
        self.send({"type": "error", "error": refuse(reason, self._language, self._app.resources.counts)})

    async def _receive(self, data: str | bytes) -> None:
        frame = None
        try:
            self._app.rates.moves.spend(self._number)
            frame = read_frame(data)
            await self._handle(frame)
        except GatitosError as error:
            if error.code in FINAL_REFUSALS or (isinstance(frame, Hello) and self._room is None):
                self.dismiss(error)
            else:
                self._tell_refusal(error)
                # Refusing never waits, so a flood of frames would starve the other tables.
                await asyncio.sleep(FLOOD_PAUSE_SECONDS if error.code == "too_fast" else 0)
        except Exception:
            log.exception("frame_failed")
            self._tell_refusal(GatitosError("server_error"))

    async def _handle(self, frame: ClientFrame) -> None:
        room = self._room
        if isinstance(frame, Hello):
            self._app.rates.moves.spend(self._number, HELLO_COST)
            if room is None:  # a socket stays with the seat that it first named
                self.key = None if frame.token is None else key_of(frame.token)
                self._public = frame.public
            await self._app.visit(self._code, self.key, self._address, self._subscribe)
        elif isinstance(frame, Ping):
            self.send({"type": "pong"})
        elif room is None:
            raise MalformedError("hello_first")
        elif isinstance(frame, MoveFrame):
            if await room.run(lambda table, now: self._move(room, frame, now), trusting=True):
                room.audience.tell_view([self], room.table, room.attendance, self._app.resources.clock.now())
        elif isinstance(frame, ReactFrame):
            await room.run(lambda table, now: Call(self._app, room, self.key, now).react(frame))
        else:
            await room.run(lambda table, now: Call(self._app, room, self.key, now).say(frame))

    def _move(self, room: Room, frame: MoveFrame, now: float) -> bool:
        """Whether it was a repeated pass, which changes nothing and so is told to nobody."""
        Call(self._app, room, self.key, now).move(frame)
        return not room.table.changed

    def _subscribe(self, room: Room, now: float) -> None:
        viewer, limits = room.enter(self.key, now), self._app.config.limits
        if self._public:
            viewer = SPECTATOR
        if self._room is None:
            sockets = room.presence.sockets_of(viewer)
            if viewer == SPECTATOR and sockets >= limits.spectators_per_table:
                raise GatitosError("too_many_spectators", limit=limits.spectators_per_table)
            if viewer != SPECTATOR and sockets >= limits.sockets_per_seat:
                raise GatitosError("too_many_sockets", limit=limits.sockets_per_seat)
        self._room = room
        room.subscribe(self, viewer, now)
