"""Which language a command speaks: `--lang`, else the system's."""

import locale
import os
import sys
from collections.abc import Mapping, Sequence
from itertools import takewhile

import click

from gatitos.locales.words import AMERICAN_SPANISH, LOCALES, Words, locale_for


def current_words() -> Words:
    """The words of the command that is running."""
    words = click.get_current_context().find_object(Words)
    assert words is not None
    return words


def language_flags() -> list[str]:
    """What a later command needs, to speak the language of this one."""
    language = current_words().language
    return [] if language == _system_language(os.environ) else ["--lang", language]


def choose_language(args: Sequence[str], environment: Mapping[str, str]) -> str:
    """Read ahead of Click, whose help and usage errors must be in the language already."""
    return _flagged_language(args) or _system_language(environment)


def _flagged_language(args: Sequence[str]) -> str | None:
    options = list(takewhile(lambda arg: arg != "--", args))
    chosen = None
    for arg, following in zip(options, [*options[1:], ""], strict=False):
        name, equals, value = arg.partition("=")
        value = (value if equals else following).lower()
        if name == "--lang" and value in LOCALES:
            chosen = value
    return chosen


def _system_language(environment: Mapping[str, str]) -> str:
    """As gettext has it: LANGUAGE lists preferences ahead of the locale, unless the locale is plain C."""
    names = [environment.get(variable, "") for variable in ("LC_ALL", "LC_MESSAGES", "LANG")]
    current = next((name for name in names if name), None) or _windows_locale()
    preferences = [] if current in ("C", "POSIX") else environment.get("LANGUAGE", "").split(":")
    chosen = next(filter(None, map(locale_for, [*preferences, current])), "en")
    # LANGUAGE often says only `es`, and the locale then says whose.
    return AMERICAN_SPANISH if (chosen, locale_for(current)) == ("es", AMERICAN_SPANISH) else chosen


def _windows_locale() -> str:
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""
