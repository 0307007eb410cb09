"""The one rule on those who leave or are removed, for games, matches and tournaments.

A place or a title earned before leaving stands. Whoever has gone wins nothing more: a win or a title passes
to the best-placed player who is still there, or to nobody.
"""

from collections.abc import Callable, Container, Iterable
from typing import Any, TypeVar

T = TypeVar("T")


def finishing_order(
    seats: int, out: list[int], forfeited: Container[int], gone: Container[int]
) -> list[int | None]:
    """Seats, from the winner down. It starts with None if nobody is there to win.

    `out` are those who exploded, in order. `forfeited` get no place, and `gone` no win.
    """
    survivors = [seat for seat in range(seats) if seat not in out and seat not in gone]
    placed = [seat for seat in (*survivors, *reversed(out)) if seat not in forfeited]
    winner = next((seat for seat in placed if seat not in gone), None)
    return [winner, *(seat for seat in placed if seat != winner)]


def best_still_there(rivals: Iterable[T], merit: Callable[[T], Any], is_gone: Callable[[T], bool]) -> list[T]:
    """All who share the highest merit, among those who may still win."""
    there = [one for one in rivals if not is_gone(one)]
    best = max(map(merit, there), default=None)
    return [one for one in there if merit(one) == best]
