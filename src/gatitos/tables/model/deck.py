"""A table's rules: those that its host chose, and what is added to them or kept out of them."""

from dataclasses import replace

from gatitos.engine.decks.dealable import defuse_in
from gatitos.engine.decks.rules import Rules
from gatitos.engine.decks.specs import dealable_sizes, spec_for
from gatitos.engine.errors import GatitosError, MalformedError
from gatitos.tables.model.table import Table
from gatitos.tables.state import Player


def read_rules(value: object) -> Rules:
    rules = Rules() if value is None else Rules.from_dict(value)
    dealable_sizes(rules)
    return rules


def next_size(table: Table, rules: Rules) -> int:
    """The size of table that a lobby shows its deck for."""
    return max(rules.min_players, len(table.state.players))


def choose(table: Table, rules: Rules) -> None:
    """In the lobby. Any `extra_defuses` are given to the people in those seats."""
    state, size = table.edit(), next_size(table, rules)
    plain = replace(rules, extra_defuses=None)
    spec_for(plain, size)  # refuses too many players
    if extra := rules.extra_defuses:
        if len(extra) < len(state.players) or any(extra[len(state.players) :]):
            raise MalformedError("extra_defuses_mismatch", count=len(extra), players=len(state.players))
        for player, count in zip(state.players, extra, strict=False):
            player.extra_defuses = count
    is_hidden_one = state.settings.listed and rules.recipe == table.rules.recipe  # sent back as it was shown
    if not is_hidden_one:
        state.deck_name = rules.recipe.name if rules.recipe else None
    table.set_rules(plain)
    show_in_lobby(table)


def give_extra_defuses(table: Table, player: Player, count: int) -> None:
    """From the next deal."""
    if count and not takes_extra(table):
        raise GatitosError("no_defuses_to_add")
    table.edit()
    player.extra_defuses = count


def takes_extra(table: Table) -> bool:
    return has_defuses(table.rules, min(next_size(table, table.rules), table.rules.max_players))


def has_defuses(rules: Rules, players: int) -> bool:
    deck = replace(rules, extra_defuses=None).deck(players)
    return defuse_in(deck) in deck


def follow_listing(table: Table) -> None:
    if table.status == "lobby":
        show_in_lobby(table)
    elif table.state.settings.listed and table.rules.recipe and table.rules.recipe.name:
        raise GatitosError("named_deck_in_play")  # the game's views and its record already have the name


def show_in_lobby(table: Table) -> None:
    """Strangers read no free text, and a deck's name is that."""
    state, recipe = table.state, table.rules.recipe
    if recipe:
        state.deck_name = recipe.name or state.deck_name
        recipe = recipe.named(None if state.settings.listed else state.deck_name)
    rules = replace(table.rules, recipe=recipe, extra_defuses=None)
    if rules != table.rules:
        table.set_rules(rules)


def rules_for_the_deal(table: Table) -> Rules:
    extra = [player.extra_defuses for player in table.state.players]
    fits = table.rules.min_players <= len(extra) <= table.rules.max_players
    if any(extra) and fits and has_defuses(table.rules, len(extra)):
        return replace(table.rules, extra_defuses=tuple(extra))
    return table.rules
