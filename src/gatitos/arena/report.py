"""A contest's result, for programs and for people."""

from pathlib import Path
from typing import Any

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from gatitos.arena.contests import Contest, RoundRobin, Score
from gatitos.arena.figures import number, percent, table_of
from gatitos.arena.intervals import win_rate_interval
from gatitos.arena.plot import plot_ratings
from gatitos.arena.ratings import Rating, rate
from gatitos.arena.statistics import show_statistics, statistics_report
from gatitos.locales.decks import deck_name
from gatitos.locales.printable import printable
from gatitos.locales.words import Words

Report = dict[str, Any]  # what `--json` prints

_MOST_IN_CROSSTABLE = 8


def _common(contest: Contest, score: Score, seconds: float) -> Report:
    return {
        "games": score.games,
        "seconds": round(seconds, 4),
        "decisions": score.decisions,
        "seed": contest.setup.seed,
        "rules": contest.setup.rules.to_dict(),
        "playouts": contest.setup.playouts,
        "forfeits": {
            contest.setup.entrants[bot].name: count for bot, count in sorted(score.conduct.forfeits.items())
        },
        "left_out": list(contest.setup.left_out),
        "complete": score.games == contest.games,
    }


def simulation_report(contest: Contest, score: Score, seconds: float) -> Report:
    wins = [score.wins[seat] for seat in range(len(contest.setup.entrants))]
    report = _common(contest, score, seconds) | {
        "bots": [entrant.name for entrant in contest.setup.entrants],
        "wins": wins,
        "intervals": [[round(end, 6) for end in win_rate_interval(won, score.games)] for won in wins],
    }
    if contest.setup.stats:
        report["stats"] = statistics_report(score.counts, contest.setup.rules, len(wins))
    return report


def arena_report(contest: RoundRobin, score: Score, seconds: float, lists: list[Path] | None) -> Report:
    """`lists` are the files that name each bot's lost games."""
    conduct = score.conduct
    names = [entrant.name for entrant in contest.setup.entrants]
    ratings: list[dict[str, Any]] = [
        {
            "bot": names[bot],
            "rating": round(rating.value, 1),
            "interval": [round(rating.low, 1), round(rating.high, 1)],
            "wins": score.wins[bot],
            "games": score.games * contest.players // len(names),
            "forfeits": conduct.forfeits[bot],
            "move_seconds": round(conduct.microseconds[bot] / conduct.moves[bot] / 1e6, 6)
            if conduct.moves[bot]
            else None,
            "lost_games": lists and str(lists[bot]),
        }
        for bot, rating in enumerate(rate(contest.tables, score.block_wins))
    ]
    return _common(contest, score, seconds) | {
        "players": contest.players,
        "ratings": sorted(ratings, key=lambda row: row["rating"], reverse=True),
        "tables": [
            {"bots": [names[bot] for bot in table], "wins": [score.table_wins[table, bot] for bot in table]}
            for table in contest.tables
        ],
    }


def show_simulation(report: Report, words: Words) -> RenderableType:
    table = table_of(words, "seat", "bot", "wins", "win_rate", "interval")
    for seat, (bot, wins) in enumerate(zip(report["bots"], report["wins"], strict=True)):
        interval = " – ".join(percent(end, words) for end in report["intervals"][seat])
        table.add_row(
            str(seat), Text(bot), number(wins, words), percent(wins / report["games"], words), interval
        )
    stats = [show_statistics(report["stats"], report["games"], words)] if "stats" in report else []
    return Group(table, *stats, _summary(report, words))


def show_arena(report: Report, words: Words) -> RenderableType:
    rows = report["ratings"]
    columns: dict[str, list[RenderableType]] = {
        "rank": [str(rank) for rank in range(1, len(rows) + 1)],
        "bot": [Text(row["bot"]) for row in rows],
        "rating": [f"{row['rating']:.0f}" for row in rows],
        "interval": [" – ".join(f"{end:.0f}" for end in row["interval"]) for row in rows],
        "win_rate": [percent(row["wins"] / row["games"], words) for row in rows],
    }
    if report["forfeits"]:
        columns["forfeits"] = [number(row["forfeits"], words) for row in rows]
    times = [row["move_seconds"] for row in rows]
    if any(times):
        columns["move_ms"] = [number(1000 * time, words, decimals=2) if time else "–" for time in times]
    table = table_of(words, *columns)
    for cells in zip(*columns.values(), strict=True):
        table.add_row(*cells)
    parts: list[RenderableType] = [table]
    if report["players"] == 2 and 2 < len(report["ratings"]) <= _MOST_IN_CROSSTABLE:
        parts.append(_crosstable(report, words))
    if report["left_out"]:
        parts.append(Text(words.say("arena.left_out", bots=words.join(report["left_out"]))))
    if last := report["ratings"][-1]["lost_games"]:
        parts.append(Text(words.say("arena.lost_games", file=printable(last))))
    return Group(*parts, _summary(report, words))


def draw_arena(report: Report, words: Words) -> str:
    ranking = [(row["bot"], Rating(row["rating"], *row["interval"])) for row in report["ratings"]]
    note = words.say(
        "arena.plot.note",
        games=number(report["games"], words),
        players=report["players"],
        edition=deck_name(words, report["rules"]),
        seed=report["seed"],
    )
    return plot_ratings(ranking, words.say("arena.plot.title"), note)


def _crosstable(report: Report, words: Words) -> Table:
    shares = {}
    for duel in report["tables"]:
        for bot, rival, wins in zip(duel["bots"], duel["bots"][::-1], duel["wins"], strict=True):
            shares[bot, rival] = percent(wins / sum(duel["wins"]), words)
    ranked = [row["bot"] for row in report["ratings"]]
    table = table_of(words, "rank", "bot")
    for rank in range(1, len(ranked) + 1):
        table.add_column(words.say("arena.column.against", rank=rank), justify="right")
    for rank, bot in enumerate(ranked, 1):
        table.add_row(str(rank), Text(bot), *(shares.get((bot, rival), "") for rival in ranked))
    return table


def _summary(report: Report, words: Words) -> Text:
    speed = report["games"] / report["seconds"]
    summary = words.say(
        "arena.summary",
        count=report["games"],
        games=number(report["games"], words),
        seconds=number(report["seconds"], words, decimals=2),
        speed=number(speed, words, decimals=0 if speed >= 10 else 2),
        seed=report["seed"],
    )
    return Text(summary)
