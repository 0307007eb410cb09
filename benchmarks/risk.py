"""Is the chance of a kitten true? What every seat is shown in random games, beside what the top card was.

    python3 run.py python -m benchmarks.risk [GAMES]

GAMES are played with each box, with none, with all and with the recipe `void`, by two to five players.
The last table pools them.
Each row gives the mean chance shown, the share of kittens, and the gap, in points, with its 95% interval.
The interval counts by game, since a game's views are not independent. `wrong` counts false certainties.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from math import sqrt
from random import Random

from gatitos import Rules
from gatitos.engine.referee import Referee, dealt_referee
from gatitos.engine.state.chance import FastChance, branch
from gatitos.engine.state.kinds import is_kitten
from gatitos.locales.decks import deck_name
from gatitos.locales.words import Words

BOXES = ("imploding", "streaking", "barking", "zombie")
TABLES = [Rules(), *(Rules(expansions=[box]) for box in BOXES), Rules("modern", expansions=BOXES)]
TABLES.append(Rules(recipe="void"))  # up to four Imploding Kittens
PILE_EVENTS = ("draw", "insert", "bury", "alter", "cover", "swap", "shuffle", "peek")
SECRET_MOVES = ("insert", "bury", "alter", "cover", "take", "swap", "shuffle")
SHARE_OF_DRAWS = 0.3  # beyond their share of the legal moves, which keeps cards in the hands


Rows = dict[str, dict[int, list[float]]]  # by name and by game: views, the chance shown, kittens


def moments(game: Referee, seed: int) -> Iterator[tuple[str, int]]:
    """Plays at random, and stops after each move that touched the pile or a hand in secret."""
    dice, chance = Random(seed), FastChance(branch(seed, 1))
    while not game.over:
        since, legal = game.event_count, game.legal(dice.choice(game.waiting()))
        draws = legal[0]["do"] == "draw" and dice.random() < SHARE_OF_DRAWS
        game.apply(legal[0] if draws else dice.choice(legal), chance)
        news = [entry.public for entry in game.journal.entries[since:]]
        moves = [event for event in news if event["type"] in PILE_EVENTS + SECRET_MOVES]
        if moves and not game.over and game.core.pile_size:
            yield moves[-1]["type"], moves[-1]["seat"]


def new_rows() -> Rows:
    return defaultdict(lambda: defaultdict(lambda: [0, 0, 0]))


def measure(rules: Rules, seeds: range) -> Rows:
    rows, wrong = new_rows(), 0
    for seed in seeds:
        game = dealt_referee(rules, ["cat"] * (2 + seed % 4), FastChance(seed))
        for move, mover in moments(game, seed):
            kitten = is_kitten(game.core.card_at(0))
            for seat in range(len(game.players)):
                risk = game.risk(seat)
                wrong += risk == (not kitten)
                names = [f"{min(int(risk * 10), 9)}0% up"] * (0 < risk < 1)
                for name in names + [f"after {move}"] * (move in SECRET_MOVES and mover != seat):
                    for index, value in enumerate((1, risk, kitten)):
                        rows[name][seed][index] += value
    print(f"{deck_name(Words('en'), rules.to_dict())}: {len(seeds):,} games, wrong {wrong}")
    return rows


def show(rows: Rows) -> None:
    for name, by_game in sorted(rows.items()):
        views, shown, kittens = map(sum, zip(*by_game.values(), strict=True))
        gap = (shown - kittens) / views
        error = sqrt(sum((told - hit - gap * count) ** 2 for count, told, hit in by_game.values())) / views
        figures = f"{shown / views:8.1%}{kittens / views:8.1%}{100 * gap:+7.1f} ± {196 * error:.1f}"
        print(f"  {name:14}{views:11,.0f}{figures}", flush=True)


if __name__ == "__main__":
    games, pooled = int(sys.argv[1]) if len(sys.argv) > 1 else 30_000, new_rows()
    for number, table in enumerate(TABLES):
        found = measure(table, range(number * games, (number + 1) * games))
        show(found)
        for row, of_games in found.items():
            pooled[row].update(of_games)
    print("all of them")
    show(pooled)
