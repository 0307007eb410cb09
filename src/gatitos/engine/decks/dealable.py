"""Whether a deck can be dealt to so many players, and played to its end."""

from collections.abc import Mapping

from gatitos.engine.cards.catalogue import CARDS
from gatitos.engine.errors import MalformedError
from gatitos.engine.state.kinds import NUMBERS, has
from gatitos.engine.state.traits import HOLDS_KITTEN, KITTEN, SAVES

MIN_PLAYERS = 2
MAX_PLAYERS = 10
MAX_DECK = 200

Deck = Mapping[str, int]  # a count for each card that it has


def with_trait(deck: Deck, trait: int) -> dict[str, int]:
    return {card: count for card, count in deck.items() if has(NUMBERS[card], trait)}


def count_with(deck: Deck, trait: int) -> int:
    return sum(with_trait(deck, trait).values())


def defuse_in(deck: Deck) -> str:
    """The id of the card that is this deck's Defuse, even if it has none."""
    return next(iter(with_trait(deck, SAVES)), "defuse")


def boxes_of(deck: Deck) -> tuple[str, ...]:
    """The expansions whose own rules a recipe with these cards brings in."""
    return tuple(card.needs for card in CARDS if card.replaces and card.id in deck)


def stash_makers(deck: Deck) -> dict[str, int]:
    return {card: count for card, count in deck.items() if CARDS[NUMBERS[card]].stash}


def stash_size(deck: Deck) -> int:
    return max((CARDS[NUMBERS[card]].stash for card in deck), default=0)


def kittens_needed(deck: Deck, players: int) -> int:
    return players - 1 + count_with(deck, HOLDS_KITTEN)


def cards_for_hands(deck: Deck, players: int) -> int:
    """Of a recipe: how many can be dealt, once the stash is allowed for. Below 0 if it can't be filled."""
    set_aside = count_with(deck, KITTEN) + sum(stash_makers(deck).values()) + stash_size(deck)
    return sum(deck.values()) - set_aside - (players if count_with(deck, SAVES) else 0)


def check_recipe_size(deck: Deck, deal: int, players: int) -> None:
    """Each refusal names the `players` at which it fails."""
    defuses = with_trait(deck, SAVES)
    if len(defuses) > 1:
        first, second = defuses
        raise MalformedError("recipe_two_defuses", card=first, want=second, players=players)
    for card in CARDS:
        count = deck.get(card.id, 0)
        if count and card.needs and card.needs not in boxes_of(deck):
            need = next(other.id for other in CARDS if other.replaces and other.needs == card.needs)
            raise MalformedError("recipe_card_needs", card=card.id, want=need, players=players)
        if card.allowed_counts and count not in card.allowed_counts:
            low, high = card.allowed_counts
            raise MalformedError("recipe_card_count", card=card.id, low=low, high=high, players=players)
    if count_with(deck, KITTEN) < (needed := kittens_needed(deck, players)):
        raise MalformedError("recipe_too_few_kittens", count=needed, players=players)
    if 0 < sum(defuses.values()) < players:
        raise MalformedError("too_few_defuses", count=sum(defuses.values()), players=players)
    if (size := sum(deck.values())) > MAX_DECK:
        raise MalformedError("deck_too_large", count=size, limit=MAX_DECK, players=players)
    available = cards_for_hands(deck, players)
    if available < 0:
        maker = next(iter(stash_makers(deck)))
        raise MalformedError("recipe_no_stash", card=maker, count=stash_size(deck), players=players)
    if deal * players > available:
        raise MalformedError("deal_too_large", deal=deal, players=players, count=available)
