"""How long screens take to act a move out. Bots and clocks wait for it, so it follows from public facts.

The page's `stage/beats.ts` cuts a move into the same beats, with these lengths.
"""

import math
from typing import Final

from gatitos.engine.cards.catalogue import KITTENS
from gatitos.engine.referee import Referee
from gatitos.engine.state.kinds import NUMBERS
from gatitos.engine.state.moves import NOBODY

BEAT_SECONDS: Final = {
    "draw": 0.15,
    "kitten": 1.3,
    "defuse": 0.8,
    "explode": 2.0,
    "revive": 1.2,
    "play": 0.8,
    "take": 0.7,
    "peek": 0.9,
}
LONGEST_SUSPENSE: Final = 1.7
MOST_TENSE_RISK: Final = 0.6
SUSPENSE_CURVE: Final = 1.7  # above 1, so that the many quiet draws stay quick
CATCH_UP_SECONDS: Final = 1.0  # what is left of a show is cut to this when the next move comes
LONGEST_WAIT: Final = 12.0
FULL_PACE_FROM: Final = 0.6  # of `bot_seconds`


def in_hundredths(number: float) -> float:
    """Like `round(number, 2)`, which goes through text and is too slow for every move."""
    return float(int(number * 100.0 + 0.5)) / 100.0


def pace_for(bot_seconds: float) -> float:
    """The share of their full length that beats take. A table whose bots don't wait has none."""
    return 1.0 if bot_seconds >= FULL_PACE_FROM else in_hundredths(bot_seconds / FULL_PACE_FROM)


def show_seconds(referee: Referee, first_event: int, suspense: list[float]) -> float:
    """At full pace, for the events since `first_event`. `suspense` is the referee's before them."""
    entries, seconds = referee.journal.entries, 0.0
    for index in range(first_event, len(entries)):
        event = entries[index].shared(NOBODY)
        kind = event["type"]
        if event["type"] == "draw":
            risk = suspense[min(2 if event["bottom"] else int("second" in event), len(suspense) - 1)]
            seconds += BEAT_SECONDS["draw"] + LONGEST_SUSPENSE * math.pow(
                min(risk / MOST_TENSE_RISK, 1.0), SUSPENSE_CURVE
            )
            if "card" in event and KITTENS >> NUMBERS[event["card"]] & 1:
                seconds += BEAT_SECONDS["kitten"]
        elif kind == "expose":
            seconds += BEAT_SECONDS["kitten"]
        elif kind == "play" or kind == "nope":
            if index + 1 < len(entries):  # or else its window shows it
                seconds += BEAT_SECONDS["play"]
        elif kind == "peek":
            if referee.core.steps == 0:  # or else its question shows the cards
                seconds += BEAT_SECONDS["peek"]
        elif kind in BEAT_SECONDS:
            seconds += BEAT_SECONDS[kind]
    return seconds
