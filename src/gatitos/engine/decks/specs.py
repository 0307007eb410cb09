"""The box for a set of rules and a number of players, and whether it can be dealt."""

from functools import lru_cache

from gatitos.engine.cards.catalogue import CARDS
from gatitos.engine.decks.dealable import MAX_DECK, defuse_in, stash_makers, stash_size
from gatitos.engine.decks.editions import EDITIONS, EXPANSIONS
from gatitos.engine.decks.recipes import Recipe
from gatitos.engine.decks.rules import Rules
from gatitos.engine.errors import MalformedError
from gatitos.engine.state.kinds import NUMBERS, members
from gatitos.engine.state.spec import GameSpec

LATEST_METHOD = 2


@lru_cache(maxsize=256)
def spec_for(rules: Rules, players: int, method: int = LATEST_METHOD) -> GameSpec:
    """`method` is that of docs/fairness.md. The first deals a Tower of Power like any other card."""
    deck = rules.deck(players)
    defuse = defuse_in(deck) if rules.recipe else rules.defuse
    extra = rules.extra_defuses or (0,) * players
    spec = GameSpec(
        rules.to_dict(),
        [deck.get(card.id, 0) for card in CARDS],
        rules.deal_for(players),
        NUMBERS[defuse],
        [int(defuse in deck) + more for more in extra],
    )
    expansions = [EXPANSIONS[name] for name in rules.boxes(players)]
    spec.stash = stash_size(deck)
    spec.deals_spare_defuses = bool(rules.recipe) or EDITIONS[rules.edition].deals_spare_defuses
    spec.never_dealt = sum(1 << NUMBERS[card] for card in stash_makers(deck)) if method > 1 else 0
    spec.dead_play_on = any(expansion.dead_play_on for expansion in expansions)
    spec.refuses_stray_keys = bool(rules.recipe) or any(box.refuses_stray_keys for box in expansions)
    return spec


def dealable_spec(rules: Rules, players: int, method: int = LATEST_METHOD) -> GameSpec:
    spec = spec_for(rules, players, method)
    if spec.size > MAX_DECK:
        raise MalformedError("deck_too_large", count=spec.size, limit=MAX_DECK)
    defuses = spec.counts[spec.defuse] - sum(rules.extra_defuses or ())
    if defuses < players and not rules.recipe:
        raise MalformedError("too_few_defuses", count=defuses, players=players)
    set_aside = spec.kittens + spec.stash + sum(spec.counts[card] for card in members(spec.never_dealt))
    kept_defuses = spec.counts[spec.defuse] - (spec.spare_defuses if spec.deals_spare_defuses else 0)
    available = spec.size - set_aside - kept_defuses
    if spec.deal * players > available:
        raise MalformedError("deal_too_large", deal=spec.deal, players=players, count=max(int(available), 0))
    return spec


def deal_method(rules: Rules, players: int) -> int:
    """The earliest method that describes today's deal of these rules."""
    is_plain = not (rules.recipe or rules.extra_defuses or spec_for(rules, players).never_dealt)
    return 1 if is_plain else LATEST_METHOD


def dealable_sizes(rules: Rules) -> list[int]:
    """Refuses rules that can be dealt for no number of players."""
    sizes, refusals = [], []
    given = rules.extra_defuses
    for players in [len(given)] if given else range(rules.min_players, rules.max_players + 1):
        try:
            dealable_spec(rules, players)
        except MalformedError as refusal:
            refusals.append(refusal)
        else:
            sizes.append(players)
    if not sizes:
        raise refusals[0]
    return sizes


def as_recipe(rules: Rules) -> Recipe:
    """An edition's cards at each size that it can deal, up to the first that it can't."""
    if rules.recipe:
        return rules.recipe
    sizes = dealable_sizes(rules)
    unbroken = [players for place, players in enumerate(sizes) if players == sizes[0] + place]
    return Recipe.of_sizes(sizes[0], [(rules.deal_for(players), rules.deck(players)) for players in unbroken])
