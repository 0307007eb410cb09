"""Games for the page's tests of its stage, with the time that a table leaves for each move.

To write them again: python -m tests.recorded_games
"""

import json
from pathlib import Path

from gatitos import Game, Rules
from gatitos.bots import make_bot
from gatitos.engine.record import replay_steps
from gatitos.review.steps import build_replay
from gatitos.tables.model.pacing import show_seconds
from tests.engine.positions import Position

FILE = Path(__file__).parents[1] / "web" / "tests" / "recorded.json"
BOXES = ("imploding", "streaking", "barking", "zombie")
PILE = " tabby calico kitten kitten"


def played(seed, level="normal", boxes=(), players=4):
    game = Game([f"P{seat}" for seat in range(players)], Rules(expansions=list(boxes)), seed=seed)
    bots = [make_bot(level, seed + seat) for seat in range(players)]
    while not game.over:
        seat = game.waiting[0]
        game.apply(bots[seat].choose(game.view(seat)))
    return game.record()


def as_told(record):
    """A table tells of a move together with whatever follows from it by itself."""
    frames, told, suspense = [], 0, [0.0]
    for step, referee in enumerate(replay_steps(record)):
        if not referee.must_resolve or step == len(record["moves"]):
            frames.append([step, round(show_seconds(referee, told, suspense), 4) if step else 0])
            told, suspense = referee.event_count, referee.suspense()
    return {"replay": build_replay(record), "frames": frames}


def twins():
    """In each group seat 0 draws, and the games differ in what only it knows, or nobody."""
    draws = {
        "the top card": [("defuse | skip | skip", top + PILE) for top in ("skip kitten", "kitten skip")],
        "a Defuse": [(f"{card} | skip | skip", "kitten" + PILE) for card in ("defuse", "skip")],
        "a held kitten": [("streaking | skip | skip", top + PILE) for top in ("skip kitten", "kitten skip")],
    }
    rules = {"a held kitten": {"expansions": ["streaking"]}}
    return {
        secret: [as_told(Position(*cards, **rules.get(secret, {})).draw().referee.record()) for cards in pair]
        for secret, pair in draws.items()
    }


def recorded():
    games = {"classic": as_told(played(1))}
    games |= {box: as_told(played(2, "random", [box])) for box in BOXES}
    games["every box"] = as_told(played(3, "random", BOXES, 5))
    return json.dumps({"games": games, "twins": twins()}, separators=(",", ":")) + "\n"


if __name__ == "__main__":
    FILE.write_text(recorded(), encoding="utf-8", newline="\n")
