"""What a seat should believe about the hidden cards, worked out from the events that it has seen."""

from typing import Final

from mypy_extensions import i64

from gatitos.bots.hard.belief.hands import HandBelief
from gatitos.bots.hard.belief.kittens import KittenOdds, even_odds, sure_odds
from gatitos.bots.hard.belief.memory import Memory, shies_away
from gatitos.bots.simple.tactics import ESCAPE_CARDS
from gatitos.engine.cards.catalogue import NOPE
from gatitos.engine.formats.event_shapes import Event
from gatitos.engine.formats.events import follow
from gatitos.engine.state.agenda import PILE
from gatitos.engine.state.core import Core
from gatitos.engine.state.happenings import (
    ARRANGED,
    BEGAN_TURN,
    BOTTOM,
    BURIED,
    COVERED,
    DREW,
    DREW_TO_HOLD,
    EVERYONE,
    HID,
    LIFTED,
    LOOKED,
    SHUFFLED,
    UNKNOWN,
    Observer,
)
from gatitos.engine.state.kinds import NO_CARD, has, is_kitten, members
from gatitos.engine.state.moves import NOBODY, unpack
from gatitos.engine.state.traits import ALONE, EXPLODES

# Where players hide a kitten, by the habit that `Memory` has noted: the shares of the first places that
# a rival will draw, of the bottom, and of anywhere at all.
_HIDING_SHARES: Final[list[list[float]]] = [
    [0.36, 0.13, 0.12, 0.05, 0.04, 0.08, 0.22],
    [0.58, 0.09, 0.08, 0.04, 0.03, 0.04, 0.14],
    [0.25, 0.22, 0.22, 0.06, 0.05, 0.04, 0.16],
    [0.18, 0.08, 0.08, 0.07, 0.06, 0.18, 0.35],
]
_SHUNNING_AFTER_A_PEEK: Final = 12.0
_SHUNNING_OWN_KITTEN: Final = 6.0


