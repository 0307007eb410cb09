"""A table and its game as they stand in memory, and what has changed since they were stored."""

from collections.abc import Generator, Iterable, Iterator, Mapping
from math import inf
from typing import Any

from msgspec import json, structs

from gatitos.engine.decks.rules import Rules
from gatitos.engine.errors import GatitosError
from gatitos.engine.formats.shapes import Move
from gatitos.engine.referee import Referee
from gatitos.engine.state.chance import HashChance
from gatitos.engine.state.seeds import disclosure
from gatitos.engine.story import story_of
from gatitos.protocol.games import GameSeat
from gatitos.protocol.tables import TableStatus
from gatitos.storage.store import Append, StoredGame, StoredTable
from gatitos.tables.model import pacing, scores
from gatitos.tables.modes import mode_of
from gatitos.tables.modes.mode import Mode
from gatitos.tables.state import Player, Round, TableState

MOVES_A_STEP = 100

read_state = json.Decoder(TableState).decode
_UNCHOSEN: Any = {"unchosen": True}


def to_json(value: object) -> str:
    return json.encode(value).decode()


class Checkpoint:
    """Enough to go back to what is stored, without asking a store that may be down."""

    def __init__(self, state: str, referee: Referee | None, passed: int, since: float) -> None:
        self.state = state
        self.referee = referee
        self.move_count = len(referee.moves) if referee else 0
        self.passed = passed
        self.since = since


