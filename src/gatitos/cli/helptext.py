"""Help and usage errors in the user's language.

A command's file, `cli/NAME.py`, defines a plain Click `command` with no help text. Its words are these keys,
in any catalogue file:

    cli.NAME.summary   one line, for the list of commands
    cli.NAME.about     more paragraphs (optional)
    cli.NAME.example   command lines, one a line
    cli.NAME.OPTION    an option's help: `--no-browser` is `cli.NAME.no_browser`; else `cli.OPTION`

They are shown as written, braces too. `--lang` is added for the command, which gets its words from
`language.current_words()`, and refuses input by raising a `GatitosError`.
"""

import click

from gatitos.locales.words import LOCALES, Words, catalogue

# The modules in which Click looks up its own messages.
_CLICK_MODULES = (click.core, click.decorators, click.exceptions, click.formatting, click.parser, click.types)


def describe(command: click.Command, prefix: str, words: Words) -> None:
    """Gives a command its `--lang` option, and its help from the keys under `prefix`."""
    if not any("--lang" in parameter.opts for parameter in command.params):
        choice = click.Choice(LOCALES, case_sensitive=False)
        command.params.append(click.Option(["--lang"], type=choice, expose_value=False))
    for option in command.params:
        if isinstance(option, click.Option):
            name = max(option.opts, key=len).lstrip("-").replace("-", "_")
            option.help = _text(words, f"{prefix}.{name}") or _text(words, f"cli.{name}")
    command.options_metavar = words.say("cli.options_word")
    command.help = f"{_text(words, f'{prefix}.summary')}\n\n{_text(words, f'{prefix}.about')}".strip()
    examples = _text(words, f"{prefix}.example").splitlines()
    heading = words.say("cli.examples", count=len(examples))
    command.epilog = "\n  ".join([f"\b\n{heading}:", *examples]) if examples else None  # \b stops rewrapping


def _text(words: Words, key: str) -> str:
    return str(words.messages.get(key, ""))


def translate_click(words: Words) -> None:
    """Answers in gettext's place, since Click has no hook for its messages.

    Click calls the global `gettext`, which reads only compiled `.mo` files and takes its language from the
    environment: `--lang` would have to change that for the whole process, and the browser that it opens.
    The English `click.*` messages are Click's own; a test fails if Click rewords one or moves it elsewhere.
    """
    english = catalogue("en")
    translations = {str(english[key]): _text(words, key) for key in english if key.startswith("click.")}

    def gettext(message: str) -> str:
        return translations.get(message, message)

    def ngettext(one: str, other: str, count: int) -> str:
        return gettext(one if count == 1 else other)

    for module in _CLICK_MODULES:
        vars(module).update(_=gettext, ngettext=ngettext)
