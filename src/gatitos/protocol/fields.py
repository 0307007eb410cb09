"""The values that requests and answers share. A `refusal` is the code with which a wrong one is refused."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from gatitos.engine.formats.shapes import Move, Record

AVATARS = 12
MAX_NAME = 40
MAX_TEXT = 140


def described_as(name: str) -> Meta:
    """For a value that the engine reads, and refuses, by itself."""
    return Meta(extra={"described_as": name})


Name = Annotated[
    str, Meta(description=f"1 to {MAX_NAME} printable characters.", extra={"refusal": "name_needed"})
]
Avatar = Annotated[int, Meta(ge=0, le=AVATARS - 1)]
Seat = Annotated[int, Meta(ge=0, le=99)]
Entropy = Annotated[str, Meta(pattern="^[0-9a-fA-F]{2,64}$", max_length=64, extra={"refusal": "bad_entropy"})]
AnyRules = Annotated[Any, described_as("SomeRules")]
AnyRecord = Annotated[Any, described_as("GameRecord")]
AnyMove = Annotated[Any, described_as("AskedMove")]
FilledRules = Annotated[dict[str, Any], described_as("Rules")]
HouseRules = Annotated[dict[str, Any], described_as("SomeRules")]
SeatsMove = Annotated[Move, described_as("Move")]
GameRecord = Annotated[Record, described_as("GameRecord")]
CardCounts = Annotated[dict[str, int], described_as("CardCounts")]

# Stored tables and tournaments are checked against these ranges too, so none may be narrowed.
NopeSeconds = Annotated[float, Meta(ge=0, le=600)]
TurnSeconds = Annotated[float, Meta(ge=0.01, le=3600)]
BotSeconds = Annotated[float, Meta(ge=0, le=60)]
GraceSeconds = Annotated[float, Meta(ge=0.1, le=3600)]
FirstTo = Annotated[int, Meta(ge=1, le=20)]
Rounds = Annotated[int, Meta(ge=1, le=10)]
TableSize = Annotated[int, Meta(ge=3, le=10)]
RoundSeconds = Annotated[float, Meta(ge=1, le=3600)]
BreakSeconds = Annotated[float, Meta(ge=0, le=600)]

BotLevel = Literal["random", "easy", "normal", "hard"]
Reaction = Literal["laugh", "shock", "cry", "angry", "clap", "smug"]
Phrase = Literal[
    "hello",
    "good_luck",
    "on_top",
    "trust_me",
    "dont_draw",
    "not_me",
    "thanks",
    "sorry",
    "revenge",
    "hurry",
    "well_played",
    "again",
    "wait",
]
GuessKind = Literal["next", "winner"]
ModeName = Literal["friends", "quick", "tournament", "practice", "ladder", "puzzle"]
# What a host can do. A route that needs one doesn't exist on a host without it.
Ability = Literal["invite", "meet_strangers", "hold_tournaments", "open_tunnel"]
