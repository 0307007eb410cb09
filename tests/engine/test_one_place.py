"""A card lives in one place, and the engine's tables fail loudly when they are full."""

import pickle
import re
from pathlib import Path

import pytest

from gatitos import Game, Rules
from gatitos.engine.formats.journal import Journal
from gatitos.engine.state import kinds
from gatitos.engine.state.happenings import EVERYONE, SWAPPED
from gatitos.engine.state.moves import NOBODY

ROOT = Path(__file__).parents[2]
SOURCES = {
    path: path.read_text("utf-8")
    for pattern in ("src/**/*.py", "src/gatitos/locales/*/*.json", "web/src/**/*.ts*", "web/src/**/*.css")
    for path in ROOT.glob(pattern)
    if "generated" not in path.parts
}


@pytest.mark.parametrize("card", ["targeted", "feral", "potluck", "horde", "future5", "clairvoyance"])
def test_a_card_is_named_in_five_files_at_most(card):
    named_in = [path.name for path, text in SOURCES.items() if re.search(rf"\b{card}\b", text, re.IGNORECASE)]
    assert 3 <= len(named_in) <= 5, named_in


def test_no_kind_of_happening_is_taken_for_another():
    journal = Journal()
    journal.hear(SWAPPED, 1, NOBODY, 0, 0, EVERYONE)
    for unknown in (SWAPPED + 32, SWAPPED + 128):
        with pytest.raises(ValueError, match="has no event"):
            journal.hear(unknown, 0, NOBODY, 0, 0, EVERYONE)


def test_the_lowest_bit_is_found_for_every_kind_that_there_is_room_for():
    assert [kinds.lowest_bit(3 << bit) for bit in range(kinds.MAX_KINDS)] == list(range(kinds.MAX_KINDS))


def test_a_card_too_many_is_refused():
    known = len(kinds.NAMES)
    try:
        with pytest.raises(OverflowError, match="no number is left"):
            for number in range(kinds.MAX_KINDS):
                kinds.add_kind(f"card {number}", (), False)
    finally:
        del kinds.NAMES[known:]


def test_the_cards_of_rules_cannot_be_changed():
    rules = Rules(cards={"nope": 8})
    for change in (
        lambda cards: cards.update(kitten=0),
        lambda cards: cards.pop("nope"),
        lambda cards: cards.clear(),
    ):
        with pytest.raises(TypeError):
            change(rules.cards)
    assert pickle.loads(pickle.dumps(rules)) == rules == Rules(cards=rules.cards)


def test_a_game_takes_the_rules_of_a_view():
    game = Game(["Ana", "Luis"], Rules("party", cards={"nope": 8}, expansions=["imploding"]), seed=1)
    assert Game(game.players, game.view(0)["rules"], seed=1).record() == game.record()
