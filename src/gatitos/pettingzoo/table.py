"""A game as both environments play it: whose move it is, as numbers."""

from array import array
from typing import Any, Final

from gatitos.engine.decks.rules import Rules
from gatitos.engine.decks.specs import dealable_spec
from gatitos.engine.errors import GatitosError
from gatitos.engine.formats.notation import read_move, write_move
from gatitos.engine.formats.shapes import Move, Record, View
from gatitos.engine.play.conditions import awaited
from gatitos.engine.record import replay
from gatitos.engine.referee import Referee, dealt_referee
from gatitos.engine.state.agenda import OVER, TURN
from gatitos.engine.state.chance import FastChance
from gatitos.engine.state.traits import NOW
from gatitos.pettingzoo.actions import Actions
from gatitos.pettingzoo.features import Features


class NumberedGame:
    def __init__(self, rules: Rules, players: int) -> None:
        spec = dealable_spec(rules, players)
        self.rules: Final = rules
        self.names: Final = [f"player_{seat}" for seat in range(players)]
        self.actions: Final = Actions(spec)
        self.features: Final = Features(spec)
        self.dead_play_on: Final = spec.dead_play_on
        self._has_now_cards: Final = spec.count_with(NOW) > 0
        self.deal(0)

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        """Compiled objects can't be pickled, but a game is its start and its moves."""
        referee = self.referee
        return resumed, (referee.shared_record(), int(referee.core.passed), self._chance, self._declined)

    def deal(self, seed: int) -> None:
        self._chance = FastChance(seed)
        self.begin(dealt_referee(self.rules, self.names, self._chance))

    def begin(self, referee: Referee, declined: int = 0) -> None:
        self.referee = referee
        self._declined = declined  # the seats that have let this moment of another's turn go by
        self._find_mover()

    def _find_mover(self) -> None:
        """Everyone with a card is asked, with a Nope or a now card or not, so the order tells nothing."""
        core = self.referee.core
        seat: int = core.turn if core.phase == OVER else awaited(core)
        if self._has_now_cards and core.phase == TURN:
            seat = core.seat_after(core.turn)
            while seat != core.turn and (core.sizes[seat] == 0 or self._declined >> seat & 1):
                seat = core.seat_after(seat)
        self.mover = seat
        self._view = self._glance(seat)
        if core.phase == TURN and not self._view["legal"]:
            self._view["legal"] = [{"seat": seat, "do": "pass"}]
        self.legal: dict[int, Move] = self.actions.legal(self._view)

    def _glance(self, seat: int) -> View:
        return self.referee.view(seat, self.referee.event_count)

    def make(self, move: Move) -> None:
        if move["do"] == "pass" and self.referee.core.phase == TURN:
            self._declined |= 1 << self.mover
        else:
            self._declined = 0
            self.referee.apply(move, self._chance)
        self._find_mover()

    def make_forced_moves(self) -> None:
        while len(self.legal) == 1:
            self.make(self._view["legal"][0])

    def is_out(self, seat: int) -> bool:
        """For good."""
        return not self.referee.core.is_alive(seat) and (self.referee.over or not self.dead_play_on)

    def view(self, seat: int) -> View:
        view = self.referee.view(seat)
        if seat == self.mover:
            view["legal"] = view["legal"] or list(self.legal.values())
        return view

    def observe(self, seat: int) -> "array[float]":
        view = self._view if seat == self.mover else self._glance(seat)
        return self.features.encode(view, seat, self.referee.journal.entries)

    def mask(self, seat: int) -> bytearray:
        mask = bytearray(len(self.actions.names))
        if seat == self.mover:
            for action in self.legal:
                mask[action] = 1
        return mask

    def action_for(self, move: Move) -> int:
        """However the move is spelled. Any five different cards stand for the five that the action plays."""
        try:
            seat, packed = read_move(move)
            written = write_move(seat, packed)
            if written in self.legal.values() or (seat == self.mover and self.referee.check(move)):
                action = self.actions.number(written, self._view)
                if action in self.legal:
                    return action
        except GatitosError:
            pass
        raise ValueError(f"{move} is not among the legal moves of {self.names[self.mover]}")


def resumed(record: Record, passed: int, chance: FastChance, declined: int) -> NumberedGame:
    referee = replay(record)
    referee.core.passed = passed
    game = NumberedGame(referee.rules, len(referee.players))
    game._chance = chance
    game.begin(referee, declined)
    return game


def rules_from(rules: Rules | dict[str, Any] | None) -> Rules:
    return rules if isinstance(rules, Rules) else Rules.from_dict({} if rules is None else rules)
