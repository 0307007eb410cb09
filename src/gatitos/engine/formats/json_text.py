"""JSON that someone typed or saved, refused with the cause."""

import json
import math
from collections import Counter
from typing import Any

from gatitos.engine.errors import MalformedError, excerpt

MAX_DEPTH = 16
_LONGEST_NUMBER = 100


def parse_json(data: str | bytes) -> Any:
    """Bytes may be UTF-8, UTF-16 or UTF-32. The result is safe to write out again as JSON in UTF-8."""
    try:
        value = json.loads(
            data, object_pairs_hook=_object, parse_int=_integer, parse_float=_real, parse_constant=_real
        )
    except UnicodeDecodeError:
        raise MalformedError("json_not_utf8") from None
    except RecursionError:
        raise MalformedError("json_too_deep", limit=MAX_DEPTH) from None
    except json.JSONDecodeError as error:
        raise _syntax_error(error) from None
    _check(value, MAX_DEPTH)
    return value


def _syntax_error(error: json.JSONDecodeError) -> MalformedError:
    text = error.doc.rstrip()
    if not text:
        return MalformedError("file_empty")
    if error.pos >= len(text) or error.msg.startswith("Unterminated"):
        return MalformedError("json_cut_short", line=len(text.splitlines()))
    lines = text[: error.pos + 1].splitlines()
    near = excerpt(text[error.pos : error.pos + 20].splitlines()[0])
    return MalformedError("json_broken", line=len(lines), column=len(lines[-1]), near=near)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise MalformedError("json_repeated_key", key=excerpt(key))
    return fields


def _real(text: str) -> float:
    if len(text) > _LONGEST_NUMBER or not math.isfinite(float(text)):
        raise MalformedError("json_bad_value", near=excerpt(text))
    return float(text)


def _integer(text: str) -> int:
    _real(text)
    return int(text)


def _check(value: object, depth_left: int) -> None:
    """Refuses deep nesting, and half of a surrogate pair, which UTF-8 can't hold."""
    if isinstance(value, list | dict):
        if depth_left == 0:
            raise MalformedError("json_too_deep", limit=MAX_DEPTH)
        for item in (*value, *value.values()) if isinstance(value, dict) else value:
            _check(item, depth_left - 1)
    elif isinstance(value, str) and not value.isascii():
        try:
            value.encode()
        except UnicodeEncodeError:
            raise MalformedError("json_bad_value", near=excerpt(value)) from None
