"""All that is stored of a table beside its moves. Stored as JSON, so a new field needs a default."""

from typing import Any, Literal

from msgspec import Struct, field

from gatitos.engine.formats.shapes import StoryScene
from gatitos.engine.state.seeds import game_seed
from gatitos.protocol.fields import BotLevel, BotSeconds, FirstTo, GraceSeconds, NopeSeconds, TurnSeconds
from gatitos.tables.keys import new_game_id, new_secret

START_WAIT_SECONDS = 15


class Settings(Struct):
    nope_seconds: NopeSeconds | None = 3
    turn_seconds: TurnSeconds | None = None
    bot_seconds: BotSeconds = 0.9
    grace_seconds: GraceSeconds = 30
    locked: bool = False
    paused: bool = False
    first_to: FirstTo | None = None
    listed: bool = False
    chat: bool = False


class Tally(Struct, omit_defaults=True):
    """A player's match so far, but for their wins."""

    places: list[int] = []
    guessed: int = 0
    luck: float = 0
    nopes: int = 0
    traps: int = 0


class Player(Struct, omit_defaults=True):
    id: int  # seats shift between games; this never does
    name: str
    avatar: int
    bot: BotLevel | None = None
    key: str | None = None  # the hash of their token
    wins: int = 0
    left: bool = False
    left_at: int | None = None  # the events that their game had had by then, if that was stored
    gave_up: bool = False  # left before the match or the tournament was decided
    hurried: bool = False
    entropy: str = ""  # for the next deal
    pin_key: str | None = None
    pin_expires: float = 0
    rival: str | None = None  # a bot's character
    tally: Tally = field(default_factory=Tally)
    ready: bool = False  # has called for the next game
    guesses: dict[str, int] = {}  # a seat for each kind of guess
    extra_defuses: int = 0
    more_time: bool = False  # to Nope
    hints: bool = False  # among people too
    device: int = 0  # the same number for those who sat down to share one

    @property
    def is_person(self) -> bool:
        return self.bot is None and not self.left


class Round(Struct, omit_defaults=True):
    """The current game, but for its moves."""

    id: str
    start: dict[str, Any]
    secret: str
    entropy: list[str]
    method: int = 1  # of the deal: see docs/fairness.md
    practice: bool = False  # set up from a record, so the secret didn't deal it
    script: list[dict[str, Any]] = []
    script_from: int = 0  # the number of moves that came with the record
    lesson: bool = False  # the player is told what to play
    rung: str | None = None
    puzzle: str | None = None  # its day
    out: list[int] = []  # in order; kept up only while a guess or a tournament depends on it
    absent: list[int] = []  # seats with no place: they walked out, or missed a tournament's game
    order: list[int | None] = []  # once it has ended: see `leaving.finishing_order`
    clock_stopped: bool = False  # until a player is back
    held_for: float = 0  # the seconds of the latest hold
    story: list[StoryScene] = []  # once it has ended

    @property
    def seed(self) -> bytes:
        return game_seed(bytes.fromhex(self.secret), self.entropy)


def set_round(players: int) -> Round:
    """One whose start is given to it, and not dealt from a secret that was promised."""
    return Round(new_game_id(), {}, new_secret(), [""] * players, practice=True)


class TableState(Struct):
    rules: dict[str, Any]
    settings: Settings
    next_secret: str
    players: list[Player] = []
    queue: list[Player] = []
    host: int | None = None  # a player's id
    next_id: int = 0
    seq: int = 0  # before the first move of `round`
    round: Round | None = None
    last_game: str | None = None
    start_wait: float | None = None  # the next game starts by itself, this long after the table's `since`
    starts_at: float | None = None  # only read: tables were once stored with this in place of `start_wait`
    kind: Literal["quick", "tournament"] | None = None  # these have no host
    tournament: str | None = None  # its code
    tournament_round: int = 0
    deck_name: str | None = None  # its host's own words, kept out of `rules` while the table is listed

    def __post_init__(self) -> None:
        if self.starts_at is not None:
            self.start_wait, self.starts_at = START_WAIT_SECONDS, None
