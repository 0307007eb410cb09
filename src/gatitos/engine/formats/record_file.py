"""A record file, as people and their editors really save it."""

from typing import Any

from gatitos.engine.errors import MalformedError
from gatitos.engine.formats.json_text import parse_json

MAX_FILE_MIB = 2
MAX_FILE_BYTES = MAX_FILE_MIB * 1024 * 1024


def parse_file(data: bytes) -> Any:
    if len(data) > MAX_FILE_BYTES:
        raise MalformedError("file_too_large", limit=MAX_FILE_MIB)
    return parse_json(data)


def parse_record(data: bytes) -> dict[str, Any]:
    """The JSON object in a file. Whether it is a sound game is for `replay` to say."""
    record = parse_file(data)
    if not isinstance(record, dict):
        raise MalformedError("not_a_record")
    return record
