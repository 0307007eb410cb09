"""A way of playing that works straight on the core, fast enough for millions of games."""

from typing import Final

from mypy_extensions import i64

from gatitos.engine.cards import NOPE
from gatitos.engine.chance import FastChance
from gatitos.engine.core import GIVING, INSERTING, TURN, WINDOW, Core
from gatitos.engine.legal import MoveList, list_legal
from gatitos.engine.moves import GIVE, INSERT, PASS, REORDER, SAY_NOPE, make_move


class Policy:
    """It may read only what its seat can know: through a view, the rest of the core is blank."""

    def __init__(self, dice: FastChance) -> None:
        self.dice: Final = dice

    def decide(self, core: Core, seat: i64) -> i64:
        phase = core.phase
        if phase == WINDOW:
            return i64(SAY_NOPE) if core.held(seat, NOPE) > 0 and self.nopes(core, seat) else i64(PASS)
        if phase == TURN:
            return self.turn_move(core, seat)
        if phase == INSERTING:
            return make_move(INSERT, min(self.hiding_place(core, seat), core.pile_size))
        if phase == GIVING:
            return make_move(GIVE, self.gift(core, seat))
        return make_move(REORDER, self.new_order(core, seat))

    def turn_move(self, core: Core, seat: i64) -> i64:
        raise NotImplementedError

    def nopes(self, core: Core, seat: i64) -> bool:
        raise NotImplementedError

    def hiding_place(self, core: Core, seat: i64) -> i64:
        raise NotImplementedError

    def gift(self, core: Core, seat: i64) -> i64:
        raise NotImplementedError

    def new_order(self, core: Core, seat: i64) -> i64:
        raise NotImplementedError


class Uniform(Policy):
    """`random`: every legal move is as likely as any other."""

    def __init__(self, dice: FastChance) -> None:
        super().__init__(dice)
        self.legal: Final = MoveList()

    def decide(self, core: Core, seat: i64) -> i64:
        if core.phase == WINDOW:
            return i64(SAY_NOPE) if core.held(seat, NOPE) > 0 and self.dice.below(2) else i64(PASS)
        legal = self.legal
        list_legal(core, seat, legal)
        index = self.dice.below(legal.count)
        return legal.moves[index]
