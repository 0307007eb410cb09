"""What `simulate --stats` adds to a report, for programs and for people."""

from collections import Counter
from itertools import accumulate
from math import ceil
from typing import Any

from rich.console import Group, RenderableType
from rich.text import Text

from gatitos.arena.figures import number, percent, table_of
from gatitos.bots.statistics import CARD_FIGURES, Counts
from gatitos.engine.decks.rules import Rules
from gatitos.locales.words import Words


def statistics_report(counts: Counts, rules: Rules, players: int) -> dict[str, Any]:
    lengths = Counter({turns: games for (figure, turns), games in counts.items() if figure == "turns"})
    games = lengths.total()
    middle = _ranked(lengths, (games + 1) // 2) + _ranked(lengths, games // 2 + 1)
    return {
        "turns": {
            "median": middle / 2 if middle % 2 else middle // 2,
            "p10": _ranked(lengths, ceil(games / 10)),
            "p90": _ranked(lengths, ceil(9 * games / 10)),
        },
        "wins_by_order": [counts["wins_by_order", order] for order in range(players)],
        "cards": {
            card: {"copies": copies, **{figure: counts[figure, card] for figure in CARD_FIGURES}}
            for card, copies in rules.deck(players).items()
        },
    }


def _ranked(lengths: Counter[int], rank: int) -> int:
    """The length of the game that comes at this place, from 1, the shortest."""
    in_order = sorted(lengths)
    totals = accumulate(lengths[turns] for turns in in_order)
    return next(turns for turns, total in zip(in_order, totals, strict=True) if total >= rank)


def show_statistics(stats: dict[str, Any], games: int, words: Words) -> RenderableType:
    turns = {key: number(value, words, int(value % 1 > 0)) for key, value in stats["turns"].items()}
    orders = table_of(words, "order", "wins", "win_rate")
    for order, wins in enumerate(stats["wins_by_order"], 1):
        orders.add_row(str(order), number(wins, words), percent(wins / games, words))
    cards = table_of(words, "card", "copies", "played", "dealt_wins", "held_wins", names="card")
    for card, row in stats["cards"].items():
        rates = [
            percent(row[f"{had}_wins"] / row[had], words) if row[had] else "" for had in ("dealt", "held")
        ]
        cards.add_row(words.card(card), str(row["copies"]), number(row["played"] / games, words, 2), *rates)
    fair = percent(1 / len(stats["wins_by_order"]), words)
    return Group(
        Text(words.say("arena.stats.turns", **turns) + "\n"),
        orders,
        cards,
        Text(words.say("arena.stats.cards", share=fair) + "\n"),
    )
