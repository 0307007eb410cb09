"""`gatitos arena`: a round robin among bots, and their ratings."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from gatitos.arena.contests import RoundRobin
from gatitos.arena.entrants import PythonClass
from gatitos.arena.records import list_losses
from gatitos.arena.report import arena_report, draw_arena, show_arena
from gatitos.cli.contest import contest_options, exit_if_interrupted, print_report, read_setup, run_contest
from gatitos.cli.language import current_words
from gatitos.engine.errors import GatitosError
from gatitos.locales.printable import printable


@click.command()
@contest_options
@click.option("--players", type=int, metavar="N", default=2, show_default=True)
@click.option("--plot", type=click.Path(dir_okay=False, path_type=Path), metavar="FILE.svg")
def command(
    games: int, jobs: int | None, as_json: bool, players: int, plot: Path | None, **setup: Any
) -> None:
    read = replace(read_setup(**setup), lists_losses=True)
    has_folder = any(isinstance(bot, PythonClass) and bot.is_from_folder for bot in read.entrants)
    is_usual = click.get_current_context().get_parameter_source("games") is ParameterSource.DEFAULT
    contest = RoundRobin(read, players, None if has_folder and is_usual else games)
    if plot is not None:
        _check_plot(plot)
    score, seconds = run_contest(contest, jobs)
    names = [bot.name for bot in read.entrants]
    lists = None if read.records is None else list_losses(read.records, names, score.conduct.losses)
    report = arena_report(contest, score, seconds, lists)
    print_report(report, as_json, show_arena)
    if plot is not None:
        plot.write_text(draw_arena(report, current_words()), encoding="utf-8")
    exit_if_interrupted(report)


def _check_plot(plot: Path) -> None:
    """Before the games, which may take hours."""
    if plot.suffix.lower() != ".svg":
        raise GatitosError("plot_not_svg", file=printable(str(plot)))
    if not plot.parent.is_dir():
        raise GatitosError("plot_folder_missing", folder=printable(str(plot.parent)))
