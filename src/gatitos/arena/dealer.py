"""Plays one job's games: inside the core when it can, else a checked move at a time."""

import json
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, cast

from gatitos.arena.entrants import BuiltIn, Entrant
from gatitos.arena.players import Player, start_player
from gatitos.arena.program import BotFault
from gatitos.arena.records import write_record
from gatitos.bots.selfplay import Tally, bot_seed, deal_seed, play_games
from gatitos.bots.statistics import Statistics
from gatitos.engine.decks.rules import Rules
from gatitos.engine.errors import GatitosError
from gatitos.engine.forfeits import winner_after
from gatitos.engine.formats.shapes import Record, View
from gatitos.engine.play.conditions import next_to_act
from gatitos.engine.referee import Referee, dealt_referee
from gatitos.engine.state.chance import FastChance

_LONGEST_QUOTE = 200


@dataclass(frozen=True)
class Setup:
    entrants: tuple[Entrant, ...]
    rules: Rules
    seed: int
    playouts: int  # for `hard`
    move_seconds: float | None  # for outside bots
    records: Path | None
    forfeit: bool = False  # a bot that fails loses that game, and the run goes on
    stats: bool = False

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


class Dealer:
    """Starts each outside bot once; `cleanup` ends them."""

    def __init__(self, setup: Setup, cleanup: ExitStack) -> None:
        self._setup = setup
        self._cleanups = [cleanup.enter_context(ExitStack()) for _ in setup.entrants]
        self._players = [self._start(index) for index in range(len(setup.entrants))]
        self._forfeits: list[tuple[int, Incident]] = []

    def _start(self, entrant: int) -> Player:
        setup, cleanup = self._setup, self._cleanups[entrant]
        cleanup.close()
        return start_player(setup.entrants[entrant], setup.playouts, setup.move_seconds, cleanup)

    def take_forfeits(self) -> list[tuple[int, Incident]]:
        forfeits, self._forfeits = self._forfeits, []
        return forfeits

    def play(self, seating: Sequence[int], deals: range, suffix: str = "") -> Tally:
        """`seating` lists entrants by seat. A game is called by its deal's number and the `suffix`."""
        setup = self._setup
        seated = [setup.entrants[index] for index in seating]
        levels = [entrant.level for entrant in seated if isinstance(entrant, BuiltIn)]
        if setup.records is None and len(levels) == len(seating):
            return play_games(
                levels, setup.rules, setup.seed, deals.start, deals.stop, setup.playouts, setup.stats
            )
        wins = [0] * len(seating)
        decisions = 0
        statistics = Statistics(len(seating)) if setup.stats else None
        for deal in deals:
            winner, length = self._referee_game(seating, deal, suffix, statistics)
            wins[winner] += 1
            decisions += length
        return Tally(wins, decisions, statistics.counts() if statistics else Counter())

    def _referee_game(
        self, seating: Sequence[int], deal: int, suffix: str, statistics: Statistics | None
    ) -> tuple[int, int]:
        """The game that `play_games` would play, checked and recorded. Returns its winner and decisions."""
        setup = self._setup
        players = [self._players[index] for index in seating]
        for seat, player in enumerate(players):
            player.begin_game(bot_seed(setup.seed, deal, seat))
        chance = FastChance(deal_seed(setup.seed, deal))
        names = [setup.entrants[index].name for index in seating]
        referee = dealt_referee(setup.rules, names, chance)
        if statistics:
            statistics.begin(referee.core)
        decisions = 0
        failed: list[int] = []
        unchosen: list[int] = []
        while not referee.over:
            seat = next_to_act(referee.core)
            try:
                if seat in failed:  # the others play on, against one who only draws
                    move = referee.legal(seat)[0]
                    referee.make(move)
                    if move["do"] != "pass":  # a pass is in no record
                        unchosen.append(len(referee.moves))
                else:
                    _take_answer(referee, seat, players[seat], f"{deal}{suffix}")
                    decisions += 1
            except BotFailed as failure:
                if not setup.forfeit:
                    raise
                failed.append(seat)
                self._forfeits.append((seating[seat], failure.incident))
                self._players[seating[seat]] = self._start(seating[seat])  # it may be dead, or still thinking
            referee.settle(chance)
        if setup.records is not None:
            notes = {"forfeits": failed, "unchosen": unchosen} if failed else {}
            write_record(setup.records, deal, suffix, cast(Record, {**referee.record(), **notes}))
        winner = cast(int, winner_after(referee, failed))
        if statistics:
            statistics.end(referee.core, winner)
        return winner, decisions


def _take_answer(referee: Referee, seat: int, player: Player, game: str) -> None:
    refusal = None
    try:
        answer = player.answer(referee, seat)
        # In a Nope window the engine would take another seat's move too.
        if not isinstance(answer, dict) or answer.get("seat") != seat:
            raise _illegal(answer)
        referee.make(answer)
        return
    except BotFault as error:
        fault = error
    except GatitosError as error:
        fault, refusal = _illegal(answer), error
    raise BotFailed(
        Incident(referee.players[seat], game, fault, refusal, referee.view(seat), referee.record())
    )


def _illegal(answer: object) -> BotFault:
    text = json.dumps(answer)
    return BotFault(
        "bot_illegal", answer=text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
    )
