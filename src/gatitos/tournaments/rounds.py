"""From round to round. Once it has started, a tournament needs nobody's word to reach its end."""

from collections.abc import Mapping
from math import inf
from random import Random

from gatitos.engine.errors import GatitosError
from gatitos.tables.keys import new_code
from gatitos.tables.model import leaving
from gatitos.tables.state import TableState
from gatitos.tournaments.pairing import meetings, pair
from gatitos.tournaments.standings import standings
from gatitos.tournaments.state import BOT, Entrant, Round, Sitting, Tournament

MIN_ENTRANTS = 6
ORGANISER_AWAY_SECONDS = 180
EMPTY_ROOM_SECONDS = 300  # for which a round waits, when too few are there to play it

# How far a slow round has been hurried, and how long after its time each step comes.
SHORT_CLOCKS, DRAWS_ONLY, CALLED_OFF = 1, 2, 3
OVERTIME_SECONDS = (0, 180, 300)


def may_start(tournament: Tournament, key: str | None, now: float, back_since: float) -> bool:
    """Any entrant may, once the organiser has been away for a while in which this node wasn't."""
    seen = tournament.organiser_seen if tournament.organiser_seen <= now else -inf
    is_unattended = now >= max(seen, back_since) + ORGANISER_AWAY_SECONDS
    return key == tournament.organiser or (is_unattended and tournament.entrant_with(key) is not None)


def start(tournament: Tournament, key: str | None, now: float, back_since: float, chance: Random) -> None:
    """Also cuts a break short."""
    if tournament.status != "gathering" or not may_start(tournament, key, now, back_since):
        tournament.check_organiser(key)
    if tournament.status not in ("gathering", "break"):
        raise GatitosError("tournament_over" if tournament.status == "over" else "round_in_progress")
    if tournament.status == "gathering" and len(tournament.entrants) < MIN_ENTRANTS:
        raise GatitosError("too_few_entrants", limit=MIN_ENTRANTS)
    _begin_round(tournament, now, chance)


def hurry(tournament: Tournament, key: str | None) -> None:
    tournament.check_organiser(key)
    if tournament.status != "playing":
        raise GatitosError("no_round_to_hurry")
    round_ = tournament.rounds[-1]
    round_.haste = max(round_.haste, min(round_.haste + 1, DRAWS_ONLY))


def is_own_table(tournament: Tournament, table: TableState) -> bool:
    return (table.tournament, table.tournament_round) == (tournament.code, len(tournament.rounds))


def take_news(tournament: Tournament, tables: Mapping[str, TableState]) -> None:
    """`tables` are stored states, by code. The same news may come twice, or late, from any node."""
    for sitting in tournament.rounds[-1].sittings:
        table = tables.get(sitting.code)
        if table is None or sitting.result is not None:
            continue
        if not is_own_table(tournament, table):
            sitting.code = new_code()  # another table had it
            continue
        sitting.is_open = True
        if table.round is not None:
            sitting.is_dealt, sitting.out = True, table.round.out
            if table.last_game is not None:
                sitting.game = table.last_game
                _settle(tournament, sitting, table.round.absent)


def go_on(tournament: Tournament, now: float, back_since: float, chance: Random) -> None:
    """Time before `back_since`, when this node was away, hurries nobody."""
    if tournament.status == "playing":
        round_ = tournament.rounds[-1]
        round_.began = min(round_.began, now)  # or a clock that was ahead would put off its end
        overtime = now - max(round_.began, back_since) - tournament.plan.round_seconds
        round_.haste = max(round_.haste, sum(overtime >= seconds for seconds in OVERTIME_SECONDS))
        for sitting in round_.sittings:
            if sitting.result is None and round_.haste == CALLED_OFF:  # only a broken table gets this far
                _call_off(tournament, sitting)
        if all(sitting.result is not None for sitting in round_.sittings):
            _end_round(tournament, now)
    elif tournament.status == "break":
        length = tournament.plan.break_seconds
        tournament.break_ends = min(max(tournament.break_ends, back_since + length), now + length)
        if now >= tournament.break_ends:
            _begin_round(tournament, now, chance)


def contenders(tournament: Tournament) -> list[Entrant]:
    """Who has a place in the next round. A tie at the top of the points goes to a knockout."""
    if tournament.has_points_to_come or not tournament.rounds:
        return [one for one in tournament.entrants if not one.left]
    last = tournament.rounds[-1]
    if last.advancing is None:
        return _leaders(tournament)
    through = {
        who
        for sitting in last.sittings
        for who in (sitting.seats if sitting.result is None else sitting.result[: last.advancing])
    }
    return [one for one in tournament.entrants if one.id in through and not one.left]


def _leaders(tournament: Tournament) -> list[Entrant]:
    """Among those who have played. In a knockout, whoever sleeps through their game has gone too."""
    is_knockout = tournament.plan.rounds is None
    best = leaving.best_still_there(
        (one for one in standings(tournament) if any(one.places)),
        lambda one: one.merit,
        lambda one: one.entrant.left or (is_knockout and one.entrant.resting),
    )
    return [one.entrant for one in best]


def _call_off(tournament: Tournament, sitting: Sitting) -> None:
    """A game that was never dealt gives nobody a place."""
    if sitting.is_dealt or sitting.out:
        _settle(tournament, sitting, [])
    else:
        sitting.result = []


def _settle(tournament: Tournament, sitting: Sitting, absent: list[int]) -> None:
    """Whatever a stand-in did for someone who wasn't there, they get no place."""
    leavers = {one.id for one in tournament.entrants if one.left}
    gone = [seat for seat, who in enumerate(sitting.seats) if who in leavers]
    order = leaving.finishing_order(len(sitting.seats), sitting.out, absent, gone)
    sitting.result = [BOT if seat is None else sitting.seats[seat] for seat in order]
    missing = {sitting.seats[seat] for seat in absent} - {BOT}
    for entrant in tournament.entrants:
        entrant.resting |= entrant.id in missing


def _end_round(tournament: Tournament, now: float) -> None:
    left_in = contenders(tournament)
    if len(left_in) < 2:
        _finish(tournament, left_in)
    else:
        tournament.status, tournament.break_ends = "break", now + tournament.plan.break_seconds


def _begin_round(tournament: Tournament, now: float, chance: Random) -> None:
    left_in = contenders(tournament)
    ready = [one for one in left_in if one.is_ready]
    if len(ready) >= 2:
        size = tournament.plan.table_size
        met = meetings(sitting.seats for past in tournament.rounds for sitting in past.sittings)
        tables = pair([one.id for one in ready], size, met, chance)
        advancing = None if tournament.has_points_to_come else _advancing(tables, size)
        tournament.rounds.append(Round([Sitting(new_code(), seats) for seats in tables], now, advancing))
        tournament.status = "playing"
    elif ready == left_in or now >= tournament.break_ends + EMPTY_ROOM_SECONDS:
        _finish(tournament, ready)


def _advancing(tables: list[list[int]], size: int) -> int:
    """The winners, and more where that fills the final table."""
    return 1 if len(tables) == 1 else max(1, min(size // len(tables), min(map(len, tables)) - 1))


def _finish(tournament: Tournament, last_in: list[Entrant]) -> None:
    best = last_in if last_in and not tournament.has_points_to_come else _leaders(tournament)
    tournament.status = "over"
    tournament.champion = best[0].id if len(best) == 1 else None
