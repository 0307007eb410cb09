"""`gatitos review`: what decided a recorded game."""

import json
import shutil
import sys

import click

from gatitos.cli.inputs import read_record
from gatitos.cli.language import current_words

_WIDEST = 100


@click.command()
@click.argument("file")
@click.option("--json", "as_json", is_flag=True)
def command(file: str, as_json: bool) -> None:
    # Too slow to import for --help.
    from rich.progress import TaskProgressColumn

    from gatitos.cli.progress import progress_bar
    from gatitos.review import review_game
    from gatitos.review.telling import Teller
    from gatitos.terminal.review import BLOCKS, PLAIN_BLOCKS, review_lines

    words, record = current_words(), read_record(file)
    with progress_bar(words.say("review.working"), 1, TaskProgressColumn()) as show_progress:
        review = review_game(record, show_progress)
    if as_json:
        print(json.dumps(review))
        return
    width = min(shutil.get_terminal_size().columns - 1, _WIDEST)
    blocks = BLOCKS if (sys.stdout.encoding or "").lower().startswith("utf") else PLAIN_BLOCKS
    print("\n".join(review_lines(Teller(words, review["players"]), review, max(width, 30), blocks)))
