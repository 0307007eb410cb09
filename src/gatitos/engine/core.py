"""A game's whole state as small integers in flat vectors, and the elementary changes to it."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from gatitos.engine.box import Box
from gatitos.engine.cards import CARD_BITS, CARD_MASK, IMPLODING_UP, KINDS, NAMES, NO_CARD, NOPE
from gatitos.engine.journal import Journal
from gatitos.engine.moves import NOBODY

TURN: Final = 0
WINDOW: Final = 1
GIVING: Final = 2
INSERTING: Final = 3
ALTERING: Final = 4
OVER: Final = 5
PHASES: Final[list[str]] = ["turn", "nope", "give", "insert", "alter", "over"]

PEEK_DEPTH: Final = 3


class Core:
    """Sets of seats are bit masks. Nothing here checks a move: `refusals` does."""

    def __init__(self, box: Box, capacity: int) -> None:
        self.box: Final = box
        self.players: Final[i64] = box.players
        self.hands: Final = vec[i64]([0] * (box.players * KINDS))  # a count for each seat and card
        self.kinds: Final = vec[i64]([0] * box.players)  # the cards that each seat holds, as a bit mask
        self.sizes: Final = vec[i64]([0] * box.players)
        self.discard: Final = vec[i64]([0] * KINDS)
        # Bottom first. Above its card, each cell holds the seats that know it, so knowledge follows the card.
        self.pile: Final = vec[i64]([0] * capacity)
        self.pile_size: i64 = 0
        self.phase: i64 = TURN
        self.turn: i64 = 0
        self.turns_left: i64 = 1
        self.attacked = False
        self.direction: i64 = 1
        self.alive: i64 = (1 << box.players) - 1
        self.living: i64 = box.players
        self.pending: i64 = 0  # the play in the window, or awaiting its Favor
        self.nopes: i64 = 0
        self.latest: i64 = NOBODY  # who played the window's latest card
        self.passed: i64 = 0
        self.drawn: i64 = NO_CARD  # the kitten on its way back
        self.face_up_in_pile = False  # all saw the Imploding Kitten go back
        self.defusers: i64 = 0  # all saw these seats spend a Defuse
        self.nopes_in_game: i64 = box.counts[NOPE]
        self.arranger: i64 = NOBODY  # who last put cards into the pile in secret, until a Shuffle
        self.draws_since_arranged: i64 = 0
        self.journal: Journal | None = None

    def clear(self) -> None:
        """Back to an empty table, to deal again without allocating."""
        for cell in range(self.players * KINDS):
            self.hands[cell] = 0
        for seat in range(self.players):
            self.kinds[seat] = 0
            self.sizes[seat] = 0
        for card in range(i64(KINDS)):
            self.discard[card] = 0
        self.pile_size = 0
        self.direction = 1
        self.face_up_in_pile = False
        self.defusers = 0
        self.alive = (1 << self.players) - 1
        self.living = self.players
        self.arranger = NOBODY
        self.draws_since_arranged = 0

    def copy_from(self, other: "Core") -> None:
        """Takes on the state of a game of the same box. The journal is not part of it."""
        for cell in range(self.players * KINDS):
            self.hands[cell] = other.hands[cell]
        for seat in range(self.players):
            self.kinds[seat] = other.kinds[seat]
            self.sizes[seat] = other.sizes[seat]
        for card in range(i64(KINDS)):
            self.discard[card] = other.discard[card]
        for index in range(other.pile_size):
            self.pile[index] = other.pile[index]
        self.pile_size = other.pile_size
        self.phase = other.phase
        self.turn = other.turn
        self.turns_left = other.turns_left
        self.attacked = other.attacked
        self.direction = other.direction
        self.alive = other.alive
        self.living = other.living
        self.pending = other.pending
        self.nopes = other.nopes
        self.latest = other.latest
        self.passed = other.passed
        self.drawn = other.drawn
        self.face_up_in_pile = other.face_up_in_pile
        self.defusers = other.defusers
        self.nopes_in_game = other.nopes_in_game
        self.arranger = other.arranger
        self.draws_since_arranged = other.draws_since_arranged

    def is_alive(self, seat: i64) -> bool:
        return self.alive >> seat & 1 != 0

    def next_seat(self, seat: i64) -> i64:
        while True:
            seat += self.direction
            if seat == self.players:
                seat = 0
            elif seat < 0:
                seat = self.players - 1
            if self.is_alive(seat):
                return seat

    def held(self, seat: i64, card: i64) -> i64:
        return self.hands[seat * KINDS + card]

    def hand(self, seat: i64) -> list[int]:
        cards: list[int] = []
        for card in range(i64(KINDS)):
            for _ in range(self.held(seat, card)):
                cards.append(card)
        return cards

    def nth_card(self, seat: i64, index: i64) -> i64:
        """The card at this place in the sorted hand."""
        card: i64 = -1
        while index >= 0:
            card += 1
            index -= self.held(seat, card)
        return card

    def gain(self, seat: i64, card: i64) -> None:
        self.hands[seat * KINDS + card] += 1
        self.kinds[seat] |= 1 << card
        self.sizes[seat] += 1

    def lose(self, seat: i64, card: i64) -> None:
        cell = seat * KINDS + card
        self.hands[cell] -= 1
        self.kinds[seat] ^= i64(self.hands[cell] == 0) << card
        self.sizes[seat] -= 1

    def spend(self, seat: i64, card: i64) -> None:
        self.lose(seat, card)
        self.throw_away(card)

    def throw_away(self, card: i64) -> None:
        self.discard[card] += 1
        if self.journal is not None:
            self.journal.discard.append(NAMES[card])

    def card_at(self, position: i64) -> i64:
        """Positions count from 0, the top."""
        return self.pile[self.pile_size - 1 - position] & CARD_MASK

    def known_at(self, seat: i64, position: i64) -> i64:
        """The card here if the seat knows it, else NO_CARD. NOBODY is a spectator."""
        cell = self.pile[self.pile_size - 1 - position]
        card = cell & CARD_MASK
        if (seat != NOBODY and cell >> (CARD_BITS + seat) & 1 != 0) or (
            position == 0 and card == IMPLODING_UP
        ):
            return card
        return NO_CARD

    def top_cards(self, count: i64) -> list[int]:
        return [self.card_at(position) for position in range(count)]

    def peek_depth(self) -> i64:
        return min(self.pile_size, i64(PEEK_DEPTH))

    def place(self, position: i64, card: i64, seen_by: i64) -> None:
        self.pile[self.pile_size - 1 - position] = card | seen_by << CARD_BITS

    def reveal(self, seat: i64, position: i64) -> None:
        self.pile[self.pile_size - 1 - position] |= 1 << (CARD_BITS + seat)

    def forget_pile(self, but_for: i64) -> None:
        kept = CARD_MASK | but_for << CARD_BITS
        for index in range(self.pile_size):
            self.pile[index] &= kept

    def stack(self, card: i64) -> None:
        self.pile[self.pile_size] = card
        self.pile_size += 1

    def take_from_pile(self, position: i64) -> i64:
        card = self.card_at(position)
        for index in range(self.pile_size - 1 - position, self.pile_size - 1):
            self.pile[index] = self.pile[index + 1]
        self.pile_size -= 1
        return card

    def put_in_pile(self, position: i64, card: i64, seen_by: i64) -> None:
        for index in range(self.pile_size, self.pile_size - position, -1):
            self.pile[index] = self.pile[index - 1]
        self.pile_size += 1
        self.place(position, card, seen_by)

    def begin_turn(self, seat: i64, turns: i64, attacked: bool) -> None:
        self.phase = TURN
        self.turn = seat
        self.turns_left = turns
        self.attacked = attacked
        if self.journal is not None:
            self.journal.tell({"type": "turn", "seat": seat, "turns": turns, "attacked": attacked})

    def end_turn(self) -> None:
        if self.turns_left > 1:
            self.begin_turn(self.turn, self.turns_left - 1, self.attacked)
        else:
            self.begin_turn(self.next_seat(self.turn), 1, False)

    def winner(self) -> i64:
        return self.turn if self.phase == OVER else i64(NOBODY)
