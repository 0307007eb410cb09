"""What a set of rules comes to for a number of players: which cards are in the game, and how many."""

from functools import lru_cache
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from gatitos.engine.cards import DEFUSE, KINDS, KITTEN, NAMES, NUMBERS
from gatitos.engine.editions import EDITIONS, EXPANSIONS
from gatitos.engine.errors import MalformedError
from gatitos.engine.rules import MAX_DECK, MIN_PLAYERS, Rules


class Box:
    """Public facts only, in the form that the core reads fastest. Never changed once made."""

    def __init__(self, rules: Rules, players: int) -> None:
        if not MIN_PLAYERS <= players <= rules.max_players:
            raise MalformedError("player_count", low=MIN_PLAYERS, high=rules.max_players, count=players)
        self.rules = rules
        self.players: i64 = players
        self.deal: i64 = rules.deal
        self.attacks_stack = rules.attacks_stack
        self.any_pairs = rules.any_pairs
        self.triples = rules.triples
        self.five_different = rules.five_different
        self.deals_spare_defuses = EDITIONS[rules.edition].deals_spare_defuses
        counts = _count_cards(rules, players)
        self.counts: Final = vec[i64](counts)
        self.size: i64 = sum(counts)
        self.kittens: i64 = sum(counts[KITTEN:])

    def card_counts(self) -> dict[str, int]:
        return {NAMES[card]: self.counts[card] for card in range(KINDS) if self.counts[card]}

    def check_dealable(self) -> None:
        if self.size > MAX_DECK:
            raise MalformedError("deck_too_large", count=self.size, limit=MAX_DECK)
        if self.counts[DEFUSE] < self.players:
            raise MalformedError("too_few_defuses", count=self.counts[DEFUSE], players=self.players)
        kept_out = self.players if self.deals_spare_defuses else self.counts[DEFUSE]
        available = self.size - self.kittens - kept_out
        if self.deal * self.players > available:
            raise MalformedError("deal_too_large", deal=self.deal, players=self.players, count=available)


def _count_cards(rules: Rules, players: int) -> list[int]:
    edition = EDITIONS[rules.edition]
    deck = dict(edition.decks[min(most for most in edition.decks if most >= players)])
    deck["kitten"] = players - 1
    for name in rules.expansions:
        expansion = EXPANSIONS[name]
        for card, count in expansion.cards.items():
            deck[card] = deck.get(card, 0) + count
        deck[expansion.kitten] = 1
        deck["kitten"] = max(1, deck["kitten"] - 1)
    deck.update(rules.cards)
    if edition.spare_defuses is not None:
        deck["defuse"] = min(deck["defuse"], players + edition.spare_defuses)
    counts = [0] * KINDS
    for card, count in deck.items():
        counts[NUMBERS[card]] = count
    return counts


@lru_cache(maxsize=256)
def box_for(rules: Rules, players: int) -> Box:
    return Box(rules, players)


def check_playable(rules: Rules) -> None:
    """Refuses rules that can be dealt for no number of players."""
    refusals = []
    for players in range(MIN_PLAYERS, rules.max_players + 1):
        try:
            box_for(rules, players).check_dealable()
        except MalformedError as refusal:
            refusals.append(refusal)
        else:
            return
    raise refusals[0]
