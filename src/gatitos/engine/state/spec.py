"""What a set of rules comes to for a number of players: which cards are in the game, and how many."""

from typing import Any, Final

from librt.vecs import vec
from mypy_extensions import i64

from gatitos.engine.state.kinds import NAMES, has, members
from gatitos.engine.state.traits import EXPLODES, KITTEN, SAVES


class GameSpec:
    """Public facts only, in the form that the core reads fastest. `decks.specs` makes them."""

    def __init__(
        self, rules: dict[str, Any], counts: list[int], deal: int, defuse: int, first_defuses: list[int]
    ) -> None:
        self._rules: Final = rules
        self.players: Final[i64] = len(first_defuses)
        self.deal: Final[i64] = deal
        self.attacks_stack: Final[bool] = rules["attacks_stack"]
        self.any_pairs: Final[bool] = rules["any_pairs"]
        self.triples: Final[bool] = rules["triples"]
        self.five_different: Final[bool] = rules["five_different"]
        self.counts: Final = vec[i64](counts)
        self.kinds: Final[i64] = sum(1 << card for card, count in enumerate(counts) if count)
        self.size: Final[i64] = sum(counts)
        self.kittens: Final[i64] = self.count_with(KITTEN)
        self.imploding: Final[i64] = self.kittens - self.count_with(EXPLODES)
        self.all_kittens_explode: Final = self.imploding == 0
        assert has(defuse, SAVES)
        self.defuse: Final[i64] = defuse  # the card that is this game's Defuse
        self.first_defuses: Final = vec[i64](first_defuses)  # that each seat is given before the deal
        self.spare_defuses: Final[i64] = counts[defuse] - sum(first_defuses)
        self.stash: i64 = 0  # how many cards are dealt to it
        self.deals_spare_defuses = False
        self.never_dealt: i64 = 0  # the kinds that go into the pile just before the kittens
        self.dead_play_on = False
        self.refuses_stray_keys = False  # in a record; a live move is always held to its own keys

    def count_with(self, trait: i64) -> i64:
        return sum([int(self.counts[card]) for card in members(self.kinds) if has(card, trait)])

    def first_hand_size(self, seat: i64) -> i64:
        return self.deal + self.first_defuses[seat]

    def first_pile_size(self) -> i64:
        in_hands = self.players * self.deal + self.counts[self.defuse] - self.spare_defuses
        return self.size - in_hands - self.stash

    def card_counts(self) -> dict[str, int]:
        return {NAMES[card]: self.counts[card] for card in members(self.kinds)}

    def rules_json(self) -> dict[str, Any]:
        """A copy, which the reader may change."""
        rules = self._rules.copy()
        rules["expansions"] = list(rules["expansions"])
        rules["cards"] = dict(rules["cards"])
        if "recipe" in rules or "extra_defuses" in rules:
            return {key: _copied(value) for key, value in rules.items()}
        return rules


def _copied(value: object) -> Any:
    """Far quicker than `deepcopy`, and every view needs one."""
    if isinstance(value, dict):
        return {key: _copied(item) for key, item in value.items()}
    return value.copy() if isinstance(value, list) else value
