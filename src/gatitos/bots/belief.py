"""What a seat should believe about the hidden cards, worked out from the events that it has seen."""

from typing import Final

from gatitos.bots.dossier import Dossier
from gatitos.bots.memory import Memory
from gatitos.bots.seen import card_number, packed_play
from gatitos.bots.tactics import is_escape
from gatitos.bots.trails import Trails, even_odds, sure_odds
from gatitos.engine.cards import ALTER, ATTACK, BOTTOM, DEFUSE, KITTEN, NO_CARD, NOPE, NUMBERS, SHUFFLE
from gatitos.engine.core import Core
from gatitos.engine.journal import Event
from gatitos.engine.moves import NOBODY, count_cards, payload_of, target_of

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


class Belief:
    """`core` is the seat's visible core, and `events` are all those of its view."""

    def __init__(self, core: Core, seat: int, events: list[Event]) -> None:
        self.seat = seat
        box = core.box
        sizes, pile_size = _sizes_at_start(core, events)
        real_deal = all(size == box.deal + 1 for size in sizes)
        self.dossiers = [Dossier(size, real_deal, box.deals_spare_defuses) for size in sizes]
        self.trails = Trails(box, pile_size)
        self.memory = Memory(box)
        self.memory.begin(pile_size)
        self._glimpse: list[int] = []  # the top cards, as far as the seat knows them
        self._turn: Event = {}
        self._play = 0
        self._plays_this_turn = 0
        self._shunned_by = 0  # the seats whose fear of the present top card has been counted
        for event in events:
            self._follow(event)

    def _follow(self, event: Event) -> None:
        kind: str = event["type"]
        seat: int = event["seat"]
        if kind == "turn":
            self._turn = event
            self._plays_this_turn = 0
        elif kind == "draw":
            self._drew(seat, _card(event), event["bottom"])
        elif kind == "play":
            self._played(seat, event)
        elif kind == "nope":
            self.dossiers[seat].loses(NOPE)
        elif kind == "resolve":
            self._resolved(seat, event["stands"])
        elif kind == "take":
            self._took(seat, event["target"], _card(event), event["how"])
        elif kind == "peek":
            self._peeked(seat, event["count"], _cards(event))
        elif kind == "alter":
            self._altered(seat, event["count"], _cards(event))
        elif kind == "insert":
            self._inserted(seat, _card(event), event.get("position"))
        elif kind == "shuffle":
            self.memory.shuffled()
            self.trails.shuffled()
            self._forget_top(NOBODY)
        elif kind == "defuse":
            self.dossiers[seat].loses(DEFUSE)
        elif kind == "explode":
            self.memory.exploded(seat)
        elif kind == "miss" and event["want"] is not None:
            self.dossiers[event["target"]].lacks(NUMBERS[event["want"]])
        elif kind == "recover":
            self.dossiers[seat].gains(_card(event))
            if _card(event) == DEFUSE:
                self.memory.defuse_taken(seat, NOBODY, True)

    def _drew(self, seat: int, card: int, from_bottom: bool) -> None:
        player = self.dossiers[seat]
        position = self.trails.pile_size - 1 if from_bottom else 0
        if position < len(self._glimpse):
            card = self._glimpse.pop(position)
        self.memory.drew(seat, card, from_bottom)
        self.trails.drawn(position, card)
        if self._plays_this_turn == 0 and player.size > 3:
            player.seems_reckless(-0.25 * (player.size - 3))
        if card < KITTEN:
            player.gains(card)
            if card == NO_CARD:
                player.defuse_chances += 1.0
        elif card == KITTEN and player.peeked_cards > 0 and not from_bottom:
            for escape in range(ATTACK, BOTTOM + 1):
                player.seems_to_lack(escape, 0.2)
        if not from_bottom:
            self._shunned_by = 0
            for other in self.dossiers:
                other.peeked_cards = max(0, other.peeked_cards - 1)

    def _played(self, seat: int, event: Event) -> None:
        player = self.dossiers[seat]
        self._play = packed_play(event)
        self._plays_this_turn += 1
        played = payload_of(self._play)
        for card in _cards(event):
            player.loses(card)
        wasted = self.memory.wasted[seat]
        self.memory.played(seat, played, self._turn["attacked"])
        if self.memory.wasted[seat] > wasted:
            player.seems_reckless(1.8)
        if (
            seat != self.seat
            and (is_escape(played) or played == SHUFFLE)
            and not self._shunned_by >> seat & 1
        ):
            self._shunned_by |= 1 << seat
            saw_top = player.peeked_cards > 0
            evidence = _SHUNNING_AFTER_A_PEEK if saw_top else _SHUNNING_OWN_KITTEN
            self.trails.shunned(seat, saw_top, evidence + (1.0 - evidence) * player.odds_of_reckless())

    def _resolved(self, seat: int, stands: bool) -> None:
        """Who lets themselves be robbed, or their own card be stopped, is less likely to have a Nope."""
        played = payload_of(self._play)
        if not stands:
            self.dossiers[seat].seems_to_lack(NOPE, 0.4)
        elif count_cards(played) > 1 and target_of(self._play) != NOBODY:
            self.dossiers[target_of(self._play)].seems_to_lack(NOPE, 0.6)

    def _took(self, seat: int, giver: int, card: int, how: str) -> None:
        if card == NO_CARD:
            self.dossiers[giver].hands_unseen_card_to(self.dossiers[seat], how == "favor")
            return
        self.dossiers[giver].loses(card)
        self.dossiers[seat].gains(card)
        if card == DEFUSE:
            self.memory.defuse_taken(seat, giver, how == "triple")

    def _peeked(self, seat: int, count: int, cards: list[int]) -> None:
        self.memory.peeked(seat, count, payload_of(self._play) == ALTER)
        self.dossiers[seat].peeked_cards = count
        self._shunned_by &= ~(1 << seat)
        if seat == self.seat:
            self._see(cards, cards)

    def _altered(self, seat: int, count: int, cards: list[int]) -> None:
        before = self._glimpse
        self._forget_top(seat)
        if seat == self.seat:
            self._see(before, cards)
        else:
            own_draws: int = self._turn["turns"]
            shares = [
                0.15 if place < own_draws else 0.6 if place == own_draws else 0.25 for place in range(count)
            ]
            self.trails.rearranged([share / sum(shares) for share in shares])

    def _see(self, found: list[int], left: list[int]) -> None:
        for position, card in enumerate(found[: len(left)]):
            self.trails.account_for(position, card)
        for position, card in enumerate(left):
            self.trails.lay(position, card)
        self._glimpse = left

    def _inserted(self, seat: int, card: int, position: int | None) -> None:
        places = self.trails.pile_size + 1
        glimpse = self._glimpse
        self._forget_top(NOBODY)
        if position is None:
            self.trails.inserted(seat, card, self._hiding_odds(seat, places))
        else:
            self.trails.inserted(seat, card, sure_odds(places, position))
            if position <= len(glimpse):
                glimpse.insert(position, card)
            self._glimpse = glimpse
        self.memory.hid(seat)

    def _hiding_odds(self, seat: int, places: int) -> list[float]:
        shares = _HIDING_SHARES[self.memory.habit[seat]]
        reckless = self.dossiers[seat].odds_of_reckless()
        anywhere = reckless + (1.0 - reckless) * shares[-1]
        odds = [anywhere * even for even in even_odds(places)]
        odds[-1] += (1.0 - reckless) * shares[-2]
        own_draws: int = self._turn["turns"] - 1
        for depth, share in enumerate(shares[:-2]):
            odds[min(own_draws + depth, places - 1)] += (1.0 - reckless) * share
        return odds

    def _forget_top(self, but_for: int) -> None:
        self._glimpse = []
        self._shunned_by = 0
        for seat, player in enumerate(self.dossiers):
            if seat != but_for:
                player.peeked_cards = 0


def _card(event: Event) -> int:
    return card_number(event.get("card"))


def _cards(event: Event) -> list[int]:
    return [NUMBERS[name] for name in event.get("cards", ())]


def _sizes_at_start(core: Core, events: list[Event]) -> tuple[list[int], int]:
    """Of the hands and the pile: a view doesn't say, and a record may start from any position."""
    sizes: list[int] = [core.sizes[seat] for seat in range(core.players)]
    pile_size: int = core.pile_size
    for event in events:
        kind: str = event["type"]
        seat: int = event["seat"]
        if kind == "draw":
            pile_size += 1
            sizes[seat] -= int(_card(event) < KITTEN)
        elif kind == "insert":
            pile_size -= 1
        elif kind == "play":
            sizes[seat] += len(event["cards"])
        elif kind == "nope" or kind == "defuse":
            sizes[seat] += 1
        elif kind == "take":
            sizes[seat] -= 1
            sizes[event["target"]] += 1
        elif kind == "recover":
            sizes[seat] -= 1
        elif kind == "explode":
            sizes[seat] += len(event["hand"])
    return sizes, pile_size
