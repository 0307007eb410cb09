"""Values out of untrusted JSON, each refused by name when it is of the wrong kind."""

import re
from collections.abc import Collection
from typing import Any

from gatitos.engine.errors import MalformedError, excerpt
from gatitos.engine.state.kinds import read_card

# Control characters, line breaks, lone surrogates, and marks that would turn the text after a name round.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def is_printable(text: str) -> bool:
    return not _UNPRINTABLE.search(text)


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


def read_id(value: object, field: str, choices: Collection[str]) -> str:
    """One of `choices`, whatever its letter case and stray spaces."""
    name = value.strip().lower() if isinstance(value, str) else ""
    if name not in choices:
        raise MalformedError("expected_choice", field=field, value=excerpt(value), choices=", ".join(choices))
    return name


def read_cards(value: object, field: str, limit: int) -> list[int]:
    return [read_card(name) for name in read_list(value, field, limit)]
