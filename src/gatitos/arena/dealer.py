"""Plays one job's games: inside the core when it can, else a checked move at a time."""

import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, cast

from gatitos.arena.entrants import BuiltIn, Entrant
from gatitos.arena.outside import BotWontLoad, illegal
from gatitos.arena.players import Absent, Player, start_player
from gatitos.arena.program import BotFault
from gatitos.arena.records import write_record
from gatitos.bots import LEVELS
from gatitos.bots.selfplay import Tally, bot_seed, deal_seed, play_games
from gatitos.bots.statistics import Statistics
from gatitos.engine.decks.rules import Rules
from gatitos.engine.errors import GatitosError
from gatitos.engine.forfeits import winner_after
from gatitos.engine.formats.shapes import Record, View
from gatitos.engine.play.conditions import next_to_act
from gatitos.engine.referee import Referee, dealt_referee
from gatitos.engine.state.chance import FastChance

MOST_LATE_GAMES = 3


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
    lists_losses: bool = False
    left_out: tuple[str, ...] = ()  # the entrants that wouldn't load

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


@dataclass
class Conduct:
    """How each entrant has behaved. Games inside the core add nothing to it."""

    forfeits: Counter[int] = field(default_factory=Counter)
    incidents: dict[int, Incident] = field(default_factory=dict)  # the first of each
    given_up: set[int] = field(default_factory=set)
    moves: Counter[int] = field(default_factory=Counter)
    microseconds: Counter[int] = field(default_factory=Counter)
    losses: defaultdict[int, list[str]] = field(default_factory=lambda: defaultdict(list))  # records' names

    def note_move(self, entrant: int, seconds: float) -> None:
        self.moves[entrant] += 1
        self.microseconds[entrant] += round(seconds * 1e6)

    def note_forfeit(self, entrant: int, incident: Incident) -> None:
        self.forfeits[entrant] += 1
        self.incidents.setdefault(entrant, incident)
        if incident.fault.code == "bot_given_up":
            self.given_up.add(entrant)

    def add(self, other: "Conduct") -> None:
        self.forfeits.update(other.forfeits)
        self.incidents = other.incidents | self.incidents
        self.given_up |= other.given_up
        self.moves.update(other.moves)
        self.microseconds.update(other.microseconds)
        for entrant, names in other.losses.items():
            self.losses[entrant] += names


class BotFailed(Exception):
    def __init__(self, incident: Incident) -> None:
        super().__init__(incident)
        self.incident = incident


class Dealer:
    """Starts each outside bot once; `cleanup` ends them."""

    def __init__(self, setup: Setup, cleanup: ExitStack) -> None:
        self._setup = setup
        self._late_games: Counter[int] = Counter()  # in a row, by entrant
        self._cleanups = [cleanup.enter_context(ExitStack()) for _ in setup.entrants]
        self._players = [self._start(index) for index in range(len(setup.entrants))]
        self._conduct = Conduct()

    def _start(self, entrant: int) -> Player:
        setup, cleanup = self._setup, self._cleanups[entrant]
        cleanup.close()
        if self._late_games[entrant] >= MOST_LATE_GAMES:  # each one more would cost the whole time limit
            return Absent(BotFault("bot_given_up", count=MOST_LATE_GAMES))
        try:
            return start_player(setup.entrants[entrant], setup.playouts, setup.move_seconds, cleanup)
        except BotWontLoad as error:
            if not setup.forfeit:
                raise
            return Absent(error.fault)

    def take_conduct(self) -> Conduct:
        conduct, self._conduct = self._conduct, Conduct()
        return conduct

    def play(self, seating: Sequence[int], deals: range, suffix: str = "") -> Tally:
        """`seating` lists entrants by seat. A game is called by its deal's number and the `suffix`."""
        setup = self._setup
        seated = [setup.entrants[index] for index in seating]
        levels = [
            entrant.level for entrant in seated if isinstance(entrant, BuiltIn) and entrant.level in LEVELS
        ]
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
                    began = time.perf_counter()
                    try:
                        _take_answer(referee, seat, players[seat], f"{deal}{suffix}")
                    finally:
                        self._conduct.note_move(seating[seat], time.perf_counter() - began)
                    decisions += 1
            except BotFailed as failure:
                if not setup.forfeit:
                    raise
                failed.append(seat)
                if failure.incident.fault.code in ("bot_late", "program_late"):
                    self._late_games[seating[seat]] += 1
                self._conduct.note_forfeit(seating[seat], failure.incident)
                self._players[seating[seat]] = self._start(seating[seat])  # it may be dead, or still thinking
            referee.settle(chance)
        for seat in set(range(len(seating))).difference(failed):
            if not isinstance(players[seat], Absent):
                self._late_games[seating[seat]] = 0
        winner = cast(int, winner_after(referee, failed))
        if setup.records is not None:
            notes = {"forfeits": failed, "unchosen": unchosen} if failed else {}
            file = write_record(setup.records, deal, suffix, cast(Record, {**referee.record(), **notes}))
            for loser in set(seating) - {seating[winner]} if setup.lists_losses else ():
                self._conduct.losses[loser].append(file.name)
        if statistics:
            statistics.end(referee.core, winner)
        return winner, decisions


def _take_answer(referee: Referee, seat: int, player: Player, game: str) -> None:
    refusal = None
    try:
        answer = player.answer(referee, seat)
        # In a Nope window the engine would take another seat's move too.
        if not isinstance(answer, dict) or answer.get("seat") != seat:
            raise illegal(answer)
        referee.make(answer)
        return
    except BotFault as error:
        fault = error
    except GatitosError as error:
        fault, refusal = illegal(answer), error
    raise BotFailed(
        Incident(referee.players[seat], game, fault, refusal, referee.view(seat), referee.record())
    )
