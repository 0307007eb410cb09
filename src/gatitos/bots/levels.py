"""The ladder of bots, as others meet it: through views."""

from typing import Protocol

from gatitos.bots.hard import PLAYOUTS, Hard
from gatitos.bots.rivals import RIVALS, Character
from gatitos.bots.simple.easy import Easy
from gatitos.bots.simple.normal import Normal
from gatitos.bots.simple.policy import Policy, Uniform
from gatitos.bots.simple.recall import recalled_core, seat_to_move
from gatitos.engine.formats.notation import write_move
from gatitos.engine.formats.shapes import Move, View
from gatitos.engine.state.chance import FastChance

LEVELS: tuple[str, ...] = ("random", "easy", "normal", "hard")
POLICIES: dict[str, type[Policy]] = {"random": Uniform, "easy": Easy, "normal": Normal}


class Bot(Protocol):
    def choose(self, view: View) -> Move:
        """One of the view's `legal` moves. The view holds all its `events`."""


class PolicyBot:
    def __init__(self, policy: Policy) -> None:
        self._policy = policy

    def choose(self, view: View) -> Move:
        seat = seat_to_move(view)
        return write_move(seat, self._policy.decide(recalled_core(view), seat))


def check_level(level: str) -> None:
    if level not in LEVELS:
        raise ValueError(f"no bot is called {level!r}: choose from {', '.join(LEVELS)}")


def make_bot(level: str, seed: int, playouts: int = PLAYOUTS) -> Bot:
    """The same seed and views give the same moves. A bot remembers nothing but its generator.

    `playouts` is the most that `hard` may spend on a decision; the other levels use none. A rival's id
    serves as a level.
    """
    return bot_with_dice(level, FastChance(seed), playouts)


def bot_with_dice(level: str, dice: FastChance, playouts: int) -> Bot:
    if level in RIVALS:
        return Character(dice, RIVALS[level])
    check_level(level)
    return Hard(dice, playouts) if level == "hard" else PolicyBot(POLICIES[level](dice))
