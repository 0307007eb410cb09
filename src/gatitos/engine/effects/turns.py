"""Ending turns, and giving them."""

from mypy_extensions import i64

from gatitos.engine.state.agenda import ENDING_TURN, make_step
from gatitos.engine.state.core import Core
from gatitos.engine.state.happenings import REVERSED
from gatitos.engine.state.kinds import NO_CARD
from gatitos.engine.state.moves import NOBODY


def end_turn(core: Core) -> None:
    """One turn, once the questions asked so far have been answered."""
    if core.steps > core.steps_waiting:
        core.plan(make_step(ENDING_TURN, core.turn, NO_CARD, NOBODY))
    elif core.turns_left > 1:
        core.begin_turn(core.turn, core.turns_left - 1, core.attacked)
    else:
        end_all_turns(core)


def end_all_turns(core: Core) -> None:
    core.begin_turn(core.next_seat(core.turn), 1, False)


def attack(core: Core, victim: i64, turns: i64) -> None:
    carried = core.turns_left if core.attacked and core.spec.attacks_stack else i64(0)
    core.begin_turn(victim, carried + turns, True)


def turn_play_round(core: Core, seat: i64) -> None:
    core.direction = -core.direction
    core.tell(REVERSED, seat, NOBODY, NO_CARD, core.direction)
