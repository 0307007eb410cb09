"""The same seeded games of four people, timed with the page's own stage and windows, and without them.

    python3 run.py python -m benchmarks.minute_of_play      (after `npm ci` in web/)

"Without" is a page that shows each move at once and asks everyone in every window. The people are a model:
`normal` picks their moves, and each takes 1 to 3 seconds to answer a window. Their time for other decisions
is set so that windows are 23% of a game without, as they were at a scripted family table.
"""

import json
import subprocess
from pathlib import Path
from random import Random
from statistics import mean
from typing import Any

from tests.recorded_games import as_told, played

GAMES = 200
WINDOWS_SHARE = 0.23
WEB = Path(__file__).parents[1] / "web"


def game(seed: int) -> dict[str, Any]:
    told, chance = as_told(played(seed)), Random(seed)
    return {**told, "reactions": [[chance.uniform(1000, 3000) for _ in range(4)] for _ in told["frames"]]}


def main() -> None:
    games = json.dumps([game(seed) for seed in range(GAMES)])
    command = ["npx", "--no", "vite-node", "benchmarks/evening.ts"]
    timed = subprocess.run(command, cwd=WEB, input=games, stdout=subprocess.PIPE, text=True, check=True)
    before, after = (
        {key: mean(one[key] for one in side) for key in side[0]} for side in json.loads(timed.stdout)
    )
    thinking = before["windowMs"] * (1 / WINDOWS_SHARE - 1)
    print(f"a game has {before['windows']:.1f} windows and {before['decisions']:.1f} other decisions")
    for name, side in (("without", before), ("with", after)):
        seconds = f"windows {side['windowMs'] / 1000:.1f} s, show {side['showMs'] / 1000:.1f} s"
        print(f"{name}: {seconds}; {side['idleTaps']:.1f} taps with nothing to decide, by those not hit")
    for share in (1, 0.5):
        was, now = (thinking * share + side["windowMs"] + side["showMs"] for side in (before, after))
        pace = thinking * share / before["decisions"] / 1000
        lengths = f"{was / 1000:.0f} s without, {now / 1000:.0f} s with"
        print(f"at {pace:.1f} s a decision: {lengths}, {now / was - 1:+.1%}")


if __name__ == "__main__":
    main()
