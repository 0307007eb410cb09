"""The few answers among which instinct chooses in each phase, and the move that each stands for."""

from typing import Final

from mypy_extensions import i64

from gatitos.bots.outlook import Outlook
from gatitos.bots.tactics import NO_PLAY, action_set, best_to_ask_for, cat_set, recover_defuse
from gatitos.engine.cards import (
    ATTACK,
    DEFUSE,
    FAVOR,
    FIRST_CAT,
    KITTEN,
    NO_CARD,
    TARGETED,
    lowest_bit,
)
from gatitos.engine.chance import FastChance
from gatitos.engine.core import Core
from gatitos.engine.moves import DRAW, NOBODY, make_play

# On a turn, a card that can be played alone is its own answer.
JUST_DRAW: Final = 0
CAT_PAIR: Final = 1
ACTION_PAIR: Final = 2
ANY_TRIPLE: Final = FAVOR + 1
FIVE_FOR_DEFUSE: Final = FAVOR + 2
TURN_ANSWERS: Final = FAVOR + 3
_SINGLE_CARDS: Final = (1 << (FAVOR + 1)) - (1 << ATTACK)

# Below MIDDLE, a hiding place is that many cards past those that the seat must still draw itself.
MIDDLE: Final = 6
LAST: Final = 7
LAST_BUT_ONE: Final = 8
OWN_NEXT_DRAW: Final = 9
HIDE_ANSWERS: Final = 10

# A gift up to the Favor is its own answer. A new card counts as a Feral Cat, so the weights still fit.
ANY_OTHER: Final = FAVOR + 1
ANY_CAT: Final = FAVOR + 2
GIFT_ANSWERS: Final = FAVOR + 3


def turn_answers(core: Core, seat: i64, victim: i64) -> i64:
    answers = 1 << JUST_DRAW | core.kinds[seat] & _SINGLE_CARDS
    if recover_defuse(core, seat) != NO_PLAY:
        answers |= 1 << FIVE_FOR_DEFUSE
    if victim == NOBODY:
        return answers & ~(1 << FAVOR)
    if cat_set(core, seat, 2) != NO_PLAY:
        answers |= 1 << CAT_PAIR
    if action_set(core, seat, 2) != NO_PLAY:
        answers |= 1 << ACTION_PAIR
    if core.box.triples and _triple(core, seat) != NO_PLAY and best_to_ask_for(core, seat) != NO_CARD:
        answers |= 1 << ANY_TRIPLE
    return answers


def turn_move(core: Core, seat: i64, answer: i64, victim: i64, outlook: Outlook) -> i64:
    if answer == JUST_DRAW:
        return DRAW
    if answer == CAT_PAIR:
        return make_play(cat_set(core, seat, 2), victim, NO_CARD)
    if answer == ACTION_PAIR:
        return make_play(action_set(core, seat, 2), victim, NO_CARD)
    if answer == ANY_TRIPLE:
        return _ask_for_best(core, seat, outlook)
    if answer == FIVE_FOR_DEFUSE:
        return recover_defuse(core, seat)
    if answer == TARGETED:
        return make_play(TARGETED, _weakest(core, seat, outlook), NO_CARD)
    return make_play(answer, victim if answer == FAVOR else i64(NOBODY), NO_CARD)


def best_victim(core: Core, seat: i64, outlook: Outlook) -> i64:
    """The rival from whom a random card is likeliest to be a Defuse; NOBODY if no rival has cards."""
    victim: i64 = NOBODY
    for rival in range(core.players):
        if rival == seat or core.sizes[rival] == 0:
            continue
        if victim == NOBODY or (
            outlook.rival_defuses[rival] * core.sizes[victim]
            > outlook.rival_defuses[victim] * core.sizes[rival]
        ):
            victim = rival
    return victim


def hide_answers(core: Core) -> i64:
    room = core.pile_size - (core.turns_left - 1)
    answers: i64 = 1 << LAST
    if room > 0:
        answers |= (1 << min(room, i64(MIDDLE))) - 1
    if room > MIDDLE:
        answers |= 1 << LAST_BUT_ONE
    if room > MIDDLE + 1:
        answers |= 1 << MIDDLE
    if core.turns_left > 1 and core.pile_size > 0:
        answers |= 1 << OWN_NEXT_DRAW
    return answers


def hiding_place(core: Core, answer: i64, dice: FastChance) -> i64:
    position = core.turns_left - 1 + answer
    if answer < MIDDLE:
        return position
    if answer == MIDDLE:
        return position + dice.below(core.pile_size - 1 - position)
    if answer == OWN_NEXT_DRAW:
        return 0
    return core.pile_size - i64(answer == LAST_BUT_ONE)


def gift_answers(core: Core, seat: i64) -> i64:
    kinds = core.kinds[seat]
    others = (kinds & ((1 << FIRST_CAT) - 1)) >> ANY_OTHER
    cats = kinds >> FIRST_CAT
    return kinds & ((1 << ANY_OTHER) - 1) | i64(others != 0) << ANY_OTHER | i64(cats != 0) << ANY_CAT


def gift(core: Core, seat: i64, answer: i64) -> i64:
    """Of the cats, one that leaves no pair broken, if there is one."""
    if answer != ANY_CAT:
        return answer + lowest_bit(core.kinds[seat] >> answer)
    chosen: i64 = NO_CARD
    for cat in range(i64(FIRST_CAT), i64(KITTEN)):
        held = core.held(seat, cat)
        if held & 1 or (held > 0 and chosen == NO_CARD):
            chosen = cat
    return chosen


def _triple(core: Core, seat: i64) -> i64:
    cats = cat_set(core, seat, 3)
    return cats if cats != NO_PLAY else action_set(core, seat, 3)


def _ask_for_best(core: Core, seat: i64, outlook: Outlook) -> i64:
    richest: i64 = NOBODY
    most: i64 = 0
    for rival in range(core.players):
        wealth = outlook.rival_defuses[rival] + core.sizes[rival]
        if rival != seat and wealth > most:
            richest = rival
            most = wealth
    want = i64(DEFUSE) if outlook.rival_defuses[richest] > 0 else best_to_ask_for(core, seat)
    return make_play(_triple(core, seat), richest, want)


def _weakest(core: Core, seat: i64, outlook: Outlook) -> i64:
    weakest: i64 = NOBODY
    least: i64 = 1 << 30
    for rival in range(core.players):
        wealth = outlook.rival_defuses[rival] + 2 * core.sizes[rival]
        if rival != seat and core.is_alive(rival) and wealth < least:
            weakest = rival
            least = wealth
    return weakest
