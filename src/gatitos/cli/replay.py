"""`gatitos replay`: recorded games in words, or their last state as JSON."""

import json
import sys

import click

from gatitos.cli.group import REFUSED
from gatitos.cli.inputs import read_record
from gatitos.cli.language import current_words
from gatitos.engine.errors import GatitosError
from gatitos.engine.forfeits import read_forfeits, read_passed_to
from gatitos.engine.record import replay
from gatitos.locales.printable import printable
from gatitos.terminal.story import tell_story


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True)
@click.option("--seat", type=click.IntRange(min=0), metavar="N")
def command(files: tuple[str, ...], as_json: bool, seat: int | None) -> None:
    if as_json:
        sound = [_print_state(file, seat) for file in files]
    else:
        sound = [_print_story(file, seat, titled=len(files) > 1) for file in files]
    if not all(sound):
        raise click.exceptions.Exit(REFUSED)


def _print_state(file: str, seat: int | None) -> bool:
    try:
        referee = replay(read_record(file))
        print(json.dumps(referee.state() if seat is None else referee.view(seat)))
    except GatitosError as error:
        refusal = {"code": error.code, "move": error.move, "message": current_words().error(error)}
        print(json.dumps({"error": refusal}))
        return False
    return True


def _print_story(file: str, seat: int | None, titled: bool) -> bool:
    words = current_words()
    try:
        record = read_record(file)
        game = replay(record)
        forfeits, passed_to = read_forfeits(record, game), read_passed_to(record, game)
        story = "\n".join(tell_story(words, game, seat, forfeits, passed_to))
    except GatitosError as error:
        print(f"{printable(file)}: {words.error(error)}", file=sys.stderr)
        return False
    print(f"== {printable(file)} ==\n{story}\n" if titled else story)
    return True
