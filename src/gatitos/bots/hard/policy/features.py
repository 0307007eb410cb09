"""A position as one seat sees it, boiled down to a few small numbers.

Each number runs from 0 to below the constant that is named beside it.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from gatitos.bots.hard.belief.memory import Memory
from gatitos.bots.hard.policy.stock import (
    ATTACKERS,
    DENIERS,
    SAVERS,
    SKIPPERS,
    STOCK_OF,
    count_of,
    power_of,
    stock_in_deck,
    stock_in_discard,
    stock_in_hand,
)
from gatitos.bots.simple.tactics import CAT_CARDS, ROBBING_CARDS
from gatitos.engine.cards.catalogue import KITTENS
from gatitos.engine.effects.drawing import can_hold_kitten
from gatitos.engine.state.core import Core
from gatitos.engine.state.kinds import NO_CARD, has, is_kitten, lowest_bit
from gatitos.engine.state.moves import MAX_CARDS_IN_MOVE, NOBODY
from gatitos.engine.state.odds import kittens_in_pile, kittens_in_play
from gatitos.engine.state.traits import EXPLODES, FACE_UP

# How the top card looks. The eight values from BY_ODDS on are rising odds of a kitten.
SAFE: Final = 0
A_DEFUSE: Final = 1
A_KITTEN: Final = 2
DEADLY: Final = 3
JUST_HIDDEN: Final = 4
LATELY_HIDDEN: Final = 5
SHUNNED: Final = 6
BY_ODDS: Final = 7
DANGERS: Final = BY_ODDS + 8

FEARS: Final = 5
AHEADS: Final = 12
HIDINGS: Final = 7
PEEKS: Final = 7
SIZES: Final = 8
PILES: Final = 12
CROWDS: Final = 3
DEFUSES: Final = 4
ESCAPES: Final = 5
GUESSES: Final = 6
LEADS: Final = 7
SHELTERS: Final = 4
BOTTOMS: Final = 3
STAGES: Final = 15
BALANCES: Final = 7
RICHES: Final = 7
PRIZES: Final = 4


def _scale(*steps: int) -> vec[i64]:
    """For each number up to 100, how many of the steps it has reached."""
    return vec[i64]([len([step for step in steps if number >= step]) for number in range(101)])


_ODDS_SCALE: Final = _scale(4, 7, 11, 16, 22, 30, 45)
_SIZE_SCALE: Final = _scale(1, 2, 3, 4, 6, 9, 13)
_PILE_SCALE: Final = _scale(2, 3, 4, 5, 6, 7, 8, 10, 14, 20, 28)
_STAGE_SCALE: Final = _scale(1, 2, 4, 12)  # in cards other than kittens
_BALANCE_SCALE: Final = _scale(41, 47, 49, 52, 54, 60)  # in power, plus 50
_RICHES_SCALE: Final = _scale(4, 8, 11, 14, 17, 21)  # in tenths of power a card
_GUESS_SCALE: Final = _scale(2, 8, 14, 22, 36)  # in sixteenths of a card
_FEAR_BY_DANGER: Final = vec[i64]([0, 0, 4, 4, 3, 2, 4, 1, 1, 1, 2, 2, 3, 3, 3])


def size_of(cards: i64) -> i64:
    return _SIZE_SCALE[min(cards, i64(100))]


def guess_of(sixteenths: i64) -> i64:
    return _GUESS_SCALE[min(sixteenths, i64(100))]


def riches_of(sixteenths: i64, cards: i64) -> i64:
    """How good a card taken at random would be, from the power of them all."""
    return _RICHES_SCALE[min(10 * sixteenths // max(16 * cards, i64(1)), i64(100))]


def stage_of(core: Core) -> i64:
    """How near the end is: in a duel, in a duel with a kitten that no Defuse stops, or in a crowd."""
    setting = i64(2) if core.living > 2 else i64(not core.spec.all_kittens_explode)
    return 5 * setting + _STAGE_SCALE[max(i64(0), min(core.pile_size - kittens_in_play(core), i64(100)))]


def prize_at(core: Core, seat: i64, position: i64) -> i64:
    """PRIZES: unknown or a kitten, of no power, of some, of much."""
    card = core.known_at(seat, position) if position < core.pile_size else i64(NO_CARD)
    if card == NO_CARD or is_kitten(card):
        return 0
    power = power_of(STOCK_OF[card])
    return 1 + i64(power > 0) + i64(power > 2)


def steals_held(core: Core, seat: i64) -> i64:
    """A pair of cats counts two, a card that robs one."""
    count = core.held_among(seat, ROBBING_CARDS)
    cats = core.kinds[seat] & CAT_CARDS
    while cats:
        count += core.held(seat, lowest_bit(cats)) & ~1
        cats &= cats - 1
    return count


class Features:
    def __init__(self, memory: Memory) -> None:
        self.memory: Final = memory
        self.danger: i64 = 0  # DANGERS
        self.fear: i64 = 0  # FEARS: the danger, more coarsely
        self.ahead: i64 = 0  # AHEADS: the nearest known kitten, else the run of known safe cards
        self.hiding: i64 = 0  # HIDINGS: the draws since a rival hid a kitten
        self.peek: i64 = 0  # PEEKS: what a rival's look at the top suggests
        self.pile: i64 = 0  # PILES
        self.crowd: i64 = 0  # CROWDS: two, three or more players
        self.defuses: i64 = 0  # DEFUSES
        self.escapes: i64 = 0  # ESCAPES
        self.shelter: i64 = 0  # SHELTERS: none, room for a kitten, a kitten held, a claim on its draw
        self.bottom: i64 = 0  # BOTTOMS: unknown, safe or a kitten
        self.lead: i64 = 0  # LEADS: its Defuses less the best rival's, plus 3
        # In sixteenths: the Defuses that each rival is expected to hold.
        self.rival_defuses: Final = vec[i64]([0] * memory.players)
        self.stage: i64 = 0  # STAGES
        self.balance: i64 = 0  # BALANCES: its power less the average rival's
        self.exposure: i64 = 0  # RICHES: of its own hand
        self.promise: i64 = 0  # RICHES: of the cards that it hasn't seen
        self.stock: i64 = 0  # of its hand
        self._rival_cards: i64 = 0
        self._deck_stock: Final = stock_in_deck(memory.spec)
        self._seen_stock: i64 = 0
        self._unseen_cards: i64 = 1
        self._unseen_power: i64 = 0  # Defuses aside
        self._unknown_in_pile: i64 = 0  # kittens aside

    def survey(self, core: Core, seat: i64) -> None:
        self.pile = _PILE_SCALE[min(core.pile_size, i64(100))]
        self.stage = stage_of(core)
        self.crowd = min(core.living - 2, i64(CROWDS - 1))
        self.defuses = min(core.held(seat, core.spec.defuse), i64(DEFUSES - 1))
        self.shelter = i64(can_hold_kitten(core, seat)) + 2 * i64(core.kinds[seat] & KITTENS != 0)
        if core.claimer[seat] != NOBODY:
            self.shelter = 3
        bottom = core.known_at(seat, core.pile_size - 1) if core.pile_size > 0 else i64(NO_CARD)
        self.bottom = i64(bottom != NO_CARD) + i64(is_kitten(bottom))
        self._recall_rivals(seat)
        self._read_pile(core, seat)
        self.fear = _FEAR_BY_DANGER[self.danger]
        self._count_cards(core, seat)
        self._count_defuses(core, seat)
        self._weigh_hands(core, seat)

    def likely_defuses(self, rival: i64) -> i64:
        return guess_of(self.rival_defuses[rival])

    def holds(self, sort: i64, most: i64) -> i64:
        return min(count_of(self.stock, sort), most)

    def likely_halves(self, core: Core, rival: i64, sort: i64, most: i64) -> i64:
        """Twice the cards of this sort that the rival is expected to hold."""
        return min(self._share(self._unseen(sort), core.sizes[rival]) + 4 >> 3, most)

    def likely_escapes(self, core: Core, rival: i64) -> i64:
        return guess_of(self._share(self._unseen(ATTACKERS) + self._unseen(SKIPPERS), core.sizes[rival]) >> 1)

    def likely_nopes(self) -> i64:
        """Among all rivals."""
        return guess_of(self._share(self._unseen(DENIERS), self._rival_cards))

    def loot(self, core: Core, rival: i64) -> i64:
        """RICHES: of the rival's hand."""
        return riches_of(self._likely_power(core, rival), core.sizes[rival])

    def _likely_power(self, core: Core, rival: i64) -> i64:
        """In sixteenths."""
        return self._share(self._unseen_power, core.sizes[rival]) + 2 * self.rival_defuses[rival]

    def _unseen(self, sort: i64) -> i64:
        return max(count_of(self._deck_stock, sort) - count_of(self._seen_stock, sort), i64(0))

    def _share(self, unseen: i64, cards: i64) -> i64:
        """In sixteenths: how much of something unseen so many of the unseen cards should have."""
        return 16 * unseen * cards // self._unseen_cards

    def rashness(self, rival: i64) -> i64:
        """From 0 to 2."""
        return min(self.memory.wasted[rival], i64(2))

    def _recall_rivals(self, seat: i64) -> None:
        memory = self.memory
        self.hiding = 0
        if memory.hider != NOBODY and memory.hider != seat:
            self.hiding = 1 + min(memory.draws_since_hidden, i64(HIDINGS - 2))
        self.peek = 0
        if memory.alarmist != NOBODY and memory.alarmist != seat:
            self.peek = 1 + i64(memory.alarmist == memory.peeker)
        elif memory.peeker != NOBODY and memory.peeker != seat:
            self.peek = 3 + i64(memory.peeked_cards > 1) + 2 * i64(memory.altered)

    def _read_pile(self, core: Core, seat: i64) -> None:
        kittens = kittens_in_pile(core, seat)
        unknown = core.pile_size
        nearest: i64 = -1
        safe_run: i64 = 0
        self._seen_stock = 0
        depth = (
            core.pile_size
            if self.memory.last_inserter == seat
            else min(core.pile_size, i64(MAX_CARDS_IN_MOVE))
        )
        for position in range(depth):
            card = core.known_at(seat, position)
            if card == NO_CARD:
                continue
            unknown -= 1
            self._seen_stock += STOCK_OF[card]
            if is_kitten(card):
                kittens -= 1
                if nearest < 0:
                    nearest = position
            elif safe_run == position:
                safe_run += 1
        self._unknown_in_pile = max(unknown - max(kittens, i64(0)), i64(0))
        if nearest < 0:
            self.ahead = min(safe_run, i64(3))
        else:
            self.ahead = 4 + (nearest if nearest < 6 else 6 + (nearest & 1))
        top = core.known_at(seat, 0) if core.pile_size > 0 else i64(NO_CARD)
        if top == NO_CARD:
            self.danger = self._guess_danger(kittens, unknown)
            return
        self.hiding = 0
        self.peek = 0
        if has(top, FACE_UP):
            self.danger = DEADLY
        elif has(top, EXPLODES):
            self.danger = A_KITTEN
        else:
            self.danger = A_DEFUSE if top == core.spec.defuse else SAFE

    def _guess_danger(self, kittens: i64, unknown: i64) -> i64:
        if kittens <= 0:
            self.hiding = 0
            self.peek = 0
            return SAFE
        if kittens >= unknown:
            return A_KITTEN
        if self.peek == 2:
            return SHUNNED
        if self.hiding == 1:
            return JUST_HIDDEN
        odds = _ODDS_SCALE[100 * kittens // unknown]
        if 2 <= self.hiding <= 4 and odds < 5:
            return LATELY_HIDDEN
        return BY_ODDS + odds

    def _count_cards(self, core: Core, seat: i64) -> None:
        self.stock = stock_in_hand(core, seat)
        self._seen_stock += self.stock + stock_in_discard(core)
        self.escapes = min(count_of(self.stock, ATTACKERS) + count_of(self.stock, SKIPPERS), i64(ESCAPES - 1))
        self._rival_cards = -core.sizes[seat]
        for other in range(core.players):
            self._rival_cards += core.sizes[other]
        self._unseen_cards = max(self._rival_cards + core.sizes[core.stash] + self._unknown_in_pile, i64(1))
        escapes = self._unseen(ATTACKERS) << ATTACKERS | self._unseen(SKIPPERS) << SKIPPERS
        self._unseen_power = power_of(escapes | self._unseen(DENIERS) << DENIERS)

    def _count_defuses(self, core: Core, seat: i64) -> None:
        """A spare one is in the pile, or among the cards that a rival has drawn and still holds."""
        memory = self.memory
        spare = self._unseen(SAVERS)
        chances = self._unknown_in_pile
        for rival in range(core.players):
            if rival != seat:
                spare -= min(memory.known_defuses(seat, rival), core.sizes[rival])
                chances += min(memory.draws[rival], core.sizes[rival])
        each_draw = 256 * max(spare, i64(0)) // max(chances, i64(1))
        most: i64 = 0
        for rival in range(core.players):
            drawn = each_draw * min(memory.draws[rival], core.sizes[rival]) >> 4
            expected = 16 * memory.known_defuses(seat, rival) + drawn
            self.rival_defuses[rival] = min(expected, 16 * core.sizes[rival])
            if rival != seat and core.is_alive(rival):
                most = max(most, self.rival_defuses[rival])
        lead = count_of(self.stock, SAVERS) - (most + 8 >> 4)
        self.lead = max(i64(0), min(lead + 3, i64(LEADS - 1)))
        self.promise = riches_of(self._share(self._unseen_power, 1) + (each_draw >> 3), 1)

    def _weigh_hands(self, core: Core, seat: i64) -> None:
        theirs: i64 = 0
        for rival in range(core.players):
            if rival != seat and core.is_alive(rival):
                theirs += self._likely_power(core, rival)
        power = power_of(self.stock)
        balance = power - (theirs // max(core.living - 1, i64(1)) + 8 >> 4)
        self.balance = _BALANCE_SCALE[max(i64(0), min(balance + 50, i64(100)))]
        self.exposure = riches_of(16 * power, core.sizes[seat])
