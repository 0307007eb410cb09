"""A game in which a bot failed. Its seat is played on for it, but can't win."""

from collections.abc import Mapping

from gatitos.engine.formats.event_shapes import Event
from gatitos.engine.reading import read_list, read_number
from gatitos.engine.referee import Referee


def read_forfeits(record: Mapping[str, object], game: Referee) -> list[int]:
    seats = len(game.players)
    listed = read_list(record.get("forfeits") or [], "forfeits", seats)
    return [read_number(seat, "forfeits", seats - 1) for seat in listed]


def winner_after(game: Referee, forfeits: list[int]) -> int | None:
    """The last one standing of those who didn't fail, or else the last to fail."""
    if game.winner not in forfeits:
        return game.winner
    put_out = [entry.public["seat"] for entry in game.journal.entries if entry.public["type"] == "explode"]
    return next((seat for seat in reversed(put_out) if seat not in forfeits), forfeits[-1])


def win_by_forfeit(game: Referee, forfeits: list[int]) -> Event | None:
    """What is told in place of the last event, if the last one standing had failed."""
    winner = winner_after(game, forfeits)
    if winner is None or game.winner not in forfeits:
        return None
    return {"type": "win", "seat": winner, "forfeit": True}
