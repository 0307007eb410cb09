"""Counts over many games: their length, who wins, and what each card does for its holder."""

from collections import Counter
from typing import Any, Final

from librt.vecs import vec
from mypy_extensions import i64

from gatitos.engine.cards.catalogue import KINDS
from gatitos.engine.formats.events import follow
from gatitos.engine.formats.journal import Journal
from gatitos.engine.state import happenings as told
from gatitos.engine.state.core import Core
from gatitos.engine.state.kinds import CARD_BITS, CARD_MASK, NAMES, lowest_bit
from gatitos.engine.state.moves import NOBODY

# By what is counted and of what: ("turns", 31) counts the games of 31 turns, ("played", "skip") the Skips.
Counts = Counter[tuple[str, Any]]

CARD_FIGURES: Final = ("played", "dealt", "dealt_wins", "held", "held_wins")
_PLAYED: Final = 0
_DEALT: Final = 1  # a figure's wins come just after it
_HELD: Final = 3


class Statistics(told.Observer):
    """Told of each game's start and end. Between them it observes the core, unless a journal does."""

    def __init__(self, players: int) -> None:
        self.players: Final[i64] = players
        self.lengths: Final[dict[int, int]] = {}
        self.wins_by_order: Final = vec[i64]([0] * players)
        self.cards: Final = vec[i64]([0] * (len(CARD_FIGURES) << CARD_BITS))
        self.happenings: Final = vec[i64]([0] * (told.WENT_BLIND + 1))
        self.dealt: Final = vec[i64]([0] * players)  # the kinds, by seat, of the present game
        self.held: Final = vec[i64]([0] * players)
        self.starter: i64 = 0
        self.turns: i64 = 0

    def begin(self, core: Core) -> None:
        for seat in range(self.players):
            self.dealt[seat] = core.kinds[seat]
            self.held[seat] = core.kinds[seat]
        self.starter = core.turn
        self.turns = 1
        if core.observer is None:
            core.observer = self

    def end(self, core: Core, winner: i64) -> None:
        journal = core.observer
        if isinstance(journal, Journal):
            follow([entry.in_full() for entry in journal.entries[1:]], self)
        else:
            core.observer = None
        self.lengths[self.turns] = self.lengths.get(self.turns, 0) + 1
        self.wins_by_order[(winner - self.starter + self.players) % self.players] += 1
        for seat in range(self.players):
            self._count_hand(_DEALT, self.dealt[seat], i64(seat == winner))
            self._count_hand(_HELD, self.held[seat], i64(seat == winner))

    def _count_hand(self, figure: i64, kinds: i64, won: i64) -> None:
        while kinds:
            card = lowest_bit(kinds)
            kinds &= kinds - 1
            self.cards[figure << CARD_BITS | card] += 1
            self.cards[figure + 1 << CARD_BITS | card] += won

    def hear(self, kind: i64, seat: i64, other: i64, card: i64, number: i64, witnesses: i64) -> None:
        if kind < len(self.happenings):
            self.happenings[kind] += 1
        if kind == told.BEGAN_TURN:
            self.turns += 1
        elif kind in (told.DREW, told.DREW_TO_HOLD):
            self.held[seat if other == NOBODY else other] |= 1 << card
        elif kind in (told.TOOK, told.RAIDED, told.RECOVERED):
            self.held[seat] |= 1 << card
        elif kind in (told.PLAYED, told.NOPED, told.DEFUSED):
            while card:
                self.cards[_PLAYED << CARD_BITS | card & CARD_MASK] += 1
                card >>= CARD_BITS

    def counts(self) -> Counts:
        counts: Counts = Counter()
        for turns, games in self.lengths.items():
            counts["turns", turns] = games
        for order in range(self.players):
            counts["wins_by_order", order] = self.wins_by_order[order]
        for kind in range(len(self.happenings)):
            counts["happened", kind] = self.happenings[kind]
        for figure, name in enumerate(CARD_FIGURES):
            for card in range(KINDS):
                counts[name, NAMES[card]] = self.cards[figure << CARD_BITS | card]
        return +counts
