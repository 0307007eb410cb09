"""The box for a set of rules and a number of players, and whether it can be dealt."""

from functools import lru_cache

from gatitos.engine.cards.catalogue import CARDS
from gatitos.engine.decks.editions import EDITIONS, EXPANSIONS
from gatitos.engine.decks.rules import MAX_DECK, MIN_PLAYERS, Rules
from gatitos.engine.errors import MalformedError
from gatitos.engine.state.kinds import NUMBERS
from gatitos.engine.state.spec import GameSpec


@lru_cache(maxsize=256)
def spec_for(rules: Rules, players: int) -> GameSpec:
    deck = rules.deck(players)
    spec = GameSpec(rules.to_dict(), players, [deck.get(card.id, 0) for card in CARDS], NUMBERS[rules.defuse])
    expansions = [EXPANSIONS[name] for name in rules.expansions]
    spec.stash = max(card.stash for card in CARDS if card.id in deck)
    spec.deals_spare_defuses = EDITIONS[rules.edition].deals_spare_defuses
    spec.dead_play_on = any(expansion.dead_play_on for expansion in expansions)
    spec.refuses_stray_keys = any(expansion.refuses_stray_keys for expansion in expansions)
    return spec


def dealable_spec(rules: Rules, players: int) -> GameSpec:
    spec = spec_for(rules, players)
    defuses = spec.counts[spec.defuse]
    if spec.size > MAX_DECK:
        raise MalformedError("deck_too_large", count=spec.size, limit=MAX_DECK)
    if defuses < players:
        raise MalformedError("too_few_defuses", count=defuses, players=players)
    available = spec.size - spec.kittens - spec.stash - (players if spec.deals_spare_defuses else defuses)
    if spec.deal * players > available:
        raise MalformedError("deal_too_large", deal=spec.deal, players=players, count=max(int(available), 0))
    return spec


def check_playable(rules: Rules) -> None:
    """Refuses rules that can be dealt for no number of players."""
    refusals = []
    for players in range(MIN_PLAYERS, rules.max_players + 1):
        try:
            dealable_spec(rules, players)
        except MalformedError as refusal:
            refusals.append(refusal)
        else:
            return
    raise refusals[0]
