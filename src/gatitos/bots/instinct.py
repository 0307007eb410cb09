"""`hard`'s first thought, and how everyone plays in its playouts: a policy learned by self-play.

The weights belong to the rows as they are laid out here. After any change to a `given` line or to
`Outlook`, train them again: see `gatitos.bots.training`.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from gatitos.bots.answers import (
    GIFT_ANSWERS,
    HIDE_ANSWERS,
    TURN_ANSWERS,
    best_victim,
    gift,
    gift_answers,
    hide_answers,
    hiding_place,
    turn_answers,
    turn_move,
)
from gatitos.bots.memory import HABITS, Memory
from gatitos.bots.outlook import (
    AHEADS,
    CROWDS,
    DANGERS,
    DEFUSES,
    ESCAPES,
    FEARS,
    GUESSES,
    HIDINGS,
    LEADS,
    PEEKS,
    PILES,
    SIZES,
    Outlook,
    guess_of,
    size_of,
    steals_held,
)
from gatitos.bots.policy import Policy
from gatitos.bots.question import Question
from gatitos.bots.tactics import arrange, victim_of_pending
from gatitos.engine.cards import (
    ALTER,
    ATTACK,
    FAVOR,
    FUTURE,
    IMPLODING_UP,
    NOPE,
    SHUFFLE,
    TARGETED,
    is_kitten,
)
from gatitos.engine.chance import FastChance
from gatitos.engine.core import GIVING, INSERTING, PEEK_DEPTH, TURN, WINDOW, Core
from gatitos.engine.moves import (
    GIVE,
    INSERT,
    NOBODY,
    PASS,
    REORDER,
    SAY_NOPE,
    count_cards,
    make_move,
    payload_of,
)

QUESTIONS: Final[list[str]] = ["turn", "nope", "give", "insert", "alter"]  # in the order of the phases
WIDTHS: Final[list[int]] = [TURN_ANSWERS, 2, GIFT_ANSWERS, HIDE_ANSWERS, PEEK_DEPTH]

# Attacks are alike, and so are Skip and Reverse; then come a pair, and larger sets.
_PLAY_BY_CARD: Final = vec[i64]([0, 0, 0, 0, 0, 1, 1, 2, 3, 4, 5, 6])
_PLAYS: Final = 9
_STAKES: Final = 5 * _PLAYS


def make_questions(weights: list[vec[float]], sharpness: float) -> list[Question]:
    """A hiding place is never sharpened: it has to stay a mix."""
    return [
        Question(WIDTHS[phase], weights[phase], 1.0 if phase == INSERTING else sharpness)
        for phase in range(len(QUESTIONS))
    ]


class Instinct(Policy):
    def __init__(self, dice: FastChance, memory: Memory, questions: list[Question]) -> None:
        super().__init__(dice)
        self.memory: Final = memory
        self.questions: Final = questions
        self.outlook: Final = Outlook(memory)
        self.victim: i64 = NOBODY

    def decide(self, core: Core, seat: i64) -> i64:
        return self.move_for(core, seat, self.answer(core, seat, self.ask(core, seat)))

    def answer(self, core: Core, seat: i64, question: Question) -> i64:
        return question.pick(self.dice)

    def ask(self, core: Core, seat: i64) -> Question:
        """The decision at hand, with its answers and all the facts that bear on it."""
        question = self.questions[core.phase]
        self.outlook.survey(core, seat)
        if core.phase == TURN:
            self._ask_turn(core, seat, question)
        elif core.phase == WINDOW:
            self._ask_nope(core, seat, question)
        elif core.phase == INSERTING:
            self._ask_hiding_place(core, seat, question)
        elif core.phase == GIVING:
            self._ask_gift(core, seat, question)
        else:
            self._ask_order(core, seat, question)
        return question

    def move_for(self, core: Core, seat: i64, answer: i64) -> i64:
        if core.phase == TURN:
            return turn_move(core, seat, answer, self.victim, self.outlook)
        if core.phase == WINDOW:
            return i64(SAY_NOPE) if answer else i64(PASS)
        if core.phase == INSERTING:
            return make_move(INSERT, hiding_place(core, answer, self.dice))
        if core.phase == GIVING:
            return make_move(GIVE, gift(core, seat, answer))
        return make_move(REORDER, arrange(core, answer))

    def _ask_turn(self, core: Core, seat: i64, ask: Question) -> None:
        see = self.outlook
        rival = core.next_seat(seat)
        self.victim = best_victim(core, seat, see)
        victim = rival if self.victim == NOBODY else self.victim
        owed = min(core.turns_left - 1, i64(2))
        many = i64(see.crowd > 0)
        covered = i64(see.defuses > 0)
        rival_defuses = see.likely_defuses(rival)
        loot = guess_of(3 * see.rival_defuses[victim] // max(core.sizes[victim], i64(1)))
        habit = self.memory.habit[self.memory.hider] if see.hiding else i64(0)
        peeks = min(core.held(seat, FUTURE) + core.held(seat, ALTER), i64(2))
        tools = 2 * peeks + i64(core.held(seat, SHUFFLE) > 0)
        ask.pose(turn_answers(core, seat, self.victim))
        ask.given(see.danger, DANGERS, see.defuses, DEFUSES, see.crowd, CROWDS)
        ask.given(see.danger, DANGERS, 2 * owed + i64(core.box.attacks_stack), 6, _attacks(core, seat), 3)
        ask.given(see.danger, DANGERS, see.escapes, ESCAPES, covered, 2)
        ask.given(see.danger, DANGERS, tools, 6, many, 2)
        ask.given(see.ahead, AHEADS, owed, 3, 2 * see.crowd + covered, 2 * CROWDS)
        ask.given(see.hiding, HIDINGS, see.peek, PEEKS, many, 2)
        ask.given(see.hiding, HIDINGS, habit, HABITS, see.rashness(rival), 3)
        ask.given(see.fear, FEARS, see.defuses, DEFUSES, rival_defuses, GUESSES)
        ask.given(see.fear, FEARS, size_of(core.sizes[rival]), SIZES, 2 * see.rashness(rival) + many, 6)
        ask.given(see.fear, FEARS, see.pile, PILES, 2 * see.crowd + covered, 2 * CROWDS)
        ask.given(see.fear, FEARS, size_of(core.sizes[victim]), SIZES, loot, GUESSES)
        ask.given(see.fear, FEARS, min(core.held(seat, NOPE), i64(2)), 3, see.likely_nopes(), GUESSES)
        ask.given(see.fear, FEARS, see.escapes, ESCAPES, see.likely_escapes(core, rival), GUESSES)
        ask.given(size_of(core.sizes[seat]), SIZES, see.defuses, DEFUSES, see.rashness(victim), 3)
        ask.given(min(steals_held(core, seat), i64(5)), 6, size_of(core.sizes[victim]), SIZES, loot >> 1, 3)
        ask.given(see.ahead, AHEADS, _attacks(core, seat), 3, 2 * (rival_defuses >> 1) + many, 6)
        ask.given(see.pile, PILES, see.lead, LEADS, 2 * see.crowd + i64(see.hiding > 0), 2 * CROWDS)

    def _ask_nope(self, core: Core, seat: i64, ask: Question) -> None:
        see = self.outlook
        stake = _stake(core, seat)
        rival = core.latest if seat == core.turn else core.turn
        informed = i64(rival == self.memory.peeker or rival == self.memory.hider)
        ask.pose(1 | i64(core.held(seat, NOPE) > 0) << 1)
        ask.given(stake, _STAKES, see.crowd, CROWDS, see.rashness(rival), 3)
        ask.given(stake, _STAKES, see.danger, DANGERS, i64(see.defuses > 0), 2)
        ask.given(stake, _STAKES, see.ahead, AHEADS, i64(core.turns_left > 1), 2)
        ask.given(stake, _STAKES, see.defuses, DEFUSES, size_of(core.sizes[seat]), SIZES)
        ask.given(stake, _STAKES, min(core.held(seat, NOPE), i64(2)), 3, see.likely_nopes(), GUESSES)
        ask.given(stake, _STAKES, see.likely_defuses(rival), GUESSES, see.fear, FEARS)
        ask.given(stake, _STAKES, size_of(core.sizes[rival]), SIZES, informed, 2)
        ask.given(stake, _STAKES, see.escapes, ESCAPES, see.pile >> 1, PILES >> 1)
        ask.given(stake, _STAKES, see.lead, LEADS, i64(see.crowd > 0), 2)

    def _ask_hiding_place(self, core: Core, seat: i64, ask: Question) -> None:
        see = self.outlook
        rival = core.next_seat(seat)
        second = core.next_seat(rival)
        third = core.next_seat(second)
        more = i64(see.crowd > 1)
        owed = min(core.turns_left - 1, i64(2))
        many = i64(see.crowd > 0)
        ask.pose(hide_answers(core))
        ask.given(min(core.living - 2, i64(3)), 4, owed, 3, i64(core.drawn == IMPLODING_UP), 2)
        ask.given(see.pile, PILES, see.crowd, CROWDS, (core.pile_size - owed) & 1, 2)
        ask.given(see.defuses, DEFUSES, see.likely_defuses(rival), GUESSES, many, 2)
        ask.given(see.escapes, ESCAPES, see.likely_escapes(core, rival), GUESSES, many, 2)
        ask.given(size_of(core.sizes[rival]), SIZES, see.rashness(rival), 3, many, 2)
        ask.given(see.likely_defuses(second) * many, GUESSES, size_of(core.sizes[second]) * many, SIZES, 0, 1)
        ask.given(see.likely_defuses(third) * more, GUESSES, size_of(core.sizes[third]) * more, SIZES, 0, 1)
        ask.given(see.pile, PILES, see.lead, LEADS, many, 2)
        ask.given(see.ahead, AHEADS, see.crowd, CROWDS, 0, 1)
        ask.given(_attacks(core, seat), 3, min(core.held(seat, NOPE), i64(2)), 3, many, 2)
        ask.given(self.memory.habit[seat], HABITS, i64(core.held(seat, SHUFFLE) > 0), 2, many, 2)

    def _ask_gift(self, core: Core, seat: i64, ask: Question) -> None:
        see = self.outlook
        ask.pose(gift_answers(core, seat))
        ask.given(see.crowd, CROWDS, i64(core.box.any_pairs), 2, 0, 1)
        ask.given(see.fear, FEARS, see.escapes, ESCAPES, 0, 1)
        ask.given(see.pile, PILES, 0, 1, 0, 1)

    def _ask_order(self, core: Core, seat: i64, ask: Question) -> None:
        """The answer is where the kitten goes, if there is one."""
        see = self.outlook
        depth = core.peek_depth()
        kittens: i64 = 0
        for position in range(depth):
            kittens += i64(is_kitten(core.card_at(position)))
        ask.pose((1 << depth) - 1 if kittens else i64(1))
        ask.given(see.crowd, CROWDS, min(core.turns_left - 1, i64(2)), 3, i64(kittens > 1), 2)
        ask.given(see.escapes, ESCAPES, _attacks(core, seat), 3, see.defuses, DEFUSES)


def _attacks(core: Core, seat: i64) -> i64:
    return min(core.held(seat, ATTACK) + core.held(seat, TARGETED), i64(2))


def _stake(core: Core, seat: i64) -> i64:
    """What the play in the window is, and what it is to this seat."""
    played = payload_of(core.pending)
    play = _PLAY_BY_CARD[played] if played <= FAVOR else 7 + i64(count_cards(played) > 2)
    part: i64
    if seat == core.turn and core.nopes & 1:
        part = 0
    elif seat == core.turn or core.nopes & 1:
        part = 1
    elif seat == victim_of_pending(core):
        part = 2
    else:
        part = 3 if seat == core.next_seat(core.turn) else 4
    return part * _PLAYS + play
