"""The score at a table: wins, places, right guesses, and who has taken the match."""

from collections.abc import Mapping
from math import inf

from gatitos.engine.referee import Referee
from gatitos.tables.model import awards, leaving
from gatitos.tables.modes import mode_of
from gatitos.tables.state import Player, TableState, Tally

PLACES_KEPT = 20


def seats_out(referee: Referee, left_at: Mapping[int, float] | None = None) -> list[int]:
    """In the order in which they went, for good. What befell a seat after its `left_at` doesn't count."""
    out: list[int] = []
    for number, entry in enumerate(referee.journal.entries):
        event = entry.public
        if event["type"] not in ("explode", "revive"):
            continue
        seat = event["seat" if event["type"] == "explode" else "target"]
        if left_at and number >= left_at.get(seat, inf):
            continue
        if event["type"] == "explode":
            out.append(seat)
        elif seat in out:
            out.remove(seat)
    return out


def follows_exits(state: TableState) -> bool:
    """Only then is an explosion worth storing the table, and sending all of it to everyone."""
    return mode_of(state).is_part_of_a_contest or any(player.guesses for player in state.players)


def note_exits(state: TableState, referee: Referee) -> None:
    assert state.round is not None
    before, state.round.out = state.round.out, seats_out(referee)
    gone = [seat for seat in state.round.out if seat not in before]
    for seat, player in enumerate(state.players):
        if seat not in state.round.out:
            player.guesses = {}  # back in the game, where they could make a guess come true
        elif gone and "next" in player.guesses:
            player.tally.guessed += player.guesses.pop("next") == gone[0]


def score_game(state: TableState, referee: Referee, no_shows: list[int]) -> None:
    game, players = state.round, state.players
    assert game is not None
    left_at = {
        seat: inf if one.left_at is None else one.left_at for seat, one in enumerate(players) if one.left
    }
    game.out = seats_out(referee, left_at)
    game.absent = sorted([*no_shows, *(seat for seat in left_at if seat not in game.out)])
    # A game set up from a position may begin with some who are out.
    never_in = [seat for seat in range(len(players)) if seat not in game.out and seat != referee.winner]
    gone = [seat for seat, player in enumerate(players) if player.gave_up]
    game.order = leaving.finishing_order(len(players), game.out, game.absent + never_in, gone)
    winner = game.order[0]
    for place, seat in enumerate(game.order, 1):
        if seat is not None:
            player = players[seat]
            player.wins += place == 1
            player.tally.places = [*player.tally.places, place][-PLACES_KEPT:]
            player.tally.guessed += winner is not None and player.guesses.get("winner") == winner
    if state.settings.first_to is not None:
        awards.add_game(referee, [player.tally for player in players])


def ranks(players: list[Player], champion: int | None) -> list[int]:
    """From 1: the champion, and then by wins and by mean place. Those who tie share a rank."""
    merits = [
        (
            seat != champion,
            -one.wins,
            sum(one.tally.places) / len(one.tally.places) if one.tally.places else inf,
        )
        for seat, one in enumerate(players)
    ]
    in_order = sorted(merits)
    return [in_order.index(merit) + 1 for merit in merits]


def champion(state: TableState) -> int | None:
    """A host who shortens the match may leave two level at the top, and then it goes on."""
    needed, players = state.settings.first_to, state.players
    if needed is None:
        return None
    best = leaving.best_still_there(players, lambda one: one.wins, lambda one: one.gave_up)
    return players.index(best[0]) if len(best) == 1 and best[0].wins >= needed else None


def clear(state: TableState) -> None:
    for player in state.players:
        player.wins, player.tally = 0, Tally()
