"""What several commands take: a rules object, and a record file."""

import math
import os
import sys
from pathlib import Path
from typing import Any

import click

from gatitos.cli.language import current_words
from gatitos.engine.decks.editions import EDITIONS
from gatitos.engine.decks.recipes import built_in_recipes
from gatitos.engine.decks.rules import Rules
from gatitos.engine.decks.specs import dealable_sizes
from gatitos.engine.errors import GatitosError, MalformedError, excerpt
from gatitos.engine.formats.deck_links import rules_in_link
from gatitos.engine.formats.json_text import parse_json
from gatitos.engine.formats.position import ignored_keys
from gatitos.engine.formats.record_file import MAX_FILE_BYTES, parse_file, parse_record

move_seconds_option = click.option(
    "--move-seconds",
    type=click.FloatRange(min=0),
    metavar="T",
    default=10,
    show_default=True,
    callback=lambda _context, _option, seconds: seconds if 0 < seconds < math.inf else None,
)


def _read_rules(_ctx: click.Context, _option: click.Parameter, text: str | None) -> Rules:
    rules = Rules() if text is None else Rules.from_dict(_rules_given(text.strip()))
    dealable_sizes(rules)
    return rules


def _rules_given(text: str) -> object:
    """A name that we know comes before a file of that name."""
    first, *expansions = names = [name.strip().lower() for name in text.split("+")]
    if first in built_in_recipes():
        return {"recipe": first, "expansions": expansions}
    if first in EDITIONS:
        return {"edition": first, "expansions": expansions}
    if text.startswith(("{", "[", "'", '"')):
        return parse_json(text)
    if "://" in text:
        return rules_in_link(text)
    if all(name.isalpha() for name in names) and not os.path.lexists(text):
        choices = ", ".join([*EDITIONS, *built_in_recipes()])
        raise MalformedError("unknown_rules", value=excerpt(text), choices=choices)
    found = parse_file(_read_file(text))
    return {"recipe": found} if isinstance(found, dict) and "players" in found else found


# Decorates a command, which then gets `rules: Rules`.
rules_option = click.option("--rules", metavar="RULES", callback=_read_rules)


def read_record(path: str | Path) -> dict[str, Any]:
    """The record in a file, or on standard input for `-`. It has yet to be replayed."""
    record = parse_record(_read_file(path))
    if ignored := ignored_keys(record):
        print(current_words().say("record.ignored_keys", keys=", ".join(ignored[:10])), file=sys.stderr)
    return record


def _read_file(path: str | Path) -> bytes:
    try:
        if str(path) == "-":
            return sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
        if Path(path).is_dir():
            raise GatitosError("file_is_folder")
        with Path(path).open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        raise GatitosError("file_missing") from None
    except OSError as error:
        raise GatitosError("file_unreadable", reason=error.strerror) from None
