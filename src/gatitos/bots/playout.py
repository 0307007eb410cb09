"""Playing a game to its end by policies, with a memory kept up beside the core."""

from mypy_extensions import i64

from gatitos.bots.memory import Memory
from gatitos.bots.policy import Policy
from gatitos.engine.cards import ALTER, BOTTOM, DEFUSE, FUTURE, NOPE, SHUFFLE
from gatitos.engine.chance import FastChance
from gatitos.engine.core import OVER, TURN, WINDOW, Core
from gatitos.engine.flow import close_window, next_to_act, step
from gatitos.engine.moves import (
    DRAW,
    GIVE,
    INSERT,
    NOBODY,
    PLAY,
    SAY_NOPE,
    count_cards,
    kind_of,
    payload_of,
    target_of,
)


def play_out(core: Core, memory: Memory, players: list[Policy], chance: FastChance) -> i64:
    """The winner."""
    while core.phase != OVER:
        if core.phase == WINDOW:
            seat = _next_to_nope(core, players)
            if seat == NOBODY:
                _close(core, memory, chance)
            else:
                step(core, seat, SAY_NOPE)
        else:
            seat = core.turn if core.phase == TURN else next_to_act(core)
            make(core, memory, seat, players[seat].decide(core, seat))
    return core.winner()


def make(core: Core, memory: Memory, seat: i64, move: i64) -> None:
    kind = kind_of(move)
    if kind == DRAW:
        memory.drew(seat, core.card_at(0), False)
    elif kind == PLAY:
        memory.played(seat, payload_of(move), core.attacked)
    elif kind == INSERT:
        memory.hid(seat)
    elif kind == GIVE and payload_of(move) == DEFUSE:
        memory.defuse_taken(core.turn, seat, False)
    step(core, seat, move)
    if core.living < memory.living:
        memory.exploded(seat)


def _next_to_nope(core: Core, players: list[Policy]) -> i64:
    """Only those who hold a Nope are asked: the others could only pass."""
    seat = core.next_seat(core.latest)
    while seat != core.latest:
        may_nope = core.held(seat, NOPE) > 0 and core.passed >> seat & 1 == 0
        if may_nope and players[seat].decide(core, seat) == SAY_NOPE:
            return seat
        seat = core.next_seat(seat)
    return NOBODY


def _close(core: Core, memory: Memory, chance: FastChance) -> None:
    seat = core.turn
    played = payload_of(core.pending)
    defuses = core.held(seat, DEFUSE)
    if core.nopes & 1 == 0:
        if played == BOTTOM:
            memory.drew(seat, core.card_at(core.pile_size - 1), True)
        elif played == SHUFFLE:
            memory.shuffled()
        elif FUTURE <= played <= ALTER:
            memory.peeked(seat, core.peek_depth(), played == ALTER)
    close_window(core, chance)
    if core.living < memory.living:
        memory.exploded(seat)
    elif played != BOTTOM and core.held(seat, DEFUSE) > defuses:
        memory.defuse_taken(seat, target_of(core.pending), count_cards(played) > 2)