class Belief(Observer):
    """`core` is the seat's visible core, and `events` are all those of its view."""

    def __init__(self, core: Core, seat: int, events: list[Event]) -> None:
        self.seat: Final = seat
        spec = core.spec
        start = _Start(core)
        follow(events, start)
        real_deal = all(size == spec.first_hand_size(other) for other, size in enumerate(start.sizes))
        self.hands: Final = [
            HandBelief(other, size, real_deal, spec) for other, size in enumerate(start.sizes)
        ]
        self.kittens: Final = KittenOdds(spec, start.pile_size)
        self.memory: Final = Memory(spec)
        self.memory.begin(start.pile_size)
        self.order_is_unknown = True  # to everyone: nobody has seen or placed a card since the last shuffle
        self._glimpse: list[int] = []  # the top cards, as far as the seat knows them
        self._kind: i64 = BEGAN_TURN  # of what is being heard
        self._turn: i64 = 0
        self._turns: int = 1
        self._target: i64 = NOBODY
        self._plays_this_turn = 0
        self._wasted: i64 = 0  # by the player being heard of, until then
        self._shunned_by = 0  # the seats whose fear of the present top card has been counted
        follow(events, self)

    def hear(self, kind: i64, seat: i64, other: i64, card: i64, number: i64, witnesses: i64) -> None:
        self._kind = kind
        if kind == SHUFFLED:
            self.order_is_unknown = number == 0  # or else it raised the kittens
        elif kind in (LOOKED, ARRANGED, HID, BURIED, LIFTED, COVERED):
            self.order_is_unknown = False
        self._wasted = self.memory.wasted[seat]
        self.memory.hear(kind, seat, other, card, number, witnesses)
        is_next_seen = kind == DREW and card == NO_CARD and 0 <= number < len(self._glimpse)
        if is_next_seen and is_kitten(self._glimpse[number]):  # and nothing went off
            kind = DREW_TO_HOLD
        super().hear(kind, seat, other, self._glimpse[number] if is_next_seen else card, number, witnesses)

    def began_turn(self, seat: i64, turns: i64, attacked: bool) -> None:
        self._turn = seat
        self._turns = turns
        self._plays_this_turn = 0

    def moved(self, card: i64, source: i64, to: i64, witnesses: i64) -> None:
        if card == NO_CARD and source < PILE and to < PILE:
            self.hands[source].hands_unseen_card_to(self.hands[to], has(self.memory.play, ALONE))
            return
        if source < PILE:
            self.hands[source].loses(card)
        if to < PILE:
            self.hands[to].gains(card)
            if card == NO_CARD:
                self.hands[to].defuse_chances += 1.0

    def lacks(self, seat: i64, card: i64) -> None:
        self.hands[seat].lacks(card)

    def left_pile(self, seat: i64, position: i64, card: i64, witnesses: i64) -> None:
        player = self.hands[seat]
        place: int = self.kittens.pile_size - 1 if position == BOTTOM else position
        if place < len(self._glimpse):
            card = self._glimpse.pop(place)
        if self._kind == LIFTED and card == NO_CARD:
            self.kittens.lifted()
            return
        self.kittens.drawn(place, card)
        if self._plays_this_turn == 0 and player.size > 3:
            player.seems_reckless(-0.25 * (player.size - 3))
        if position != 0:
            return
        if has(card, EXPLODES) and witnesses == EVERYONE and player.peeked_cards > 0:
            for escape in members(ESCAPE_CARDS):
                player.seems_to_lack(escape, 0.2)
        self._shunned_by = 0
        for other in self.hands:
            other.peeked_cards = max(0, other.peeked_cards - 1)

    def played(self, seat: i64, play: i64, target: i64) -> None:
        player = self.hands[seat]
        self._target = target
        self._plays_this_turn += 1
        if self.memory.wasted[seat] > self._wasted:
            player.seems_reckless(1.8)
        if seat != self.seat and shies_away(play) and not self._shunned_by >> seat & 1:
            self._shunned_by |= 1 << seat
            saw_top = player.peeked_cards > 0
            evidence = _SHUNNING_AFTER_A_PEEK if saw_top else _SHUNNING_OWN_KITTEN
            self.kittens.shunned(seat, saw_top, evidence + (1.0 - evidence) * player.odds_of_reckless())

    def resolved(self, seat: i64, stands: bool) -> None:
        """Who lets themselves be robbed, or their own card be stopped, is less likely to have a Nope."""
        if not stands:
            self.hands[seat].seems_to_lack(NOPE, 0.4)
        elif self._target != NOBODY and not has(self.memory.play, ALONE):
            self.hands[self._target].seems_to_lack(NOPE, 0.6)

    def looked(self, seat: i64, count: i64, cards: i64) -> None:
        self.hands[seat].peeked_cards = count
        self._shunned_by &= ~(1 << seat)
        if seat == self.seat:
            self._see(unpack(cards), unpack(cards))

    def arranged(self, seat: i64, count: i64, cards: i64) -> None:
        before = self._glimpse
        self._forget_top(seat)
        if seat == self.seat:
            self._see(before, unpack(cards))
        else:
            turns = self._turns
            shares = [
                0.15 if place < turns else 0.6 if place == turns else 0.25 for place in range(int(count))
            ]
            self.kittens.rearranged([share / sum(shares) for share in shares])

    def shuffled(self, kitten: i64, on_top: i64) -> None:
        self.kittens.shuffled()
        self._forget_top(NOBODY)
        if on_top:
            raised = [int(kitten)] * int(on_top)
            self._see(raised, raised)

    def swapped(self) -> None:
        self.kittens.swapped()
        self._forget_top(NOBODY)

    def covered(self, seat: i64, card: i64) -> None:
        self.kittens.inserted(seat, card, sure_odds(self.kittens.pile_size + 1, 0))
        self._forget_top(NOBODY)

    def _see(self, found: list[int], left: list[int]) -> None:
        for position, card in enumerate(found[: len(left)]):
            self.kittens.account_for(position, card)
        for position, card in enumerate(left):
            self.kittens.lay(position, card)
        self._glimpse = left

    def hid(self, seat: i64, position: i64, card: i64) -> None:
        places = self.kittens.pile_size + 1
        glimpse = self._glimpse
        self._forget_top(NOBODY)
        if position == UNKNOWN:
            self.kittens.inserted(seat, card, self._hiding_odds(seat, places))
        else:
            self.kittens.inserted(seat, card, sure_odds(places, position))
            if position <= len(glimpse):
                glimpse.insert(position, card)
            self._glimpse = glimpse

    def _hiding_odds(self, seat: int, places: int) -> list[float]:
        shares = _HIDING_SHARES[self.memory.habit[seat]]
        reckless = self.hands[seat].odds_of_reckless()
        anywhere = reckless + (1.0 - reckless) * shares[-1]
        odds = [anywhere * even for even in even_odds(places)]
        odds[-1] += (1.0 - reckless) * shares[-2]
        owed: int = self._turns - 1 if seat == self._turn else 0
        for depth, share in enumerate(shares[:-2]):
            odds[min(owed + depth, places - 1)] += (1.0 - reckless) * share
        return odds

    def _forget_top(self, but_for: int) -> None:
        self._glimpse = []
        self._shunned_by = 0
        for seat, player in enumerate(self.hands):
            if seat != but_for:
                player.peeked_cards = 0


class _Start(Observer):
    """The first sizes of the hands and the pile: a view doesn't say, and a record may start anywhere."""

    def __init__(self, core: Core) -> None:
        self.sizes: Final[list[int]] = [core.sizes[seat] for seat in range(core.players)]
        self.pile_size: int = core.pile_size

    def moved(self, card: i64, source: i64, to: i64, witnesses: i64) -> None:
        if source < PILE:
            self.sizes[source] += 1
        if to < PILE:
            self.sizes[to] -= 1

    def left_pile(self, seat: i64, position: i64, card: i64, witnesses: i64) -> None:
        self.pile_size += 1

    def hid(self, seat: i64, position: i64, card: i64) -> None:
        self.pile_size -= 1

    def covered(self, seat: i64, card: i64) -> None:
        self.pile_size -= 1
