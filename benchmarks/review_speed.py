"""How long the review of a usual four-player game takes on one core.

python3 run.py python -m benchmarks.review_speed [GAMES]
"""

import statistics
import sys
import time

from gatitos.review import review_game
from tests.review.games import bot_game

TARGET_SECONDS = 5


def main(games: int) -> int:
    seconds, lengths = [], []
    for number in range(games):
        record = bot_game(number, ["normal", "normal", "easy", "hard"])
        began = time.process_time()
        review_game(record)
        seconds.append(time.process_time() - began)
        lengths.append(len(record["moves"]))
    print(f"games: {games}, of {min(lengths)} to {max(lengths)} moves")
    print(f"median {statistics.median(seconds):.1f} CPU-seconds, slowest {max(seconds):.1f}")
    print(f"target: under {TARGET_SECONDS}")
    return 0 if statistics.median(seconds) < TARGET_SECONDS else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 20))
