"""What `simulate` and `arena` share: their options, and a run from its start to its exit status."""

import json
import secrets
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

import click
from rich.console import Console, RenderableType
from rich.progress import MofNCompleteColumn, TimeRemainingColumn

from gatitos.arena.contests import Contest, Score
from gatitos.arena.dealer import MOST_LATE_GAMES, BotFailed, Setup
from gatitos.arena.entrants import BuiltIn, Entrant, read_entrants
from gatitos.arena.incidents import describe_incident
from gatitos.arena.jobs import running
from gatitos.arena.outside import BotWontLoad
from gatitos.arena.players import refusal_to_load
from gatitos.arena.records import prepare_folder
from gatitos.arena.report import Report
from gatitos.bots.hard import PLAYOUTS
from gatitos.cli.group import INTERRUPTED, REFUSED
from gatitos.cli.inputs import move_seconds_option, rules_option
from gatitos.cli.language import current_words
from gatitos.cli.progress import progress_bar
from gatitos.engine.build import IS_COMPILED
from gatitos.engine.decks.rules import Rules
from gatitos.locales.words import Words
from gatitos.system.processes import available_cores

MAX_JOBS = 256
USUAL_PROCESSES = 256
MAX_PLAYOUTS = 1_000_000

_OPTIONS = (
    click.option("--bots", metavar="A,B,...", required=True),
    click.option("--games", type=click.IntRange(min=1), metavar="N", default=1000, show_default=True),
    rules_option,
    click.option("--seed", type=int, metavar="S"),
    click.option("--jobs", type=click.IntRange(1, MAX_JOBS), metavar="J"),
    click.option("--records", type=click.Path(path_type=Path), metavar="DIR"),
    move_seconds_option,
    click.option(
        "--playouts", type=click.IntRange(0, MAX_PLAYOUTS), metavar="N", default=PLAYOUTS, show_default=True
    ),
    click.option("--forfeit", is_flag=True),
    click.option("--json", "as_json", is_flag=True),
)


def contest_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def read_setup(
    bots: str,
    rules: Rules,
    seed: int | None,
    playouts: int,
    move_seconds: float | None,
    records: Path | None,
    forfeit: bool,
    stats: bool = False,
) -> Setup:
    entrants = read_entrants(bots)
    left_out = _those_that_wont_load(entrants, move_seconds) if forfeit else ()
    return Setup(
        tuple(entrant for entrant in entrants if entrant.name not in left_out),
        rules,
        seed=secrets.randbelow(10**9) if seed is None else seed,
        playouts=playouts,
        move_seconds=move_seconds,
        records=records,
        forfeit=forfeit,
        stats=stats,
        left_out=left_out,
    )


def _those_that_wont_load(entrants: tuple[Entrant, ...], move_seconds: float | None) -> tuple[str, ...]:
    words = current_words()
    failed = {
        entrant.name: fault for entrant in entrants if (fault := refusal_to_load(entrant, move_seconds))
    }
    for name, fault in failed.items():
        print(words.say("arena.wont_load", bot=name), words.error(fault), "", sep="\n", file=sys.stderr)
    return tuple(failed)


def _usual_jobs(setup: Setup) -> int:
    """Each job has a process for each outside bot."""
    outside = sum(not isinstance(entrant, BuiltIn) for entrant in setup.entrants)
    return max(1, min(available_cores(), USUAL_PROCESSES // max(outside, 1)))


def run_contest(contest: Contest, jobs: int | None) -> tuple[Score, float]:
    """The score and the seconds that it took. After Ctrl-C, those of the games that were finished."""
    words = current_words()
    if contest.setup.records is not None:
        prepare_folder(contest.setup.records)
    if _searches_interpreted(contest.setup):
        print(words.say("arena.hard_is_slow"), file=sys.stderr)
    score = Score()
    bar = progress_bar(words.say("arena.playing"), contest.games, MofNCompleteColumn(), TimeRemainingColumn())
    began = time.perf_counter()
    try:
        with running(contest, jobs or _usual_jobs(contest.setup)) as scores, bar as show_progress:
            for batch in scores:
                score.add(batch)
                show_progress(score.games)
    except KeyboardInterrupt:
        if score.games == 0:
            raise
        print("\n" + words.say("arena.interrupted"), file=sys.stderr)
    except BotWontLoad as error:
        _fail(
            words.say("arena.wont_load", bot=error.bot),
            words.error(error.fault),
            words.say("arena.try_forfeit"),
        )
    except BotFailed as error:
        _fail(*describe_incident(error.incident, contest.setup, words))
    seconds = time.perf_counter() - began
    for bot, incident in sorted(score.conduct.incidents.items()):
        print(
            words.say("arena.forfeits", bot=incident.bot, count=score.conduct.forfeits[bot]), file=sys.stderr
        )
        if bot in score.conduct.given_up:
            print(words.say("error.bot_given_up", count=MOST_LATE_GAMES), file=sys.stderr)
        print(*describe_incident(incident, contest.setup, words), "", sep="\n", file=sys.stderr)
    return score, seconds


def print_report(report: Report, as_json: bool, show: Callable[[Report, Words], RenderableType]) -> None:
    if as_json:
        print(json.dumps(report))
    else:
        Console(highlight=False).print(show(report, current_words()))


def exit_if_interrupted(report: Report) -> None:
    if not report["complete"]:
        raise click.exceptions.Exit(INTERRUPTED)


def _searches_interpreted(setup: Setup) -> bool:
    has_hard = any(isinstance(bot, BuiltIn) and bot.level == "hard" for bot in setup.entrants)
    return has_hard and setup.playouts > 0 and not IS_COMPILED


def _fail(*lines: str) -> NoReturn:
    print(*lines, sep="\n", file=sys.stderr)
    raise click.exceptions.Exit(REFUSED)
