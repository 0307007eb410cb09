"""Who put each card of the pile where it is."""

from typing import Final

from mypy_extensions import i64

from gatitos.engine.formats.event_shapes import DrawEvent
from gatitos.engine.state.happenings import Observer
from gatitos.engine.state.moves import NOBODY

UNSEEN: Final = -2


class Placers(Observer):
    """Follows whole events. A card belongs to whoever last hid it, gave it or put it in order."""

    def __init__(self, pile_size: int) -> None:
        self.marks: list[int] = [UNSEEN] * pile_size  # top first: a seat, or NOBODY if the card was only seen

    def position_of(self, draw: DrawEvent) -> int:
        return len(self.marks) - 1 if draw["bottom"] else int("second" in draw)

    def placer_of(self, draw: DrawEvent) -> int | None:
        """Asked before the draw is followed."""
        mark = self.marks[self.position_of(draw)]
        return None if mark in (UNSEEN, NOBODY) else mark

    def left_pile(self, seat: i64, position: i64, card: i64, witnesses: i64) -> None:
        self.marks.pop(position)

    def hid(self, seat: i64, position: i64, card: i64) -> None:
        self.marks.insert(position, seat)

    def covered(self, seat: i64, card: i64) -> None:
        self.marks.insert(0, seat)

    def looked(self, seat: i64, count: i64, cards: i64) -> None:
        self.marks[:count] = [max(mark, NOBODY) for mark in self.marks[:count]]

    def arranged(self, seat: i64, count: i64, cards: i64) -> None:
        self.marks[:count] = [int(seat)] * count

    def shuffled(self, kitten: i64, on_top: i64) -> None:
        self.marks = [NOBODY] * on_top + [UNSEEN] * (len(self.marks) - on_top)

    def swapped(self) -> None:
        self.marks[0], self.marks[-1] = self.marks[-1], self.marks[0]
