"""What the engine works out, natively or on Pyodide, where this is run as a script."""

import json
import sys
from hashlib import sha256
from pathlib import Path
from random import Random

sys.path += ["/build/sources", "/build"] if sys.platform == "emscripten" else []

from gatitos import Game, Rules
from gatitos.bots.selfplay import play_games
from gatitos.engine.build import IS_COMPILED
from gatitos.engine.decks.recipes import built_in_recipes
from gatitos.engine.decks.specs import dealable_sizes
from gatitos.review import review_game
from tests.engine.rule_cases import CASES, outcome
from tests.playthroughs.games import EVERY_BOX, GAMES, game_lines


def random_game(rules, seed):
    """Its views hold the masks of kinds and the risks, which 32 bits could spoil."""
    game, dice, seen = (
        Game("ABCDEFGHIJ"[: dealable_sizes(rules)[-1]], rules, seed=seed),
        Random(seed),
        sha256(),
    )
    while not game.over:
        view = game.view(game.waiting[0])
        seen.update(json.dumps(view | {"events": view["events"][-1:]}).encode())
        game.apply(dice.choice(view["legal"]))
    return {"views": seen.hexdigest(), "record": game.record()}


def samples():
    decks = [EVERY_BOX, *(Rules.from_dict({"recipe": name}) for name in built_in_recipes())]
    games = [random_game(rules, 2**40 + number) for number, rules in enumerate(decks)]
    return {
        "compiled": IS_COMPILED,
        "cases": [outcome(case) for case in CASES],
        "playthroughs": {name: list(game_lines(*game)) for name, game in GAMES.items()},
        "games": games,
        "wins": list(play_games(["normal", "easy", "random"], EVERY_BOX, 2**50, 0, 20).wins),
        "review": review_game(random_game(Rules(), 1)["record"], effort=0.005),
    }


if __name__ == "__main__":
    Path("/build/samples.json").write_text(json.dumps(samples()))
