"""A guess at a seat's chance of winning, to tell good moves from lucky ones.

It sees every card. That is fair, since it only grades moves after they are made.
"""

from mypy_extensions import i64

from gatitos.bots.outlook import escapes_held, size_of, steals_held
from gatitos.bots.question import Question
from gatitos.engine.cards import DEFUSE, FUTURE, NOPE, SHUFFLE, is_kitten
from gatitos.engine.core import TURN, Core


def describe(core: Core, seat: i64, company: i64, facts: Question) -> None:
    """`company` tells, from 0 to 3, what sort of rivals these are."""
    rival = core.next_seat(seat)
    crowd = min(core.living - 2, i64(3))
    table = 4 * company + crowd
    stage = size_of(core.pile_size >> 1) >> 1
    own = _upto(core.held(seat, DEFUSE), 4)
    others: i64 = 0
    for other in range(core.players):
        if other != seat:
            others += core.held(other, DEFUSE)
    depth: i64 = 0
    while depth < min(core.pile_size, i64(6)) and not is_kitten(core.card_at(depth)):
        depth += 1
    knows = i64(depth < core.pile_size and core.known_at(seat, depth) != 0)
    moment = 2 * i64(core.turn == seat) + i64(core.turns_left > 1) if core.phase <= TURN + 1 else i64(4)
    facts.pose(1)
    facts.given(table, 16, own, 5, _upto(others, 6), 7)
    facts.given(4 * crowd + stage, 16, own, 5, _upto(core.held(rival, DEFUSE), 3), 4)
    facts.given(5 * depth + moment, 35, 2 * knows + i64(crowd > 0), 4, _upto(own, 2), 3)
    facts.given(
        5 * depth + moment, 35, _upto(escapes_held(core, seat), 2), 3, _upto(escapes_held(core, rival), 2), 3
    )
    facts.given(table, 16, _upto(escapes_held(core, seat), 6), 7, _upto(escapes_held(core, rival), 6), 7)
    facts.given(table, 16, _upto(core.held(seat, NOPE), 3), 4, _upto(core.held(rival, NOPE), 3), 4)
    facts.given(table, 16, _upto(core.held(seat, FUTURE), 3), 4, _upto(core.held(rival, FUTURE), 3), 4)
    facts.given(table, 16, _upto(core.held(seat, SHUFFLE), 2), 3, _upto(core.held(rival, SHUFFLE), 2), 3)
    facts.given(table, 16, _upto(steals_held(core, seat), 5), 6, _upto(steals_held(core, rival), 5), 6)
    facts.given(table, 16, size_of(core.sizes[seat]), 8, size_of(core.sizes[rival]), 8)
    facts.given(core.living, 11, company, 4, stage, 4)


def _upto(count: i64, most: i64) -> i64:
    return min(count, most)
