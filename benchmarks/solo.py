"""Whether the ladder climbs, and each rival's habit beside `normal`'s.

    python3 run.py python -m benchmarks.solo [GAMES]

On the ladder `normal` takes the person's seat, and `hard` plays by instinct, as it does on the static site.
Habits are counted in modern games of three, against two `normal`s.
"""

import secrets
import sys
from collections import Counter
from collections.abc import Sequence

from gatitos.arena.intervals import win_rate_interval
from gatitos.bots.levels import make_bot
from gatitos.bots.rivals import RIVALS, last_to_hurt
from gatitos.engine.decks.rules import Rules
from gatitos.engine.referee import Referee, dealt_referee
from gatitos.engine.state.chance import FastChance
from gatitos.engine.state.kinds import NO_CARD, NUMBERS, has
from gatitos.engine.state.moves import NOBODY
from gatitos.engine.state.traits import DODGES, LOOKS, MIXES
from gatitos.solo.ladder import GOALS, SEAT, rungs


def play(referee: Referee, levels: Sequence[str], seed: int) -> Referee:
    bots = [make_bot(level, seed + seat, 0) for seat, level in enumerate(levels)]
    chance = FastChance(seed)
    while not referee.over:
        seat = referee.waiting()[0]
        move, *others = referee.legal(seat)
        referee.apply(bots[seat].choose(referee.view(seat)) if others else move, chance)
    return referee


def climb(games: int, seed: int) -> None:
    print(f"{'rung':18}{'wins':>7}{'95% interval':>16}{'second goal':>13}")
    for number, rung in enumerate(rungs().values(), 1):
        levels, wins, goals = ["normal", *rung.rivals], 0, 0
        for game in range(seed, seed + games):
            referee = Referee(Rules.from_dict(rung.rules), levels, rung.start(FastChance(game)))
            if play(referee, levels, game * 16).winner == SEAT:
                wins += 1
                goals += GOALS[rung.goal](referee)
        interval = "{:.0%} to {:.0%}".format(*win_rate_interval(wins, games))
        print(f"{number:2} {rung.id:15}{wins / games:7.0%}{interval:>16}{goals / games:13.0%}", flush=True)


def count_habits(referee: Referee, counts: Counter[str]) -> None:
    events = referee.view(SEAT)["events"]
    for index, event in enumerate(events):
        if event["seat"] != SEAT:
            continue
        counts[event["type"]] += 1
        if event["type"] == "play":
            card = NUMBERS[event["cards"][0]] if len(event["cards"]) == 1 else NO_CARD
            is_early = sum(past["type"] == "draw" for past in events[:index]) < 9
            counts["early"] += is_early
            counts["early dodge"] += is_early and has(card, DODGES)
            counts["dodge"] += has(card, DODGES)
            counts["early peek"] += is_early and has(card, LOOKS)
            counts["early shuffle"] += is_early and has(card, MIXES)
            if event["target"] is not None and (enemy := last_to_hurt(events[:index], SEAT)) != NOBODY:
                counts["aimed"] += 1
                counts["revenge"] += event["target"] == enemy
        elif event["type"] == "nope":
            counts["early nope"] += sum(past["type"] == "draw" for past in events[:index]) < 9
        elif event["type"] == "insert":
            counts["top"] += event["position"] == 0
            counts["deep"] += event["position"] > 2


# Each is a count over another; "early" is the first nine draws of the game.
HABITS = {
    "early plays": ("early", "games"),
    "early dodges": ("early dodge", "games"),
    "dodges": ("dodge", "games"),
    "early peeks": ("early peek", "games"),
    "early shuffles": ("early shuffle", "games"),
    "early Nopes": ("early nope", "games"),
    "steals": ("take", "games"),
    "revenge": ("revenge", "aimed"),
    "hides on top": ("top", "insert"),
    "hides deep": ("deep", "insert"),
}


def habits(games: int, seed: int) -> None:
    print(f"{'':10}", *(f"{name:>14}" for name in HABITS))
    for rival in ("normal", *RIVALS):
        counts, levels = Counter(games=games), [rival, "normal", "normal"]
        for game in range(seed, seed + games):
            count_habits(
                play(dealt_referee(Rules("modern"), levels, FastChance(game)), levels, game * 16), counts
            )
        print(
            f"{rival:10}", *(f"{counts[top] / max(counts[under], 1):14.2f}" for top, under in HABITS.values())
        )


if __name__ == "__main__":
    games, seed = int(sys.argv[1]) if sys.argv[1:] else 1000, secrets.randbits(32)
    print(f"seed {seed}, {games} games a row")
    climb(games, seed)
    habits(games, seed)
