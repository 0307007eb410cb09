"""Refusals. Each has a code and arguments; the catalogues put them into words."""


class GatitosError(Exception):
    """A refused input. `code` says why, and `move` counts from 1 when a record's move is at fault."""

    def __init__(self, code: str, /, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self.details = details
        self.move: int | None = None

    def __str__(self) -> str:
        place = "" if self.move is None else f"move {self.move}: "
        details = ", ".join(f"{key}={value!r}" for key, value in self.details.items())
        return place + self.code.replace("_", " ") + (f" ({details})" if details else "")


class MalformedError(GatitosError):
    """The input is not a move, a record or a set of rules at all."""


class IllegalMoveError(GatitosError):
    """A well-formed move that the rules don't allow now."""


def excerpt(value: object) -> str:
    """A short, printable form of someone's input, fit for a message."""
    if value is None:
        return "null"
    if isinstance(value, list | dict):
        return "[…]" if isinstance(value, list) else "{…}"
    text = "".join(char if char.isprintable() else "?" for char in str(value)[:41])
    return text if len(text) <= 40 else text[:39] + "…"
