"""Answers about tables. docs/api.md says what each key means."""

from typing import Annotated, Literal, NotRequired, TypedDict

from gatitos.engine.formats.event_shapes import CardId, Event
from gatitos.engine.formats.shapes import StoryScene, View
from gatitos.protocol.errors import Cause
from gatitos.protocol.fields import (
    BotLevel,
    CardCounts,
    FilledRules,
    GuessKind,
    HouseRules,
    ModeName,
    SeatsMove,
    described_as,
)

TableStatus = Literal["lobby", "playing", "over"]
ClockKind = Literal["nope", "turn", "idle"]
AwardKind = Literal["luckiest", "most_nopes", "best_trap"]


class TablePlayer(TypedDict):
    id: int
    name: str
    bot: BotLevel | None
    rival: str | None
    avatar: int
    wins: int
    places: list[int]
    rank: int
    guessed: int
    ready: bool
    away: bool
    stand_in: bool
    left: bool
    gave_up: bool
    extra_defuses: int
    more_time: bool
    hints: bool
    shares_device: bool
    abandoned: bool
    won: NotRequired[bool]


class Countdown(TypedDict):
    kind: ClockKind
    seconds: float
    left: float
    starts_in: NotRequired[float]


class Award(TypedDict):
    kind: AwardKind
    seat: int
    value: float


class Guesses(TypedDict):
    next: int | None
    winner: int | None


class RungResult(TypedDict):
    id: str
    goal: str
    won: bool
    met: bool


class RuleSet(TypedDict):
    rules: FilledRules
    house_rules: HouseRules
    deck: CardCounts
    deck_for: int  # the number of players that `deck` and `deal` are for
    deal: int
    recipe_id: str | None
    min_players: int
    max_players: int


class TableView(RuleSet):
    code: str
    mode: ModeName
    kind: Literal["quick", "tournament"] | None
    tournament: str | None
    status: TableStatus
    seq: int
    you: int | None
    host: int | None
    host_name: str | None
    hosting: bool
    players: list[TablePlayer]
    queue: list[str]
    queued: bool
    queue_place: int | None
    queue_seats: int
    no_deal: Cause | None
    nope_seconds: float | None
    window_seconds: float | None
    turn_seconds: float | None
    bot_seconds: float
    grace_seconds: float
    locked: bool
    paused: bool
    first_to: int | None
    listed: bool
    chat: bool
    free_text: bool
    champion: int | None
    awards: list[Award]
    starts_in: float | None
    guesses: Guesses
    may_guess: list[GuessKind]
    game: str | None
    commitment: str | None
    next_commitment: str
    rung: RungResult | None
    puzzle: str | None
    clock: Countdown | None
    pace: float
    suspense: list[float]
    story: list[StoryScene]
    hints: bool
    view: View | None


class Seating(TypedDict):
    code: str
    seat: int | None
    token: str


class NewSeat(TypedDict):
    seat: int | None
    token: NotRequired[str]


class TransferPin(TypedDict):
    pin: str
    seconds: int


class QrDrawing(TypedDict):
    size: int
    path: str


class PublicLink(TypedDict):
    link: str | None


class Invitation(TypedDict):
    link: str
    qr: QrDrawing
    addresses: list[str]


class OpenTable(TypedDict):
    code: str
    host: str | None
    players: int
    min_players: int
    max_players: int
    recipe: str | None
    edition: Annotated[str, described_as("Edition")]
    expansions: list[Annotated[str, described_as("Expansion")]]
    first_to: int | None


class OpenTables(TypedDict):
    tables: list[OpenTable]
    listing: bool
    quick_match: bool
    strangers: bool


class Reason(TypedDict):
    code: str  # worded under `hint.CODE`
    args: dict[str, int | str]


class Hint(TypedDict):
    move: SeatsMove
    reason: Reason


class TimelyHint(Hint):
    seq: int


class LadderRung(TypedDict):
    id: str
    rivals: list[str]
    goal: str
    rules: FilledRules
    new_cards: list[CardId]


class Ladder(TypedDict):
    rungs: list[LadderRung]


class PuzzleStanding(TypedDict):
    hands: list[list[CardId]]
    deck: list[CardId]
    winning: bool
    line: list[Event]


class TimelyPuzzleStanding(PuzzleStanding):
    seq: int
