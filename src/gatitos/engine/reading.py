"""Values out of untrusted JSON, each refused by name when it is of the wrong kind."""

from typing import Any

from gatitos.engine.cards import read_card
from gatitos.engine.errors import MalformedError


def read_object(value: object, field: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise MalformedError("expected_object", field=field)
    return value


def read_list(value: object, field: str, limit: int) -> list[Any]:
    if not isinstance(value, list):
        raise MalformedError("expected_list", field=field)
    if len(value) > limit:
        raise MalformedError("list_too_long", field=field, limit=limit)
    return value


def read_number(value: object, field: str, high: int) -> int:
    """JSON has one kind of number, so 7.0 is 7."""
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= high or value % 1:
        raise MalformedError("expected_range", field=field, low=0, high=high)
    return int(value)


def read_cards(value: object, field: str, limit: int) -> list[int]:
    return [read_card(name) for name in read_list(value, field, limit)]
