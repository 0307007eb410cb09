"""The public face of the engine."""

import warnings
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.json import decode, encode

from gatitos.engine.decks.rules import Rules
from gatitos.engine.errors import GatitosError
from gatitos.engine.formats.position import ignored_keys
from gatitos.engine.formats.shapes import Record, View
from gatitos.engine.game_loop import GameLoop
from gatitos.engine.record import replay
from gatitos.engine.referee import Referee, dealt_referee, referee_for
from gatitos.engine.state.chance import chance_from

_CLASSIC = Rules()


class Game(GameLoop):
    """A game from the deal to its winner.

    The same seed and moves give the same game. An `int` seeds a fast generator. `bytes` are a secret
    from which chance is drawn through SHA-256: give 32 random ones when people play.
    """

    _origin: tuple[bytes, int | bytes] | None = None  # the view and the seed that it was made from

    def __init__(
        self, players: Sequence[str], rules: Rules | Mapping[str, Any] | None = None, *, seed: int | bytes
    ) -> None:
        if not isinstance(rules, Rules):
            rules = (
                Rules.from_dict(dict(rules) if isinstance(rules, Mapping) else rules) if rules else _CLASSIC
            )
        chance = chance_from(seed)
        self._begin(dealt_referee(rules, list(players), chance), chance)

    @classmethod
    def from_record(cls, record: Mapping[str, object], *, seed: int | bytes = 0) -> "Game":
        """The game as its record leaves it. `seed` decides chance from there on."""
        game = cls.__new__(cls)
        game._begin(replay(record), chance_from(seed))
        if ignored := ignored_keys(record):
            warnings.warn(f"these keys of the record's start are ignored: {', '.join(ignored)}", stacklevel=2)
        if not game.over and not game.waiting:  # it stops where chance is to act, or no player can
            game.close_window()
        return game

    @classmethod
    def from_view(cls, view: View, *, seed: int | bytes = 0) -> "Game":
        """A game that fits the view, with the hidden cards dealt by `seed`. It has no past, and no record."""
        game = cls.__new__(cls)
        chance = chance_from(seed)
        game._begin(referee_for(view, chance), chance)
        game._origin = (encode(view), seed)
        return game

    def copy(self) -> "Game":
        """An independent game, with the same views, record and chance to come."""
        game = type(self).__new__(type(self))
        vars(game).update(vars(self))
        game._begin(self._referee.copy(), self._chance.copy())
        return game

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        """A game is its start and its moves, and who has passed since."""
        referee = self._referee
        played = (referee.shared_record(), int(referee.core.passed))
        state = vars(self) | {"_referee": played, "_chance": self._chance}
        state.pop("_packed", None)  # can't be pickled, and is made anew; `vars` has it only when interpreted
        return state

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        (record, passed), chance = vars(self).pop("_referee"), vars(self).pop("_chance")
        if self._origin is None:
            referee = Referee(Rules.from_dict(record["rules"]), record["players"], record["start"])
        else:
            view, seed = self._origin
            referee = referee_for(decode(view), chance_from(seed))
        for move in record["moves"]:
            referee.advance(move)
        referee.core.passed = passed
        self._begin(referee, chance)

    @property
    def players(self) -> list[str]:
        return list(self._referee.players)

    @property
    def rules(self) -> Rules:
        return self._referee.rules

    @property
    def winner(self) -> int | None:
        return self._referee.winner

    def view(self, seat: int | None) -> View:
        """All that this seat may know; None is a spectator."""
        return self._referee.view(seat)

    def close_window(self) -> None:
        """Closes the Nope window now, as when its time runs out."""
        self._referee.resolve(self._chance)

    def record(self) -> Record:
        """The start and the moves so far. It shows every hidden card."""
        if self._origin is not None:
            raise GatitosError("no_record")
        return self._referee.record()
