"""Cards as small integers, in the order in which a hand is sorted. The numbers are never stored.

`cards.catalogue` fills these tables when it is imported.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from gatitos.engine.errors import MalformedError, excerpt
from gatitos.engine.state.traits import KITTEN

NO_CARD: Final = 0
CARD_BITS: Final = 6
CARD_MASK: Final = (1 << CARD_BITS) - 1
MAX_KINDS: Final = 62  # a set of kinds is a bit mask that must stay a small positive integer
MAX_TRAITS: Final = 128

NAMES: Final[list[str]] = [""]
NUMBERS: Final[dict[str, int]] = {}
_WITH_TRAIT: Final = vec[i64]([0] * MAX_TRAITS)

# Each power of two below 2**66 leaves its own remainder by 67, which finds a bit without a loop.
_BIT_BY_REMAINDER: Final = vec[i64]([0] * 67)
for _bit in range(MAX_KINDS):
    _BIT_BY_REMAINDER[2**_bit % 67] = _bit


def add_kind(name: str, traits: tuple[int, ...], is_card: bool) -> int:
    """A set, such as a pair, has a number and traits too, but is no card."""
    number = len(NAMES)
    if number >= MAX_KINDS:
        raise OverflowError(f"no number is left for {name!r}: widen CARD_BITS and the masks of kinds")
    if name in NAMES:
        raise ValueError(f"two cards have the id {name!r}")
    NAMES.append(name)
    if is_card:
        NUMBERS[name] = number
    for trait in traits:
        _WITH_TRAIT[trait] |= 1 << number
    return number


def kinds_with(trait: i64) -> i64:
    return _WITH_TRAIT[trait]


def has(card: i64, trait: i64) -> bool:
    return _WITH_TRAIT[trait] >> card & 1 != 0


def is_kitten(card: i64) -> bool:
    return has(card, KITTEN)


def lowest_bit(bits: i64) -> i64:
    """The first member of a set of cards or seats that is kept as a bit mask."""
    remainder = (bits & -bits) % 67
    return _BIT_BY_REMAINDER[remainder]


def members(bits: i64) -> list[int]:
    found: list[int] = []
    while bits:
        found.append(lowest_bit(bits))
        bits &= bits - 1
    return found


def read_card(name: object) -> int:
    """The card with this id, whatever its letter case and stray spaces."""
    card = NUMBERS.get(name) or NUMBERS.get(name.strip().lower()) if isinstance(name, str) else None
    if card is None:
        raise MalformedError("unknown_card", value=excerpt(name))
    return card


def card_names(cards: list[int]) -> list[str]:
    return [NAMES[card] for card in cards]


def card_number(name: str | None) -> int:
    """Of an id that the engine wrote."""
    return NO_CARD if name is None else NUMBERS[name]
