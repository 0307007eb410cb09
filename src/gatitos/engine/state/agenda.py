"""Phases, and what is left of an effect: questions and actions, each packed into one integer.

A step has a kind, a seat, the card whose effect it is, and another seat or the pile, which everyone sees. It
may have a subject too, such as the card that is being put back. A subject is known only to the step's seat,
unless it is put in sight on purpose.
"""

from typing import Final

from mypy_extensions import i64

from gatitos.engine.state.kinds import CARD_BITS, CARD_MASK

TURN: Final = 0
WINDOW: Final = 1
OVER: Final = 2
CHANCE: Final = 3
# A question for a player is a step and a phase alike.
GIVING: Final = 4
INSERTING: Final = 5
ALTERING: Final = 6
DECIDING: Final = 7
PICKING: Final = 8
# Questions for chance.
MIXING: Final = 9
PLAYING_BLIND: Final = 10
# Actions, which ask nobody.
ENDING_TURN: Final = 11
FINISHING: Final = 12

LONGEST_AGENDA: Final = 32
PILE: Final = 15  # where a seat could stand

_SEAT_SHIFT: Final = 4
_OTHER_SHIFT: Final = _SEAT_SHIFT + 4
_CARD_SHIFT: Final = _OTHER_SHIFT + 5
_SECRET_SHIFT: Final[i64] = _CARD_SHIFT + CARD_BITS
_SUBJECT_SHIFT: Final[i64] = _CARD_SHIFT + CARD_BITS + 1


def make_step(kind: i64, seat: i64, card: i64, other: i64) -> i64:
    return kind | seat << _SEAT_SHIFT | (other + 1) << _OTHER_SHIFT | card << _CARD_SHIFT


def with_subject(step: i64, subject: i64, in_sight: bool = False) -> i64:
    return step & (1 << _SECRET_SHIFT) - 1 | i64(not in_sight) << _SECRET_SHIFT | subject << _SUBJECT_SHIFT


def is_secret(step: i64) -> bool:
    return step >> _SECRET_SHIFT & 1 != 0


def step_kind(step: i64) -> i64:
    return step & 15


def step_seat(step: i64) -> i64:
    return step >> _SEAT_SHIFT & 15


def step_other(step: i64) -> i64:
    return (step >> _OTHER_SHIFT & 31) - 1


def step_card(step: i64) -> i64:
    return step >> _CARD_SHIFT & CARD_MASK


def step_subject(step: i64) -> i64:
    return step >> _SUBJECT_SHIFT
