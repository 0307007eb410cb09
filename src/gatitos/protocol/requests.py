"""The bodies and queries of requests. Keys that a request doesn't take are passed over."""

from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from gatitos.protocol.fields import (
    MAX_TEXT,
    AnyMove,
    AnyRecord,
    AnyRules,
    Avatar,
    BotLevel,
    BotSeconds,
    BreakSeconds,
    Entropy,
    FirstTo,
    GraceSeconds,
    Name,
    NopeSeconds,
    Phrase,
    Reaction,
    Rounds,
    RoundSeconds,
    Seat,
    TableSize,
    TurnSeconds,
)


class PaceChanges(Struct, kw_only=True):
    """What is left out stays as it is. A null means no limit, for the two times that can have none."""

    nope_seconds: NopeSeconds | UnsetType | None = UNSET
    turn_seconds: TurnSeconds | UnsetType | None = UNSET
    bot_seconds: BotSeconds | None = None
    grace_seconds: GraceSeconds | None = None


class SettingChanges(PaceChanges, kw_only=True):
    locked: bool | UnsetType = UNSET
    paused: bool | UnsetType = UNSET
    first_to: FirstTo | UnsetType | None = UNSET
    listed: bool | UnsetType = UNSET
    chat: bool | UnsetType = UNSET


class TableChanges(SettingChanges, kw_only=True):
    rules: AnyRules = None


class Profile(Struct, kw_only=True):
    name: Name
    avatar: Avatar | None = None


class NewTable(TableChanges, kw_only=True):
    name: Name
    avatar: Avatar | None = None


class NewPractice(SettingChanges, kw_only=True):
    name: Name
    avatar: Avatar | None = None
    record: AnyRecord
    seat: Seat
    bot: BotLevel = "normal"
    script: Annotated[list[AnyMove], Meta(max_length=100)] = []
    lesson: bool = False


class NewSolo(SettingChanges, kw_only=True):
    """With a `rung` of the ladder, or the `day` of a puzzle."""

    name: Name
    avatar: Avatar | None = None
    rung: str | None = None
    day: Annotated[str | None, Meta(extra={"refusal": "expected_day"})] = None


class RulesQuestion(Struct, kw_only=True):
    rules: AnyRules = None
    players: Annotated[int, Meta(ge=0, le=100)] | None = None


class DeckQuestion(Struct, kw_only=True):
    rules: AnyRules = None


class TrialRequest(Struct, kw_only=True):
    rules: AnyRules = None
    players: Annotated[int, Meta(ge=0, le=100)]
    seed: Annotated[int, Meta(ge=0, le=2**32)] = 0


class SeatChanges(Struct, kw_only=True):
    """`name` is the one that the caller saw in that seat, since places shift as people go."""

    name: str | None = None
    extra_defuses: Annotated[int, Meta(ge=0, le=2)] | None = None
    more_time: bool | None = None
    hints: bool | None = None


class SeatRequest(Struct, kw_only=True):
    """A person's `name`, a `pin` from another device, or from the host a `bot` or a `rival`."""

    name: Name | None = None
    avatar: Avatar | None = None
    wait: bool = False
    shares: bool = False  # the device of the seat whose token comes with the request
    pin: str | None = None
    bot: BotLevel | None = None
    rival: str | None = None


class Removal(Struct, kw_only=True):
    """Places shift as people go, so a caller may add the name that it saw there."""

    name: str | None = None


class MoveRequest(Struct, kw_only=True):
    seq: Annotated[int, Meta(extra={"refusal": "seq_needed"})]
    move: AnyMove


class Hold(Struct, kw_only=True):
    seconds: Annotated[int, Meta(ge=0, le=60)]
    hidden: bool = False  # from a tab that is out of sight


class AddedEntropy(Struct, kw_only=True):
    entropy: Entropy


class Guess(Struct, kw_only=True):
    next: Seat | None = None
    winner: Seat | None = None


class ReactionRequest(Struct, kw_only=True):
    reaction: Reaction


class Saying(Struct, kw_only=True):
    """A `phrase`, which may be aimed at a seat, or free `text`."""

    phrase: Phrase | None = None
    to: Seat | None = None
    text: Annotated[str | None, Meta(extra={"refusal": "bad_text", "limit": MAX_TEXT})] = None


class NewTournament(PaceChanges, kw_only=True):
    """With a `name`, the organiser plays too."""

    name: Name | None = None
    avatar: Avatar | None = None
    rules: AnyRules = None
    rounds: Rounds | UnsetType | None = UNSET
    table_size: TableSize | None = None
    round_seconds: RoundSeconds | None = None
    break_seconds: BreakSeconds | None = None


class LinkQuery(Struct, kw_only=True):
    address: str | None = None


class TournamentQuery(Struct, kw_only=True):
    top: Annotated[int, Meta(ge=0, le=200)] | None = None


class ResultsQuery(Struct, kw_only=True):
    lang: str | None = None
