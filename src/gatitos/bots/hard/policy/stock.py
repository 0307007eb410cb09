"""A set of cards counted by what they are good for, packed into one number, so that stocks add up.

Most games between good players end on a pile of kittens alone, where the larger stock wins.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from gatitos.bots.simple.tactics import CAT_CARDS, ESCAPE_CARDS, FULL_ESCAPES, PEEK_CARDS, TOP_CHANGERS
from gatitos.engine.cards.catalogue import KINDS
from gatitos.engine.state.core import Core
from gatitos.engine.state.kinds import kinds_with, lowest_bit
from gatitos.engine.state.spec import GameSpec
from gatitos.engine.state.traits import DENIES, SAVES

# Each sort is the first of the eight bits that count it.
SAVERS: Final = 0
DENIERS: Final = 8
ATTACKERS: Final = 16
SKIPPERS: Final = 24
PEEKERS: Final = 32
CHANGERS: Final = 40
CATS: Final = 48

_SORTS: Final[list[int]] = [
    kinds_with(SAVES),
    kinds_with(DENIES),
    FULL_ESCAPES,
    ESCAPE_CARDS & ~FULL_ESCAPES,
    PEEK_CARDS,
    TOP_CHANGERS,
    CAT_CARDS,
]
STOCK_OF: Final = vec[i64](
    [sum([(kinds >> card & 1) << 8 * sort for sort, kinds in enumerate(_SORTS)]) for card in range(KINDS)]
)


def count_of(stock: i64, sort: i64) -> i64:
    return stock >> sort & 255


def power_of(stock: i64) -> i64:
    """Roughly twice the turns that it would last on a pile of kittens, or cost a rival."""
    lasting = count_of(stock, SAVERS) + count_of(stock, SKIPPERS)
    return 2 * lasting + 3 * count_of(stock, DENIERS) + 4 * count_of(stock, ATTACKERS)


def stock_in_deck(spec: GameSpec) -> i64:
    stock: i64 = 0
    for card in range(i64(KINDS)):
        stock += spec.counts[card] * STOCK_OF[card]
    return stock


def stock_in_hand(core: Core, seat: i64) -> i64:
    stock: i64 = 0
    kinds = core.kinds[seat]
    while kinds:
        card = lowest_bit(kinds)
        stock += core.held(seat, card) * STOCK_OF[card]
        kinds &= kinds - 1
    return stock


def stock_in_discard(core: Core) -> i64:
    stock: i64 = 0
    kinds = core.discarded
    while kinds:
        card = lowest_bit(kinds)
        stock += core.discard[card] * STOCK_OF[card]
        kinds &= kinds - 1
    return stock
