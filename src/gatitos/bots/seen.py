"""A view turned back into a core, in which whatever the seat can't see is blank."""

from typing import Any

from gatitos.engine.box import box_for
from gatitos.engine.cards import IMPLODING_UP, NO_CARD, NUMBERS
from gatitos.engine.core import PHASES, Core
from gatitos.engine.moves import NOBODY, make_play, pack
from gatitos.engine.rules import Rules
from gatitos.engine.shapes import View


def seat_to_move(view: View) -> int:
    seat = view["seat"]
    if seat is None or not view["legal"]:
        raise ValueError("this view has no legal move to choose")
    return seat


def visible_core(view: View) -> Core:
    """Rivals' hands have a size and no cards; unknown places in the pile hold NO_CARD."""
    seat = view["seat"]
    turn = view["turn"]
    assert seat is not None and turn is not None
    sizes = view["hand_sizes"]
    core = Core(box_for(Rules.from_dict(view["rules"]), len(sizes)), view["deck_size"] + 1)
    for name in view["hand"]:
        core.gain(seat, NUMBERS[name])
    for other, size in enumerate(sizes):
        core.sizes[other] = size
    for name in view["discard"]:
        core.throw_away(NUMBERS[name])
    core.pile_size = view["deck_size"]
    for position, name in view["known"].items():
        core.place(int(position), NUMBERS[name], 1 << seat)
    core.phase = PHASES.index(view["phase"])
    core.turn = turn
    core.turns_left = view["turns_left"]
    core.attacked = view["attacked"]
    core.direction = view["direction"]
    core.alive = sum(1 << other for other in view["alive"])
    core.living = len(view["alive"])
    core.drawn = card_number(view["drawn"])
    pending = view["pending"]
    if pending is not None:
        core.pending = packed_play(pending)
        core.nopes = pending["nopes"]
    _recall(core, view["events"])
    return core


def packed_play(play: dict[str, Any]) -> int:
    cards = sorted([NUMBERS[name] for name in play["cards"]])
    return make_play(
        pack(cards), NOBODY if play["target"] is None else play["target"], card_number(play["want"])
    )


def card_number(name: str | None) -> int:
    return NO_CARD if name is None else NUMBERS[name]


def _recall(core: Core, events: list[dict[str, Any]]) -> None:
    """The public facts that the core keeps and a view tells only as events."""
    for event in events:
        kind: str = event["type"]
        if kind == "draw":
            if not event["bottom"]:
                core.draws_since_arranged += 1
        elif kind == "play" or kind == "nope":
            core.latest = event["seat"]
        elif kind == "insert" or kind == "alter":
            core.arranger = event["seat"]
            core.draws_since_arranged = 0
            if card_number(event.get("card")) == IMPLODING_UP:
                core.face_up_in_pile = True
        elif kind == "defuse":
            core.defusers |= 1 << event["seat"]
        elif kind == "shuffle":
            core.arranger = NOBODY
        elif kind == "explode" and card_number(event["card"]) == IMPLODING_UP:
            core.face_up_in_pile = False
