"""Many games among built-in bots, inside the core, with no views but `hard`'s.

A game depends only on the seed and its own number, so any split of the numbers among processes gives
the same games. `play_games(levels, rules, seed, n, n + 1)` is the very game that this plays:

    game = Game(names, rules, seed=deal_seed(seed, n))
    bots = [make_bot(level, bot_seed(seed, n, seat)) for seat, level in enumerate(levels)]
    while not game.over:
        seat = game.waiting[0]
        game.apply(bots[seat].choose(game.view(seat)))

Each round of that loop is one decision, a pass in a Nope window included.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from mypy_extensions import i64

from gatitos.bots.hard import PLAYOUTS, Hard
from gatitos.bots.levels import POLICIES
from gatitos.bots.simple.playout import play_out
from gatitos.bots.simple.policy import Policy
from gatitos.bots.statistics import Counts, Statistics
from gatitos.engine.decks.rules import Rules
from gatitos.engine.decks.specs import dealable_spec
from gatitos.engine.formats.journal import Journal
from gatitos.engine.formats.notation import read_move
from gatitos.engine.formats.view import build_view
from gatitos.engine.play.deal import deal
from gatitos.engine.state.chance import SEED_MASK, FastChance, branch
from gatitos.engine.state.core import Core
from gatitos.engine.state.odds import rough_risk


class Tally(NamedTuple):
    wins: list[int]  # by seat
    decisions: int
    counts: Counts  # empty unless they were asked for


def deal_seed(seed: int, number: int) -> int:
    return branch(seed & SEED_MASK, number)


def bot_seed(seed: int, number: int, seat: int) -> int:
    return branch(deal_seed(seed, number), seat)


def play_games(
    levels: Sequence[str],
    rules: Rules,
    seed: int,
    start: int,
    stop: int,
    playouts: int = PLAYOUTS,
    with_counts: bool = False,
) -> Tally:
    """Plays the games numbered from `start` up to `stop`, one level a seat."""
    spec = dealable_spec(rules, len(levels))
    core = Core(spec, spec.size)
    chance = FastChance(0)
    players = [_policy(level, playouts) for level in levels]
    keeps_events = "hard" in levels
    wins = [0] * len(levels)
    decisions: i64 = 0
    statistics = Statistics(len(levels)) if with_counts else None
    for number in range(start, stop):
        game_seed: i64 = deal_seed(seed, number)
        chance.reseed(game_seed)
        for seat in range(core.players):
            players[seat].dice.reseed(branch(game_seed, seat))
        if keeps_events:
            core.observer = Journal()
        deal(core, chance)
        if statistics is not None:
            statistics.begin(core)
        decisions += play_out(core, players, chance)
        if statistics is not None:
            statistics.end(core, core.winner())
        wins[core.winner()] += 1
    return Tally(wins, decisions, Counter() if statistics is None else statistics.counts())


class _ThroughViews(Policy):
    def __init__(self, dice: FastChance, playouts: int) -> None:
        super().__init__(dice)
        self.playouts = playouts

    def decide(self, core: Core, seat: i64) -> i64:
        assert isinstance(core.observer, Journal)
        view = build_view(core, core.observer, seat, 0, rough_risk(core, seat, 0))  # `hard` has its own
        return read_move(Hard(self.dice, self.playouts).choose(view))[1]


def _policy(level: str, playouts: int) -> Policy:
    dice = FastChance(0)
    return _ThroughViews(dice, playouts) if level == "hard" else POLICIES[level](dice)
