"""Answers about finished games. docs/review.md says what each key means."""

from typing import Annotated, Any, Literal, NotRequired, TypedDict

from gatitos.engine.formats.event_shapes import Event
from gatitos.engine.formats.shapes import StoryScene
from gatitos.protocol.errors import Cause
from gatitos.protocol.fields import BotLevel, FilledRules, GameRecord, SeatsMove, described_as
from gatitos.protocol.tables import Reason

MomentCause = Literal["luck", "choice", "mistake"]


class GameId(TypedDict):
    id: str


class GameSeat(TypedDict):
    """Games that were stored long ago lack some keys."""

    bot: BotLevel | None
    avatar: int
    rival: NotRequired[str]
    won: NotRequired[bool]
    left: NotRequired[bool]
    abandoned: NotRequired[bool]


class FinishedGame(GameId):
    link: str
    record: GameRecord
    expires: int | None
    seats: list[GameSeat] | None


class Proof(TypedDict):
    commitment: str
    secret: str
    entropy: list[str]
    shuffles: int
    steals: int


class Disproof(Cause):
    move: int | None


class NoProof(TypedDict):
    error: Disproof


class Secrecy(TypedDict):
    secret: NotRequired[dict[str, Any]]
    witnesses: NotRequired[list[int]]


class Replay(TypedDict):
    players: list[str]
    rules: FilledRules
    steps: list[dict[str, Any]]
    events: list[Annotated[dict[str, Any], described_as("ReplayEvent")]]
    story: list[StoryScene]
    fairness: Proof | NoProof


class Mistake(TypedDict):
    step: int
    seat: int
    played: SeatsMove
    better: SeatsMove
    chance: float
    best: float
    error: float
    why: Reason


class VerdictFacts(TypedDict):
    seat: int
    placer: NotRequired[int]
    risk: NotRequired[float]


class Verdict(TypedDict):
    code: str  # worded under `review.reason.CODE`
    args: VerdictFacts | Mistake


class Moment(TypedDict):
    start: int
    end: int
    events: list[Event]
    seat: int
    before: float
    after: float
    cause: MomentCause
    forced: bool
    reason: Verdict


class ChancePoint(TypedDict):
    step: int
    shares: list[float]
    alive: list[int]


class Scorecard(TypedDict):
    luck: float
    choices: int


class Review(TypedDict):
    method: int
    players: list[str]
    winner: int | None
    forfeits: list[int]
    playouts: int
    rough: bool
    chances: list[ChancePoint]
    swings: list[Moment]
    explosions: list[Moment]
    mistakes: list[Mistake]
    seats: list[Scorecard]


class ReviewProgress(TypedDict):
    progress: float
