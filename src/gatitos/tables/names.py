"""Players' names: kept as typed, and compared as they look."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import count

from precis_i18n.context import context_rule_error
from precis_i18n.unicode import UnicodeData

from gatitos.engine.errors import MalformedError
from gatitos.engine.reading import is_printable
from gatitos.protocol.fields import MAX_NAME

_BLANK_BRAILLE = "\u2800"  # the one blank that no property of Unicode's marks as such
_JOINER, _NON_JOINER = "\u200d", "\u200c"
# The Cyrillic and Greek capitals that look like Latin ones, or whose small letters do.
_AS_LATIN = str.maketrans(
    "\u0410\u0412\u0415\u041a\u041c\u041d\u041e\u0420\u0421\u0422\u0423\u0425\u0405\u0406\u0408\u0500\u04ba\u051a\u051c"
    "\u0391\u0392\u0395\u0396\u0397\u0399\u039a\u039c\u039d\u039f\u03a1\u03a4\u03a5\u03a7",
    "ABEKMHOPCTYXSIJDHQWABEZHIKMNOPTYX",
)
_UNICODE = UnicodeData()


def read_name(value: object) -> str:
    name = value.strip() if isinstance(value, str) else ""
    if len(name) > MAX_NAME:
        raise MalformedError("name_too_long", limit=MAX_NAME)
    if not is_printable(name):
        raise MalformedError("name_unprintable")
    if not look_of(name):
        raise MalformedError("name_needed")
    return name


def free_name(name: str, others: Iterable[str]) -> str:
    """With a number, if it looks like one of the others."""
    taken = set(map(_look_of_name, others))
    stem = name[: MAX_NAME - 3]
    numbered = (f"{stem[: MAX_NAME - 1 - len(str(number))]} {number}" for number in count(2))
    while look_of(name) in taken:
        name = next(numbered)
    return name


def look_of(name: str) -> str:
    """The same for names that look the same, letter case aside, and empty for one that looks empty."""
    seen = "".join(char for place, char in enumerate(name) if _shows(name, place))
    capitals = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", seen).casefold()).upper()
    return " ".join(capitals.translate(_AS_LATIN).replace(_BLANK_BRAILLE, " ").split())


_look_of_name = lru_cache(maxsize=1024)(look_of)  # a tournament compares each newcomer with 200 others


def _shows(name: str, place: int) -> bool:
    """A joiner shows where it changes the shape of its neighbours: in some scripts, and between emoji."""
    char = name[place]
    if char in (_JOINER, _NON_JOINER) and 0 < place < len(name) - 1:
        after = name[place + 1]
        joins_emoji = char == _JOINER and unicodedata.category(after) == "So" and after != _BLANK_BRAILLE
        return joins_emoji or not context_rule_error(name, place, _UNICODE)
    return unicodedata.category(char) != "Cf" and not _UNICODE.default_ignorable(ord(char))
