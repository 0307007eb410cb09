"""What is said on a table's socket. A client skips any frame whose type it doesn't know."""

from typing import Annotated, Literal, TypedDict

from msgspec import Meta, Struct

from gatitos.engine.formats.shapes import View
from gatitos.protocol.errors import Refusal
from gatitos.protocol.fields import Phrase, Reaction
from gatitos.protocol.requests import MoveRequest, ReactionRequest, Saying
from gatitos.protocol.tables import Countdown, TableView


class Hello(Struct, tag="hello", kw_only=True):
    token: Annotated[str | None, Meta(extra={"refusal": "bad_token"})] = None
    public: bool = False  # a spectator's view, which the token gets even at a locked table


class MoveFrame(MoveRequest, tag="move"):
    pass


class ReactFrame(ReactionRequest, tag="react"):
    pass


class SayFrame(Saying, tag="say"):
    pass


class Ping(Struct, tag="ping"):
    pass


ClientFrame = MoveFrame | Hello | ReactFrame | SayFrame | Ping


class TableFrame(TypedDict):
    type: Literal["table"]
    table: TableView


class ViewFrame(TypedDict):
    type: Literal["view"]
    seq: int
    clock: Countdown | None
    suspense: list[float]
    first_event: int
    view: View


class ReactionFrame(TypedDict):
    type: Literal["reaction"]
    seat: int
    reaction: Reaction


class TalkFrame(TypedDict):
    type: Literal["talk"]
    seat: int
    player: int
    phrase: Phrase | None
    to: int | None
    text: str | None


class ErrorFrame(TypedDict):
    type: Literal["error"]
    error: Refusal


class Pong(TypedDict):
    type: Literal["pong"]


ServerFrame = TableFrame | ViewFrame | ReactionFrame | TalkFrame | ErrorFrame | Pong
