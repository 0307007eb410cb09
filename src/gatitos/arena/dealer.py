"""Plays one job's games: inside the core when it can, else a view at a time."""

import json
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, cast

from gatitos.arena.entrants import BuiltIn, Entrant, PythonClass
from gatitos.arena.outside import ClassBot, CommandBot
from gatitos.arena.program import BotFault
from gatitos.arena.records import write_record
from gatitos.bots import make_bot
from gatitos.bots.selfplay import Tally, bot_seed, deal_seed, play_games
from gatitos.engine.errors import GatitosError
from gatitos.engine.game import Game
from gatitos.engine.rules import Rules
from gatitos.engine.shapes import Move, Record, View

_LONGEST_QUOTE = 200


@dataclass(frozen=True)
class Setup:
    entrants: tuple[Entrant, ...]
    rules: Rules
    seed: int
    move_seconds: float | None = None  # for outside bots
    records: Path | None = None

    @property
    def leaves_traces(self) -> bool:
        """Whether a job has processes or files to tidy when it is stopped."""
        return self.records is not None or not all(isinstance(bot, BuiltIn) for bot in self.entrants)


class Incident(NamedTuple):
    bot: str
    game: str
    fault: GatitosError
    refusal: GatitosError | None  # the engine's reason, when the fault is an illegal move
    view: View
    record: Record


class BotFailed(Exception):
    def __init__(self, incident: Incident) -> None:
        super().__init__(incident)
        self.incident = incident


class _BuiltInBot:
    def __init__(self, level: str) -> None:
        self._level = level

    def begin_game(self, seed: int) -> None:
        self._bot = make_bot(self._level, seed)

    def choose(self, view: View) -> object:
        return self._bot.choose(view)


class Dealer:
    """Starts each outside bot once; `cleanup` ends them."""

    def __init__(self, setup: Setup, cleanup: ExitStack) -> None:
        self._setup = setup
        self._bots = [self._start(entrant, cleanup) for entrant in setup.entrants]

    def _start(self, entrant: Entrant, cleanup: ExitStack) -> _BuiltInBot | ClassBot | CommandBot:
        if isinstance(entrant, BuiltIn):
            return _BuiltInBot(entrant.level)
        if isinstance(entrant, PythonClass):
            return ClassBot(entrant, self._setup.move_seconds, cleanup)
        return CommandBot(entrant, self._setup.move_seconds, cleanup)

    def play(self, seating: Sequence[int], deals: range, suffix: str = "") -> Tally:
        """`seating` lists entrants by seat. A game is called by its deal's number and the `suffix`."""
        setup = self._setup
        seated = [setup.entrants[index] for index in seating]
        levels = [entrant.level for entrant in seated if isinstance(entrant, BuiltIn)]
        if setup.records is None and len(levels) == len(seating):
            return play_games(levels, setup.rules, setup.seed, deals.start, deals.stop)
        wins = [0] * len(seating)
        decisions = 0
        for deal in deals:
            game = Game([entrant.name for entrant in seated], setup.rules, seed=deal_seed(setup.seed, deal))
            for seat, index in enumerate(seating):
                self._bots[index].begin_game(bot_seed(setup.seed, deal, seat))
            while game.winner is None:
                self._decide(game, seating, f"{deal}{suffix}")
                decisions += 1
            wins[game.winner] += 1
            if setup.records is not None:
                write_record(setup.records, deal, suffix, game.record())
        return Tally(wins, decisions)

    def _decide(self, game: Game, seating: Sequence[int], game_name: str) -> None:
        seat = game.waiting[0]
        view = game.view(seat)
        refusal = None
        try:
            answer = self._bots[seating[seat]].choose(view)
            # In a Nope window the engine would take another seat's move too.
            if not isinstance(answer, dict) or answer.get("seat") != seat:
                raise BotFault("bot_illegal", answer=_quote(answer))
            game.apply(cast(Move, answer))
            return
        except BotFault as error:
            fault = error
        except GatitosError as error:
            fault, refusal = BotFault("bot_illegal", answer=_quote(answer)), error
        raise BotFailed(Incident(game.players[seat], game_name, fault, refusal, view, game.record()))


def _quote(answer: Any) -> str:
    text = json.dumps(answer)
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
