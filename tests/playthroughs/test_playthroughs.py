"""Seeded games kept as text, so that a diff says what changed. They are the same compiled and interpreted.

After a change that is meant, write them again, and read the diff:

    python3 run.py python -m tests.playthroughs.test_playthroughs

The deals, and PettingZoo's names and their order, are public: those lines must never change.
"""

from pathlib import Path
from random import Random

import pytest

from gatitos import Rules
from gatitos.pettingzoo import env
from tests.playthroughs.games import EVERY_BOX, GAMES, game_lines

HERE = Path(__file__).parent
ENVIRONMENTS = {
    "pettingzoo_classic": (2, Rules()),
    "pettingzoo_every_box": (3, Rules(expansions=EVERY_BOX.expansions)),
}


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
