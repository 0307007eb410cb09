"""What cards entering and leaving hands say of a held kitten, and of the card that holds it."""

from gatitos.engine.cards.catalogue import EXPLODING_KITTEN
from gatitos.engine.risk.worlds import HOLDER, World, Worlds, add
from gatitos.engine.state.agenda import PILE
from gatitos.engine.state.kinds import is_kitten
from gatitos.engine.state.moves import NOBODY


def settled(worlds: Worlds) -> Worlds:
    """Those in which no hand has a kitten without the card that holds it."""
    loose = [world for world in worlds if world[3] != NOBODY and world[3] != world[2]]
    if not loose or len(loose) == len(worlds):
        return worlds
    return {world: chance for world, chance in worlds.items() if world[3] in (NOBODY, world[2])}


def without_holder_in(worlds: Worlds, seat: int) -> Worlds:
    return {world: chance for world, chance in worlds.items() if world[2] != seat}


def after_draw(worlds: Worlds, taker: int, shown: bool) -> Worlds:
    """A kitten is shown unless its taker can hold it. Each world keeps the card as the one that is moving."""
    fitting: Worlds = {}
    for (pile, card, holder, held), chance in worlds.items():
        is_held = card == EXPLODING_KITTEN and holder == taker and held == NOBODY
        if shown == (is_kitten(card) and not is_held):
            add(
                fitting, (pile, card, taker if card == HOLDER else holder, taker if is_held else held), chance
            )
    return fitting


def with_card_in(worlds: Worlds, card: int, seat: int) -> Worlds:
    """Of a followed card."""
    return {
        world: chance
        for world, chance in worlds.items()
        if seat == (world[2] if card == HOLDER else world[3])
    }


def weighed(worlds: Worlds, seat: int, chances: list[float]) -> Worlds:
    """By the chance of what was seen, for a hand with no followed card, with one, and with both."""
    fitting: Worlds = {}
    for world, chance in worlds.items():
        add(fitting, world, chance * chances[_followed_in(world, seat)])
    return fitting


def after_moving(worlds: Worlds, card: int, to: int) -> Worlds:
    """A followed card has left a hand in the seat's sight."""
    place = to if to < PILE else NOBODY
    moved: Worlds = {}
    for (pile, moving, holder, held), chance in worlds.items():
        add(moved, (pile, moving, place, held) if card == HOLDER else (pile, moving, holder, place), chance)
    return moved


def after_secret_move(worlds: Worlds, source: int, to: int, others: list[float], marked: list[int]) -> Worlds:
    """`others` counts the ordinary choices, for a hand with no followed card, with one, and with both."""
    place = NOBODY if to == PILE else to
    moved: Worlds = {}
    for world, chance in worlds.items():
        pile, moving, holder, held = world
        followed = _followed_in(world, source)
        each = chance / max(others[followed] + followed, 1.0)
        add(moved, world, each * others[followed])
        if holder == source and HOLDER not in marked:
            add(moved, (pile, HOLDER if to == PILE else moving, place, held), each)
        if held == source and EXPLODING_KITTEN not in marked:
            add(moved, (pile, EXPLODING_KITTEN if to == PILE else moving, holder, place), each)
    return moved


def _followed_in(world: World, seat: int) -> int:
    return int(world[2] == seat) + int(world[3] == seat)
