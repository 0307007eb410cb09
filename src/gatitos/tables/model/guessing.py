"""What the exploded do: guess who goes next, and who wins."""

from gatitos.engine.errors import GatitosError, MalformedError
from gatitos.engine.reading import read_number
from gatitos.protocol.fields import GuessKind
from gatitos.protocol.requests import Guess
from gatitos.tables.model.playing import own_seat
from gatitos.tables.model.scores import seats_out
from gatitos.tables.model.table import Table
from gatitos.tables.state import Player

KINDS: tuple[GuessKind, ...] = ("next", "winner")


def open_guesses(table: Table, seat: int | None) -> list[GuessKind]:
    """Of the last two, who goes next is the same question as who wins."""
    referee = table.referee
    if seat is None or referee is None or referee.over or referee.core.is_alive(seat):
        return []
    kinds = KINDS if referee.core.living > 2 else KINDS[1:]
    return [kind for kind in kinds if kind not in table.state.players[seat].guesses]


def guess(table: Table, player: Player, asked: Guess) -> None:
    referee, seat = table.running_game(), own_seat(table, player)
    last_seat = len(referee.players) - 1
    named = {"next": asked.next, "winner": asked.winner}
    picks = {kind: read_number(pick, kind, last_seat) for kind, pick in named.items() if pick is not None}
    if not picks:
        raise MalformedError("guess_needed")
    if referee.core.is_alive(seat):
        raise GatitosError("still_playing")
    if not set(picks).issubset(open_guesses(table, seat)):
        raise GatitosError("guess_closed")
    if not all(map(referee.core.is_alive, picks.values())):
        raise GatitosError("guessed_player_out")
    game = table.edit().round
    assert game is not None
    game.out = seats_out(referee)
    player.guesses = player.guesses | picks
