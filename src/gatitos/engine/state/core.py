"""A game's whole state as small integers in flat vectors, and the elementary changes to it."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from gatitos.engine.state.agenda import LONGEST_AGENDA, OVER, TURN
from gatitos.engine.state.happenings import BEGAN_TURN, EVERYONE, Observer
from gatitos.engine.state.kinds import CARD_BITS, CARD_MASK, NO_CARD, has, lowest_bit
from gatitos.engine.state.moves import NOBODY
from gatitos.engine.state.spec import GameSpec
from gatitos.engine.state.traits import DENIES, FACE_UP


class Core:
    """Sets of seats and of kinds are bit masks. Nothing here checks a move: `refusals` does."""

    def __init__(self, spec: GameSpec, capacity: int) -> None:
        self.spec: Final = spec
        self.players: Final[i64] = spec.players
        self.stash: Final[i64] = spec.players  # it is kept as one more hand
        self.hands: Final = vec[i64]([0] * (spec.players + 1 << CARD_BITS))  # a count for each seat and card
        self.kinds: Final = vec[i64]([0] * (spec.players + 1))
        self.sizes: Final = vec[i64]([0] * (spec.players + 1))
        self.discard: Final = vec[i64]([0] * (1 << CARD_BITS))
        self.discarded: i64 = 0  # the kinds that are there
        # Bottom first. Above its card, each cell holds the seats that know it, so knowledge follows the card.
        self.pile: Final = vec[i64]([0] * capacity)
        self.pile_size: i64 = 0
        self.phase: i64 = TURN
        self.turn: i64 = 0
        self.turns_left: i64 = 1
        self.attacked = False
        self.direction: i64 = 1
        self.alive: i64 = (1 << spec.players) - 1
        self.living: i64 = spec.players

        self.pending: i64 = 0  # the latest play
        self.actor: i64 = 0  # who made it
        self.acting: i64 = NO_CARD  # the card or set whose effect it has
        self.nopes: i64 = 0
        self.latest: i64 = NOBODY  # who played the window's latest card
        self.passed: i64 = 0
        self.nopes_in_game: i64 = spec.count_with(DENIES)
        self.agenda: Final = vec[i64]([0] * LONGEST_AGENDA)  # the next step is the last
        self.steps: i64 = 0
        self.steps_waiting: i64 = 0  # those that come after whatever the present effect plans

        self.marks: list[int] = []  # cells of `hands`; replaced and never changed, so copies share it
        self.front: Final = vec[i64]([NO_CARD] * spec.players)
        self.claimer: Final = vec[i64]([NOBODY] * spec.players)
        self.blind: i64 = 0
        self.foreseeing: i64 = 0
        self.crowned: i64 = NOBODY
        self.copyable: i64 = NO_CARD  # the card whose play alone was the discard pile's last change

        self.face_up_in_pile: i64 = 0  # the face-up kittens that all saw go back
        self.defusers: i64 = 0  # all saw these seats spend a Defuse
        self.arranger: i64 = NOBODY  # who last put cards into the pile in secret, until a shuffle
        self.draws_since_arranged: i64 = 0
        self.observer: Observer | None = None

    def clear(self) -> None:
        """Back to an empty table, to deal again without allocating."""
        self._empty_hands_and_discard()
        for seat in range(self.players):
            self.front[seat] = NO_CARD
            self.claimer[seat] = NOBODY
        self.pile_size = 0
        self.direction = 1
        self.alive = (1 << self.players) - 1
        self.living = self.players
        self.passed = self.steps = self.steps_waiting = 0
        if self.marks:
            self.marks = []
        self.blind = self.foreseeing = self.defusers = self.draws_since_arranged = 0
        self.crowned = self.arranger = NOBODY
        self.copyable = NO_CARD
        self.face_up_in_pile = 0

    def _empty_hands_and_discard(self) -> None:
        for seat in range(self.players + 1):
            kinds = self.kinds[seat]
            while kinds:
                self.hands[seat << CARD_BITS | lowest_bit(kinds)] = 0
                kinds &= kinds - 1
            self.kinds[seat] = 0
            self.sizes[seat] = 0
        while self.discarded:
            self.discard[lowest_bit(self.discarded)] = 0
            self.discarded &= self.discarded - 1

    def copy_from(self, other: "Core") -> None:
        """Takes on the state of a game of the same box. The observer is not part of it."""
        self._empty_hands_and_discard()
        for seat in range(self.players + 1):
            kinds = self.kinds[seat] = other.kinds[seat]
            self.sizes[seat] = other.sizes[seat]
            while kinds:
                cell = seat << CARD_BITS | lowest_bit(kinds)
                self.hands[cell] = other.hands[cell]
                kinds &= kinds - 1
        kinds = self.discarded = other.discarded
        while kinds:
            card = lowest_bit(kinds)
            self.discard[card] = other.discard[card]
            kinds &= kinds - 1
        for seat in range(self.players):
            self.front[seat] = other.front[seat]
            self.claimer[seat] = other.claimer[seat]
        for index in range(other.pile_size):
            self.pile[index] = other.pile[index]
        for index in range(other.steps):
            self.agenda[index] = other.agenda[index]
        self.pile_size = other.pile_size
        self.phase = other.phase
        self.turn = other.turn
        self.turns_left = other.turns_left
        self.attacked = other.attacked
        self.direction = other.direction
        self.alive = other.alive
        self.living = other.living
        self.pending = other.pending
        self.actor = other.actor
        self.acting = other.acting
        self.nopes = other.nopes
        self.latest = other.latest
        self.passed = other.passed
        self.nopes_in_game = other.nopes_in_game
        self.steps = other.steps
        self.steps_waiting = other.steps_waiting
        self.marks = other.marks
        self.blind = other.blind
        self.foreseeing = other.foreseeing
        self.crowned = other.crowned
        self.copyable = other.copyable
        self.face_up_in_pile = other.face_up_in_pile
        self.defusers = other.defusers
        self.arranger = other.arranger
        self.draws_since_arranged = other.draws_since_arranged

    def copy(self) -> "Core":
        twin = Core(self.spec, len(self.pile))
        twin.copy_from(self)
        return twin

    def tell(
        self, kind: i64, seat: i64, other: i64, card: i64, number: i64, witnesses: i64 = EVERYONE
    ) -> None:
        """One of `happenings`. All learn of it; only the witnesses learn its secret."""
        observer = self.observer
        if observer is not None:
            observer.hear(kind, seat, other, card, number, witnesses)
            if not self.spec.all_kittens_explode and self.pile_size > 0 and has(self.card_at(0), FACE_UP):
                observer.saw_face_up_top()

    def is_alive(self, seat: i64) -> bool:
        return self.alive >> seat & 1 != 0

    def is_blind(self, seat: i64) -> bool:
        return self.blind >> seat & 1 != 0

    def dead(self) -> i64:
        return (1 << self.players) - 1 & ~self.alive

    def seat_after(self, seat: i64) -> i64:
        """Dead or alive."""
        seat += self.direction
        return i64(0) if seat == self.players else self.players - 1 if seat < 0 else seat

    def next_seat(self, seat: i64) -> i64:
        while True:
            seat = self.seat_after(seat)
            if self.is_alive(seat):
                return seat

    def held(self, seat: i64, card: i64) -> i64:
        return self.hands[seat << CARD_BITS | card]

    def held_among(self, seat: i64, kinds: i64) -> i64:
        count: i64 = 0
        kinds &= self.kinds[seat]
        while kinds:
            count += self.held(seat, lowest_bit(kinds))
            kinds &= kinds - 1
        return count

    def hand(self, seat: i64) -> list[int]:
        cards: list[int] = []
        kinds = self.kinds[seat]
        while kinds:
            card = lowest_bit(kinds)
            kinds &= kinds - 1
            for _ in range(self.held(seat, card)):
                cards.append(card)
        return cards

    def marked(self, seat: i64) -> list[int]:
        return sorted([cell & CARD_MASK for cell in self.marks if cell >> CARD_BITS == seat])

    def mark(self, seat: i64, card: i64) -> None:
        self.marks = [*self.marks, seat << CARD_BITS | card]

    def gain(self, seat: i64, card: i64) -> None:
        self.hands[seat << CARD_BITS | card] += 1
        self.kinds[seat] |= 1 << card
        self.sizes[seat] += 1

    def lose(self, seat: i64, card: i64) -> bool:
        """Whether all saw it leave: a marked copy leaves first."""
        cell = seat << CARD_BITS | card
        self.hands[cell] -= 1
        self.kinds[seat] ^= i64(self.hands[cell] == 0) << card
        self.sizes[seat] -= 1
        return len(self.marks) > 0 and self._unmark(cell)

    def _unmark(self, cell: int) -> bool:
        if cell not in self.marks:
            return False
        self.marks = self.marks.copy()
        self.marks.remove(cell)
        return True

    def spend(self, seat: i64, card: i64) -> None:
        self.lose(seat, card)
        self.throw_away(card)

    def throw_away(self, card: i64) -> None:
        self.discard[card] += 1
        self.discarded |= 1 << card
        self.copyable = NO_CARD

    def take_back(self, card: i64) -> None:
        self.discard[card] -= 1
        self.discarded ^= i64(self.discard[card] == 0) << card
        self.copyable = NO_CARD

    def card_at(self, position: i64) -> i64:
        """Positions count from 0, the top."""
        return self.pile[self.pile_size - 1 - position] & CARD_MASK

    def known_at(self, seat: i64, position: i64) -> i64:
        """The card here if the seat knows it, else NO_CARD. NOBODY is a spectator."""
        cell = self.pile[self.pile_size - 1 - position]
        card = cell & CARD_MASK
        if cell >> (CARD_BITS + (seat & 15)) & 1 != 0 or (position == 0 and has(card, FACE_UP)):
            return card
        return NO_CARD

    def top_cards(self, count: i64) -> list[int]:
        return [self.card_at(position) for position in range(count)]

    def place(self, position: i64, card: i64, seen_by: i64) -> None:
        self.pile[self.pile_size - 1 - position] = card | seen_by << CARD_BITS

    def reveal(self, seats: i64, position: i64) -> None:
        self.pile[self.pile_size - 1 - position] |= seats << CARD_BITS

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

    def note_face_up_left(self) -> None:
        """A set position may start with one that nobody saw go in."""
        self.face_up_in_pile = max(self.face_up_in_pile - 1, i64(0))

    def put_in_pile(self, position: i64, card: i64, seen_by: i64) -> None:
        for index in range(self.pile_size, self.pile_size - position, -1):
            self.pile[index] = self.pile[index - 1]
        self.pile_size += 1
        self.place(position, card, seen_by)

    def plan(self, step: i64) -> None:
        """It comes after what the present effect has planned so far."""
        for index in range(self.steps, self.steps_waiting, -1):
            self.agenda[index] = self.agenda[index - 1]
        self.agenda[self.steps_waiting] = step
        self.steps += 1

    def next_step(self) -> i64:
        return self.agenda[self.steps - 1]

    def take_step(self) -> i64:
        self.steps -= 1
        self.steps_waiting = self.steps
        return self.agenda[self.steps]

    def begin_turn(self, seat: i64, turns: i64, attacked: bool) -> None:
        self.phase = TURN
        self.turn = seat
        self.turns_left = turns
        self.attacked = attacked
        self.tell(BEGAN_TURN, seat, i64(attacked), NO_CARD, turns)

    def winner(self) -> i64:
        return self.turn if self.phase == OVER else i64(NOBODY)
