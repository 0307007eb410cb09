"""A game in which a bot failed, or that a person left. The seat is played on for it, but can't win."""

from collections.abc import Mapping

from gatitos.engine.formats.event_shapes import Event
from gatitos.engine.reading import read_list, read_number
from gatitos.engine.referee import Referee


def read_forfeits(record: Mapping[str, object], game: Referee) -> list[int]:
    seats = len(game.players)
    listed = read_list(record.get("forfeits") or [], "forfeits", seats)
    return [read_number(seat, "forfeits", seats - 1) for seat in listed]


def read_passed_to(record: Mapping[str, object], game: Referee) -> int | None:
    """The seat to which a table gave the win, because the last one standing had left."""
    if record.get("passed_to") is None or not game.over:
        return None
    return read_number(record["passed_to"], "passed_to", len(game.players) - 1)


def winner_after(game: Referee, forfeits: list[int], passed_to: int | None = None) -> int | None:
    """The last one standing of those who didn't fail, or else the last to fail."""
    if passed_to is not None:
        return passed_to
    if game.winner not in forfeits:
        return game.winner
    put_out = [entry.public["seat"] for entry in game.journal.entries if entry.public["type"] == "explode"]
    return next((seat for seat in reversed(put_out) if seat not in forfeits), forfeits[-1])


def win_by_forfeit(game: Referee, forfeits: list[int], passed_to: int | None = None) -> Event | None:
    """What is told in place of the last event, if the last one standing had failed or left."""
    winner = winner_after(game, forfeits, passed_to)
    if winner is None or (winner == game.winner and winner not in forfeits):
        return None
    return {"type": "win", "seat": winner, "forfeit": True}
