"""Compiled code counts its own references, so it can leak where the same source, interpreted, does not."""

import gc
import sys
from random import Random

from gatitos import Game, Rules

GAMES = 40


def blocks_after_playing():
    for seed in range(GAMES):
        game, dice = Game(["Ana", "Luis"], Rules(expansions=["imploding"]), seed=seed), Random(seed)
        while not game.over:
            game.apply(dice.choice(game.view(game.waiting[0])["legal"]))
    gc.collect()
    return sys.getallocatedblocks()


def test_finished_games_leave_nothing_in_memory():
    blocks_after_playing()  # fills the caches, which the same games then reuse
    before = blocks_after_playing()
    assert blocks_after_playing() - before < GAMES / 2
