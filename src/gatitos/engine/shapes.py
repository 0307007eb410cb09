"""The JSON shapes of the public contract, as types."""

from typing import Any, NotRequired, TypedDict


class Move(TypedDict):
    do: str
    seat: NotRequired[int]
    cards: NotRequired[list[str]]
    target: NotRequired[int]
    want: NotRequired[str]
    card: NotRequired[str]
    position: NotRequired[int]
    stolen: NotRequired[str]
    deck: NotRequired[list[str]]


class Start(TypedDict):
    hands: list[list[str]]
    deck: list[str]
    turn: int
    discard: NotRequired[list[str]]


class Record(TypedDict):
    format: int
    rules: dict[str, Any]
    players: list[str]
    start: Start
    moves: list[Move]


class View(TypedDict):
    seat: int | None
    rules: dict[str, Any]
    phase: str
    turn: int | None
    turns_left: int
    attacked: bool
    direction: int
    alive: list[int]
    winner: int | None
    hand: list[str]
    hand_sizes: list[int]
    deck_size: int
    discard: list[str]
    known: dict[str, str]
    risk: float
    pending: dict[str, Any] | None
    drawn: str | None
    legal: list[Move]
    events: list[dict[str, Any]]
