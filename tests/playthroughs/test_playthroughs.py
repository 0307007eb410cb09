"""Seeded games kept as text, so that a diff says what changed. They are the same compiled and interpreted.

After a change that is meant, write them again, and read the diff:

    python3 run.py python -m tests.playthroughs.test_playthroughs

The deals, and PettingZoo's names and their order, are public: those lines must never change.
"""

import json
from pathlib import Path
from random import Random

import pytest

from gatitos import Game, Rules
from gatitos.bots import make_bot
from gatitos.locales.events import tell_event
from gatitos.locales.words import Words
from gatitos.pettingzoo import env

HERE = Path(__file__).parent
PLAYOUTS = 8
EVERY_BOX = Rules("modern", expansions=["imploding", "streaking", "barking", "zombie"])
GAMES = {
    "classic_random": (Rules(), "random random random random", 2024),
    "classic_duel": (Rules(), "hard normal", 2024),
    "classic_ladder": (Rules(), "random easy normal hard", b"a secret"),
    "modern_imploding": (Rules("modern", expansions=["imploding"]), "easy hard normal", 2024),
    "party": (Rules("party", five_different=True), "random easy normal random easy normal random easy", 2024),
    "every_box": (EVERY_BOX, "thief easy normal hard", 2024),
}
ENVIRONMENTS = {
    "pettingzoo_classic": (2, Rules()),
    "pettingzoo_every_box": (3, Rules(expansions=EVERY_BOX.expansions)),
}


def compact(value):
    return json.dumps(value, separators=(",", ":"))


def game_lines(rules, levels, seed):
    """Each move, with what changed in its player's view, then each event as a spectator reads it."""
    game = Game([f"{level}{seat}" for seat, level in enumerate(levels.split())], rules, seed=seed)
    bots = [make_bot(level, seat, PLAYOUTS) for seat, level in enumerate(levels.split())]
    yield f"deal {compact(game.record()['start'])}"
    last_views, told = [{} for _ in bots], 0
    while not game.over:
        seat = game.waiting[0]
        view = game.view(seat)
        move = bots[seat].choose(view)
        if move["do"] != "pass":
            shown = view | {"events": len(view["events"]), "legal": len(view["legal"])}
            shown["discard"] = len(view["discard"])
            changes = {key: value for key, value in shown.items() if last_views[seat].get(key, ...) != value}
            last_views[seat] = shown
            yield f"sees {compact(changes)}"
            yield f"move {compact(move)}"
        game.apply(move)
        events = game.view(None)["events"]
        yield from (f"  {tell_event(Words('en'), event, game.players, None)}" for event in events[told:])
        told = len(events)


def environment_lines(players, rules):
    table, dice = env(players, rules), Random(0)
    table.reset(seed=0)
    yield from (f"action {number} {name}" for number, name in enumerate(table.action_names))
    yield from (f"feature {number} {name}" for number, name in enumerate(table.feature_names))
    for agent in table.agent_iter(16):
        seen, reward, done, _, _ = table.last()
        action = None if done else int(dice.choice(seen["action_mask"].nonzero()[0]))
        features = " ".join(
            f"{number}={value:.3g}" for number, value in enumerate(seen["observation"]) if value
        )
        yield f"{agent} reward {reward} action {action} features {features}"
        table.step(action)


def text_of(name):
    lines = game_lines(*GAMES[name]) if name in GAMES else environment_lines(*ENVIRONMENTS[name])
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("name", [*GAMES, *ENVIRONMENTS])
def test_a_seed_gives_the_game_that_is_written_down(name):
    assert text_of(name).splitlines() == (HERE / f"{name}.txt").read_text("utf-8").splitlines()


if __name__ == "__main__":
    for name in [*GAMES, *ENVIRONMENTS]:
        (HERE / f"{name}.txt").write_text(text_of(name), "utf-8")
