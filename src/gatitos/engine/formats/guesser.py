"""Whole positions made from a view, with the hidden cards dealt at random."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from gatitos.engine.cards.catalogue import CARDS, KINDS
from gatitos.engine.formats.event_shapes import Event
from gatitos.engine.formats.events import follow
from gatitos.engine.formats.shapes import View
from gatitos.engine.play.unseen import (
    HOLDERS,
    any_cat,
    give_held_kitten,
    give_holder_to_marked_kitten,
    lost_kittens,
    show_marked_cards,
    unseen_cards,
)
from gatitos.engine.state.agenda import (
    ALTERING,
    DECIDING,
    INSERTING,
    PILE,
    make_step,
    step_card,
    step_seat,
    step_subject,
)
from gatitos.engine.state.box import Box
from gatitos.engine.state.chance import Chance
from gatitos.engine.state.core import Core
from gatitos.engine.state.happenings import Follower
from gatitos.engine.state.kinds import NO_CARD, has, is_kitten, lowest_bit
from gatitos.engine.state.moves import NOBODY
from gatitos.engine.state.traits import EXPLODES, FACE_UP, HOLDS_KITTEN

_IN_THE_AIR: Final = -1  # as a position


class _SureCards(Follower):
    """The fewest of each kind that each hand must hold, by what was seen to enter and leave it."""

    def __init__(self, box: Box) -> None:
        self.counts: Final = [{int(box.defuse): 1} for _ in range(box.players)]

    def moved(self, card: i64, source: i64, to: i64, witnesses: i64) -> None:
        if source < PILE:
            known = self.counts[source]
            self.counts[source] = {
                kind: known[kind] - int(card in (kind, NO_CARD) and known[kind] > 0) for kind in known
            }
        if to < PILE and card != NO_CARD and not is_kitten(card):
            self.counts[to][card] = self.counts[to].get(card, 0) + 1


class Guesser:
    """`visible` is the view's own core."""

    def __init__(self, view: View, visible: Core) -> None:
        seat = NOBODY if view["seat"] is None else view["seat"]
        self.visible: Final = visible
        self.seat: Final[i64] = seat
        self.risk: Final = view["risk"]
        self.base: Final = visible.copy()
        self.unseen: Final = unseen_cards(visible, seat)
        self.pool: Final = vec[i64]([0] * (visible.box.size + 1))
        self.pool_size: i64 = 0
        self.left: i64 = 0
        self.kittens: Final = vec[i64](lost_kittens(visible, seat))
        self.blanks: Final = vec[i64]([0] * (visible.pile_size + 1))
        self.blank_count: i64 = 0
        self._prepare(view["events"])

    def _prepare(self, events: list[Event]) -> None:
        sure = _SureCards(self.visible.box)
        follow(events, sure)
        base, visible = self.base, self.visible
        show_marked_cards(base, self.seat)
        give_holder_to_marked_kitten(base, visible, self.unseen)
        asked = visible.next_step() if visible.steps else i64(0)
        if visible.phase == INSERTING and step_subject(asked) == NO_CARD:
            self._add_blank(_IN_THE_AIR)
        for position in range(visible.pile_size):
            if visible.card_at(position) == NO_CARD:
                self._add_blank(position)
        must_hold = len(self.kittens) > self.blank_count
        for rival in range(visible.players):
            for card, count in sure.counts[rival].items():
                room = visible.sizes[rival] - base.sizes[rival] - 2 * i64(must_hold)
                for _ in range(min(count - int(base.held(rival, card)), int(self.unseen[card]), int(room))):
                    base.gain(rival, card)
                    self.unseen[card] -= 1
        for card in range(KINDS):
            for _ in range(self.unseen[card] * i64(not has(card, HOLDS_KITTEN))):
                self.pool[self.pool_size] = card
                self.pool_size += 1

    def _add_blank(self, position: i64) -> None:
        self.blanks[self.blank_count] = position
        self.blank_count += 1

    def deal(self, world: Core, chance: Chance) -> None:
        world.copy_from(self.base)
        self.left = self.pool_size
        kittens: i64 = len(self.kittens)
        holder = lowest_bit(HOLDERS)
        holders = self.unseen[holder]
        may_hold = kittens >= world.living and has(self.kittens[kittens - 1], EXPLODES)
        if kittens > self.blank_count or (may_hold and chance.below(world.box.size) > 2 * world.pile_size):
            if give_held_kitten(world, self.visible, self.seat, holders > 0, chance):
                kittens -= 1
                holders = 0
            elif kittens > self.blank_count:
                holders = 0
        if holders:
            self._bring_to_pool(holder)
        chance.shuffle(self.blanks, self.blank_count)
        if kittens > 0 and has(self.kittens[0], FACE_UP) and self._has_deep_blank():
            while self.blanks[0] <= 0:  # there it would show
                chance.shuffle(self.blanks, self.blank_count)
        if self.risk in (0.0, 1.0):
            self._settle_top(kittens, chance)
        for index in range(self.blank_count):
            self._fill(
                world, self.blanks[index], self.kittens[index] if index < kittens else self._take(chance)
            )
        for other in range(world.players + 1):
            while world.sizes[other] < self.visible.sizes[other]:
                world.gain(other, self._take(chance))
        if holders:
            self._drop_from_pool(holder)
        if world.phase == ALTERING:
            for position in range(step_subject(world.next_step())):
                world.reveal(1 << step_seat(world.next_step()), position)
        elif world.phase == DECIDING and CARDS[step_card(world.next_step())].depth:
            world.reveal(1 << step_seat(world.next_step()), 0)

    def _settle_top(self, kittens: i64, chance: Chance) -> None:
        """The first blanks get the kittens. The top goes among them or after them, as the view is sure."""
        face_up = i64(kittens > 0 and has(self.kittens[0], FACE_UP))
        first = face_up if self.risk == 1.0 else kittens
        last = min(kittens, self.blank_count) if self.risk == 1.0 else self.blank_count
        for index in range(self.blank_count):
            if self.blanks[index] == 0 and first < last and not first <= index < last:
                other = first + chance.below(last - first)
                self.blanks[index] = self.blanks[other]
                self.blanks[other] = 0

    def _has_deep_blank(self) -> bool:
        return any(self.blanks[index] > 0 for index in range(self.blank_count))

    def _bring_to_pool(self, card: i64) -> None:
        self.pool[self.pool_size] = card
        self.left += 1

    def _drop_from_pool(self, card: i64) -> None:
        for index in range(self.pool_size):
            if self.pool[index] == card:
                self.pool[index] = self.pool[self.pool_size]

    def _fill(self, world: Core, position: i64, card: i64) -> None:
        if position == _IN_THE_AIR:
            asked = world.next_step()
            world.agenda[world.steps - 1] = make_step(
                INSERTING, step_seat(asked), step_card(asked), NOBODY, card
            )
        else:
            world.place(position, card, 0)

    def _take(self, chance: Chance) -> i64:
        if self.left == 0:
            return any_cat(chance)
        index = chance.below(self.left)
        self.left -= 1
        card = self.pool[index]
        self.pool[index] = self.pool[self.left]
        self.pool[self.left] = card
        return card
