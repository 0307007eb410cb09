"""What several commands take: a rules object, and a record file."""

import sys
from pathlib import Path
from typing import Any

import click

from gatitos.cli.language import current_words
from gatitos.engine.decks.rules import Rules
from gatitos.engine.decks.specs import check_playable
from gatitos.engine.errors import GatitosError
from gatitos.engine.formats.json_text import parse_json
from gatitos.engine.formats.position import ignored_keys
from gatitos.engine.formats.record_file import MAX_FILE_BYTES, parse_record


def _read_rules(_ctx: click.Context, _option: click.Parameter, text: str | None) -> Rules:
    if text is None:
        return Rules()
    edition, *expansions = names = [name.strip() for name in text.split("+")]
    by_name = all(name.isalpha() for name in names)
    rules = Rules.from_dict({"edition": edition, "expansions": expansions} if by_name else parse_json(text))
    check_playable(rules)
    return rules


# Decorates a command, which then gets `rules: Rules`.
rules_option = click.option("--rules", metavar="JSON", callback=_read_rules)


def read_record(path: str | Path) -> dict[str, Any]:
    """The record in a file, or on standard input for `-`. It has yet to be replayed."""
    record = _parse_file(path)
    if ignored := ignored_keys(record):
        print(current_words().say("record.ignored_keys", keys=", ".join(ignored[:10])), file=sys.stderr)
    return record


def _parse_file(path: str | Path) -> dict[str, Any]:
    try:
        if str(path) == "-":
            return parse_record(sys.stdin.buffer.read(MAX_FILE_BYTES + 1))
        if Path(path).is_dir():
            raise GatitosError("file_is_folder")
        with Path(path).open("rb") as file:
            return parse_record(file.read(MAX_FILE_BYTES + 1))
    except FileNotFoundError:
        raise GatitosError("file_missing") from None
    except OSError as error:
        raise GatitosError("file_unreadable", reason=error.strerror) from None
