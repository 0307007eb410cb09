"""`gatitos simulate`: many games with one bot a seat."""

from typing import Any

import click

from gatitos.arena.contests import Simulation
from gatitos.arena.report import show_simulation, simulation_report
from gatitos.cli.contest import contest_options, exit_if_interrupted, print_report, read_setup, run_contest


@click.command()
@contest_options
@click.option("--stats", is_flag=True)
def command(games: int, jobs: int | None, as_json: bool, **setup: Any) -> None:
    contest = Simulation(read_setup(**setup), games)
    report = simulation_report(contest, *run_contest(contest, jobs))
    print_report(report, as_json, show_simulation)
    exit_if_interrupted(report)
