"""A table's rules: an edition's defaults with any key overridden."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any, NoReturn

from gatitos.engine.cards.catalogue import CARDS
from gatitos.engine.decks.dealable import MAX_DECK, MIN_PLAYERS, boxes_of, check_recipe_size, defuse_in
from gatitos.engine.decks.editions import EDITIONS, EXPANSIONS
from gatitos.engine.decks.recipes import Recipe
from gatitos.engine.errors import MalformedError, excerpt
from gatitos.engine.reading import read_id, read_number
from gatitos.engine.state.kinds import NAMES, is_kitten, read_card

MAX_EXTRA_DEFUSES = 2


class CardCounts(dict[str, int]):
    """Can't be changed. Unlike a mapping proxy it is still a `dict` to JSON, `pickle` and `asdict`."""

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("a Rules' cards can't be changed: make new Rules")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[type["CardCounts"], tuple[dict[str, int]]]:
        return CardCounts, (dict(self),)


@dataclass(frozen=True, init=False)
class Rules:
    """`Rules()` is the classic game. An argument left out takes its edition's default."""

    edition: str
    deal: int | None  # None with a recipe, which has its own
    attacks_stack: bool
    any_pairs: bool
    triples: bool
    five_different: bool
    expansions: tuple[str, ...]
    cards: Mapping[str, int]
    recipe: Recipe | None
    extra_defuses: tuple[int, ...] | None

    def __init__(
        self,
        edition: str | None = None,
        *,
        deal: int | None = None,
        attacks_stack: bool | None = None,
        any_pairs: bool | None = None,
        triples: bool | None = None,
        five_different: bool | None = None,
        expansions: Sequence[str] = (),
        cards: Mapping[str, int] | None = None,
        recipe: Recipe | Mapping[str, Any] | str | None = None,
        extra_defuses: Sequence[int] | None = None,
    ) -> None:
        usual = "classic" if recipe is None else "modern"
        edition = read_id(usual if edition is None else edition, "edition", EDITIONS)
        defaults = EDITIONS[edition]
        usual_deal = defaults.deal if recipe is None else None
        if not isinstance(expansions, list | tuple):
            raise MalformedError("expected_list", field="expansions")
        vars(self).update(
            edition=edition,
            deal=usual_deal if deal is None else read_number(deal, "deal", MAX_DECK),
            attacks_stack=_switch("attacks_stack", attacks_stack, defaults.later_rules),
            any_pairs=_switch("any_pairs", any_pairs, defaults.later_rules),
            triples=_switch("triples", triples, defaults.later_rules),
            five_different=_switch("five_different", five_different, False),
            expansions=tuple(sorted({read_id(name, "expansions", EXPANSIONS) for name in expansions})),
            cards=_card_counts({} if cards is None else cards),
            recipe=None if recipe is None else Recipe.read(recipe),
            extra_defuses=None if extra_defuses is None else _extra_defuses(extra_defuses),
        )
        for name, count in self.cards.items():
            if count:
                check_card_belongs(read_card(name), self.expansions)
        if self.recipe:
            self._check_recipe(self.recipe)
        if self.extra_defuses is not None:
            self.deck(len(self.extra_defuses))

    def _check_recipe(self, recipe: Recipe) -> None:
        for key in ("expansions", "cards", "deal"):
            if getattr(self, key) not in (None, (), {}):
                raise MalformedError("beside_recipe", field=key)
        for players in recipe.sizes:
            check_recipe_size(recipe.deck(players), recipe.deal_for(players), players)

    def __hash__(self) -> int:
        return hash((self.edition, self.deal, self.expansions, tuple(self.cards.items()), self.recipe))

    @classmethod
    def from_dict(cls, rules: object) -> "Rules":
        """Reads the JSON form. An unknown key is refused: it is a rule that would not be played."""
        if not isinstance(rules, dict):
            raise MalformedError("expected_object", field="rules")
        keys = [field.name for field in fields(cls)]
        for key in rules:
            if key not in keys:
                raise MalformedError("unknown_rule", value=excerpt(key), choices=", ".join(keys))
        return cls(**{key: value for key, value in rules.items() if value is not None})

    def to_dict(self) -> dict[str, Any]:
        """The JSON form, every key filled in. `recipe` and `extra_defuses` are left out if they are null."""
        rules = {**vars(self), "expansions": [*self.expansions], "cards": {**self.cards}}
        del rules["recipe"], rules["extra_defuses"]
        if self.recipe:
            rules["recipe"] = self.recipe.to_dict()
        if self.extra_defuses:
            rules["extra_defuses"] = [*self.extra_defuses]
        return rules

    def house_rules(self) -> dict[str, Any]:
        """The keys of the JSON form that differ from the edition's own, expansions and recipe aside."""
        usual = Rules(self.edition, expansions=self.expansions, recipe=self.recipe).to_dict()
        return {key: value for key, value in self.to_dict().items() if value != usual.get(key, value)}

    @property
    def min_players(self) -> int:
        return self.recipe.least if self.recipe else MIN_PLAYERS

    @property
    def max_players(self) -> int:
        if self.recipe:
            return self.recipe.most
        edition = EDITIONS[self.edition]
        adds_seats = any(EXPANSIONS[name].adds_seats for name in self.expansions)
        return edition.expandable_to if adds_seats else edition.max_players

    def deck(self, players: int) -> dict[str, int]:
        """How many of each card a game of this many players has, hands included."""
        low, high = self.min_players, self.max_players
        if not low <= players <= high:
            code = "player_count" if low < high else "player_count_exact"
            raise MalformedError(code, low=low, high=high, count=players)
        deck = self.recipe.deck(players) if self.recipe else self._edition_deck(players)
        if self.extra_defuses is not None:
            if len(self.extra_defuses) != players:
                raise MalformedError("extra_defuses_mismatch", count=len(self.extra_defuses), players=players)
            if defuse_in(deck) not in deck:
                raise MalformedError("no_defuses_to_add")
            deck[defuse_in(deck)] += sum(self.extra_defuses)
        return deck

    def deal_for(self, players: int) -> int:
        """How many cards each player is dealt, beside their Defuses."""
        return self.recipe.deal_for(players) if self.recipe else self.deal or 0

    def boxes(self, players: int) -> tuple[str, ...]:
        """The expansions whose own rules hold."""
        return boxes_of(self.recipe.deck(players)) if self.recipe else self.expansions

    def _edition_deck(self, players: int) -> dict[str, int]:
        edition = EDITIONS[self.edition]
        decks = [*edition.decks[min(most for most in edition.decks if most >= players)], *self.expansions]
        decks += [f"{name}_crowd" for name in self.expansions if players > 2]
        counts = {card.id: sum(card.copies.get(deck, 0) for deck in decks) for card in CARDS}
        for card in CARDS:
            if card.replaces and card.needs in self.expansions:
                counts[card.id], counts[card.replaces] = counts[card.replaces], 0
        counts.update(self.cards)
        if edition.spare_defuses is not None:
            counts[self.defuse] = min(counts[self.defuse], players + edition.spare_defuses)
        counts["kitten"] = players - 1
        for card in reversed(CARDS):  # other kittens take their places before any is added
            if counts[card.id]:
                counts["kitten"] = card.kittens_beside(counts["kitten"])
        return {name: count for name, count in counts.items() if count}

    @property
    def defuse(self) -> str:
        """The id of the card that is this game's Defuse. A recipe's is that of its smallest table."""
        return _stand_in_for("defuse", self.boxes(self.min_players)) or "defuse"


