"""A sitting's table: making it, and bringing it into line with its tournament."""

from msgspec import structs

from gatitos.engine.decks.rules import Rules
from gatitos.tables.model import hosting, seating
from gatitos.tables.model.table import Table
from gatitos.tables.state import Settings, TableState
from gatitos.tournaments.rounds import SHORT_CLOCKS
from gatitos.tournaments.state import BOT, Sitting, Tournament

ARRIVAL_SECONDS = 6  # for phones to find their table
LATECOMERS_BOT = "normal"

_SHORT_CLOCKS = {"turn_seconds": 8, "nope_seconds": 2, "bot_seconds": 0.4, "grace_seconds": 5}
_DRAWS_ONLY = {"turn_seconds": 0.3, "nope_seconds": 0.3, "bot_seconds": 0.2, "grace_seconds": 5}
_NO_WAITING = {"nope_seconds": 0, "bot_seconds": 0}


def table_for(tournament: Tournament, sitting: Sitting, now: float) -> Table:
    table = hosting.empty_table(Rules.from_dict(tournament.rules), _pace(tournament), now)
    table.code, state = sitting.code, table.state
    state.kind, state.tournament, state.tournament_round = (
        "tournament",
        tournament.code,
        len(tournament.rounds),
    )
    table.start_in(ARRIVAL_SECONDS, now)
    entrants = {one.id: one for one in tournament.entrants}
    for who in sitting.seats:
        if who == BOT:
            seating.add_bot(table, LATECOMERS_BOT)
        else:
            seating.add_person(table, entrants[who].name, entrants[who].avatar, entrants[who].key)
    return table


def is_in_line(tournament: Tournament, sitting: Sitting, state: TableState) -> bool:
    return state.settings == _pace(tournament, state) and not _seats_to_clear(tournament, sitting, state)


def bring_into_line(tournament: Tournament, sitting: Sitting, table: Table, now: float) -> None:
    hosting.change_settings(table, _pace(tournament, table.state), now)
    for seat in _seats_to_clear(tournament, sitting, table.state):
        player = table.state.players[seat]
        seating.remove(table, player)
        player.gave_up = True


def _pace(tournament: Tournament, state: TableState | None = None) -> Settings:
    settings, haste = tournament.settings, tournament.rounds[-1].haste
    most = {} if not haste else _SHORT_CLOCKS if haste == SHORT_CLOCKS else _DRAWS_ONLY
    if state is not None and _is_left_to_bots(state):
        most = most | _NO_WAITING
    own = structs.asdict(settings)
    shorter = {name: seconds for name, seconds in most.items() if own[name] is None or own[name] > seconds}
    return structs.replace(settings, **shorter)


def _is_left_to_bots(state: TableState) -> bool:
    out = state.round.out if state.round else []
    return not any(player.is_person and seat not in out for seat, player in enumerate(state.players))


def _seats_to_clear(tournament: Tournament, sitting: Sitting, state: TableState) -> list[int]:
    gone = {one.id for one in tournament.entrants if one.left}
    return [seat for seat, who in enumerate(sitting.seats) if who in gone and not state.players[seat].gave_up]
