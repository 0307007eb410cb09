"""Standard streams that survive an old terminal, and a reader that goes away."""

import codecs
import io
import os
import sys
import unicodedata

_LOOKALIKES = dict(zip("“”«»‘’–—─·×→█░", '""""\'\'----x>#.', strict=True)) | {"¡": "", "¿": ""}


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    nearest = ""
    for char in error.object[error.start : error.end]:
        unaccented = unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode()
        nearest += _LOOKALIKES.get(char, unaccented or "?")
    return nearest, error.end


def forgive_encodings() -> None:
    """A letter that the terminal lacks is printed as its nearest, and a byte that it sends is never fatal."""
    codecs.register_error("nearest_ascii", _nearest_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="nearest_ascii")
    if sys.stdin is None:  # closed, which reads as the end of input
        sys.stdin = io.TextIOWrapper(io.FileIO(os.devnull))
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")


def drop_output() -> None:
    """After a failed write, keeps Python from trying again, and complaining, as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
