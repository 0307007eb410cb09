"""A move's chance of winning, by playing it out. For bots of your own."""

import secrets

from mypy_extensions import i64

from gatitos.bots.hard.belief.belief import Belief
from gatitos.bots.hard.belief.memory import Memory
from gatitos.bots.hard.policy.instinct import Instinct, make_tables
from gatitos.bots.hard.policy.weights import load_weights
from gatitos.bots.hard.search.rollouts import SHARPNESS
from gatitos.bots.levels import POLICIES, check_level
from gatitos.bots.simple.playout import play_out
from gatitos.bots.simple.recall import recalled_core, seat_to_move
from gatitos.engine.formats.even_deal import EvenDeal
from gatitos.engine.formats.notation import read_move
from gatitos.engine.formats.shapes import View
from gatitos.engine.play.flow import step
from gatitos.engine.state.chance import FastChance


def chances(view: View, games: int, by: str = "random", seed: int | None = None) -> list[float]:
    """For each of the view's legal moves, the share of `games` playouts that the viewer wins after it.

    The hidden cards are dealt as `Game.from_view` deals them, and all the moves meet the same deals.
    Every seat is played by the level `by`; `hard` plays by instinct, without its search.
    """
    check_level(by)
    if games < 1:
        raise ValueError("games must be 1 or more")
    if not view["legal"]:
        return []
    seat: i64 = seat_to_move(view)
    visible = recalled_core(view)
    dice, luck = FastChance(secrets.randbits(62) if seed is None else seed), FastChance(0)
    hidden, world, core = EvenDeal(view, visible, dice), visible.copy(), visible.copy()
    memory = Memory(visible.spec)
    past = Belief(visible, seat, view["events"]).memory if by == "hard" else None
    if past is None:
        policy = POLICIES[by](luck)
    else:
        policy = Instinct(luck, memory, make_tables(load_weights(), SHARPNESS))
        core.observer = memory
    players = [policy for _ in range(visible.players)]
    moves = [read_move(move)[1] for move in view["legal"]]
    wins = [0] * len(moves)
    for _ in range(games):
        hidden.deal(world)
        game_seed = dice.new_seed()
        for index, move in enumerate(moves):
            core.copy_from(world)
            if past is not None:
                memory.copy_from(past)
            luck.reseed(game_seed)
            step(core, seat, move)
            play_out(core, players, luck)
            wins[index] += int(core.winner() == seat)
    return [count / games for count in wins]
