"""The smallest change that makes a recipe playable, counted in cards added, taken out or not dealt."""

from collections.abc import Iterator
from typing import NamedTuple

from gatitos.engine.decks import dealable
from gatitos.engine.decks.recipes import Recipe
from gatitos.engine.errors import MalformedError
from gatitos.engine.state.traits import HOLDS_KITTEN, KITTEN, SAVES


class _Size(NamedTuple):
    deal: int
    deck: dict[str, int]

    def having(self, **counts: int) -> "_Size":
        return _Size(self.deal, {card: count for card, count in (self.deck | counts).items() if count})

    def distance(self, other: "_Size") -> int:
        cards = {*self.deck, *other.deck}
        changed = sum(abs(self.deck.get(card, 0) - other.deck.get(card, 0)) for card in cards)
        return changed + abs(self.deal - other.deal)


def mended(recipe: Recipe) -> Recipe:
    sizes = []
    for players in recipe.sizes:
        broken = _Size(recipe.deal_for(players), recipe.deck(players))
        sizes.append(min(_playable(broken, players), key=broken.distance))
    return Recipe.of_sizes(recipe.least, [*sizes]).named(recipe.name)


def _playable(size: _Size, players: int) -> Iterator[_Size]:
    """Among equals, the first keeps the most of what the deck was meant to be."""
    try:
        dealable.check_recipe_size(size.deck, size.deal, players)
    except MalformedError as fault:
        for attempt in _remedies(size, players, fault):
            yield from _playable(attempt, players)
    else:
        yield size


def _remedies(size: _Size, players: int, fault: MalformedError) -> Iterator[_Size]:
    deck, defuse = size.deck, dealable.defuse_in(size.deck)
    card, want = str(fault.details.get("card")), str(fault.details.get("want"))
    match fault.code:
        case "recipe_two_defuses":
            yield size.having(**{card: 0})
            yield size.having(**{want: 0})
        case "recipe_card_needs":
            yield size.having(**{defuse: 0, want: players})
            yield size.having(**{card: 0})
        case "recipe_card_count":
            yield from (size.having(**{card: int(str(fault.details[end]))}) for end in ("high", "low"))
        case "recipe_too_few_kittens":
            kitten = next(iter(dealable.with_trait(deck, KITTEN)), "kitten")
            missing = dealable.kittens_needed(deck, players) - dealable.count_with(deck, KITTEN)
            yield size.having(**{kitten: deck.get(kitten, 0) + missing})
            yield from (size.having(**{holder: 0}) for holder in dealable.with_trait(deck, HOLDS_KITTEN))
        case "too_few_defuses":
            yield size.having(**{defuse: players})
            yield size.having(**dict.fromkeys(dealable.with_trait(deck, SAVES), 0))
        case "deck_too_large":
            yield _thinned(size, players)
        case "recipe_no_stash":
            yield size.having(**{card: 0})
        case "deal_too_large":
            yield _Size(dealable.cards_for_hands(deck, players) // players, deck)


def _thinned(size: _Size, players: int) -> _Size:
    """The commonest cards go first, down to as many as any deck could need of one."""
    deck = dict(size.deck)
    for _ in range(sum(deck.values()) - dealable.MAX_DECK):
        needed = {*dealable.with_trait(deck, KITTEN), *dealable.with_trait(deck, SAVES)}
        deck[max(deck, key=lambda card: deck[card] - players * (card in needed))] -= 1
    return size.having(**deck)
