"""The JSON shapes of the public contract, as types. `described_as` names a narrower schema for OpenAPI."""

from typing import Annotated, Any, Literal, NotRequired, TypedDict

from msgspec import Meta

from gatitos.engine.formats.event_shapes import CardId, Event, Status

Phase = Literal["turn", "nope", "give", "insert", "alter", "dig", "revive", "chance", "over"]
Verb = Literal["draw", "play", "nope", "pass", "give", "insert", "alter", "dig", "revive", "blind", "resolve"]
QuestionKind = Literal["card", "position", "order", "yes_no", "seat", "chance"]
StepKind = Literal["card", "position", "order", "yes_no", "seat", "shuffle", "blind", "end_turn", "finish"]


class Move(TypedDict):
    """Any move. `SeatMove` says which keys go with which verb."""

    do: Verb
    seat: NotRequired[int]
    cards: NotRequired[list[CardId]]
    target: NotRequired[int]
    want: NotRequired[CardId]
    card: NotRequired[CardId]
    position: NotRequired[int]
    keep: NotRequired[bool]
    stolen: NotRequired[CardId]
    deck: NotRequired[list[CardId]]


class PlainMove(TypedDict):
    seat: int
    do: Literal["draw", "nope", "pass"]


class PlayMove(TypedDict):
    seat: int
    do: Literal["play"]
    cards: list[CardId]
    target: NotRequired[int]
    want: NotRequired[CardId]


class GiveMove(TypedDict):
    seat: int
    do: Literal["give"]
    card: CardId


class InsertMove(TypedDict):
    seat: int
    do: Literal["insert"]
    position: int


class AlterMove(TypedDict):
    seat: int
    do: Literal["alter"]
    cards: list[CardId]


class YesNoMove(TypedDict):
    seat: int
    do: Literal["dig"]
    keep: bool


class AimedMove(TypedDict):
    seat: int
    do: Literal["revive", "blind"]
    target: int


SeatMove = PlainMove | PlayMove | GiveMove | InsertMove | AlterMove | YesNoMove | AimedMove


class Recipe(TypedDict):
    """`players` is the least and the most. A list has a number for each size of table, the smallest first."""

    name: NotRequired[str]
    players: list[int]
    deal: int | list[int]
    cards: dict[CardId, int | list[int]]


class FilledRules(TypedDict):
    """What `Rules.to_dict` gives."""

    edition: Annotated[str, Meta(extra={"described_as": "Edition"})]
    deal: int | None
    attacks_stack: bool
    any_pairs: bool
    triples: bool
    five_different: bool
    expansions: list[Annotated[str, Meta(extra={"described_as": "Expansion"})]]
    cards: dict[CardId, int]
    recipe: NotRequired[Recipe]
    extra_defuses: NotRequired[list[int]]


class Start(TypedDict):
    hands: list[list[CardId]]
    deck: list[CardId]
    turn: int
    discard: NotRequired[list[CardId]]
    stash: NotRequired[list[CardId]]


class Record(TypedDict):
    format: int
    rules: Annotated[dict[str, Any], Meta(extra={"described_as": "Rules"})]
    players: list[str]
    start: Start
    moves: list[Move]


class StoryScene(TypedDict):
    kind: Literal["explode", "defuse"]
    seat: int
    card: CardId | None  # the kitten; null for a bark
    by: int | None  # whoever put it where it was drawn


class Pending(TypedDict):
    seat: int
    cards: list[CardId]
    target: int | None
    want: CardId | None
    copies: NotRequired[CardId]
    nopes: int


class Question(TypedDict):
    seat: int
    kind: QuestionKind
    card: CardId | None
    to: int | None


class Step(TypedDict):
    kind: StepKind
    seat: int
    card: CardId | None
    other: int | None
    subject: int | CardId | None


class Lasting(TypedDict):
    seat: int
    kind: Literal["marked", "front"] | Status
    card: NotRequired[CardId]
    by: NotRequired[int]


class AnyOf(TypedDict):
    """Any `size` of `cards` may be played for one of `wants`, if those listed under it are among them."""

    size: int
    cards: list[CardId]
    wants: dict[CardId, list[CardId]]


class View(TypedDict):
    seat: int | None
    rules: Annotated[dict[str, Any], Meta(extra={"described_as": "Rules"})]
    phase: Phase
    turn: int | None
    turns_left: int
    attacked: bool
    direction: int
    alive: list[int]
    winner: int | None
    hand: list[CardId]
    hand_sizes: list[int]
    deck_size: int
    discard: list[CardId]
    known: dict[str, CardId]
    risk: float
    pending: Pending | None
    drawn: CardId | None
    legal: list[Annotated[Move, Meta(extra={"described_as": "Move"})]]
    events: list[Event]
    latest: int | None
    question: Question | None
    agenda: list[Step]
    lasting: list[Lasting]
    stash_size: int
    copyable: CardId | None
    face_up: bool
    face_up_count: int
    any_of: AnyOf | None
    victim: int | None
    drawers: list[int] | None
