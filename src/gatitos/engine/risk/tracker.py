"""Follows the kittens for one seat. It hears only that seat's events, so it can't tell a secret."""

from typing import Final

from mypy_extensions import i64

from gatitos.engine.cards.catalogue import EXPLODING_KITTEN, PAIR
from gatitos.engine.risk import holding, piles
from gatitos.engine.risk.hands import Hand, chance_of_any
from gatitos.engine.risk.worlds import (
    FOLLOWED,
    HOLDER,
    MOST_OUTCOMES,
    World,
    Worlds,
    add,
    is_followed,
    tidied,
)
from gatitos.engine.state import happenings as told
from gatitos.engine.state.agenda import PILE
from gatitos.engine.state.happenings import ASIDE, BOTTOM, DISCARD, UNKNOWN, Observer
from gatitos.engine.state.kinds import NO_CARD, has, is_kitten, kinds_with, lowest_bit, members
from gatitos.engine.state.moves import NOBODY, unpack
from gatitos.engine.state.spec import GameSpec
from gatitos.engine.state.traits import FACE_UP, RAISES_KITTENS

_FACE_UP_KITTEN: Final[int] = lowest_bit(kinds_with(FACE_UP))


def as_risk(kitten: float, safe: float) -> float:
    """To four decimals, and 0 or 1 only if certain."""
    if kitten == 0.0 or safe == 0.0:
        return float(safe == 0.0)
    return min(max(int(kitten / (kitten + safe) * 10000.0 + 0.500001), 1), 9999) / 10000


