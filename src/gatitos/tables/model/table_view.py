"""A table as one viewer may see it. Like a view, it is built up from nothing."""

from functools import lru_cache

from gatitos.engine.decks.rules import Rules
from gatitos.engine.decks.specs import dealable_spec, spec_for
from gatitos.engine.errors import GatitosError
from gatitos.engine.state.seeds import commitment
from gatitos.protocol.errors import Cause
from gatitos.protocol.tables import Countdown, RuleSet, TablePlayer, TableView
from gatitos.tables.model import deck, helping, scores
from gatitos.tables.model.awards import awards
from gatitos.tables.model.deadlines import countdown, has_stand_in, idle_since
from gatitos.tables.model.guessing import open_guesses
from gatitos.tables.model.pacing import in_hundredths, pace_for
from gatitos.tables.model.playing import may_have_hints
from gatitos.tables.model.presence import Attendance
from gatitos.tables.model.seating import seats_for_the_queue
from gatitos.tables.model.table import Table
from gatitos.tables.model.talk import allows_free_text


@lru_cache(maxsize=256)
def show_rules(rules: Rules, players: int) -> RuleSet:
    return {
        "rules": rules.to_dict(),
        "house_rules": rules.house_rules(),
        "deck": spec_for(rules, players).card_counts(),
        "deck_for": players,
        "deal": rules.deal_for(players),
        "recipe_id": rules.recipe.id if rules.recipe else None,
        "min_players": rules.min_players,
        "max_players": rules.max_players,
    }


def _why_no_deal(rules: Rules, players: int) -> Cause | None:
    try:
        dealable_spec(rules, players)
    except GatitosError as error:
        return {"code": error.code, "args": error.details}
    return None


def show_clock(table: Table, attendance: Attendance, now: float) -> Countdown | None:
    clock = countdown(table, attendance)
    if clock is None:
        return None
    kind, seconds = clock
    began = idle_since(table, attendance) if kind == "idle" else table.since
    if began > now:
        return {"kind": kind, "seconds": seconds, "left": seconds, "starts_in": in_hundredths(began - now)}
    return {"kind": kind, "seconds": seconds, "left": in_hundredths(max(0.0, began - now + seconds))}


def seat_in_game(table: Table, player_id: int) -> int | None:
    """Someone who sat down after the game ended sees it as a spectator does."""
    seat = table.seat_of(player_id)
    return seat if table.referee and seat is not None and seat < len(table.referee.players) else None


def _show_players(table: Table, attendance: Attendance, champion: int | None) -> list[TablePlayer]:
    status, players = table.status, table.state.players
    ranks = scores.ranks(players, champion)
    shown: list[TablePlayer] = [
        {
            "id": player.id,
            "name": player.name,
            "bot": player.bot,
            "rival": player.rival,
            "avatar": player.avatar,
            "wins": player.wins,
            "places": player.tally.places,
            "rank": ranks[seat],
            "guessed": player.tally.guessed,
            "ready": player.ready and not player.left,
            "away": player.id in attendance.away,
            "stand_in": status == "playing" and has_stand_in(player, attendance),
            "left": player.left,
            "gave_up": player.gave_up,
            "extra_defuses": player.extra_defuses if player.extra_defuses and deck.takes_extra(table) else 0,
            "more_time": player.more_time,
            "hints": player.hints,
            "shares_device": helping.shares_device(table.state, player),
            "abandoned": status != "playing" and table.is_abandoned(seat),
        }
        for seat, player in enumerate(players)
    ]
    if status == "over":
        for seat, one in enumerate(shown):
            one["won"] = seat == table.winner
    return shown


def show_table(table: Table, attendance: Attendance, player_id: int, now: float) -> TableView:
    state, referee, game, mode = table.state, table.referee, table.state.round, table.mode
    players = len(referee.players) if referee else deck.next_size(table, table.rules)
    place = next((place for place, player in enumerate(state.queue) if player.id == player_id), None)
    host = next((player for player in (*state.players, *state.queue) if player.id == attendance.host), None)
    you, settings, rule_set = table.seat_of(player_id), state.settings, show_rules(table.rules, players)
    as_dealt = table.rules if referee else deck.rules_for_the_deal(table)
    guesses = {} if you is None else state.players[you].guesses
    champion = scores.champion(state) if table.status == "over" else None
    return {
        "code": table.code,
        "mode": mode.name,
        "kind": state.kind,
        "tournament": state.tournament,
        "status": table.status,
        "seq": table.seq,
        "you": you,
        "host": table.seat_of(attendance.host),
        "host_name": None if host is None else host.name,
        "hosting": player_id == attendance.host,
        "players": _show_players(table, attendance, champion),
        "queue": [player.name for player in state.queue],
        "queued": place is not None,
        "queue_place": place,
        "queue_seats": seats_for_the_queue(table),
        "rules": rule_set["rules"],
        "house_rules": rule_set["house_rules"],
        "deck": show_rules(as_dealt, players)["deck"],
        "deck_for": players,
        "deal": rule_set["deal"],
        "recipe_id": rule_set["recipe_id"],
        "min_players": rule_set["min_players"],
        "max_players": mode.max_players(table.rules),
        "no_deal": None if referee else _why_no_deal(as_dealt, players),
        "nope_seconds": settings.nope_seconds,
        "window_seconds": helping.window_seconds(state),
        "turn_seconds": settings.turn_seconds,
        "bot_seconds": settings.bot_seconds,
        "grace_seconds": settings.grace_seconds,
        "locked": settings.locked,
        "paused": settings.paused,
        "first_to": settings.first_to,
        "listed": settings.listed,
        "chat": settings.chat,
        "free_text": allows_free_text(table),
        "champion": champion,
        "awards": [] if champion is None else awards(state.players),
        "starts_in": None if table.starts_at is None else round(max(0, table.starts_at - now), 2),
        "guesses": {"next": guesses.get("next"), "winner": guesses.get("winner")},
        "may_guess": open_guesses(table, seat_in_game(table, player_id)),
        "game": game.id if game else None,
        "commitment": commitment(bytes.fromhex(game.secret)) if game and mode.proves_the_deal else None,
        "next_commitment": commitment(bytes.fromhex(state.next_secret)),
        "rung": mode.rung_result(game, referee) if game and referee else None,
        "puzzle": game.puzzle if game else None,
        "clock": show_clock(table, attendance, now),
        "pace": pace_for(settings.bot_seconds),
        "suspense": table.suspense,
        "story": game.story if game else [],
        "hints": may_have_hints(table, player_id),
        "view": referee.view(seat_in_game(table, player_id)) if referee else None,
    }
