"""From one state to the next: who may act, a move's step, and the Nope window. Moves are taken on trust."""

from librt.vecs import vec
from mypy_extensions import i64

from gatitos.engine.cards import CARD_BITS, CARD_MASK, NO_CARD, NOPE, card_names
from gatitos.engine.chance import Chance
from gatitos.engine.core import GIVING, OVER, TURN, WINDOW, Core
from gatitos.engine.drawing import draw, insert
from gatitos.engine.effects import NO_LUCK, RANDOM_CARD, RANDOM_PILE, effect_of, hand_over, reorder
from gatitos.engine.moves import (
    DRAW,
    GIVE,
    INSERT,
    NOBODY,
    PASS,
    PLAY,
    SAY_NOPE,
    kind_of,
    payload_of,
    target_of,
    unpack,
    want_of,
)
from gatitos.engine.notation import describe_play


def may_act(core: Core, seat: i64) -> bool:
    if core.phase == WINDOW:
        return seat != core.latest and core.sizes[seat] > 0 and core.passed >> seat & 1 == 0
    return seat == next_to_act(core)


def next_to_act(core: Core) -> i64:
    """In a window, the first seat after the latest card's that has yet to answer; NOBODY if none has."""
    if core.phase == WINDOW:
        seat = core.next_seat(core.latest)
        while seat != core.latest:
            if may_act(core, seat):
                return seat
            seat = core.next_seat(seat)
        return NOBODY
    if core.phase == GIVING:
        return target_of(core.pending)
    return i64(NOBODY) if core.phase == OVER else core.turn


def window_is_done(core: Core) -> bool:
    """All have passed, or public facts alone show that no Nope can come."""
    return core.phase == WINDOW and (core.discard[NOPE] >= core.nopes_in_game or next_to_act(core) == NOBODY)


def step(core: Core, seat: i64, move: i64) -> None:
    kind = kind_of(move)
    if kind == PASS:
        core.passed |= 1 << seat
    elif kind == DRAW:
        draw(core, False)
    elif kind == PLAY:
        _play(core, seat, move)
    elif kind == SAY_NOPE:
        core.spend(seat, NOPE)
        core.nopes += 1
        _open_window(core, seat)
        if core.journal is not None:
            core.journal.tell({"type": "nope", "seat": seat, "nopes": core.nopes})
    elif kind == INSERT:
        insert(core, payload_of(move))
    elif kind == GIVE:
        core.phase = TURN
        hand_over(core, seat, payload_of(move), "favor")
    else:
        core.phase = TURN
        reorder(core, payload_of(move))


def luck_needed(core: Core) -> i64:
    """What chance must decide if the window closes now."""
    if core.nopes & 1:
        return NO_LUCK
    luck = effect_of(payload_of(core.pending)).luck
    if luck == RANDOM_CARD and core.sizes[target_of(core.pending)] == 0:
        return NO_LUCK
    return luck


def pick_stolen(core: Core, chance: Chance) -> i64:
    target = target_of(core.pending)
    return core.nth_card(target, chance.below(core.sizes[target]))


def pick_pile(core: Core, chance: Chance) -> list[int]:
    """The order that a Shuffle would give, top first."""
    pile = vec[i64](core.top_cards(core.pile_size)[::-1])
    chance.shuffle(pile, core.pile_size)
    return list(pile)[::-1]


def close_window(core: Core, chance: Chance) -> None:
    luck = luck_needed(core)
    if luck == RANDOM_PILE:
        chance.shuffle(core.pile, core.pile_size)
    resolve(core, pick_stolen(core, chance) if luck == RANDOM_CARD else i64(NO_CARD))


def resolve(core: Core, stolen: i64) -> None:
    """Closes the window once chance has spoken: `stolen` is picked, or the pile is in its new order."""
    played = payload_of(core.pending)
    stands = core.nopes & 1 == 0
    core.phase = TURN
    if core.journal is not None:
        names = card_names(unpack(played))
        core.journal.tell({"type": "resolve", "seat": core.turn, "cards": names, "stands": stands})
    if stands:
        effect_of(played).happen(core, target_of(core.pending), stolen if stolen else want_of(core.pending))


def _play(core: Core, seat: i64, move: i64) -> None:
    played = payload_of(move)
    while played:
        core.spend(seat, played & CARD_MASK)
        played >>= CARD_BITS
    core.pending = move
    core.nopes = 0
    _open_window(core, seat)
    if core.journal is not None:
        core.journal.tell({"type": "play", **describe_play(seat, move)})


def _open_window(core: Core, latest: i64) -> None:
    core.phase = WINDOW
    core.latest = latest
    core.passed = 0