def _stand_in_for(name: str, expansions: Sequence[str]) -> str | None:
    return next((card.id for card in CARDS if card.replaces == name and card.needs in expansions), None)


def check_card_belongs(number: int, expansions: Sequence[str]) -> None:
    card = CARDS[number]
    if card.needs and card.needs not in expansions:
        raise MalformedError("card_needs_expansion", card=card.id, expansion=card.needs)
    if stand_in := _stand_in_for(card.id, expansions):
        raise MalformedError("card_is_replaced", card=card.id, want=stand_in)


def _switch(field: str, value: object, default: bool) -> bool:
    if value is None:
        return default
    if not isinstance(value, bool):
        raise MalformedError("expected_boolean", field=field)
    return value


def _extra_defuses(counts: object) -> tuple[int, ...]:
    if not isinstance(counts, list | tuple):
        raise MalformedError("expected_list", field="extra_defuses")
    return tuple(read_number(count, "extra_defuses", MAX_EXTRA_DEFUSES) for count in counts)


def _card_counts(cards: object) -> CardCounts:
    if not isinstance(cards, Mapping):
        raise MalformedError("expected_object", field="cards")
    counts = {}
    for name, count in cards.items():
        card = read_card(name)
        if is_kitten(card):
            raise MalformedError("kittens_are_fixed")
        counts[card] = read_number(count, f"cards.{NAMES[card]}", MAX_DECK)
        allowed = CARDS[card].allowed_counts
        if allowed and counts[card] not in allowed:
            raise MalformedError("card_count", card=NAMES[card], low=allowed[0], high=allowed[-1])
    return CardCounts({NAMES[card]: counts[card] for card in sorted(counts)})
