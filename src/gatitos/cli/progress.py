"""A progress bar on standard error, if that is a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, ProgressColumn


@contextmanager
def progress_bar(label: str, total: int, *figures: ProgressColumn) -> Iterator[Callable[[float], None]]:
    """Gives a function to tell it how much of `total` is done."""
    console, hidden = Console(stderr=True), not sys.stderr.isatty()
    columns: list[str | ProgressColumn] = [label, BarColumn(), *figures]
    with Progress(*columns, console=console, transient=True, disable=hidden, refresh_per_second=4) as bar:
        task = bar.add_task("", total=total)
        yield lambda done: bar.update(task, completed=done)
