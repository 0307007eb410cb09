"""A refusal, as it is answered."""

from typing import Any, NotRequired, TypedDict


class Cause(TypedDict):
    code: str  # worded under `error.CODE`
    args: dict[str, Any]


class Refusal(Cause):
    message: str
    move: NotRequired[int]  # of a record, from 1


class RefusalAnswer(TypedDict):
    error: Refusal
