"""The four members of `Game` that a program calls at every step. They are compiled, and the rest is not."""

from mypy_extensions import i64, mypyc_attr

from gatitos.engine.formats.notation import shared_move
from gatitos.engine.formats.shapes import Move
from gatitos.engine.play.legal import MoveList, list_legal
from gatitos.engine.referee import Referee
from gatitos.engine.state.chance import Chance
from gatitos.engine.state.moves import PLAY, REORDER, kind_of


@mypyc_attr(allow_interpreted_subclasses=True)
class GameLoop:
    def _begin(self, referee: Referee, chance: Chance) -> None:
        self._referee = referee
        self._chance = chance
        # What `legal` gave last, so that `apply` needn't parse one of those again.
        self._offered: list[Move] = []
        self._packed = MoveList()
        self._seat: i64 = 0

    @property
    def over(self) -> bool:
        return self._referee.over

    @property
    def waiting(self) -> list[int]:
        """The seats that may move now, in the order of play. It tells a secret: who has a now card."""
        referee = self._referee
        seats = referee.waiting()
        if seats or referee.over:
            return seats
        referee.resolve(self._chance)  # made from the view of a record that was cut short
        return referee.waiting()

    def legal(self, seat: int | None) -> list[Move]:
        if seat is None:
            return []
        packed, number = self._packed, self._referee.seat_number(seat)
        list_legal(self._referee.core, number, packed)
        self._seat = number
        self._offered = [_own_copy(number, packed.moves[place]) for place in range(packed.count)]
        return self._offered.copy()

    def apply(self, move: Move | object) -> None:  # whatever is no move gets our own refusal
        """Makes a move, and closes the Nope window if no answer can come. A refused move changes nothing."""
        for place, offered in enumerate(self._offered):
            if offered is move and move == shared_move(self._seat, self._packed.moves[place]):
                self._referee.make_packed(self._seat, self._packed.moves[place])
                break
        else:
            self._referee.make(move)
        self._referee.settle(self._chance)


def _own_copy(seat: i64, packed: i64) -> Move:
    move = shared_move(seat, packed).copy()
    if kind_of(packed) in (PLAY, REORDER):
        move["cards"] = move["cards"].copy()
    return move
