"""Who sits where on each deal, and what is counted. Deals are numbered from 1."""

import math
import random
from collections import Counter
from dataclasses import dataclass, field
from itertools import combinations
from typing import Protocol

from gatitos.arena.dealer import Conduct, Dealer, Setup
from gatitos.bots.statistics import Counts
from gatitos.engine.decks.specs import dealable_spec
from gatitos.engine.errors import GatitosError

MAX_TABLES = 300
MAX_ENTRANTS = 64
GAMES_A_BOT = 1000
_TRIES = 200
_BLOCKS = 200  # deals are pooled into this many for the ratings' intervals, which keeps memory flat

Table = tuple[int, ...]  # entrants, in rising order


@dataclass
class Score:
    games: int = 0
    decisions: int = 0
    wins: Counter[int] = field(default_factory=Counter)  # by entrant
    table_wins: Counter[tuple[Table, int]] = field(default_factory=Counter)
    block_wins: Counter[tuple[int, int]] = field(default_factory=Counter)
    counts: Counts = field(default_factory=Counter)  # for `--stats`
    conduct: Conduct = field(default_factory=Conduct)

    def add(self, other: "Score") -> None:
        self.games += other.games
        self.decisions += other.decisions
        self.wins.update(other.wins)
        self.table_wins.update(other.table_wins)
        self.block_wins.update(other.block_wins)
        self.counts.update(other.counts)
        self.conduct.add(other.conduct)


class Contest(Protocol):
    setup: Setup
    deals: int
    games: int

    def play(self, dealer: Dealer, deals: range) -> Score: ...


class Simulation:
    """One game a deal, with each bot always in the same seat."""

    def __init__(self, setup: Setup, games: int) -> None:
        dealable_spec(setup.rules, len(setup.entrants))
        self.setup = setup
        self.deals = self.games = games

    def play(self, dealer: Dealer, deals: range) -> Score:
        tally = dealer.play(range(len(self.setup.entrants)), deals)
        wins = Counter(dict(enumerate(tally.wins)))
        return Score(len(deals), tally.decisions, wins, counts=tally.counts, conduct=dealer.take_conduct())


def choose_tables(count: int, players: int, seed: int) -> list[Table]:
    """Every choice of bots; or, if those are too many, a sample in which each bot sits equally often."""
    if players == 2 or math.comb(count, players) <= MAX_TABLES:
        return list(combinations(range(count), players))
    dice, tables = random.Random(seed), set[Table]()
    for _ in range(_TRIES):
        ring = dice.sample(range(count), count) * 2
        batch = {tuple(sorted(ring[first : first + players])) for first in range(count)}
        if len(tables | batch) == len(tables) + count <= MAX_TABLES:
            tables |= batch
    return sorted(tables)


class RoundRobin:
    """All tables play each deal, once in every rotation."""

    def __init__(self, setup: Setup, players: int, games_a_table: int | None) -> None:
        """With no number of games, each bot plays about `GAMES_A_BOT`."""
        dealable_spec(setup.rules, players)
        count = len(setup.entrants)
        if not players <= count <= MAX_ENTRANTS:
            raise GatitosError("arena_bot_count", low=players, high=MAX_ENTRANTS, count=count)
        self.setup = setup
        self.players = players
        self.tables = choose_tables(count, players, setup.seed)
        games_a_table = games_a_table or -(-GAMES_A_BOT * count // (players * len(self.tables)))
        self.deals = -(-games_a_table // players)
        self.games = self.deals * len(self.tables) * players

    def play(self, dealer: Dealer, deals: range) -> Score:
        score = Score()
        for deal in deals:
            for number, seating in enumerate(self.seatings(deal), 1):
                tally = dealer.play(seating, range(deal, deal + 1), f"-{number}")
                winner = seating[tally.wins.index(1)]
                score.games += 1
                score.decisions += tally.decisions
                score.wins[winner] += 1
                score.table_wins[tuple(sorted(seating)), winner] += 1
                score.block_wins[deal % _BLOCKS, winner] += 1
        score.conduct = dealer.take_conduct()
        return score

    def seatings(self, deal: int) -> list[list[int]]:
        """Rotating keeps who follows whom, and so who takes whose Attacks: that changes with the deal."""
        order = list(range(self.players))
        if self.players > 2:
            random.Random(f"{self.setup.seed} {deal}").shuffle(order)
        rotations = [order[first:] + order[:first] for first in range(self.players)]
        return [[table[place] for place in rotation] for table in self.tables for rotation in rotations]
