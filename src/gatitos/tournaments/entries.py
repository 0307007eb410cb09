"""Making a tournament, and who is in it: entering, late too, leaving, and coming back."""

from gatitos.engine.decks.dealable import MIN_PLAYERS
from gatitos.engine.decks.specs import dealable_spec
from gatitos.engine.errors import GatitosError, MalformedError
from gatitos.protocol.decoding import with_changes
from gatitos.protocol.fields import AVATARS
from gatitos.protocol.requests import NewTournament, Profile
from gatitos.tables.keys import new_code
from gatitos.tables.model.deck import read_rules
from gatitos.tables.names import free_name, read_name
from gatitos.tables.state import Settings
from gatitos.tournaments.state import BOT, CODE_LENGTH, Entrant, Plan, Sitting, Tournament

MAX_ENTRANTS = 200
TABLE_PACE = Settings(turn_seconds=30, grace_seconds=20)


def new_tournament(asked: NewTournament, key: str, now: float) -> Tournament:
    rules = read_rules(asked.rules)
    if rules.extra_defuses:
        raise MalformedError("tournament_extra_defuses")
    if rules.min_players > MIN_PLAYERS or rules.max_players < 3:  # tables of three, and a final of two
        raise MalformedError("tournament_deck", low=rules.min_players, high=rules.max_players)
    plan = with_changes(Plan(table_size=min(Plan().table_size, rules.max_players)), asked)
    for players in range(MIN_PLAYERS, max(plan.table_size, 3) + 1):
        dealable_spec(rules, players)
    settings = with_changes(TABLE_PACE, asked)
    tournament = Tournament(new_code(CODE_LENGTH), rules.to_dict(), settings, plan, key, now)
    if asked.name is not None:
        enter(tournament, Profile(name=asked.name, avatar=asked.avatar), key)
    return tournament


def takes_entries(tournament: Tournament) -> bool:
    """For points, while a round is to come. For a knockout, while the first round has time to spare."""
    if tournament.status != "over" and (tournament.has_points_to_come or not tournament.rounds):
        return True
    is_first_round = tournament.status == "playing" and len(tournament.rounds) == 1
    return tournament.plan.rounds is None and is_first_round and not tournament.rounds[0].haste


def enter(tournament: Tournament, profile: Profile, key: str) -> int:
    """Gives their id. A knockout's latecomer has to earn their place, at a table of bots."""
    name, avatar = read_name(profile.name), profile.avatar
    if entered := tournament.entrant_with(key):
        return entered.id
    if not takes_entries(tournament) or tournament.leaver_with(key):
        raise GatitosError("entries_closed")
    if sum(not one.left for one in tournament.entrants) >= MAX_ENTRANTS:
        raise GatitosError("tournament_full", limit=MAX_ENTRANTS)
    if len(tournament.entrants) >= MAX_ENTRANTS:
        _forget_passers_by(tournament)
    who = tournament.next_id = tournament.next_id + 1
    name = free_name(name, (one.name for one in tournament.entrants))
    tournament.entrants.append(Entrant(who, name, who % AVATARS if avatar is None else avatar, key))
    if tournament.rounds and tournament.plan.rounds is None:
        sittings = tournament.rounds[0].sittings
        sittings.append(Sitting(new_code(), [who, *[BOT] * (len(sittings[0].seats) - 1)]))
    return who


def _forget_passers_by(tournament: Tournament) -> None:
    """Those who left with no result, and sat with nobody. Their tables of bots go with them."""
    passers_by = {one.id for one in tournament.entrants if one.left}
    for sitting in (sitting for round_ in tournament.rounds for sitting in round_.sittings):
        people = set(sitting.seats) - {BOT}
        if len(people) > 1 or sitting.result is None or people.intersection(sitting.result):
            passers_by -= people
    tournament.entrants = [one for one in tournament.entrants if one.id not in passers_by]
    for round_ in tournament.rounds:
        round_.sittings = [one for one in round_.sittings if passers_by.isdisjoint(one.seats)]


def remove(tournament: Tournament, who: int, key: str | None) -> None:
    """By their own wish, or the organiser's. After the start it is for good, and their results stand."""
    entrant = next((one for one in tournament.entrants if one.id == who), None)
    if entrant is None or entrant.key != key:
        tournament.check_organiser(key)
    if entrant is None:
        raise GatitosError("not_entered")
    if tournament.status == "over":
        raise GatitosError("tournament_over")
    if tournament.status == "gathering":
        tournament.entrants.remove(entrant)
    elif not entrant.left:
        entrant.left, entrant.removed = True, entrant.key != key


def come_back(tournament: Tournament, key: str | None) -> None:
    entrant = tournament.entrant_with(key)
    if entrant is None:
        raise GatitosError("token_needed" if key is None else "not_entered")
    entrant.resting = False
