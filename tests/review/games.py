"""Records to review: games dealt as a server deals them, and set positions."""

import json
from hashlib import sha256

from click.testing import CliRunner

from gatitos import Game, Rules
from gatitos.bots import make_bot
from gatitos.cli import main
from gatitos.engine.decks.specs import deal_method
from gatitos.engine.state.seeds import disclosure, game_seed

NAMES = ["Ana", "Luis", "Marta", "Pau", "Inés", "Hugo", "Noa", "Leo", "Vera", "Teo"]


def bot_game(number, levels, rules=None, seed=None):
    """`hard` plays by instinct alone, which is quick."""
    game = Game(NAMES[: len(levels)], rules or Rules(), seed=seed or number)
    bots = [make_bot(level, number * len(NAMES) + seat, playouts=0) for seat, level in enumerate(levels)]
    while not game.over:
        seat = game.waiting[0]
        game.apply(bots[seat].choose(game.view(seat)))
    return game.record()


def served_game(number, levels=("random",) * 4, rules=None):
    secret = sha256(str(number).encode()).digest()
    entropy = [f"{number:04x}ab{seat:02x}" if seat % 2 == 0 else "" for seat in range(len(levels))]
    fairness = disclosure(secret, entropy, deal_method(rules or Rules(), len(levels)))
    return {**bot_game(number, levels, rules, game_seed(secret, entropy)), "fairness": fairness}


def run(command, record, *options, lang="en"):
    return CliRunner().invoke(main, ["--lang", lang, command, "-", *options], input=json.dumps(record))
