"""Whole positions made from a view, with the hidden cards dealt at random."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from gatitos.engine.cards.catalogue import KINDS
from gatitos.engine.formats.events import follow
from gatitos.engine.formats.shapes import View
from gatitos.engine.play.hidden_cards import HiddenCards
from gatitos.engine.play.unseen import (
    lost_kittens,
)
from gatitos.engine.state.agenda import (
    INSERTING,
    PILE,
    step_subject,
    with_subject,
)
from gatitos.engine.state.chance import FastChance
from gatitos.engine.state.core import Core
from gatitos.engine.state.happenings import Observer
from gatitos.engine.state.kinds import NO_CARD, has, is_kitten
from gatitos.engine.state.moves import NOBODY
from gatitos.engine.state.spec import GameSpec
from gatitos.engine.state.traits import EXPLODES, FACE_UP

_IN_THE_AIR: Final = -1  # as a position


class _SureCards(Observer):
    """The fewest of each kind that each hand must hold, by what was seen to enter and leave it."""

    def __init__(self, spec: GameSpec) -> None:
        self.counts: Final = [{int(spec.defuse): int(count)} for count in spec.first_defuses]

    def moved(self, card: i64, source: i64, to: i64, witnesses: i64) -> None:
        if source < PILE:
            known = self.counts[source]
            self.counts[source] = {
                kind: known[kind] - int(card in (kind, NO_CARD) and known[kind] > 0) for kind in known
            }
        if to < PILE and card != NO_CARD and not is_kitten(card):
            self.counts[to][card] = self.counts[to].get(card, 0) + 1


class EvenDeal(HiddenCards):
    """`visible` is the view's own core. Only what is certain is favoured."""

    def __init__(self, view: View, visible: Core, dice: FastChance) -> None:
        seat = NOBODY if view["seat"] is None else view["seat"]
        sure = _SureCards(visible.spec)
        follow(view["events"], sure)
        known = [float(hand.get(card, 0)) for hand in sure.counts for card in range(KINDS)]
        super().__init__(visible, seat, known, dice)
        places: list[int] = [place for place in range(visible.pile_size) if visible.card_at(place) == NO_CARD]
        if visible.phase == INSERTING and step_subject(visible.next_step()) == NO_CARD:
            places.append(_IN_THE_AIR)
        self.places: Final = vec[i64](places)
        self.kittens: Final = vec[i64](lost_kittens(visible, seat))
        self.risk: Final = view["risk"]

    def needs_kitten_held(self) -> bool:
        return len(self.kittens) > len(self.places)

    def wants_kitten_held(self) -> bool:
        """The shorter the pile, the likelier it is that a spare kitten has been drawn and kept."""
        count, visible = len(self.kittens), self.visible
        may_hold = count >= visible.living and has(self.kittens[count - 1], EXPLODES)
        return self.needs_kitten_held() or (
            may_hold and self.dice.below(visible.spec.size) > 2 * visible.pile_size
        )

    def hide_kittens(self, world: Core) -> None:
        """The first of the shuffled places get them."""
        places: i64 = len(self.places)
        kittens: i64 = min(len(self.kittens) - i64(self.kitten_is_held), places)
        face_up: i64 = 0
        while face_up < kittens and has(self.kittens[face_up], FACE_UP):
            face_up += 1
        self.dice.shuffle(self.places, places)
        for index in range(face_up):
            if self.places[index] <= 0:  # there it would show
                self._swap_for_deep_place(index, face_up)
        if self.risk == 1.0:
            self._move_top_among(face_up, kittens)
        elif self.risk == 0.0:
            self._move_top_among(kittens, places)
        for index in range(kittens):
            if self.places[index] == _IN_THE_AIR:
                world.agenda[world.steps - 1] = with_subject(world.next_step(), self.kittens[index])
            else:
                world.place(self.places[index], self.kittens[index], 0)

    def _move_top_among(self, first: i64, last: i64) -> None:
        for index in range(len(self.places)):
            if self.places[index] == 0 and first < last and not first <= index < last:
                other = first + self.dice.below(last - first)
                self.places[index] = self.places[other]
                self.places[other] = 0

    def _swap_for_deep_place(self, index: i64, first: i64) -> None:
        deep: list[int] = [other for other in range(first, len(self.places)) if self.places[other] > 0]
        if deep:
            other = deep[self.dice.below(len(deep))]
            self.places[index], self.places[other] = self.places[other], self.places[index]
