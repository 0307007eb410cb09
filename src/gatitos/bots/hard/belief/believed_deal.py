"""Whole positions, dealt at random, that fit what a seat believes."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from gatitos.bots.hard.belief.belief import Belief
from gatitos.bots.hard.belief.kittens import KittenPlaces, even_odds
from gatitos.engine.cards.catalogue import KINDS
from gatitos.engine.play.hidden_cards import HiddenCards
from gatitos.engine.play.unseen import (
    lost_kittens,
)
from gatitos.engine.state.chance import FastChance
from gatitos.engine.state.core import Core
from gatitos.engine.state.kinds import CARD_BITS, CARD_MASK, NO_CARD, has
from gatitos.engine.state.traits import FACE_UP

_TRIES: Final = 6
_GOLDEN_RATIO: Final = 0.6180339887498949


class BelievedDeal(HiddenCards):
    def __init__(self, visible: Core, belief: Belief, dice: FastChance) -> None:
        seats = belief.hands
        super().__init__(visible, belief.seat, [count for player in seats for count in player.known], dice)
        self.readiness: Final = vec[float](
            [player.readiness(card) for player in seats for card in range(KINDS)]
        )
        self.defuse_chances: Final = vec[float]([player.defuse_chances for player in seats])
        self.peeked_cards: Final = vec[i64]([player.peeked_cards for player in seats])
        self.kitten_left_over: Final = _settle_kittens(visible, belief)
        all_followed = belief.kittens.kittens
        self.kittens: Final = vec[i64](
            [followed.card | followed.knowers << CARD_BITS for followed in all_followed]
        )
        self.kitten_odds: Final = vec[float]([odds for followed in all_followed for odds in followed.odds])
        self.sweep = dice.fraction()

    def deal(self, world: Core) -> None:
        super().deal(world)
        for rival in range(world.players):
            for position in range(min(self.peeked_cards[rival], world.pile_size)):
                if rival != self.seat:
                    world.reveal(1 << rival, position)

    def needs_kitten_held(self) -> bool:
        return self.kitten_left_over

    def hide_kittens(self, world: Core) -> None:
        """The first kitten sweeps its places evenly from world to world, which steadies the estimates."""
        self.sweep = (self.sweep + _GOLDEN_RATIO) % 1.0
        size = world.pile_size
        for kitten in range(len(self.kittens)):
            position = self._place_for(kitten, self.sweep if kitten == 0 else self.dice.fraction())
            tries: i64 = 0
            while world.card_at(position) != NO_CARD:
                tries += 1
                position = (
                    self._place_for(kitten, self.dice.fraction()) if tries < _TRIES else self.dice.below(size)
                )
            cell = self.kittens[kitten]
            world.place(position, cell & CARD_MASK, cell >> CARD_BITS & ~(1 << self.seat))

    def _place_for(self, kitten: i64, mark: float) -> i64:
        size = self.visible.pile_size
        for position in range(size):
            mark -= self.kitten_odds[kitten * size + position]
            if mark <= 0.0:
                return position
        return size - 1

    def give_defuses(self, world: Core) -> i64:
        """A Defuse is kept, so a rival is as likely to have one as it has had cards. Returns the rest."""
        places: i64 = 0  # in the pile, or out of the game in a set position
        for card in range(KINDS):
            places += self.left[card]
        for rival in range(world.players):
            places -= self.visible.sizes[rival] - world.sizes[rival]
        in_pile: i64 = 0
        for _ in range(self.left[world.spec.defuse]):
            holder: i64 = -1
            total = float(max(places - in_pile, i64(0)))
            for rival in range(world.players):
                chances = self.defuse_chances[rival]
                if chances > 0.0 and self.has_room(world, rival):
                    total += chances
                    if self.dice.fraction() * total < chances:
                        holder = rival
            if holder < 0:
                in_pile += 1
            else:
                world.gain(holder, world.spec.defuse)
        return in_pile

    def card_for(self, rival: i64) -> i64:
        index: i64 = 0
        if self.pool_size > 0:
            for _ in range(i64(_TRIES)):
                index = self.dice.below(self.pool_size)
                if self.dice.fraction() < self.readiness[rival * KINDS + self.pool[index]]:
                    break
        return self.take(index)


def _settle_kittens(visible: Core, belief: Belief) -> bool:
    """Keeps the odds of each kitten that the seat can't place. Returns whether one is left over."""
    odds = belief.kittens
    blanks: int = visible.pile_size
    for position in range(visible.pile_size):
        if visible.card_at(position) != NO_CARD:
            odds.account_for(position, visible.card_at(position))
            blanks -= 1
    lost = lost_kittens(visible, belief.seat)
    kept: list[KittenPlaces] = []
    for card in lost[:blanks]:
        alike = [followed for followed in odds.kittens if followed.card == card and followed not in kept]
        kept.append(alike[-1] if alike else KittenPlaces(card, even_odds(odds.pile_size), 0))
    for followed in kept:
        if has(followed.card, FACE_UP):  # it would show on top
            followed.odds[0] = 0.0
            followed.normalise()
    # The latest to be hidden matters most.
    odds.kittens = sorted(
        kept, key=lambda followed: -odds.kittens.index(followed) if followed in odds.kittens else 1
    )
    return len(lost) > blanks
