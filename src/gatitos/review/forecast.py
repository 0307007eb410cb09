"""Each player's chance of winning a position, found by playing it out."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from gatitos.bots.instinct import Instinct, make_questions
from gatitos.bots.memory import Memory
from gatitos.bots.normal import Normal
from gatitos.bots.playout import make, play_out
from gatitos.bots.policy import Policy
from gatitos.bots.trials import SHARPNESS
from gatitos.bots.weights import load_weights
from gatitos.engine.cards import CARD_MASK, IMPLODING_UP
from gatitos.engine.chance import FastChance
from gatitos.engine.core import WINDOW, Core
from gatitos.engine.moves import DRAW

_PERCENT_PLAIN: Final = 50
_SECOND_THOUGHTS: Final = 8


class Forecast:
    """In each playout the pile's `unseen` positions are in a new order, and each seat gets a new player:
    one way of playing alone would pass its blind spots off as certainties.
    """

    def __init__(self, core: Core, memory: Memory, unseen: list[int], seed: int) -> None:
        self.start: Final = Core(core.box, len(core.pile))
        self.start.copy_from(core)
        self.past: Final = memory
        self.unseen: Final = unseen
        self.cells: Final = vec[i64]([core.pile_size - 1 - position for position in unseen])
        self.cards: Final = vec[i64]([core.pile[cell] for cell in self.cells])
        self.chance: Final = FastChance(seed)
        self.world: Final = Core(core.box, len(core.pile))
        self.memory: Final = Memory(core.box)
        self.plain: Final[Policy] = Normal(self.chance)
        self.sharp: Final[Policy] = Instinct(
            self.chance, self.memory, make_questions(load_weights(), SHARPNESS)
        )

    def shares(self, playouts: int, decided: bool = False) -> list[float]:
        """`decided` skips the choice at hand: the window closes, or the player draws."""
        world = self.world
        players = [self.plain for _ in range(world.players)]
        wins = [0] * world.players
        for _ in range(playouts):
            self._reset()
            for seat in range(world.players):
                players[seat] = self.plain if self.chance.percent(_PERCENT_PLAIN) else self.sharp
            if decided and world.phase == WINDOW:
                world.passed = world.alive
            elif decided:
                make(world, self.memory, world.turn, DRAW)
            wins[play_out(world, self.memory, players, self.chance)] += 1
        return [count / playouts for count in wins]

    def expects_a_draw(self) -> bool:
        self._reset()
        minds = [self.plain] + [self.sharp] * _SECOND_THOUGHTS
        return all(mind.decide(self.world, self.world.turn) == DRAW for mind in minds)

    def _reset(self) -> None:
        self.world.copy_from(self.start)
        self.memory.copy_from(self.past)
        cells, cards, count = self.cells, self.cards, len(self.cells)
        self.chance.shuffle(cards, count)
        while count > 0 and cells[0] == self.start.pile_size - 1 and cards[0] & CARD_MASK == IMPLODING_UP:
            self.chance.shuffle(cards, count)  # on top it would have been seen
        for index in range(count):
            self.world.pile[cells[index]] = cards[index]
