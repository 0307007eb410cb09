from random import Random

from gatitos import Move, View
from gatitos.bots.simple.normal import Normal
from gatitos.bots.simple.playout import play_out
from gatitos.bots.simple.policy import Policy
from gatitos.bots.simple.recall import recalled_core, seat_to_move
from gatitos.engine.formats.notation import read_move, write_move
from gatitos.engine.play.flow import step
from gatitos.engine.state.agenda import INSERTING
from gatitos.engine.state.chance import FastChance
from gatitos.engine.state.core import Core
from gatitos.engine.state.kinds import CARD_BITS, NO_CARD, NUMBERS

WORLDS = 60
DEFUSE, KITTEN = NUMBERS["defuse"], NUMBERS["kitten"]


class Searcher:
    """Flat Monte Carlo: deals the unseen cards evenly and plays each move out with `normal` in both seats.

    It keeps `normal`'s own move unless another wins clearly more often.
    """

    def __init__(self, seed: int) -> None:
        self.dice = Random(seed)

    def choose(self, view: View) -> Move:
        legal = view["legal"]
        if len(legal) == 1:
            return legal[0]
        if view["phase"] == "insert":
            legal = legal[:4] + legal[4:][-1:]
        seat, visible = seat_to_move(view), recalled_core(view)
        luck = FastChance(0)
        players: list[Policy] = [Normal(luck), Normal(luck)]
        world, core = (Core(visible.spec, view["deck_size"] + 1) for _ in range(2))
        luck.reseed(self.dice.getrandbits(60))
        wins = {read_move(move)[1]: 0.0 for move in legal}
        wins[players[0].decide(visible, seat)] = WORLDS / 15
        unseen = _unseen_cards(visible, seat)
        for _ in range(WORLDS):
            self._deal(visible, seat, unseen, world)
            seed = self.dice.getrandbits(60)
            for move in wins:
                core.copy_from(world)
                luck.reseed(seed)
                step(core, seat, move)
                play_out(core, players, luck)
                wins[move] += core.winner() == seat
        return write_move(seat, max(wins, key=wins.__getitem__))

    def _deal(self, visible: Core, seat: int, unseen: list[int], world: Core) -> None:
        rival = 1 - seat
        world.copy_from(visible)
        world.sizes[rival] = 0
        cards = self.dice.sample(unseen, len(unseen))
        if DEFUSE in cards and not visible.defusers >> rival & 1:
            cards.append(cards.pop(cards.index(DEFUSE)))
        for _ in range(visible.sizes[rival]):
            world.gain(rival, cards.pop())
        pile = visible.top_cards(visible.pile_size)
        if KITTEN not in pile and visible.phase != INSERTING:
            hidden_by_rival = visible.arranger == rival
            cards.append(KITTEN | (hidden_by_rival << rival + CARD_BITS))
        self.dice.shuffle(cards)
        for position, card in enumerate(pile):
            if card == NO_CARD:
                world.place(position, cards.pop(), 0)


def _unseen_cards(visible: Core, seat: int) -> list[int]:
    pile = visible.top_cards(visible.pile_size)
    return [
        card
        for card in range(DEFUSE, KITTEN)
        for _ in range(
            visible.spec.counts[card] - visible.discard[card] - visible.held(seat, card) - pile.count(card)
        )
    ]
