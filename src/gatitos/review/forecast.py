"""Each player's chance of winning a position, found by playing it out."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from gatitos.bots.hard.belief.memory import Memory
from gatitos.bots.hard.policy.instinct import Instinct, make_tables
from gatitos.bots.hard.policy.weights import load_weights
from gatitos.bots.hard.search.rollouts import SHARPNESS
from gatitos.bots.simple.normal import Normal
from gatitos.bots.simple.playout import play_out
from gatitos.bots.simple.policy import Policy
from gatitos.engine.play.flow import step
from gatitos.engine.state.agenda import CHANCE, WINDOW
from gatitos.engine.state.chance import FastChance
from gatitos.engine.state.core import Core
from gatitos.engine.state.happenings import EVERYONE
from gatitos.engine.state.kinds import CARD_MASK, has
from gatitos.engine.state.moves import DRAW
from gatitos.engine.state.traits import FACE_UP

_PERCENT_PLAIN: Final = 50
_SECOND_THOUGHTS: Final = 8


class Forecast:
    """In each playout the pile's `unseen` positions are in a new order, and each seat gets a new player:
    one way of playing alone would pass its blind spots off as certainties.
    """

    def __init__(self, core: Core, memory: Memory, unseen: list[int], seed: int) -> None:
        self.start: Final = Core(core.spec, len(core.pile))
        self.start.copy_from(core)
        self.past: Final = memory
        self.unseen: Final = unseen
        self.cells: Final = vec[i64]([core.pile_size - 1 - position for position in unseen])
        self.cards: Final = vec[i64]([core.pile[cell] for cell in self.cells])
        self.top_is_face_down: Final = 0 in unseen[:1] and not has(core.card_at(0), FACE_UP)
        self.chance: Final = FastChance(seed)
        self.world: Final = Core(core.spec, len(core.pile))
        self.memory: Final = Memory(core.spec)
        self.world.observer = self.memory
        self.plain: Final[Policy] = Normal(self.chance)
        self.sharp: Final[Policy] = Instinct(self.chance, self.memory, make_tables(load_weights(), SHARPNESS))

    def shares(
        self, playouts: int, decided: bool = False, seat_of_move: i64 = 0, move: i64 = DRAW
    ) -> list[float]:
        """`decided` skips the choice at hand: the window closes, or that move is made."""
        world = self.world
        players = [self.plain for _ in range(world.players)]
        wins = [0] * world.players
        for _ in range(playouts):
            self._reset()
            for seat in range(world.players):
                players[seat] = self.plain if self.chance.percent(_PERCENT_PLAIN) else self.sharp
            if decided and world.phase == WINDOW:
                world.passed = EVERYONE
            elif decided and world.phase != CHANCE:
                step(world, seat_of_move, move)
            play_out(world, players, self.chance)
            wins[world.winner()] += 1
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
        while self.top_is_face_down and has(cards[0] & CARD_MASK, FACE_UP):
            self.chance.shuffle(cards, count)  # on top it would have been seen
        for index in range(count):
            self.world.pile[cells[index]] = cards[index]
