"""The daily puzzle: a duel with every card face up, in which exactly one first move forces the win."""

import json
from collections import Counter
from datetime import date
from functools import cache
from pathlib import Path
from random import Random
from typing import TypedDict

from gatitos.bots.simple.tactics import CAT_CARDS
from gatitos.engine.decks.rules import Rules
from gatitos.engine.errors import MalformedError, excerpt
from gatitos.engine.formats.notation import write_move
from gatitos.engine.formats.shapes import Move, Record, Start
from gatitos.engine.play.conditions import awaited
from gatitos.engine.record import replay
from gatitos.engine.referee import Referee
from gatitos.engine.state.chance import FastChance
from gatitos.engine.state.kinds import card_names, members
from gatitos.protocol.tables import PuzzleStanding
from gatitos.solo.solver import Solver

PUZZLES_FILE = Path(__file__).with_name("puzzles.json")
SEAT = 0
ANY_CAT = "cat"  # in the file; each is a different cat, so that none makes a pair

_FIRST_MONDAY = date(2026, 12, 21)


class Puzzle(TypedDict):
    record: Record
    seat: int
    solution: Move


@cache
def _by_weekday() -> list[list[str]]:
    """Each is the solver's hand, the rival's, the pile, and the solution's place among the legal moves."""
    return list(json.loads(PUZZLES_FILE.read_bytes()))


def puzzle_for(day: date) -> Puzzle:
    """When the file's weeks are used up they come round again, with other cats."""
    weeks = _by_weekday()[day.weekday()]
    *places, solution = weeks[(day - _FIRST_MONDAY).days // 7 % len(weeks)].split("|")
    record = record_of([place.split() for place in places], Random(day.toordinal()))
    return {"record": record, "seat": SEAT, "solution": replay(record).legal(SEAT)[int(solution)]}


def record_of(places: list[list[str]], dice: Random) -> Record:
    """Its rules count the cards that are there, and no others."""
    cats = sorted(card_names(members(CAT_CARDS)), key=lambda _: dice.random())
    mine, theirs, deck = ([cats.pop() if card == ANY_CAT else card for card in place] for place in places)
    counts = dict.fromkeys(Rules().deck(2), 0) | Counter(mine + theirs + deck)
    del counts["kitten"]
    start: Start = {"hands": [mine, theirs], "deck": deck, "turn": SEAT}
    return replay(
        {"format": 1, "rules": {"cards": counts}, "players": ["Michi", "Esfinge"], "start": start}
    ).record()


def read_day(value: object) -> date:
    try:
        if isinstance(value, str) and len(value) == len("2026-12-25") and value[5] != "W":
            return date.fromisoformat(value)
    except ValueError:
        pass
    raise MalformedError("expected_day", value=excerpt(value))


def perfect_move(referee: Referee) -> Move:
    return write_move(awaited(referee.core), Solver().best_move(referee.core))


def standing(referee: Referee) -> PuzzleStanding:
    """Every card, whether the win can still be forced, and if not the events by which it is lost."""
    solver, state = Solver(), referee.state()
    winning = solver.winner(referee.core) == SEAT
    game = referee.copy()
    while not winning and not game.over:
        game.apply(write_move(awaited(game.core), solver.best_move(game.core)), FastChance(0))
    line = [entry.in_full() for entry in game.journal.entries[referee.event_count :]]
    return {"hands": state["hands"], "deck": state["deck"], "winning": winning, "line": line}
