"""Answers about tournaments. docs/tournaments.md says what each key means."""

from typing import Literal, NotRequired, TypedDict

from gatitos.protocol.fields import FilledRules

TournamentStatus = Literal["gathering", "playing", "break", "over"]


class Organising(TypedDict):
    code: str
    token: str


class Entered(TypedDict):
    id: int
    token: NotRequired[str]


class Person(TypedDict):
    id: int
    name: str
    avatar: int


class StandingLine(Person):
    rank: int
    points: int
    wins: int
    places: list[int | None]
    state: Literal["in", "out", "resting", "left"]


class SittingPlayer(Person):
    out: bool
    left: bool
    place: int | None
    points: int | None


class SittingView(TypedDict):
    number: int
    code: str | None
    over: bool
    game: str | None
    bots: int
    players: list[SittingPlayer]


class TournamentSummary(TypedDict):
    code: str
    status: TournamentStatus
    rounds: int | None
    table_size: int
    round_seconds: float
    break_seconds: float
    rules: FilledRules
    turn_seconds: float | None
    entrants: int
    standing_count: int
    round: int
    advancing: int | None
    haste: int
    table_count: int
    tables_playing: int
    champion: int | None


class TournamentView(TournamentSummary):
    starts_in: float | None
    takes_entries: bool
    you: int | None
    gone: Literal["left", "removed"] | None
    your_table: str | None
    organising: bool
    may_start: bool
    standings: list[StandingLine]
    tables: list[SittingView]
