"""Finds the command, imports it alone, and turns however it ends into a message and an exit status."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NoReturn

import click

from gatitos.cli.helptext import describe, translate_click
from gatitos.cli.language import choose_language, current_words
from gatitos.cli.streams import drop_output, forgive_encodings
from gatitos.engine.build import IS_COMPILED
from gatitos.engine.errors import GatitosError
from gatitos.locales.words import Words

COMMANDS = (
    "serve",
    "play",
    "puzzle",
    "replay",
    "simulate",
    "arena",
    "table",
    "bot",
    "review",
    "verify",
    "backup",
)
DEFAULT_COMMAND = "serve"
REFUSED = 1
INTERRUPTED = 130

_OWN_FLAGS = ("-h", "--help", "--version")


class Gatitos(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"gatitos.cli.{cmd_name}").command
        describe(command, f"cli.{cmd_name}", ctx.obj)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """From the catalogue, where Click would import every command."""
        with formatter.section(ctx.obj.say("click.commands")):
            formatter.write_dl([(name, ctx.obj.say(f"cli.{name}.summary")) for name in COMMANDS])

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        after_lang = args[2:] if args[:1] == ["--lang"] else [a for a in args if not a.startswith("--lang=")]
        if not after_lang or (after_lang[0].startswith("-") and after_lang[0] not in _OWN_FLAGS):
            args = [DEFAULT_COMMAND, *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            try:
                return super().invoke(ctx)
            finally:
                sys.stdout.flush()  # so that a failure to write is met here
        except GatitosError as error:
            _refuse(error)
        except (KeyboardInterrupt, click.Abort):
            click.echo(err=True)
            ctx.exit(INTERRUPTED)
        except BrokenPipeError:
            raise  # Click leaves quietly
        except OSError as error:
            drop_output()
            reason = ": ".join(str(part) for part in (error.filename, error.strerror or error) if part)
            _refuse(GatitosError("system_refused", reason=reason))

    def main(self, args: Sequence[str] | None = None, *more: Any, **settings: Any) -> Any:
        forgive_encodings()
        words = Words(choose_language(sys.argv[1:] if args is None else args, os.environ))
        translate_click(words)
        describe(self, "cli", words)
        self.subcommand_metavar = words.say("cli.command_word")
        return super().main(args, *more, obj=words, **settings)


def _refuse(error: GatitosError) -> NoReturn:
    print(current_words().error(error), file=sys.stderr)
    raise click.exceptions.Exit(REFUSED)


def _show_version(ctx: click.Context, _option: click.Parameter, wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version  # slow to import

        build = "compiled" if IS_COMPILED else "interpreted"
        print(ctx.obj.say(f"cli.version.{build}", version=version("gatitos")))
        ctx.exit()


main = Gatitos(
    "gatitos",
    params=[
        click.Option(["--version"], is_flag=True, is_eager=True, expose_value=False, callback=_show_version)
    ],
    context_settings={"help_option_names": ["-h", "--help"]},
)
