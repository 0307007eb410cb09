"""All that a terminal knows of a game at one moment."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from gatitos.engine.formats.shapes import View


@dataclass(frozen=True)
class Scene:
    view: View  # with every event
    names: Sequence[str]
    people: Collection[int]  # the seats that aren't bots
    deck: Mapping[str, int]
    hints: bool = True  # never at a table with other people
    is_puzzle: bool = False
