"""Being saved, going out and coming back."""

from mypy_extensions import i64

from gatitos.engine.effects.card import PLAYS
from gatitos.engine.effects.hands import discard_front
from gatitos.engine.effects.statuses import end_with_life
from gatitos.engine.effects.turns import end_all_turns
from gatitos.engine.state.agenda import OVER
from gatitos.engine.state.core import Core
from gatitos.engine.state.happenings import DEFUSED, EXPOSED, REVIVED, SPILLED, WENT_OUT, WON
from gatitos.engine.state.kinds import NO_CARD, has, kinds_with, lowest_bit
from gatitos.engine.state.moves import NOBODY
from gatitos.engine.state.traits import FACE_UP, HOLDS_KITTEN, KITTEN


def defuse_or_go_out(core: Core, seat: i64, kitten: i64) -> None:
    """`kitten` is NO_CARD when there is none to hide."""
    defuse = core.spec.defuse
    if core.held(seat, defuse) == 0:
        go_out(core, seat, kitten)
        return
    core.spend(seat, defuse)
    core.defusers |= 1 << seat
    core.tell(DEFUSED, seat, NOBODY, defuse, 0)
    PLAYS[defuse].effect(core, seat, NOBODY, kitten)


def set_off(core: Core, seat: i64, kitten: i64) -> None:
    """One that was held."""
    core.lose(seat, kitten)
    core.tell(EXPOSED, seat, NOBODY, kitten, 0)
    PLAYS[kitten].effect(core, seat, NOBODY, NO_CARD)


def set_off_loose_kitten(core: Core) -> bool:
    """Whether someone held one with nothing to hold it."""
    kittens = kinds_with(KITTEN)
    for seat in range(core.players):
        kinds = core.kinds[seat]
        if kinds & kittens and not kinds & kinds_with(HOLDS_KITTEN):
            set_off(core, seat, lowest_bit(kinds & kittens))
            return True
    return False


def go_out(core: Core, seat: i64, kitten: i64) -> None:
    lingers = core.spec.dead_play_on
    discard_front(core, seat)
    spilled = core.kinds[seat] & (kinds_with(KITTEN) | kinds_with(HOLDS_KITTEN) if lingers else i64(-1))
    while spilled:
        card = lowest_bit(spilled)
        core.spend(seat, card)
        core.tell(SPILLED, seat, NOBODY, card, 0)
        spilled &= core.kinds[seat]
    if lingers:
        core.front[seat] = kitten
    elif kitten != NO_CARD:
        core.throw_away(kitten)
    if has(kitten, FACE_UP):
        core.note_face_up_left()
    end_with_life(core, seat)
    core.alive &= ~(1 << seat)
    core.living -= 1
    core.tell(WENT_OUT, seat, NOBODY, kitten, i64(lingers))
    if core.living == 1:
        _end_game(core)
    elif seat == core.turn:
        end_all_turns(core)


def _end_game(core: Core) -> None:
    core.phase = OVER
    core.turn = lowest_bit(core.alive)
    core.turns_left = 0
    core.attacked = False
    core.tell(WON, core.turn, NOBODY, NO_CARD, 0)


def revive(core: Core, seat: i64, target: i64) -> i64:
    """Returns the kitten that lay in front of them, if any."""
    kitten = core.front[target]
    core.front[target] = NO_CARD
    core.alive |= 1 << target
    core.living += 1
    core.tell(REVIVED, seat, target, kitten, 0)
    return kitten
