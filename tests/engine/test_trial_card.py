"""A card with a new trait and a secret of its own, added to a copy of the source with no other change."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

CARD = '''
from gatitos.engine.effects.asking import ask_yes_or_no, finish_later
from gatitos.engine.effects.hands import discard
from gatitos.engine.state.traits import SACRIFICES


class Trial(Card):
    """Each living player picks their first card or their last. When all have, those cards are discarded."""

    id = "trial"
    traits = all_of(ALONE, SACRIFICES)

    def effect(self, core, seat, target, card):
        ask_yes_or_no(core, self, seat, True)

    def answered(self, core, seat, answer, subject):
        if core.next_seat(seat) != core.actor:
            ask_yes_or_no(core, self, core.next_seat(seat), True)
        hand = core.hand(seat)
        finish_later(core, self, seat, hand[0 if answer else -1] if hand else NO_CARD)

    def finish(self, core, seat, secret):
        if secret and core.is_alive(seat):
            discard(core, seat, secret)
'''
SCRIPT = """
import json
from gatitos import Game
from gatitos.bots import make_bot

rules = {"cards": {"trial": 4}}
hands = [["defuse", "trial", "tabby"], ["skip", "calico"], ["attack", "sphynx"]]
start = {"hands": hands, "deck": ["kitten", "kitten"], "turn": 0}
seen = []
for keep in (True, False):
    game = Game.from_record({"format": 1, "rules": rules, "players": list("abc"), "start": start})
    game.apply({"seat": 0, "do": "play", "cards": ["trial"]})
    game.close_window()
    game.apply({"seat": 0, "do": "dig", "keep": keep})
    game.apply({"seat": 1, "do": "dig", "keep": keep})
    meanwhile = [game.view(seat) for seat in (None, 2)]
    game.apply({"seat": 2, "do": "dig", "keep": keep})
    seen.append({"meanwhile": meanwhile, "discard": game.view(None)["discard"]})

game, hard = Game(list("abc"), {"cards": {"trial": 20}}, seed=1), make_bot("hard", 1, 4)
while not game.over:
    game.apply(hard.choose(game.view(game.waiting[0])))
print(json.dumps({"seen": seen, "winner": game.winner}))
"""


def test_it_leaks_nothing_and_hard_plays_on_without_training(tmp_path):
    source = tmp_path / "gatitos"
    shutil.copytree(
        Path(__file__).parents[2] / "src/gatitos", source, ignore=shutil.ignore_patterns("static")
    )
    with (source / "engine/state/traits.py").open("a") as traits:
        traits.write("SACRIFICES: Final = HOLDS_KITTEN + 1\n")
    with (source / "engine/cards/base.py").open("a") as cards:
        cards.write(CARD)
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    result = json.loads(subprocess.check_output([sys.executable, "-c", SCRIPT], env=environment))
    first, last = result["seen"]
    assert [step["kind"] for step in first["meanwhile"][0]["agenda"]] == ["yes_no", "finish", "finish"]
    assert first["meanwhile"] == last["meanwhile"]
    assert sorted(first["discard"]) == ["attack", "defuse", "skip", "trial"]
    assert sorted(last["discard"]) == ["calico", "sphynx", "tabby", "trial"]
    assert result["winner"] is not None
