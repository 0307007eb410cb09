"""A tournament as one caller may see it. Like a table's, it is built up from nothing."""

from gatitos.engine.decks.rules import Rules
from gatitos.protocol.tournaments import SittingView, StandingLine, TournamentSummary, TournamentView
from gatitos.tournaments import entries, rounds
from gatitos.tournaments.standings import Standing, points_for, standings
from gatitos.tournaments.state import BOT, Entrant, Sitting, Tournament


class Overview:
    """What all callers share, worked out once for each version of the tournament."""

    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        last = tournament.rounds[-1] if tournament.rounds else None
        for_points = last is not None and last.advancing is None
        all_in = for_points and tournament.status == "playing"
        still_in = {one.id for one in (tournament.entrants if all_in else rounds.contenders(tournament))}
        self._standings = [_standing(one, one.entrant.id in still_in) for one in standings(tournament)]
        self._sittings = last.sittings if last else []
        entrants = {one.id: one for one in tournament.entrants}
        self._tables = [
            _table(number, one, entrants, for_points) for number, one in enumerate(self._sittings, 1)
        ]
        self._common: TournamentSummary = {
            "code": tournament.code,
            "status": tournament.status,
            "rounds": tournament.plan.rounds,
            "table_size": tournament.plan.table_size,
            "round_seconds": tournament.plan.round_seconds,
            "break_seconds": tournament.plan.break_seconds,
            "rules": Rules.from_dict(tournament.rules).to_dict(),
            "turn_seconds": tournament.settings.turn_seconds,
            "entrants": sum(not one.left for one in tournament.entrants),
            "standing_count": len(self._standings),
            "round": len(tournament.rounds),
            "advancing": last.advancing if last else None,
            "haste": last.haste if last else 0,
            "table_count": len(self._sittings),
            "tables_playing": sum(one.result is None for one in self._sittings),
            "champion": tournament.champion,
        }

    def shown_to(self, key: str | None, now: float, back_since: float, top: int | None) -> TournamentView:
        """`top` cuts both lists to that many, and the caller's own line and table."""
        tournament = self.tournament
        entrant, leaver = tournament.entrant_with(key), tournament.leaver_with(key)
        you = entrant.id if entrant else None
        own_line = leaver.id if leaver else you
        own = next((place for place, one in enumerate(self._sittings) if you in one.seats), None)
        tables = self._tables
        if top is not None:
            live_first = sorted(tables, key=lambda table: (table["number"] - 1 != own, table["over"]))
            tables = live_first[:top]
        sitting = None if own is None else self._sittings[own]
        return {
            **self._common,
            "starts_in": round(max(0, tournament.break_ends - now), 2)
            if tournament.status == "break"
            else None,
            "takes_entries": leaver is None and entries.takes_entries(tournament),
            "you": you,
            "gone": None if leaver is None else "removed" if leaver.removed else "left",
            "your_table": sitting.code if sitting and sitting.is_open and sitting.result is None else None,
            "organising": key == tournament.organiser,
            "may_start": tournament.status == "gathering"
            and rounds.may_start(tournament, key, now, back_since),
            "standings": [
                line
                for place, line in enumerate(self._standings)
                if top is None or place < top or line["id"] == own_line
            ],
            "tables": tables,
        }


def _standing(standing: Standing, is_in: bool) -> StandingLine:
    entrant = standing.entrant
    return {
        "id": entrant.id,
        "name": entrant.name,
        "avatar": entrant.avatar,
        "rank": standing.rank,
        "points": standing.points,
        "wins": standing.wins,
        "places": standing.places,
        "state": "left" if entrant.left else "out" if not is_in else "resting" if entrant.resting else "in",
    }


def _table(number: int, sitting: Sitting, entrants: dict[int, Entrant], for_points: bool) -> SittingView:
    places = {who: place for place, who in enumerate(sitting.result or (), 1)}
    return {
        "number": number,
        "code": sitting.code if sitting.is_open else None,
        "over": sitting.result is not None,
        "game": sitting.game,
        "bots": sitting.seats.count(BOT),
        "players": [
            {
                "id": who,
                "name": entrants[who].name,
                "avatar": entrants[who].avatar,
                "out": seat in sitting.out,
                "left": entrants[who].left,
                "place": places.get(who),
                "points": points_for(places[who], len(sitting.seats))
                if for_points and who in places
                else None,
            }
            for seat, who in enumerate(sitting.seats)
            if who != BOT
        ],
    }