class Table:
    def __init__(self, code: str, state: TableState, now: float) -> None:
        self.code = code
        self.state = state
        self.rules = Rules.from_dict(state.rules)
        self.referee: Referee | None = None
        self.version = 0
        self.passed = 0
        self.since = now
        self.shown_at = now  # when screens will have acted out the last move that this node made
        self.unchosen: set[int] = set()  # moves, from 1, that a stand-in or a clock made for a person
        self._suspense = [0.0]
        self._suspense_of: Referee | None = None
        self._suspense_after = 0  # moves
        self._edited = True
        self._finished: StoredGame | None = None
        self._stored = Checkpoint("", None, 0, now)

    @classmethod
    def from_stored(cls, code: str, stored: StoredTable) -> Generator[None, None, "Table"]:
        """A long game is replayed in steps."""
        table = cls(code, read_state(stored.state), stored.since)
        table.referee = table._new_referee()
        yield from table.replay_in_steps(map(json.decode, stored.moves))
        table.catch_up(structs.replace(stored, moves=[]))
        return table

    def replay_in_steps(self, moves: Iterable[Mapping[str, object]]) -> Iterator[None]:
        for number, move in enumerate(moves, 1):
            self._replay([move], 0)
            if number % MOVES_A_STEP == 0:
                yield

    @property
    def seq(self) -> int:
        return self.state.seq + (len(self.referee.moves) if self.referee else 0)

    @property
    def mode(self) -> Mode:
        return mode_of(self.state)

    @property
    def status(self) -> TableStatus:
        return "lobby" if self.referee is None else "over" if self.referee.over else "playing"

    @property
    def stored_state(self) -> str:
        return self._stored.state

    def edit(self) -> TableState:
        """The state, to be changed."""
        self._edited = True
        return self.state

    def set_rules(self, rules: Rules) -> None:
        self.edit().rules = rules.to_dict()
        self.rules = rules

    def player_with(self, key: str | None) -> Player:
        """The holder of this token, seated or queued."""
        if key is None:
            raise GatitosError("token_needed")
        for player in (*self.state.players, *self.state.queue):
            if player.key == key:
                return player
        raise GatitosError("bad_token")

    def seat_of(self, player_id: int | None) -> int | None:
        for seat, player in enumerate(self.state.players):
            if player.id == player_id:
                return seat
        return None

    def running_game(self) -> Referee:
        if self.referee is None:
            raise GatitosError("not_started")
        if self.referee.over:
            raise GatitosError("game_over")
        return self.referee

    def set_round(self, game: Round | None, now: float) -> None:
        self.edit().seq = self.seq + 1
        self.state.round = game
        self.state.settings.paused = False
        self.state.start_wait = None
        for player in self.state.players:
            player.ready, player.guesses = False, {}
        self.referee = self._new_referee()
        self.unchosen.clear()
        self.passed = 0
        self.since = now

    @property
    def starts_at(self) -> float | None:
        wait = self.state.start_wait
        return None if wait is None else self.since + wait

    def start_in(self, seconds: float, now: float) -> None:
        self.edit().start_wait = seconds
        self.since = now

    def restart_clock(self, now: float) -> None:
        """After an outage, so that nobody loses a turn to it. Not a change to be stored."""
        self.since = self._stored.since = now

    def make(self, move: Move, now: float, chosen: bool = True) -> None:
        """Makes a player's move, and closes the window once no answer can come."""
        referee = self.running_game()
        made, told, since = len(referee.moves), referee.event_count, self.since
        suspense = self.suspense
        referee.make(move)
        if len(referee.moves) == made:
            self.passed |= 1 << move["seat"]
        else:
            if not chosen:
                self.unchosen.add(made + 1)
            self._moved(referee, now)
        if referee.must_resolve:
            self._resolve(referee, now)
        if len(referee.moves) != made:
            self._leave_time_to_show(referee, told, suspense, since - now)

    def close_window(self, now: float) -> None:
        referee = self.running_game()
        told, suspense, since = referee.event_count, self.suspense, self.since
        self._resolve(referee, now)
        self._leave_time_to_show(referee, told, suspense, since - now)

    def _resolve(self, referee: Referee, now: float) -> None:
        assert self.state.round is not None
        referee.resolve(HashChance(self.state.round.seed))
        self._moved(referee, now)

    @property
    def suspense(self) -> list[float]:
        """What the next draw's beat goes by: the risk as a spectator sees it."""
        referee = self.referee
        if referee is None:
            return [0.0]
        if self._suspense_of is not referee or self._suspense_after != len(referee.moves):
            self._suspense = [0.0] if self.mode.shows_every_card else referee.suspense()
            self._suspense_of, self._suspense_after = referee, len(referee.moves)
        return self._suspense

    def _leave_time_to_show(self, referee: Referee, told: int, suspense: list[float], unshown: float) -> None:
        """The next wait starts once screens have acted out the events since `told`, and what came before."""
        settings, game = self.state.settings, self.state.round
        if referee.over or game is None:
            return
        seconds = pacing.show_seconds(referee, told, suspense)
        if seconds:
            seconds *= pacing.pace_for(settings.bot_seconds)
        if unshown > 0 and not game.held_for:
            seconds += min(unshown, pacing.CATCH_UP_SECONDS)
        if seconds:
            # Clocks shorter than a show are set by programs, which watch none.
            clock = settings.nope_seconds if referee.in_window else settings.turn_seconds
            self.since += min(
                seconds, settings.grace_seconds, pacing.LONGEST_WAIT, inf if clock is None else clock
            )
        self.shown_at = self.since

    def _moved(self, referee: Referee, now: float) -> None:
        self.passed = 0
        self.since = now
        game = self.state.round
        assert game is not None
        if len(game.out) + referee.core.living != len(referee.players) and scores.follows_exits(self.state):
            scores.note_exits(self.edit(), referee)
        if referee.winner is not None:
            self._finish(referee, now)

    def _finish(self, referee: Referee, now: float) -> None:
        state = self.edit()
        game = state.round
        assert game is not None
        scores.score_game(state, referee, self._no_shows())
        state.last_game, game.story = game.id, story_of(referee)
        record: dict[str, Any] = dict(referee.shared_record())
        if self.mode.proves_the_deal:
            record["fairness"] = disclosure(bytes.fromhex(game.secret), game.entropy, game.method)
        if self.winner not in (None, referee.winner):
            record["passed_to"] = self.winner
        if unchosen := self.unchosen.union(self.mode.unchosen_moves(game, len(referee.moves))):
            record["unchosen"] = sorted(unchosen)
        seats = [self._seat_shown(seat, player) for seat, player in enumerate(state.players)]
        self._finished = StoredGame(game.id, to_json(record), to_json(seats), now)

    def _seat_shown(self, seat: int, player: Player) -> GameSeat:
        shown: GameSeat = {
            "bot": player.bot,
            "avatar": player.avatar,
            "won": seat == self.winner,
            "left": player.left,
            "abandoned": self.is_abandoned(seat),
        }
        if player.rival:
            shown["rival"] = player.rival
        return shown

    @property
    def winner(self) -> int | None:
        """Of the finished game. It isn't the last seat alive, if that one's person has left."""
        game = self.state.round
        if game is None or self.referee is None:
            return None
        return game.order[0] if game.order else self.referee.winner

    def _no_shows(self) -> list[int]:
        """In a tournament, those who had every move made for them. A leaver is judged by when they left."""
        return [
            seat
            for seat, player in enumerate(self.state.players if self.mode.is_part_of_a_contest else [])
            if not player.left and self.is_abandoned(seat) and self.unchosen.issuperset(self._moves_of(seat))
        ]

    def _moves_of(self, seat: int) -> list[int]:
        moves = self.referee.moves if self.referee and self.unchosen else []
        return [number for number, move in enumerate(moves, 1) if move.get("seat") == seat]

    def is_abandoned(self, seat: int) -> bool:
        """Whether the seat's latest move was made for its person, and not by them."""
        own = self._moves_of(seat)
        return bool(own) and own[-1] in self.unchosen

    @property
    def changed(self) -> bool:
        stored = self._stored
        if self._edited or self.passed != stored.passed:
            return True
        return self.referee is not None and len(self.referee.moves) != stored.move_count

    def changes(self, due: float, now: float) -> Append:
        is_new_round = self.referee is not self._stored.referee
        first = 0 if is_new_round else self._stored.move_count
        moves = enumerate(self.referee.moves[first:] if self.referee else [], first + 1)
        return Append(
            code=self.code,
            version=self.version + 1,
            state=to_json(self.state) if self._edited else None,
            passed=self.passed,
            since=self.since,
            due=None if due == inf else due,
            at=now,
            seq=self.seq,
            moves=[to_json(move | _UNCHOSEN if number in self.unchosen else move) for number, move in moves],
            drops_earlier_moves=is_new_round,
            finished=self._finished,
        )

    def mark_stored(self, version: int, state: str | None) -> None:
        self._stored = Checkpoint(state or self._stored.state, self.referee, self.passed, self.since)
        self.version = version
        self._edited = False
        self._finished = None

    def roll_back(self) -> None:
        """Forgets all that was not stored."""
        stored = self._stored
        self._take_state(stored.state)
        self.referee = self._new_referee()
        self.unchosen = {number for number in self.unchosen if number <= stored.move_count}
        self._replay(stored.referee.moves[: stored.move_count] if stored.referee else [], stored.passed)
        self.since = stored.since
        self.mark_stored(self.version, None)

    def catch_up(self, stored: StoredTable) -> None:
        """Takes in a later version, with the moves that come after `seq`."""
        round_began = self.state.seq
        if stored.state != self._stored.state:
            self._take_state(stored.state)
        if self.referee is None or self.state.seq != round_began:
            self.referee = self._new_referee()
            self.unchosen.clear()
        self._replay(map(json.decode, stored.moves), stored.passed)
        # A clock that began afresh here after an outage is not put back by another node's pass.
        self.since = stored.since if stored.moves else max(self.since, stored.since)
        self.mark_stored(stored.version, stored.state)

    def _take_state(self, state: str) -> None:
        self.state = read_state(state)
        self.rules = Rules.from_dict(self.state.rules)

    def _new_referee(self) -> Referee | None:
        game = self.state.round
        if game is None:
            return None
        names = [player.name for player in self.state.players[: len(game.entropy)]]
        return Referee(self.rules, names, game.start)

    def _replay(self, moves: Iterable[Mapping[str, object]], passed: int) -> None:
        self.passed = passed
        if self.referee is not None:
            for move in moves:
                self.referee.advance(move)
                if "unchosen" in move:
                    self.unchosen.add(len(self.referee.moves))
            for seat in range(passed.bit_length()):
                if passed >> seat & 1:
                    self.referee.make({"seat": seat, "do": "pass"})
