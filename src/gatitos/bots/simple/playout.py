"""Playing a game to its end by policies. Whatever follows the core, such as a `Memory`, is kept up."""

from mypy_extensions import i64

from gatitos.bots.simple.policy import Policy
from gatitos.engine.cards.catalogue import NOPE
from gatitos.engine.play.conditions import can_nope, may_act, next_in_a_dealt_game
from gatitos.engine.play.flow import resolve_by_chance, step
from gatitos.engine.state.agenda import CHANCE, OVER, WINDOW
from gatitos.engine.state.chance import FastChance
from gatitos.engine.state.core import Core
from gatitos.engine.state.moves import SAY_NOPE


def play_out(core: Core, players: list[Policy], chance: FastChance) -> i64:
    """Returns how many decisions were made, passes included. The core then has its winner."""
    decisions: i64 = 0
    while core.phase != OVER:
        if core.phase == WINDOW:
            decisions += _go_round_the_window(core, players, chance)
        elif core.phase == CHANCE:
            resolve_by_chance(core, chance)
        else:
            seat = next_in_a_dealt_game(core)
            step(core, seat, players[seat].decide(core, seat))
            decisions += 1
    return decisions


def _go_round_the_window(core: Core, players: list[Policy], chance: FastChance) -> i64:
    """Until a Nope, or the window closes. A seat without a Nope can only pass, so it isn't asked."""
    decisions: i64 = 0
    seat = core.latest if core.discard[NOPE] >= core.nopes_in_game else core.seat_after(core.latest)
    while seat != core.latest:
        if may_act(core, seat):
            decisions += 1
            if can_nope(core, seat) and players[seat].decide(core, seat) == SAY_NOPE:
                step(core, seat, SAY_NOPE)
                return decisions
        seat = core.seat_after(seat)
    resolve_by_chance(core, chance)
    return decisions
