"""The set-up. Every step here is part of the documented method by which a seed gives a game."""

from mypy_extensions import i64

from gatitos.engine.cards import DEFUSE, KINDS, KITTEN
from gatitos.engine.chance import Chance
from gatitos.engine.core import Core


def deal(core: Core, chance: Chance) -> None:
    box = core.box
    spare_defuses = box.counts[DEFUSE] - core.players
    core.clear()
    chance.begin(0)
    if box.deals_spare_defuses:
        _stack(core, DEFUSE, spare_defuses)
    for card in range(i64(DEFUSE + 1), i64(KITTEN)):
        _stack(core, card, box.counts[card])
    chance.shuffle(core.pile, core.pile_size)
    for seat in range(core.players):
        core.gain(seat, DEFUSE)
        for _ in range(box.deal):
            core.gain(seat, core.take_from_pile(0))
    if not box.deals_spare_defuses:
        _stack(core, DEFUSE, spare_defuses)
    for card in range(i64(KITTEN), i64(KINDS)):
        _stack(core, card, box.counts[card])
    chance.shuffle(core.pile, core.pile_size)
    core.begin_turn(chance.below(core.players), 1, False)


def _stack(core: Core, card: i64, count: i64) -> None:
    for _ in range(count):
        core.stack(card)
