"""All that is stored of a tournament. Stored as JSON, so a new field needs a default."""

from typing import Any

from msgspec import Struct

from gatitos.engine.errors import GatitosError
from gatitos.protocol.fields import BreakSeconds, Rounds, RoundSeconds, TableSize
from gatitos.protocol.tournaments import TournamentStatus
from gatitos.tables.state import Settings

CODE_LENGTH = 6
BOT = 0  # entrants' ids start at 1


class Plan(Struct):
    rounds: Rounds | None = None  # for points; None is a knockout
    table_size: TableSize = 5
    round_seconds: RoundSeconds = 600
    break_seconds: BreakSeconds = 20


class Entrant(Struct, omit_defaults=True):
    id: int
    name: str
    avatar: int
    key: str  # the hash of their token, which is also their seat's at each table
    left: bool = False
    removed: bool = False  # left at the organiser's wish
    resting: bool = False  # missed a game, and isn't seated again until they say so

    @property
    def is_ready(self) -> bool:
        return not (self.left or self.resting)


class Sitting(Struct, omit_defaults=True):
    """One table in one round."""

    code: str
    seats: list[int]  # entrants' ids
    is_open: bool = False  # the table has been made
    is_dealt: bool = False
    out: list[int] = []  # seats
    # Ids, best first, less those who weren't there. BOT also stands for a win that is nobody's. Written once.
    result: list[int] | None = None
    game: str | None = None


class Round(Struct, omit_defaults=True):
    sittings: list[Sitting]
    began: float
    advancing: int | None = None  # from each table; None in a round for points
    haste: int = 0


class Tournament(Struct):
    code: str
    rules: dict[str, Any]
    settings: Settings  # of its tables
    plan: Plan
    organiser: str  # the hash of their token
    organiser_seen: float
    status: TournamentStatus = "gathering"
    entrants: list[Entrant] = []
    next_id: int = 0
    rounds: list[Round] = []
    break_ends: float = 0
    champion: int | None = None

    @property
    def is_running(self) -> bool:
        return self.status in ("playing", "break")

    @property
    def has_points_to_come(self) -> bool:
        return self.plan.rounds is not None and len(self.rounds) < self.plan.rounds

    def entrant_with(self, key: str | None) -> Entrant | None:
        return next((one for one in self.entrants if one.key == key and not one.left), None)

    def leaver_with(self, key: str | None) -> Entrant | None:
        return next((one for one in self.entrants if one.key == key and one.left), None)

    def check_organiser(self, key: str | None) -> None:
        if key != self.organiser:
            raise GatitosError("token_needed" if key is None else "organiser_only")
