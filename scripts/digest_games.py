"""python scripts/digest_games.py GAMES: a hash of all that release 0.1 showed of seeded random games.

It uses public names alone, so any release can run it, and two releases can be compared. It leaves out `risk`,
which that release got wrong.
"""

import json
import sys
from hashlib import sha256
from itertools import product
from random import Random

from numpy import delete

from gatitos import Game, Rules
from gatitos.pettingzoo import env

KEYS = (
    *("seat", "rules", "phase", "turn", "turns_left", "attacked", "direction", "alive", "winner", "hand"),
    *("hand_sizes", "deck_size", "discard", "known", "pending", "drawn", "legal"),
)
TABLES = [
    (Rules(edition, expansions=expansions, five_different=five), players)
    for players, five, expansions, edition in product(
        range(2, 11), (False, True), ((), ("imploding",)), ("classic", "modern", "party")
    )
    if players <= Rules(edition, expansions=expansions).max_players
]


def digest_views(games: int) -> str:
    """Every seat's view after every move, and the passer's after a pass. Events are read at the end."""
    digest = sha256()
    for seed in range(games):
        rules, players = TABLES[seed * 7 % len(TABLES)]
        game = Game(["cat"] * players, rules, seed=seed if seed % 2 else bytes([seed % 256]))
        dice = Random(seed)
        seats = everyone = [None, *range(players)]
        while True:
            views = [dict(game.view(seat)) for seat in seats]
            digest.update(
                json.dumps([game.waiting, [[view[key] for key in KEYS] for view in views]]).encode()
            )
            if game.over:
                break
            legal = game.legal(dice.choice(waiting := game.waiting))
            move = legal[0] if dice.random() < 0.5 else dice.choice(legal)
            game.apply(move)
            seats = [move["seat"]] if move["do"] == "pass" and len(waiting) > 1 else everyone
        digest.update(json.dumps([game.record(), [view["events"] for view in views]]).encode())
    return digest.hexdigest()


def digest_pettingzoo(games: int) -> str:
    digest = sha256()
    for seed in range(games):
        rules, players = TABLES[seed * 7 % len(TABLES)]
        table, dice = env(players, rules), Random(seed)
        table.reset(seed=seed)
        digest.update(json.dumps([table.action_names, table.feature_names]).encode())
        for _ in table.agent_iter():
            seen, reward, done, _, _ = table.last()
            seen["observation"] = delete(seen["observation"], table.feature_names.index("risk"))
            digest.update(seen["observation"].tobytes() + seen["action_mask"].tobytes() + b"%d" % reward)
            table.step(None if done else dice.choice(seen["action_mask"].nonzero()[0]))
    return digest.hexdigest()


if __name__ == "__main__":
    count = int(sys.argv[1])
    print("views", digest_views(count))
    print("pettingzoo", digest_pettingzoo(min(count, len(TABLES))))
