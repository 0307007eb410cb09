"""The set-up. Every step here is part of the documented method by which a seed gives a game."""

from mypy_extensions import i64

from gatitos.engine.cards.catalogue import KITTENS
from gatitos.engine.state.chance import Chance
from gatitos.engine.state.core import Core
from gatitos.engine.state.kinds import lowest_bit


def deal(core: Core, chance: Chance) -> None:
    spec = core.spec
    spare_defuses = spec.spare_defuses
    core.clear()
    chance.begin(0)
    if spec.deals_spare_defuses:
        _stack(core, spec.defuse, spare_defuses)
    _stack_all(core, spec.kinds & ~KITTENS & ~spec.never_dealt & ~(1 << spec.defuse))
    chance.shuffle(core.pile, core.pile_size)
    for seat in range(core.players):
        for _ in range(spec.first_defuses[seat]):
            core.gain(seat, spec.defuse)
        for _ in range(spec.deal):
            core.gain(seat, core.take_from_pile(0))
    for _ in range(spec.stash):
        core.gain(core.stash, core.take_from_pile(0))
    if not spec.deals_spare_defuses:
        _stack(core, spec.defuse, spare_defuses)
    _stack_all(core, spec.never_dealt)
    _stack_all(core, spec.kinds & KITTENS)
    chance.shuffle(core.pile, core.pile_size)
    core.begin_turn(chance.below(core.players), 1, False)


def _stack_all(core: Core, kinds: i64) -> None:
    while kinds:
        card = lowest_bit(kinds)
        kinds &= kinds - 1
        _stack(core, card, core.spec.counts[card])


def _stack(core: Core, card: i64, count: i64) -> None:
    for _ in range(count):
        core.stack(card)
