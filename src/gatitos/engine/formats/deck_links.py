"""Reads a deck's link, as the page writes it. docs/decks.md has the format."""

import base64
import binascii
import re
import zlib
from typing import Any

from gatitos.engine.errors import MalformedError
from gatitos.engine.formats.json_text import parse_json

VERSION = 1
MAX_BYTES = 4096
MARK = "/deck/"


def rules_in_link(link: str) -> Any:
    code = re.sub(r"[^a-z0-9]", "", link.lower().rpartition(MARK)[2])
    found = re.fullmatch(r"(\d{1,6})z([a-z2-7]*)(0.*)?", code)
    if found is None:
        raise MalformedError("link_damaged")
    if int(found[1]) > VERSION:
        raise MalformedError("link_newer")
    unpacking = zlib.decompressobj()
    try:
        packed = base64.b32decode(found[2] + "=" * (-len(found[2]) % 8), casefold=True)
        text = unpacking.decompress(packed, MAX_BYTES + 1)
    except (binascii.Error, zlib.error):
        raise MalformedError("link_damaged") from None
    if len(text) > MAX_BYTES:
        raise MalformedError("link_too_large")
    if not unpacking.eof:
        raise MalformedError("link_damaged")
    return parse_json(text)
