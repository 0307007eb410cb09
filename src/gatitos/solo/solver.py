"""Exact play in a duel with every card face up and no luck."""

from typing import Final

from mypy_extensions import i64

from gatitos.engine.effects.card import NO_LUCK
from gatitos.engine.play.conditions import awaited, must_resolve
from gatitos.engine.play.flow import resolve, step
from gatitos.engine.play.legal import legal_moves
from gatitos.engine.state.agenda import OVER, WINDOW
from gatitos.engine.state.core import Core
from gatitos.engine.state.kinds import NO_CARD
from gatitos.engine.state.moves import PLAY, SAY_NOPE, kind_of

_TURN: Final = 10_000
_WINNERS_CARD: Final = 100


class Solver:
    def __init__(self, most_positions: int = 10**9) -> None:
        self.winners: Final[dict[tuple[int, ...], int]] = {}
        self._fights: Final[dict[tuple[int, ...], int]] = {}
        self.most_positions: Final = most_positions

    def winner(self, core: Core) -> i64:
        """With best play on both sides. Raises OverflowError past `most_positions`."""
        if core.phase == OVER:
            return core.winner()
        key = _key(core)
        if key not in self.winners:
            if len(self.winners) >= self.most_positions:
                raise OverflowError("too many positions")
            seat = awaited(core)
            winner = 1 - seat
            for move in legal_moves(core, seat):
                if self.winner(after(core, move)) == seat:
                    winner = seat
                    break
            self.winners[key] = winner
        return self.winners[key]

    def winning_moves(self, core: Core) -> list[int]:
        seat = awaited(core)
        return [move for move in legal_moves(core, seat) if self.winner(after(core, move)) == seat]

    def best_move(self, core: Core) -> int:
        """With nothing that wins, the move that holds out longest."""
        seat = awaited(core)
        moves = legal_moves(core, seat)
        for move in moves:
            if self.winner(after(core, move)) == seat:
                return move
        fights = [self._fight_after(core, move) for move in moves]
        return moves[fights.index(max(fights))]

    def _fight_after(self, core: Core, move: i64) -> int:
        """How long the loser holds out. Ties go to making the winner spend cards, then to keeping its own."""
        child = after(core, move)
        winner = self.winner(child)
        fight = _TURN * int(child.turn != core.turn)
        if kind_of(move) in (PLAY, SAY_NOPE):
            fight += _WINNERS_CARD if awaited(core) == winner else -1
        if child.phase == OVER:
            return fight
        key = _key(child)
        if key not in self._fights:
            self._fights[key] = self._fight_after(child, self.best_move(child))
        return fight + self._fights[key]


def after(core: Core, move: i64) -> Core:
    """The next position in which someone has to move."""
    child = core.copy()
    step(child, awaited(child), move)
    while must_resolve(child):
        resolve(child, NO_LUCK, NO_CARD)
    return child


def _key(core: Core) -> tuple[int, ...]:
    facts: list[int] = [core.phase, core.turn, core.turns_left, core.claimer[0], core.claimer[1]]
    if core.phase == WINDOW:
        facts += [core.pending, core.latest]
    for index in range(core.steps):
        facts.append(core.agenda[index])
    return (*facts, -2, *core.hand(0), -2, *core.hand(1), -2, *core.top_cards(core.pile_size))
