"""Other people's text, made safe to print."""

import unicodedata

_JOINERS = "\u200c\u200d"  # invisible, but some scripts and emoji need them


def printable(text: str) -> str:
    """Someone's text with nothing in it that a terminal would obey, or that would break or turn a line."""
    return "".join(
        char if char in _JOINERS or unicodedata.category(char) not in ("Cc", "Cf", "Cs", "Zl", "Zp") else "?"
        for char in text
    )
