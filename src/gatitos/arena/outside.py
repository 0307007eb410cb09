"""Bots that are someone else's code. Each runs in a process of its own, where all it has is its views."""

import json
import os
import sys
from contextlib import ExitStack
from hashlib import sha256
from typing import Any

import msgspec

from gatitos.arena.entrants import Command, PythonClass
from gatitos.arena.program import BotFault, Program
from gatitos.engine.errors import GatitosError, excerpt
from gatitos.engine.formats.shapes import View
from gatitos.engine.referee import Referee
from gatitos.locales.printable import printable

_SECONDS_TO_LOAD = 60
_LONGEST_QUOTE = 200


class _Views:
    """One seat's views through one game, for `msgspec`. Events only pile up, so each is encoded once."""

    def __init__(self) -> None:
        self._events: list[msgspec.Raw] = []

    def current(self, referee: Referee, seat: int) -> dict[str, object]:
        view = referee.view(seat, len(self._events))
        self._events += [msgspec.Raw(msgspec.json.encode(event)) for event in view["events"]]
        return {**view, "events": self._events}


class CommandBot:
    """`exec:COMMAND`: a view a line in, a move a line out."""

    def __init__(self, entrant: Command, seconds: float | None, cleanup: ExitStack) -> None:
        self._seconds = seconds
        try:
            self.program = cleanup.enter_context(Program(entrant.arguments))
        except OSError as error:
            raise GatitosError("bot_wont_start", bot=entrant.name, reason=error.strerror) from None

    def begin_game(self, seed: int) -> None:
        self._views = _Views()

    def answer(self, referee: Referee, seat: int) -> object:
        return self.answer_to(self._views.current(referee, seat))

    def answer_to(self, view: View | dict[str, object]) -> object:
        try:
            line = self.program.ask(msgspec.json.encode(view), self._seconds)
        except BotFault as fault:
            raise BotFault("program_late", **fault.details) if fault.code == "bot_late" else fault from None
        try:
            return json.loads(line)
        except (ValueError, RecursionError):
            raise BotFault("bot_not_json", answer=excerpt(line.decode(errors="replace").strip())) from None


class ClassBot:
    """`FILE.py:CLASS`, run by `gatitos.arena.host`."""

    def __init__(self, entrant: PythonClass, seconds: float | None, cleanup: ExitStack) -> None:
        self._seconds = seconds
        self._new_game: int | None = None
        host = [sys.executable, "-P", "-m", "gatitos.arena.host", str(entrant.file), entrant.class_name]
        host += ["among_others"] if entrant.is_from_folder else []
        # With a fixed hash seed, a bot that loops over a set of cards repeats too.
        self.program = cleanup.enter_context(Program(host, {"PYTHONHASHSEED": "0", **os.environ}))
        try:
            self._ask(None, seconds and max(seconds, _SECONDS_TO_LOAD))
        except BotFault as fault:
            raise BotWontLoad(entrant.name, fault) from None

    def begin_game(self, seed: int) -> None:
        self._views = _Views()
        # Hashed, or the bot could work back from its own seed to the deal's.
        self._new_game = int.from_bytes(sha256(str(seed).encode()).digest()[:4])

    def answer(self, referee: Referee, seat: int) -> object:
        return self.answer_to(self._views.current(referee, seat))

    def answer_to(self, view: View | dict[str, object]) -> object:
        request = {"new_game": self._new_game, "view": view}
        self._new_game = None
        return self._ask(request, self._seconds)

    def _ask(self, request: dict[str, Any] | None, seconds: float | None) -> object:
        reply = json.loads(self.program.ask(msgspec.json.encode(request), seconds))
        if "fault" in reply:
            raise BotFault(reply["fault"], text="\n".join(map(printable, reply["text"].splitlines())))
        return reply["move"]


def start_outside(
    entrant: PythonClass | Command, seconds: float | None, cleanup: ExitStack
) -> ClassBot | CommandBot:
    if isinstance(entrant, PythonClass):
        return ClassBot(entrant, seconds, cleanup)
    return CommandBot(entrant, seconds, cleanup)


def illegal(answer: object) -> BotFault:
    text = json.dumps(answer)
    return BotFault(
        "bot_illegal", answer=text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
    )


class BotWontLoad(Exception):
    def __init__(self, bot: str, fault: BotFault) -> None:
        super().__init__(bot, fault)
        self.bot = bot
        self.fault = fault
