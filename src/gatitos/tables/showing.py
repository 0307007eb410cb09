"""A table as one viewer may see it. Like a view, it is built up from nothing."""

from typing import Any

from msgspec import structs

from gatitos.engine.box import box_for
from gatitos.engine.rules import MIN_PLAYERS, Rules
from gatitos.engine.seeds import commitment
from gatitos.tables.pace import countdown, has_stand_in
from gatitos.tables.playing import may_have_hints
from gatitos.tables.presence import Attendance
from gatitos.tables.table import Table

Shown = dict[str, Any]


def show_rules(rules: Rules, players: int) -> Shown:
    deck = box_for(rules, players).card_counts()
    return {"rules": rules.to_dict(), "deck": deck, "max_players": rules.max_players}


def show_clock(table: Table, attendance: Attendance, now: float) -> Shown | None:
    clock = countdown(table, attendance)
    if clock is None:
        return None
    kind, seconds = clock
    return {"kind": kind, "seconds": seconds, "left": round(max(0, table.since + seconds - now), 2)}


def seat_in_game(table: Table, player_id: int) -> int | None:
    """Someone who sat down after the game ended sees it as a spectator does."""
    seat = table.seat_of(player_id)
    return seat if table.referee and seat is not None and seat < len(table.referee.players) else None


def show_table(table: Table, attendance: Attendance, player_id: int, now: float) -> Shown:
    state, referee, game = table.state, table.referee, table.state.round
    playing = table.status == "playing"
    return {
        "code": table.code,
        "status": table.status,
        "seq": table.seq,
        "you": table.seat_of(player_id),
        "host": table.seat_of(attendance.host),
        "players": [
            {
                "name": player.name,
                "bot": player.bot,
                "avatar": player.avatar,
                "wins": player.wins,
                "away": player.id in attendance.away,
                "stand_in": playing and has_stand_in(player, attendance),
                "left": player.left,
            }
            for player in state.players
        ],
        "queue": [player.name for player in state.queue],
        "queued": any(player.id == player_id for player in state.queue),
        **show_rules(table.rules, len(referee.players) if referee else max(MIN_PLAYERS, len(state.players))),
        **structs.asdict(state.settings),
        "game": game.id if game else None,
        "commitment": commitment(bytes.fromhex(game.secret)) if game and not game.practice else None,
        "next_commitment": commitment(bytes.fromhex(state.next_secret)),
        "clock": show_clock(table, attendance, now),
        "hints": may_have_hints(table, player_id),
        "view": referee.view(seat_in_game(table, player_id)) if referee else None,
    }
