"""A view as a core, with the public facts that bots read and a view tells only as events."""

from typing import Final

from mypy_extensions import i64

from gatitos.engine.formats.events import follow
from gatitos.engine.formats.shapes import View
from gatitos.engine.formats.visible import visible_core
from gatitos.engine.state.core import Core
from gatitos.engine.state.happenings import (
    ARRANGED,
    BURIED,
    DEFUSED,
    DREW,
    DREW_TO_HOLD,
    HID,
    SHUFFLED,
    Observer,
)
from gatitos.engine.state.moves import NOBODY


def seat_to_move(view: View) -> int:
    seat = view["seat"]
    if seat is None or not view["legal"]:
        raise ValueError("this view has no legal move to choose")
    return seat


def recalled_core(view: View) -> Core:
    core = visible_core(view)
    follow(view["events"], _Recall(core))
    return core


class _Recall(Observer):
    def __init__(self, core: Core) -> None:
        self.core: Final = core

    def hear(self, kind: i64, seat: i64, other: i64, card: i64, number: i64, witnesses: i64) -> None:
        core = self.core
        if kind in (DREW, DREW_TO_HOLD):
            core.draws_since_arranged += i64(number == 0)
        elif kind in (HID, BURIED, ARRANGED):
            core.arranger = seat
            core.draws_since_arranged = 0
        elif kind == SHUFFLED:
            core.arranger = NOBODY
        elif kind == DEFUSED:
            core.defusers |= 1 << seat
