"""What the table can see coming: whom a play would hurt, and who would draw each card."""

from mypy_extensions import i64

from gatitos.engine.state.agenda import ENDING_TURN, step_kind
from gatitos.engine.state.core import Core
from gatitos.engine.state.kinds import has
from gatitos.engine.state.moves import NOBODY, target_of
from gatitos.engine.state.traits import ATTACKS


def victim(core: Core) -> i64:
    """Of the play in the window: its target, or whoever it gives turns to."""
    target = target_of(core.pending)
    if target == NOBODY and has(core.acting, ATTACKS):
        target = core.next_seat(core.actor)
    return i64(NOBODY) if target == core.actor else target


def drawers(core: Core) -> list[int]:
    """While a card is being put back: who gets it at each place, if from now on everyone only draws."""
    seat, turns = core.turn, core.turns_left
    for index in range(core.steps):
        turns -= i64(step_kind(core.agenda[index]) == ENDING_TURN)
    takers: list[int] = []
    has_drawn: i64 = 0
    for _ in range(core.pile_size + 1):
        if turns <= 0:
            seat, turns = core.next_seat(seat), 1
        is_claimed = core.claimer[seat] != NOBODY and has_drawn >> seat & 1 == 0
        takers.append(core.claimer[seat] if is_claimed else seat)
        has_drawn |= 1 << seat
        turns -= 1
    return takers
