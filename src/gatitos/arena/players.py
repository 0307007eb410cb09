"""What the dealer asks of any bot, and the built-in ones' answer."""

from contextlib import ExitStack
from typing import Protocol

from gatitos.arena.entrants import BuiltIn, Entrant, PythonClass
from gatitos.arena.outside import BotWontLoad, ClassBot, start_outside
from gatitos.arena.program import BotFault
from gatitos.bots import make_bot
from gatitos.bots.levels import POLICIES
from gatitos.engine.formats.notation import write_move
from gatitos.engine.referee import Referee
from gatitos.engine.state.chance import FastChance


class Player(Protocol):
    def begin_game(self, seed: int) -> None: ...

    def answer(self, referee: Referee, seat: int) -> object:
        """A move, yet to be checked."""


class _CoreBot:
    """Chooses as it would through a view, without the cost of one."""

    def __init__(self, level: str) -> None:
        self._policy = POLICIES[level](FastChance(0))

    def begin_game(self, seed: int) -> None:
        self._policy.dice.reseed(seed)

    def answer(self, referee: Referee, seat: int) -> object:
        return write_move(seat, self._policy.decide(referee.core, seat))


class _ViewBot:
    def __init__(self, level: str, playouts: int) -> None:
        self._level = level
        self._playouts = playouts

    def begin_game(self, seed: int) -> None:
        self._bot = make_bot(self._level, seed, self._playouts)

    def answer(self, referee: Referee, seat: int) -> object:
        return self._bot.choose(referee.view(seat))


class Absent:
    """Takes the place of a bot that can't go on, so that it forfeits and the others play on."""

    def __init__(self, fault: BotFault) -> None:
        self._fault = fault

    def begin_game(self, seed: int) -> None:
        pass

    def answer(self, referee: Referee, seat: int) -> object:
        raise self._fault


def refusal_to_load(entrant: Entrant, move_seconds: float | None) -> BotFault | None:
    try:
        with ExitStack() as cleanup:
            if isinstance(entrant, PythonClass):
                ClassBot(entrant, move_seconds, cleanup)
    except BotWontLoad as error:
        return error.fault
    return None


def start_player(entrant: Entrant, playouts: int, move_seconds: float | None, cleanup: ExitStack) -> Player:
    """`cleanup` ends an outside bot's process."""
    if isinstance(entrant, BuiltIn):
        return _CoreBot(entrant.level) if entrant.level in POLICIES else _ViewBot(entrant.level, playouts)
    return start_outside(entrant, move_seconds, cleanup)
