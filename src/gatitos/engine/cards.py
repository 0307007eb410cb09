"""Cards as small integers, in the order in which a hand is sorted. The numbers are never stored."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from gatitos.engine.errors import MalformedError, excerpt

NO_CARD: Final = 0
DEFUSE: Final = 1
NOPE: Final = 2
ATTACK: Final = 3
TARGETED: Final = 4
SKIP: Final = 5
REVERSE: Final = 6
BOTTOM: Final = 7
FUTURE: Final = 8
ALTER: Final = 9
SHUFFLE: Final = 10
FAVOR: Final = 11
FERAL: Final = 12
FIRST_CAT: Final = FERAL + 1
KITTEN: Final = FIRST_CAT + 5
IMPLODING: Final = KITTEN + 1
IMPLODING_UP: Final = KITTEN + 2
KINDS: Final = KITTEN + 3

CARD_BITS: Final = 5
CARD_MASK: Final = (1 << CARD_BITS) - 1

CATS: Final = ("tabby", "calico", "siamese", "tuxedo", "sphynx")
NAMES: Final[list[str]] = [
    "",
    *("defuse", "nope", "attack", "targeted", "skip", "reverse", "bottom"),
    *("future", "alter", "shuffle", "favor", "feral"),
    *CATS,
    *("kitten", "imploding", "imploding_up"),
]
NUMBERS: Final[dict[str, int]] = {name: number for number, name in enumerate(NAMES) if name}

# Each power of two up to 2**27 leaves its own remainder by 29, which finds a bit without a loop.
_BIT_BY_REMAINDER: Final = vec[i64]([0] * 29)
for _bit in range(KINDS):
    _BIT_BY_REMAINDER[2**_bit % 29] = _bit


def lowest_bit(bits: i64) -> i64:
    """The first member of a set of cards or seats that is kept as a bit mask."""
    remainder = (bits & -bits) % 29
    return _BIT_BY_REMAINDER[remainder]


def is_kitten(card: i64) -> bool:
    return card >= KITTEN


def is_cat(card: i64) -> bool:
    return FERAL <= card < KITTEN


def read_card(name: object) -> int:
    """The card with this id, whatever its letter case and stray spaces."""
    card = NUMBERS.get(name.strip().lower()) if isinstance(name, str) else None
    if card is None:
        raise MalformedError("unknown_card", value=excerpt(name))
    return card


def card_names(cards: list[int]) -> list[str]:
    return [NAMES[card] for card in cards]
