"""A whole deck as data: every card, for each size of table."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from gatitos.engine.decks.dealable import MAX_DECK, MAX_PLAYERS, MIN_PLAYERS
from gatitos.engine.errors import MalformedError, excerpt
from gatitos.engine.reading import is_printable, read_id, read_number
from gatitos.engine.state.kinds import NAMES, has, read_card
from gatitos.engine.state.traits import FACE_UP

MAX_NAME = 40
_KEYS = ("name", "players", "deal", "cards")

Amount = int | tuple[int, ...]  # the same at every size, or one for each, the smallest first


@dataclass(frozen=True)
class Recipe:
    """Well formed, which is not yet playable: `Rules` checks that."""

    least: int
    most: int
    deal: Amount
    cards: tuple[tuple[str, Amount], ...]
    name: str | None = None

    @classmethod
    def read(cls, value: object) -> "Recipe":
        """From its JSON form, or a built-in one's id."""
        if isinstance(value, Recipe):
            return value
        if isinstance(value, str):
            return built_in_recipes()[read_id(value, "recipe", built_in_recipes())]
        if not isinstance(value, Mapping):
            raise MalformedError("expected_object", field="recipe")
        for key in value:
            if key not in _KEYS:
                raise MalformedError("recipe_unknown_key", value=excerpt(key), choices=", ".join(_KEYS))
        least, most = _read_players(value.get("players"))
        sizes = most - least + 1
        deal = _read_amount(value.get("deal"), "recipe.deal", sizes)
        return cls(least, most, deal, _read_cards(value.get("cards"), sizes), _read_name(value.get("name")))

    @classmethod
    def of_sizes(cls, least: int, sizes: list[tuple[int, dict[str, int]]]) -> "Recipe":
        """From the deal and the deck at each size, written as briefly as they can be."""
        names = [name for name in NAMES if any(deck.get(name) for _, deck in sizes)]
        cards = tuple((name, _brief([deck.get(name, 0) for _, deck in sizes])) for name in names)
        return cls(least, least + len(sizes) - 1, _brief([deal for deal, _ in sizes]), cards)

    def to_dict(self) -> dict[str, Any]:
        return {
            **({"name": self.name} if self.name else {}),
            "players": [self.least, self.most],
            "deal": _written(self.deal),
            "cards": {card: _written(count) for card, count in self.cards},
        }

    def named(self, name: str | None) -> "Recipe":
        return replace(self, name=name)

    @property
    def sizes(self) -> range:
        return range(self.least, self.most + 1)

    @property
    def id(self) -> str | None:
        """Of the built-in recipe that this one is."""
        return next((known for known, recipe in built_in_recipes().items() if recipe == self), None)

    def deal_for(self, players: int) -> int:
        return self._at(self.deal, players)

    def deck(self, players: int) -> dict[str, int]:
        return {card: copies for card, count in self.cards if (copies := self._at(count, players))}

    def _at(self, amount: Amount, players: int) -> int:
        return amount if isinstance(amount, int) else amount[players - self.least]


@cache
def built_in_recipes() -> dict[str, Recipe]:
    listed = json.loads(Path(__file__).with_name("recipes.json").read_bytes())
    return {known: Recipe.read(recipe) for known, recipe in listed.items()}


def _read_players(value: Any) -> tuple[int, int]:
    sizes = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    match value:
        case [least, most] if least in sizes and most in sizes and least <= most:
            return int(least), int(most)
    raise MalformedError("recipe_players", low=MIN_PLAYERS, high=MAX_PLAYERS)


def _read_amount(value: object, field: str, sizes: int) -> Amount:
    if not isinstance(value, list | tuple):
        return read_number(value, field, MAX_DECK)
    if len(value) != sizes:
        raise MalformedError("recipe_list_length", field=field, sizes=sizes, count=len(value))
    return tuple(read_number(number, field, MAX_DECK) for number in value)


def _read_cards(value: object, sizes: int) -> tuple[tuple[str, Amount], ...]:
    if not isinstance(value, Mapping):
        raise MalformedError("expected_object", field="recipe.cards")
    counts: dict[int, Amount] = {}
    for name, count in value.items():
        card = read_card(name)
        if has(card, FACE_UP):
            raise MalformedError("recipe_face_up", value=NAMES[card])
        if card in counts:
            raise MalformedError("json_repeated_key", key=NAMES[card])
        counts[card] = _read_amount(count, f"recipe.cards.{NAMES[card]}", sizes)
    return tuple((NAMES[card], counts[card]) for card in sorted(counts))


def _read_name(value: object) -> str | None:
    if value is None:
        return None
    if not isinstance(value, str):
        raise MalformedError("expected_text", field="recipe.name")
    if len(value.strip()) > MAX_NAME or not is_printable(value.strip()):
        raise MalformedError("recipe_name", limit=MAX_NAME)
    return value.strip() or None


def _brief(counts: list[int]) -> Amount:
    return counts[0] if len(set(counts)) == 1 else tuple(counts)


def _written(amount: Amount) -> int | list[int]:
    return amount if isinstance(amount, int) else list(amount)
