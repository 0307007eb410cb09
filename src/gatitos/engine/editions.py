"""The boxes, as data: what each edition and expansion holds, and the rules it comes with."""

from dataclasses import dataclass

from gatitos.engine.cards import CATS


@dataclass(frozen=True)
class Edition:
    deal: int
    later_rules: bool  # stacking Attacks, any pairs and triples
    decks: dict[int, dict[str, int]]  # by the most players that each serves; kittens aside
    max_players: int
    expandable_to: int
    spare_defuses: int | None = None  # the most that go in; None for all
    deals_spare_defuses: bool = True


@dataclass(frozen=True)
class Expansion:
    cards: dict[str, int]
    kitten: str  # takes the place of one Exploding Kitten


def _deck(each_cat: int, **counts: int) -> dict[str, int]:
    return counts | dict.fromkeys(CATS, each_cat)


_BASE = _deck(4, defuse=6, nope=5, future=5, attack=4, skip=4, favor=4, shuffle=4)
_PARTY_SMALL = _deck(
    3,
    defuse=3,
    attack=2,
    targeted=2,
    skip=4,
    future=3,
    alter=2,
    shuffle=2,
    bottom=3,
    favor=2,
    nope=4,
    feral=2,
)
_PARTY_LARGE = _deck(
    4,
    defuse=7,
    attack=3,
    targeted=3,
    skip=6,
    future=3,
    alter=4,
    shuffle=4,
    bottom=4,
    favor=4,
    nope=5,
    feral=4,
)
_PARTY_BOTH = {card: count + _PARTY_LARGE[card] for card, count in _PARTY_SMALL.items()}

EDITIONS = {
    "classic": Edition(
        deal=4, later_rules=False, decks={6: _BASE}, max_players=5, expandable_to=6, deals_spare_defuses=False
    ),
    "modern": Edition(
        deal=7, later_rules=True, decks={6: _BASE}, max_players=5, expandable_to=6, spare_defuses=2
    ),
    "party": Edition(
        deal=7,
        later_rules=True,
        decks={3: _PARTY_SMALL, 7: _PARTY_LARGE, 10: _PARTY_BOTH},
        max_players=10,
        expandable_to=10,
    ),
}

EXPANSIONS = {
    "imploding": Expansion({"reverse": 4, "bottom": 4, "feral": 4, "alter": 4, "targeted": 3}, "imploding"),
}
