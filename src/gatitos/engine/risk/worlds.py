"""The ways in which the kittens may lie, as far as one seat can tell, each with its chance."""

from typing import Final

from gatitos.engine.cards.catalogue import KITTENS
from gatitos.engine.play.unseen import HOLDERS
from gatitos.engine.risk.piles import Pile, blurred
from gatitos.engine.state.kinds import lowest_bit

HOLDER: Final[int] = lowest_bit(HOLDERS)
FOLLOWED: Final[int] = KITTENS | HOLDERS  # every world has these somewhere, seen or not

# The pile; the card that is on its way from or to it; the hand with HOLDER; the hand with a kitten.
World = tuple[Pile, int, int, int]
Worlds = dict[World, float]

MOST_WORLDS: Final = 400
MOST_OUTCOMES: Final = 4000  # of one move in all the worlds, before they are tidied
_DEPTHS_KEPT: Final = (20, 10, 5, 2, 0)
_LEAST_CHANCE: Final = 1e-100  # a world that is possible must never round to impossible


def is_followed(card: int) -> bool:
    return FOLLOWED >> card & 1 != 0


def add(worlds: Worlds, world: World, chance: float) -> None:
    if chance > 0.0:
        worlds[world] = worlds.get(world, 0.0) + chance


def tidied(worlds: Worlds) -> Worlds:
    """Chances that add up to 1. Too many worlds lose detail from the bottom up, which rules nothing out."""
    for depth in _DEPTHS_KEPT:
        if len(worlds) <= MOST_WORLDS:
            break
        fewer: Worlds = {}
        for (pile, moving, holder, held), chance in worlds.items():
            add(fewer, (blurred(pile, depth, FOLLOWED), moving, holder, held), chance)
        worlds = fewer
    total = 0.0
    for chance in worlds.values():
        total += chance
    if 0.01 < total < 100.0:
        return worlds
    return {world: max(chance / total, _LEAST_CHANCE) for world, chance in worlds.items()}
