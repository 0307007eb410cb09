"""A guess at a seat's chance of winning, to tell good moves from lucky ones.

It sees every card. That is fair, since it only grades moves after they are made.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from gatitos.bots.hard.policy.features import RICHES, STAGES, riches_of, size_of, stage_of, steals_held
from gatitos.bots.hard.policy.stock import (
    ATTACKERS,
    CHANGERS,
    DENIERS,
    PEEKERS,
    SAVERS,
    SKIPPERS,
    count_of,
    power_of,
    stock_in_hand,
)
from gatitos.bots.hard.policy.weight_table import WeightTable
from gatitos.engine.effects.drawing import can_hold_kitten
from gatitos.engine.state.agenda import INSERTING, WINDOW
from gatitos.engine.state.core import Core
from gatitos.engine.state.kinds import has, is_kitten, kinds_with
from gatitos.engine.state.moves import NOBODY
from gatitos.engine.state.traits import DODGES, HOLDS_KITTEN

_MOMENTS: Final = 10
_DEPTHS: Final = 8
_MARGINS: Final = 25
_SORTS: Final = vec[i64]([SAVERS, DENIERS, ATTACKERS, SKIPPERS, PEEKERS, CHANGERS])


def describe(core: Core, seat: i64, opposition: i64, facts: WeightTable) -> None:
    """`opposition` tells, from 0 to 3, what sort of rivals these are."""
    facts.begin()
    _describe_hands(core, seat, opposition, facts)
    _describe_pile(core, seat, facts)


def _describe_hands(core: Core, seat: i64, opposition: i64, facts: WeightTable) -> None:
    rival = core.next_seat(seat)
    rivals = max(core.living - 1, i64(1))
    stage = stage_of(core)
    table = 4 * opposition + min(core.living - 2, i64(3))
    own = stock_in_hand(core, seat)
    others: i64 = 0
    strongest: i64 = 0
    for other in range(core.players):
        if other != seat and core.is_alive(other):
            stock = stock_in_hand(core, other)
            others += stock
            strongest = max(strongest, power_of(stock))
    for sort in _SORTS:
        halves = 2 * count_of(others, sort) // rivals
        facts.given(stage, STAGES, _upto(count_of(own, sort), 4), 5, _upto(halves, 8), 9)
    power = power_of(own)
    margin = _margin(power - power_of(others) // rivals)
    loot = riches_of(16 * power_of(stock_in_hand(core, rival)), core.sizes[rival])
    exposure = riches_of(16 * power, core.sizes[seat])
    facts.given(stage, STAGES, _margin(power - strongest), _MARGINS, 0, 1)
    facts.given(stage, STAGES, margin, _MARGINS, _moment(core, seat), _MOMENTS)
    facts.given(stage, STAGES, _upto(steals_held(core, seat), 5), 6, loot, RICHES)
    facts.given(stage, STAGES, _upto(steals_held(core, rival), 5), 6, exposure, RICHES)
    facts.given(table, 16, margin, _MARGINS, 0, 1)
    facts.given(table, 16, _upto(count_of(own, SAVERS), 4), 5, _upto(count_of(others, SAVERS), 6), 7)
    facts.given(table, 16, size_of(core.sizes[seat]), 8, size_of(core.sizes[rival]), 8)
    facts.given(table, 16, _standing(core, seat), 6, _standing(core, rival), 6)
    facts.given(core.living, 11, opposition, 4, stage, STAGES)


def _describe_pile(core: Core, seat: i64, facts: WeightTable) -> None:
    rival = core.next_seat(seat)
    moment = _moment(core, seat)
    many = i64(core.living > 2)
    depth: i64 = 0
    while depth < min(core.pile_size, i64(_DEPTHS - 1)) and not is_kitten(core.card_at(depth)):
        depth += 1
    knowers: i64 = 0
    if depth < core.pile_size:
        knowers = i64(core.known_at(seat, depth) != 0) + 2 * i64(core.known_at(rival, depth) != 0)
    covered = i64(core.held(seat, core.spec.defuse) > 0) + 2 * i64(core.held(rival, core.spec.defuse) > 0)
    facts.given(depth, _DEPTHS, moment, _MOMENTS, 2 * knowers + many, 8)
    facts.given(depth, _DEPTHS, moment, _MOMENTS, 2 * covered + many, 8)
    facts.given(depth, _DEPTHS, moment, _MOMENTS, stage_of(core), STAGES)
    facts.given(_upto(core.pile_size, 12), 13, moment, _MOMENTS, many, 2)


def _moment(core: Core, seat: i64) -> i64:
    """Whose turn it is, whether more are owed, and whether a dodge waits in the window."""
    owed = i64(core.turns_left > 1)
    if core.phase == INSERTING:
        return 8 + owed
    is_dodging = core.phase == WINDOW and has(core.acting, DODGES)
    return 4 * i64(is_dodging) + 2 * i64(core.turn == seat) + owed


def _margin(power: i64) -> i64:
    return max(i64(0), min(power + _MARGINS - 1, i64(2 * _MARGINS - 1))) >> 1


def _upto(count: i64, most: i64) -> i64:
    return min(count, most)


def _standing(core: Core, seat: i64) -> i64:
    if not core.is_alive(seat):
        return 5
    if core.kinds[seat] & kinds_with(HOLDS_KITTEN):
        return 1 + i64(can_hold_kitten(core, seat))
    return 3 if core.is_blind(seat) else 4 if core.claimer[seat] != NOBODY else 0
