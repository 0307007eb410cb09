"""Dealing the cards that a seat can't see, to make whole positions that fit what it knows."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from gatitos.engine.cards.catalogue import CARDS, KINDS, KITTENS
from gatitos.engine.play.unseen import (
    HOLDERS,
    any_cat,
    give_held_kitten,
    give_holder_to_marked_kitten,
    show_marked_cards,
    unseen_cards,
)
from gatitos.engine.state.agenda import (
    ALTERING,
    DECIDING,
    INSERTING,
    step_card,
    step_seat,
    step_subject,
    with_subject,
)
from gatitos.engine.state.chance import FastChance
from gatitos.engine.state.core import Core
from gatitos.engine.state.kinds import NO_CARD, lowest_bit


class HiddenCards:
    """The steps of a deal. A subclass says where the kittens go, and may favour some cards for some hands.

    A set position may have more hidden cards than the box has left: cats make up the difference.
    """

    def __init__(self, visible: Core, seat: i64, known: list[float], dice: FastChance) -> None:
        """`known` counts the cards that each hand is believed to hold, by seat and then by kind."""
        self.visible: Final = visible
        self.seat: Final[i64] = seat
        self.known: Final = vec[float](known)
        self.dice: Final = dice
        self.unseen: Final = unseen_cards(visible, seat)
        self.ordinary: Final[i64] = visible.spec.kinds & ~KITTENS
        self.kitten_is_held = False
        # Working space for one deal.
        self.left: Final = vec[i64]([0] * KINDS)
        self.pool: Final = vec[i64]([0] * visible.spec.size)
        self.pool_size: i64 = 0

    def deal(self, world: Core) -> None:
        world.copy_from(self.visible)
        defuse = world.spec.defuse
        for card in range(KINDS):
            self.left[card] = self.unseen[card]
        show_marked_cards(world, self.seat)
        give_holder_to_marked_kitten(world, self.visible, self.left)
        self.kitten_is_held = False
        if self.wants_kitten_held():
            holder = lowest_bit(HOLDERS)
            self.kitten_is_held = give_held_kitten(
                world, self.visible, self.seat, self.left[holder] > 0, self.dice
            )
            if self.kitten_is_held or self.needs_kitten_held():
                self.left[holder] = 0  # if nobody could hold that kitten, nobody may hold another
        for rival in range(world.players):
            if rival != self.seat:
                self._give_known_cards(world, rival)
        self.hide_kittens(world)
        self.pool_size = 0
        spare_defuses = self.give_defuses(world)
        undealt = world.spec.never_dealt
        self._pool_kinds(self.ordinary & ~undealt & ~(1 << defuse))
        while undealt and self.pool_size > 0 and self.has_room(world, world.stash):  # before those may go in
            world.gain(world.stash, self._any_card())
        self._pool_kinds(undealt)
        for rival in range(world.players):
            while self.has_room(world, rival):
                if self.pool_size == 0 and spare_defuses > 0:
                    spare_defuses -= 1
                    world.gain(rival, defuse)
                else:
                    world.gain(rival, self.card_for(rival))
        self.add_to_pool(defuse, spare_defuses)
        while self.has_room(world, world.stash):
            world.gain(world.stash, self._any_card())
        for index in range(world.pile_size):
            if world.pile[index] == NO_CARD:
                world.pile[index] = self._any_card()
        if world.steps:
            self._complete_question(world)

    def needs_kitten_held(self) -> bool:
        """Whether the pile has no room for all the kittens."""
        raise NotImplementedError

    def wants_kitten_held(self) -> bool:
        return self.needs_kitten_held()

    def hide_kittens(self, world: Core) -> None:
        raise NotImplementedError

    def give_defuses(self, world: Core) -> i64:
        """Returns how many are kept from the hands. Here they are dealt like any other card."""
        self.add_to_pool(world.spec.defuse, self.left[world.spec.defuse])
        return 0

    def card_for(self, rival: i64) -> i64:
        return self._any_card()

    def has_room(self, world: Core, rival: i64) -> bool:
        return world.sizes[rival] < self.visible.sizes[rival]

    def add_to_pool(self, card: i64, count: i64) -> None:
        for _ in range(count):
            self.pool[self.pool_size] = card
            self.pool_size += 1

    def take(self, index: i64) -> i64:
        if self.pool_size == 0:
            return any_cat(self.dice)
        card = self.pool[index]
        self.pool_size -= 1
        self.pool[index] = self.pool[self.pool_size]
        return card

    def _pool_kinds(self, kinds: i64) -> None:
        while kinds:
            self.add_to_pool(lowest_bit(kinds), self.left[lowest_bit(kinds)])
            kinds &= kinds - 1

    def _any_card(self) -> i64:
        return self.take(self.dice.below(self.pool_size))

    def _give_known_cards(self, world: Core, rival: i64) -> None:
        kinds = self.ordinary
        while kinds:
            card = lowest_bit(kinds)
            kinds &= kinds - 1
            count = self.known[rival * KINDS + card] - float(world.held(rival, card))
            while count > 0.0 and self.left[card] > 0 and self.has_room(world, rival):
                if count >= 1.0 or self.dice.fraction() < count:
                    world.gain(rival, card)
                    self.left[card] -= 1
                count -= 1.0

    def _complete_question(self, world: Core) -> None:
        """A rival who is being asked has seen the cards that the question is about."""
        asked = world.next_step()
        if world.phase == INSERTING and step_subject(asked) == NO_CARD:
            world.agenda[world.steps - 1] = with_subject(asked, self._any_card())
        elif world.phase == ALTERING:
            for position in range(step_subject(asked)):
                world.reveal(1 << step_seat(asked), position)
        elif world.phase == DECIDING and CARDS[step_card(asked)].depth:
            world.reveal(1 << step_seat(asked), 0)
