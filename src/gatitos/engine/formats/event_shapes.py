"""Events, as types. A key that is not required is a secret, or says something out of the ordinary."""

from typing import Annotated, Literal, NotRequired, TypedDict

from msgspec import Meta

CardId = Annotated[str, Meta(extra={"described_as": "CardId"})]
Status = Literal["blind", "claimed", "crowned", "foreseeing"]


class TurnEvent(TypedDict):
    type: Literal["turn"]
    seat: int
    turns: int
    attacked: bool


class PlayEvent(TypedDict):
    type: Literal["play"]
    seat: int
    cards: list[CardId]
    target: int | None
    want: CardId | None
    copies: NotRequired[CardId]


class NopeEvent(TypedDict):
    type: Literal["nope"]
    seat: int
    nopes: int


class ResolveEvent(TypedDict):
    type: Literal["resolve"]
    seat: int
    cards: list[CardId]
    stands: bool


class DrawEvent(TypedDict):
    type: Literal["draw"]
    seat: int
    bottom: bool
    second: NotRequired[bool]
    target: NotRequired[int]
    card: NotRequired[CardId]
    held: NotRequired[bool]


class DefuseEvent(TypedDict):
    type: Literal["defuse"]
    seat: int
    card: NotRequired[CardId]


class InsertEvent(TypedDict):
    type: Literal["insert"]
    seat: int
    card: CardId
    position: NotRequired[int]


class ExplodeEvent(TypedDict):
    type: Literal["explode"]
    seat: int
    card: CardId | None
    hand: list[CardId]
    lies: NotRequired[bool]


class TopCardsEvent(TypedDict):
    type: Literal["peek", "alter"]
    seat: int
    count: int
    cards: NotRequired[list[CardId]]


class ShuffleEvent(TypedDict):
    type: Literal["shuffle"]
    seat: int
    count: NotRequired[int]


class ReverseEvent(TypedDict):
    type: Literal["reverse"]
    seat: int
    direction: int


class TakeEvent(TypedDict):
    type: Literal["take"]
    seat: int
    target: int
    how: str
    stash: NotRequired[bool]
    card: NotRequired[CardId]


class MissEvent(TypedDict):
    type: Literal["miss"]
    seat: int
    target: int
    want: CardId | None


class OpenCardEvent(TypedDict):
    type: Literal["recover", "lay", "expose"]
    seat: int
    card: CardId


class SecretCardEvent(TypedDict):
    type: Literal["lift", "cover"]
    seat: int
    card: NotRequired[CardId]


class BuryEvent(TypedDict):
    type: Literal["bury"]
    seat: int
    card: NotRequired[CardId]
    position: NotRequired[int]


class DiscardEvent(TypedDict):
    type: Literal["discard"]
    seat: int
    card: CardId
    front: bool


class MarkEvent(TypedDict):
    type: Literal["mark"]
    seat: int
    target: int
    card: CardId


class StatusEvent(TypedDict):
    type: Literal["status"]
    seat: int
    target: int
    status: Status


class ReviveEvent(TypedDict):
    type: Literal["revive"]
    seat: int
    target: int
    card: CardId | None


class BlindEvent(TypedDict):
    type: Literal["blind"]
    seat: int
    target: int


class PlainEvent(TypedDict):
    type: Literal["swap", "win"]
    seat: int
    forfeit: NotRequired[bool]  # only where a record is told: the last one standing had failed


Event = (
    TurnEvent
    | PlayEvent
    | NopeEvent
    | ResolveEvent
    | DrawEvent
    | DefuseEvent
    | InsertEvent
    | ExplodeEvent
    | TopCardsEvent
    | ShuffleEvent
    | ReverseEvent
    | TakeEvent
    | MissEvent
    | OpenCardEvent
    | SecretCardEvent
    | BuryEvent
    | DiscardEvent
    | MarkEvent
    | StatusEvent
    | ReviveEvent
    | BlindEvent
    | PlainEvent
)
