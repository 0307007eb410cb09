"""The public face of the engine."""

from collections.abc import Mapping, Sequence

from gatitos.engine.chance import chance_from
from gatitos.engine.record import replay
from gatitos.engine.referee import Referee, dealt_start
from gatitos.engine.rules import Rules
from gatitos.engine.shapes import Move, Record, View


class Game:
    """A game from the deal to its winner.

    The same seed and moves give the same game. An `int` seeds a fast generator. `bytes` are a secret
    from which chance is drawn through SHA-256: give 32 random ones when people play.
    """

    def __init__(self, players: Sequence[str], rules: Rules | None = None, *, seed: int | bytes) -> None:
        rules = rules or Rules()
        self._chance = chance_from(seed)
        self._referee = Referee(rules, list(players), dealt_start(rules, len(players), self._chance))

    @classmethod
    def from_record(cls, record: Mapping[str, object], *, seed: int | bytes = 0) -> "Game":
        """The game as its record leaves it. `seed` decides chance from there on."""
        game = cls.__new__(cls)
        game._chance = chance_from(seed)
        game._referee = replay(record)
        if not game.over and not game.waiting:  # it stops in a window that nobody can answer
            game.close_window()
        return game

    @property
    def players(self) -> list[str]:
        return list(self._referee.players)

    @property
    def rules(self) -> Rules:
        return self._referee.rules

    @property
    def over(self) -> bool:
        return self._referee.over

    @property
    def winner(self) -> int | None:
        return self._referee.winner

    @property
    def waiting(self) -> list[int]:
        """The seats that may move now, in the order of play: one, or several in a Nope window."""
        return self._referee.waiting()

    def view(self, seat: int | None) -> View:
        """All that this seat may know; None is a spectator."""
        return self._referee.view(seat)

    def legal(self, seat: int) -> list[Move]:
        return self._referee.legal(seat)

    def apply(self, move: Move) -> None:
        """Makes a move, and closes the Nope window if no answer can come. A refused move changes nothing."""
        self._referee.make(move)
        if self._referee.window_is_done:
            self.close_window()

    def close_window(self) -> None:
        """Closes the Nope window now, as when its time runs out."""
        self._referee.advance(self._referee.roll(self._chance))

    def record(self) -> Record:
        """The start and the moves so far. It shows every hidden card."""
        return self._referee.record()