class KittenTracker(Observer):
    """Each event splits the worlds by what may have happened in secret, and drops those that don't fit.

    An event fits no world only in a set position with other cards than a real deal. It then overrules them.
    """

    def __init__(
        self,
        spec: GameSpec,
        dealt: bool,
        hands: dict[int, Hand],
        in_play: list[int],
        size: int,
        worlds: Worlds,
    ) -> None:
        self.spec: Final = spec
        self.dealt: Final = dealt  # else the box's counts of ordinary cards prove nothing
        self.can_hold: Final = spec.counts[HOLDER] > 0
        self.hands: Final = hands
        self.in_play: Final = in_play  # by kind, the copies in the pile, the hands and the stash
        self.pile_size = size
        self.worlds = worlds  # replaced and never changed, so copies share it
        self.marked: list[int] = []
        self.pile_changed = False
        self.events_heard = 0
        self.happening: int = told.BEGAN_TURN
        self.play: int = NO_CARD
        self.taker: int = NOBODY  # of the card being drawn
        self._asked_of: Worlds | None = None
        self._asked = (0, False)
        self._answer = 0.0

    def copy(self) -> "KittenTracker":
        hands, in_play = self.hands.copy(), self.in_play.copy()
        twin = KittenTracker(self.spec, self.dealt, hands, in_play, self.pile_size, self.worlds)
        twin.marked = self.marked
        twin.events_heard = self.events_heard
        twin.happening = self.happening
        twin.play = self.play
        return twin

    def risk(self, position: int, settled: bool) -> float:
        """`settled`: a loose kitten would have gone off."""
        if self._asked_of is not self.worlds or self._asked != (position, settled):
            self._asked_of, self._asked = self.worlds, (position, settled)
            self._answer = self._risk(position, settled and self.can_hold)
        return self._answer

    def _risk(self, position: int, settled: bool) -> float:
        kitten = safe = 0.0
        for world, chance in (holding.settled(self.worlds) if settled else self.worlds).items():
            run = world[0][piles.run_at(world[0], position)]
            kittens = 0
            for card in run[run.count(NO_CARD) :]:
                kittens += int(is_kitten(card))
            kitten += chance * kittens / len(run)
            safe += chance * (len(run) - kittens) / len(run)
        return as_risk(kitten, safe)

    def see_top(self, face_up: bool) -> None:
        """Everyone sees whether the top card is a face-up kitten."""
        self.pile_changed = False
        if face_up:
            self._believe(self._picked(0, _FACE_UP_KITTEN, True))
        elif self.pile_size and not self.spec.all_kittens_explode:
            worlds: Worlds = {}
            for (pile, moving, holder, held), chance in self.worlds.items():
                if _FACE_UP_KITTEN not in pile[0]:
                    add(worlds, (pile, moving, holder, held), chance)
                    continue
                for card, rest, share in piles.take(pile, 0):
                    if card != _FACE_UP_KITTEN:
                        add(worlds, (((card,), *rest), moving, holder, held), chance * share)
            self._believe(worlds)

    def hear(self, kind: i64, seat: i64, other: i64, card: i64, number: i64, witnesses: i64) -> None:
        if kind in (told.PLAYED, told.WENT_BLIND, told.DREW, told.DREW_TO_HOLD):
            self.taker = seat if other == NOBODY else other
            if self.can_hold:
                self.worlds = holding.settled(self.worlds)
            elif kind == told.DREW and number == 0 and self._drew_the_only_card_that_fits(card):
                return
        elif kind == told.EXPOSED and self.happening != told.WENT_BLIND:
            self._believe(holding.without_holder_in(self.worlds, seat))
        elif kind == told.MARKED:
            self._shown(card, other)
            self.marked = [*self.marked, card]
            if not is_followed(card):
                self.hands[other] = self.hands[other].showing(card)
        self.happening = kind
        super().hear(kind, seat, other, card, number, witnesses)

    def _drew_the_only_card_that_fits(self, seen: int) -> bool:
        """A short cut for the commonest event, where there is one world before it and one after."""
        if len(self.worlds) != 1:
            return False
        pile, _, holder, held = next(iter(self.worlds))
        run = pile[0]
        card = seen if is_kitten(seen) else run[0]
        if card not in run or is_kitten(card) != is_kitten(seen):
            return False
        if not is_kitten(card):
            for other in run[run.count(card) :]:
                if not is_kitten(other):
                    return False
        index = run.index(card)
        rest = (run[:index] + run[index + 1 :], *pile[1:]) if len(run) > 1 else pile[1:]
        self._change_pile({(rest, NO_CARD, holder, held): 1.0}, -1)
        self._arrived(seen or card, PILE, ASIDE if is_kitten(card) else self.taker)
        return True

    def played(self, seat: i64, play: i64, target: i64) -> None:
        self.play = play

    def left_pile(self, seat: i64, position: i64, card: i64, witnesses: i64) -> None:
        self._change_pile(
            self._picked(self.pile_size - 1 if position == BOTTOM else position, card, False), -1
        )

    def looked(self, seat: i64, count: i64, cards: i64) -> None:
        for position, card in enumerate(unpack(cards)):
            self._believe(self._picked(position, card, True))

    def hid(self, seat: i64, position: i64, card: i64) -> None:
        worlds: Worlds = {}
        for (pile, moving, holder, held), chance in self.worlds.items():
            hidden = int(card) or moving
            if position == UNKNOWN:
                outcomes = piles.put_anywhere(pile, hidden)
            else:
                outcomes = piles.put_roughly(pile, position, hidden, MOST_OUTCOMES // len(self.worlds))
            for outcome, share in outcomes:
                add(worlds, (outcome, NO_CARD, holder, held), chance * share)
        self._change_pile(worlds, 1)

    def covered(self, seat: i64, card: i64) -> None:
        self.hid(seat, 0, card)

    def arranged(self, seat: i64, count: i64, cards: i64) -> None:
        order = unpack(cards)
        worlds: Worlds = {}
        for (pile, moving, holder, held), chance in self.worlds.items():
            for outcome, share in piles.replace_top(pile, order) if order else piles.mix_top(pile, count):
                add(worlds, (outcome, moving, holder, held), chance * share)
        self._change_pile(worlds, 0)

    def swapped(self) -> None:
        worlds: Worlds = {}
        for (pile, moving, holder, held), chance in self.worlds.items():
            for outcome, share in piles.swap_ends(pile, self.pile_size):
                add(worlds, (outcome, moving, holder, held), chance * share)
        self._change_pile(worlds, 0)

    def shuffled(self, kitten: i64, on_top: i64) -> None:
        """Kittens that are put on top are counted by all, which shows whether one is held."""
        fitting: Worlds = {}
        overruled: Worlds = {}
        for (pile, moving, holder, held), chance in self.worlds.items():
            mixed = piles.blurred(pile, 0, FOLLOWED)
            fits = True
            if has(self.play, RAISES_KITTENS):
                fits = mixed[0].count(EXPLODING_KITTEN) == on_top
                mixed = piles.with_on_top(mixed[0], EXPLODING_KITTEN, on_top)
            add(fitting if fits else overruled, (mixed, moving, holder, held), chance)
        self._change_pile(fitting or overruled, 0)

    def moved(self, card: i64, source: i64, to: i64, witnesses: i64) -> None:
        if source == PILE:
            card = self._drawn(to == ASIDE)
        elif source in self.hands and card == NO_CARD:
            self._left_hand_in_secret(source, to)
        elif source in self.hands:
            self._left_hand(card, source, to)
        self._arrived(card, source, to)

    def _arrived(self, card: int, source: int, to: int) -> None:
        self.in_play[card] += int(source in (DISCARD, ASIDE)) - int(to in (DISCARD, ASIDE))
        if to in self.hands:
            self.hands[to] = self.hands[to].gaining(NO_CARD if is_followed(card) else card)

    def lacks(self, seat: i64, card: i64) -> None:
        if card == HOLDER:
            self._believe(holding.without_holder_in(self.worlds, seat))

    def _picked(self, position: int, seen: int, stays: bool) -> Worlds:
        """The card there is looked at, or else it starts to move. `seen` is NO_CARD if it wasn't seen."""
        for overrules in (False, True):
            worlds: Worlds = {}
            for world, chance in self.worlds.items():
                pile, moving, holder, held = world
                for card, rest, share in piles.take(pile, position):
                    if seen not in (NO_CARD, card) and not overrules:
                        share *= self._chance_of_kind(seen, world) if card == NO_CARD else 0.0
                    if not stays:
                        add(worlds, (rest, seen or card, holder, held), chance * share)
                    elif share > 0.0:
                        for outcome, further in piles.put(rest, position, seen):
                            add(worlds, (outcome, moving, holder, held), chance * share * further)
            if worlds:
                break
        return worlds

    def _chance_of_kind(self, card: int, world: World) -> float:
        """That a card which the seat hasn't seen is of this kind."""
        if is_followed(card):
            return 0.0
        copies, unseen = self._unseen(card, world)
        return max(copies, int(not self.dealt)) / max(unseen, 1)

    def _unseen(self, card: int, world: World) -> tuple[int, int]:
        """The copies of an ordinary card that the seat can't place, and all such cards."""
        copies, unseen = self.in_play[card], -int(world[2] != NOBODY) - int(world[3] != NOBODY)
        for run in world[0]:
            copies -= run.count(card)
            unseen += run.count(NO_CARD)
        for hand in self.hands.values():
            copies -= hand.sure.count(card)
            unseen += hand.unknown
        return copies, unseen

    def _drawn(self, shown: bool) -> int:
        """Returns the card, if it is the same in every world."""
        worlds: Worlds = {}
        cards: set[int] = set()
        fitting = holding.after_draw(self.worlds, self.taker, shown) or self.worlds
        for (pile, card, holder, held), chance in fitting.items():
            add(worlds, (pile, NO_CARD, holder, held), chance)
            cards.add(card)
        self._believe(worlds)
        return cards.pop() if len(cards) == 1 else NO_CARD

    def _shown(self, card: int, seat: int) -> None:
        """The more of a hand's unknown cards a world has taken up, the less room it left for this one."""
        hand = self.hands[seat]
        if not self.can_hold or card in hand.sure:
            return
        if is_followed(card):
            self._believe(holding.with_card_in(self.worlds, card, seat))
            return
        rooms = [max(hand.unknown - followed, 0) for followed in range(3)]
        chances = [room / max(hand.unknown, 1) for room in rooms]
        if self.happening in (told.PLAYED, told.NOPED, told.DEFUSED):  # it was chosen, so one copy was enough
            copies, unseen = self._unseen(card, next(iter(self.worlds)))
            chances = [chance_of_any(max(copies, 1), unseen, room) for room in rooms]
        self._believe(holding.weighed(self.worlds, seat, chances))

    def _left_hand(self, card: int, source: int, to: int) -> None:
        self._shown(card, source)
        self.hands[source] = self.hands[source].losing(card)
        if is_followed(card):
            self.marked = [other for other in self.marked if other != card]
            self._believe(holding.after_moving(self.worlds, card, to))

    def _left_hand_in_secret(self, source: int, to: int) -> None:
        """Chance picks among cards, and a giver among kinds."""
        hand = self.hands[source]
        self.hands[source] = hand.losing_in_secret()
        if not self.can_hold:
            return
        others = [float(max(hand.size - followed, 0)) for followed in range(3)]
        if self.happening != told.RAIDED and self.play != PAIR:
            in_play = {card: max(self.in_play[card], 0) for card in members(self.spec.kinds & ~FOLLOWED)}
            others = [hand.kinds_among(hand.size - followed, in_play) for followed in range(3)]
        self._believe(holding.after_secret_move(self.worlds, source, to, others, self.marked))

    def _change_pile(self, worlds: Worlds, growth: int) -> None:
        self._believe(worlds)
        self.pile_size += growth
        self.pile_changed = True

    def _believe(self, worlds: Worlds) -> None:
        if worlds:
            self.worlds = tidied(worlds)
