"""What a set of rules comes to for a number of players: which cards are in the game, and how many."""

from typing import Any, Final

from librt.vecs import vec
from mypy_extensions import i64

from gatitos.engine.state.kinds import NAMES, has, members
from gatitos.engine.state.traits import EXPLODES, KITTEN, SAVES


class GameSpec:
    """Public facts only, in the form that the core reads fastest. `decks.boxes` makes them."""

    def __init__(self, rules: dict[str, Any], players: int, counts: list[int], defuse: int) -> None:
        self._rules: Final = rules
        self.players: Final[i64] = players
        self.deal: Final[i64] = rules["deal"]
        self.attacks_stack: Final[bool] = rules["attacks_stack"]
        self.any_pairs: Final[bool] = rules["any_pairs"]
        self.triples: Final[bool] = rules["triples"]
        self.five_different: Final[bool] = rules["five_different"]
        self.counts: Final = vec[i64](counts)
        self.kinds: Final[i64] = sum(1 << card for card, count in enumerate(counts) if count)
        self.size: Final[i64] = sum(counts)
        self.kittens: Final[i64] = self.count_with(KITTEN)
        self.all_kittens_explode: Final = self.kittens == self.count_with(EXPLODES)
        assert has(defuse, SAVES)
        self.defuse: Final[i64] = defuse  # the card that is this game's Defuse
        self.stash: i64 = 0  # how many cards are dealt to it
        self.deals_spare_defuses = False
        self.dead_play_on = False
        self.refuses_stray_keys = False  # in a record; a live move is always held to its own keys

    def count_with(self, trait: i64) -> i64:
        return sum([int(self.counts[card]) for card in members(self.kinds) if has(card, trait)])

    def card_counts(self) -> dict[str, int]:
        return {NAMES[card]: self.counts[card] for card in members(self.kinds)}

    def rules_json(self) -> dict[str, Any]:
        """A copy, which the reader may change."""
        rules = self._rules.copy()
        rules["expansions"] = list(rules["expansions"])
        rules["cards"] = dict(rules["cards"])
        return rules
