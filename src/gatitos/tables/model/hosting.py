"""What a host does: makes a table, changes its settings, and starts its games."""

from gatitos.engine.decks.rules import Rules
from gatitos.engine.decks.specs import deal_method
from gatitos.engine.errors import GatitosError
from gatitos.engine.referee import dealt_start
from gatitos.engine.state.chance import HashChance
from gatitos.protocol.decoding import with_changes
from gatitos.protocol.requests import NewTable, TableChanges
from gatitos.tables.keys import new_code, new_game_id, new_secret
from gatitos.tables.model import deck, scores, seating
from gatitos.tables.model.table import Table
from gatitos.tables.names import read_name
from gatitos.tables.state import Round, Settings, TableState


def empty_table(rules: Rules, settings: Settings, now: float) -> Table:
    return Table(new_code(), TableState(rules.to_dict(), settings, new_secret()), now)


def new_table(asked: NewTable, key: str, now: float) -> Table:
    name = read_name(asked.name)
    rules = deck.read_rules(asked.rules)
    table = empty_table(Rules(), with_changes(Settings(), asked), now)
    seating.add_person(table, name, asked.avatar, key)
    deck.choose(table, rules)
    return table


def change_table(table: Table, changes: TableChanges, now: float) -> None:
    if changes.rules is not None:
        if table.status != "lobby":
            raise GatitosError("rules_are_set")
        deck.choose(table, deck.read_rules(changes.rules))
        seating.reseat(table)
    change_settings(table, with_changes(table.state.settings, changes), now)


def change_settings(table: Table, new: Settings, now: float) -> None:
    old, champion = table.state.settings, scores.champion(table.state)
    table.edit().settings = new
    if new.first_to != old.first_to and (champion is None or champion != scores.champion(table.state)):
        for player in table.state.players:  # the match is open again, for those who have stayed
            player.gave_up |= player.left
    if new.listed != old.listed:
        deck.follow_listing(table)
    clocks = [(one.nope_seconds, one.turn_seconds, one.paused) for one in (old, new)]
    if table.status == "playing" and clocks[0] != clocks[1]:
        table.since = now


def back_to_lobby(table: Table, now: float) -> None:
    if table.status == "playing":
        raise GatitosError("game_in_progress")
    if table.status == "over":
        if scores.champion(table.state) is not None:
            scores.clear(table.edit())
        table.set_round(None, now)
        deck.show_in_lobby(table)
        seating.reseat(table)


def check_enough_players(table: Table, players: int) -> None:
    if players < table.rules.min_players:
        raise GatitosError("too_few_players", count=table.rules.min_players)


def start_game(table: Table, now: float) -> None:
    back_to_lobby(table, now)
    state = table.state
    check_enough_players(table, len(state.players))
    rules = deck.rules_for_the_deal(table)
    game = Round(new_game_id(), {}, state.next_secret, [player.entropy for player in state.players])
    game.start = dict(dealt_start(rules, len(state.players), HashChance(game.seed)))
    game.method = deal_method(rules, len(state.players))
    table.set_rules(rules)
    table.set_round(game, now)
    state.next_secret = new_secret()
    for player in (*state.players, *state.queue):
        player.entropy = ""
