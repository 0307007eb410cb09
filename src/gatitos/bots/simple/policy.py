"""A way of playing that works straight on the core, fast enough for millions of games."""

from typing import Final

from mypy_extensions import i64

from gatitos.bots.simple.tactics import (
    NO_PLAY,
    READY_CARDS,
    cheapest_card,
    cheapest_play,
    draw_is_harmless,
    sensible_gifts,
)
from gatitos.engine.play.conditions import can_nope, seats_for
from gatitos.engine.play.legal import MoveList, list_legal
from gatitos.engine.state.agenda import (
    ALTERING,
    DECIDING,
    GIVING,
    INSERTING,
    PICKING,
    TURN,
    WINDOW,
    step_card,
    step_seat,
    step_subject,
)
from gatitos.engine.state.chance import FastChance
from gatitos.engine.state.core import Core
from gatitos.engine.state.kinds import has, is_kitten
from gatitos.engine.state.moves import (
    DECIDE,
    GIVE,
    INSERT,
    NOBODY,
    PASS,
    PICK_SEAT,
    REORDER,
    SAY_NOPE,
    make_aimed,
    make_move,
)
from gatitos.engine.state.traits import DIGS


class Policy:
    """It may read only what its seat can know: through a view, the rest of the core is blank."""

    def __init__(self, dice: FastChance) -> None:
        self.dice: Final = dice

    def decide(self, core: Core, seat: i64) -> i64:
        phase = core.phase
        if phase == WINDOW:
            return i64(SAY_NOPE) if can_nope(core, seat) and self.nopes(core, seat) else i64(PASS)
        if phase == TURN:
            return self.turn_move(core, seat) if seat == core.turn else self.cut_in(core, seat)
        if phase == INSERTING:
            is_trap = is_kitten(step_subject(core.next_step()))
            place = self.hiding_place(core, seat) if is_trap else core.pile_size
            return make_move(INSERT, min(place, core.pile_size))
        if phase == GIVING:
            return make_move(GIVE, cheapest_card(core, seat, sensible_gifts(core, seat)))
        if phase == ALTERING:
            return make_move(REORDER, self.new_order(core, seat))
        if phase == DECIDING:
            return make_move(DECIDE, i64(self.says_yes(core, seat)))
        if phase == PICKING:
            return make_aimed(PICK_SEAT, self.picked_seat(core))
        raise ValueError(f"phase {phase} asks no player")

    def cut_in(self, core: Core, seat: i64) -> i64:
        """Off turn, with a now card. One that helps against a kitten is kept for the seat's own turn."""
        move = cheapest_play(core, seat, READY_CARDS)
        return i64(PASS) if move == NO_PLAY else move

    def says_yes(self, core: Core, seat: i64) -> bool:
        asked = core.next_step()
        if not step_subject(asked) or not has(step_card(asked), DIGS):
            return True
        return not is_kitten(core.known_at(seat, 0)) or draw_is_harmless(core, seat)

    def picked_seat(self, core: Core) -> i64:
        """The one with the fewest cards, and of those the next in the order of play."""
        seats = seats_for(core, core.next_step())
        picked: i64 = NOBODY
        other = step_seat(core.next_step())
        for _ in range(core.players):
            other = core.seat_after(other)
            if seats >> other & 1 and (picked == NOBODY or core.sizes[other] < core.sizes[picked]):
                picked = other
        return picked

    def turn_move(self, core: Core, seat: i64) -> i64:
        raise NotImplementedError

    def nopes(self, core: Core, seat: i64) -> bool:
        raise NotImplementedError

    def hiding_place(self, core: Core, seat: i64) -> i64:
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
            return i64(SAY_NOPE) if can_nope(core, seat) and self.dice.below(2) else i64(PASS)
        legal = self.legal
        list_legal(core, seat, legal)
        index = self.dice.below(legal.count)
        return legal.moves[index]
