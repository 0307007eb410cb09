"""The few moves among which instinct chooses in each phase, each with the columns that describe it."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from gatitos.bots.hard.policy.features import Features
from gatitos.bots.hard.policy.weight_table import WeightTable
from gatitos.bots.simple.tactics import (
    ESCAPE_CARDS,
    NO_PLAY,
    PLAYED_ALONE,
    WORTH,
    action_set,
    aimed_play,
    best_order,
    best_to_ask_for,
    breaks_pair,
    cat_set,
    is_wasted,
    own_draws,
    recover_defuse,
    recover_with_five,
    sensible_gifts,
)
from gatitos.engine.cards.catalogue import CARDS
from gatitos.engine.play.conditions import play_of
from gatitos.engine.state import traits
from gatitos.engine.state.agenda import step_subject
from gatitos.engine.state.chance import FastChance
from gatitos.engine.state.core import Core
from gatitos.engine.state.kinds import CARD_MASK, NO_CARD, has, lowest_bit
from gatitos.engine.state.moves import (
    BLIND,
    DRAW,
    GIVE,
    INSERT,
    MAX_CARDS_IN_MOVE,
    NOBODY,
    REORDER,
    make_aimed,
    make_move,
    make_play,
)
from gatitos.engine.state.traits import DANGER, PICKS_VICTIM, ROBS, STRIKES

# On a turn, a card's columns are those of its traits that the weights were trained on. To teach instinct
# another, add it here and train again. Until then it is passed over.
_TRAINED_TRAITS: Final[list[int]] = [
    traits.DODGES,
    traits.ATTACKS,
    traits.ENDS_ALL_TURNS,
    traits.TURNS_PLAY_ROUND,
    traits.DRAWS_BOTTOM,
    traits.DIGS,
    traits.LOOKS,
    traits.ARRANGES,
    traits.BURIES,
    traits.MIXES,
    traits.SWAPS_ENDS,
    traits.COVERS_TOP,
    traits.RAISES_KITTENS,
    traits.ROBS,
    traits.COLLECTS,
    traits.TAKES_TURNS,
    traits.SPIES,
    traits.BLINDS,
    traits.TAKES_NEXT_DRAW,
    traits.STRIKES,
    traits.GUARDS,
    traits.PICKS_VICTIM,
]
_TRAIT_COLUMNS: Final = 22
assert len(_TRAINED_TRAITS) == _TRAIT_COLUMNS
JUST_DRAW: Final[i64] = _TRAIT_COLUMNS
CAT_PAIR: Final[i64] = _TRAIT_COLUMNS + 1
ACTION_SET: Final[i64] = _TRAIT_COLUMNS + 2
ANY_TRIPLE: Final[i64] = _TRAIT_COLUMNS + 3
FIVE_FOR_DEFUSE: Final[i64] = _TRAIT_COLUMNS + 4
FIVE_FOR_ESCAPE: Final[i64] = _TRAIT_COLUMNS + 5
DEAR_SET: Final[i64] = _TRAIT_COLUMNS + 6
GAMBLE: Final[i64] = _TRAIT_COLUMNS + 7  # playing blind, or a card with none of those traits
TURN_COLUMNS: Final[i64] = _TRAIT_COLUMNS + 8
_DEAR: Final = 8

_COLUMNS_OF: Final = vec[i64](
    [
        sum([1 << _TRAINED_TRAITS.index(trait) for trait in card.traits if trait in _TRAINED_TRAITS])
        or 1 << GAMBLE
        for card in CARDS
    ]
)
_FAMILY_OF: Final = vec[i64]([card.family for card in CARDS])

# Below MIDDLE, a hiding place is that many cards past those that the seat must still draw itself.
MIDDLE: Final = 6
LAST: Final = 7
LAST_BUT_ONE: Final = 8
OWN_NEXT_DRAW: Final = 9
HIDE_COLUMNS: Final = 10

# A gift's column is its family.
BREAKS_PAIR: Final[i64] = DANGER + 1
DEAR_GIFT: Final[i64] = DANGER + 2
GIFT_COLUMNS: Final[i64] = DANGER + 3

ORDER_COLUMNS: Final = MAX_CARDS_IN_MOVE  # where the kitten goes


def offer_turn(core: Core, seat: i64, victim: i64, see: Features, table: WeightTable) -> None:
    table.offer(DRAW, 1 << JUST_DRAW)
    if core.is_blind(seat):
        if core.sizes[seat] > 0:
            table.offer(make_aimed(BLIND, core.next_seat(seat)), 1 << GAMBLE)
        return
    kinds = core.kinds[seat] & PLAYED_ALONE
    while kinds:
        card = lowest_bit(kinds)
        kinds &= kinds - 1
        play = play_of(core, card)
        if is_wasted(core, seat, play):
            continue
        hurts = has(play, PICKS_VICTIM) or has(play, STRIKES)
        target = _weakest(core, seat, see) if hurts else victim if has(play, ROBS) else i64(NOBODY)
        _offer(table, aimed_play(core, seat, card, target), _COLUMNS_OF[play])
    if core.spec.five_different:
        _offer(table, recover_defuse(core, seat), 1 << FIVE_FOR_DEFUSE)
        _offer(table, recover_with_five(core, seat, ESCAPE_CARDS), 1 << FIVE_FOR_ESCAPE)
    if victim != NOBODY:
        _offer_sets(core, seat, victim, see, table)


def _offer(table: WeightTable, move: i64, columns: i64) -> None:
    if move != NO_PLAY:
        table.offer(move, columns)


def _offer_sets(core: Core, seat: i64, victim: i64, see: Features, table: WeightTable) -> None:
    cats, actions = cat_set(core, seat, 2), action_set(core, seat, 2)
    if cats != NO_PLAY:
        table.offer(make_play(cats, victim, NO_CARD), 1 << CAT_PAIR)
    if actions != NO_PLAY:
        table.offer(make_play(actions, victim, NO_CARD), _action_columns(actions))
    if (
        not core.spec.triples
        or (cats == NO_PLAY and actions == NO_PLAY)
        or best_to_ask_for(core, seat) == NO_CARD
    ):
        return
    cats, actions = cat_set(core, seat, 3), action_set(core, seat, 3)
    if cats != NO_PLAY:
        table.offer(_ask_for_best(core, seat, cats, see), 1 << ANY_TRIPLE)
    elif actions != NO_PLAY:
        table.offer(_ask_for_best(core, seat, actions, see), 1 << ANY_TRIPLE | _action_columns(actions))


def _action_columns(cards: i64) -> i64:
    return 1 << ACTION_SET | i64(WORTH[cards & CARD_MASK] >= _DEAR) << DEAR_SET


def best_victim(core: Core, seat: i64, see: Features) -> i64:
    """The rival from whom a random card is likeliest to be a Defuse; NOBODY if no rival has cards.

    Here and below, ties go by the order of play. By number, they would all fall on the first seat.
    """
    victim: i64 = NOBODY
    rival = seat
    for _ in range(core.players - 1):
        rival = core.seat_after(rival)
        if core.sizes[rival] == 0 or not core.is_alive(rival):
            continue
        if victim == NOBODY or (
            see.rival_defuses[rival] * core.sizes[victim] > see.rival_defuses[victim] * core.sizes[rival]
        ):
            victim = rival
    return victim


def offer_hiding_places(core: Core, seat: i64, dice: FastChance, table: WeightTable) -> None:
    size, owed = core.pile_size, own_draws(core, seat)
    room = size - owed
    for depth in range(min(room, i64(MIDDLE))):
        table.offer(make_move(INSERT, owed + depth), 1 << depth)
    if room > MIDDLE + 1:
        table.offer(make_move(INSERT, owed + MIDDLE + dice.below(room - MIDDLE - 1)), 1 << MIDDLE)
    table.offer(make_move(INSERT, size), 1 << LAST)
    if room > MIDDLE:
        table.offer(make_move(INSERT, size - 1), 1 << LAST_BUT_ONE)
    if owed > 0 and size > 0:
        table.offer(make_move(INSERT, 0), 1 << OWN_NEXT_DRAW)


def offer_gifts(core: Core, seat: i64, table: WeightTable) -> None:
    kinds = sensible_gifts(core, seat)
    while kinds:
        card = lowest_bit(kinds)
        kinds &= kinds - 1
        columns = i64(breaks_pair(core, seat, card)) << BREAKS_PAIR | i64(WORTH[card] >= 10) << DEAR_GIFT
        table.offer(make_move(GIVE, card), 1 << _FAMILY_OF[card] | columns)


def offer_orders(core: Core, kittens: i64, table: WeightTable) -> None:
    for place in range(step_subject(core.next_step()) if kittens else i64(1)):
        table.offer(make_move(REORDER, best_order(core, place)), 1 << place)


def _ask_for_best(core: Core, seat: i64, cards: i64, see: Features) -> i64:
    richest: i64 = NOBODY
    most: i64 = 0
    rival = seat
    for _ in range(core.players - 1):
        rival = core.seat_after(rival)
        wealth = see.rival_defuses[rival] + core.sizes[rival]
        if wealth > most and core.is_alive(rival):
            richest = rival
            most = wealth
    want = core.spec.defuse if see.rival_defuses[richest] > 0 else best_to_ask_for(core, seat)
    return make_play(cards, richest, want)


def _weakest(core: Core, seat: i64, see: Features) -> i64:
    weakest: i64 = NOBODY
    least: i64 = 1 << 30
    rival = seat
    for _ in range(core.players - 1):
        rival = core.seat_after(rival)
        wealth = see.rival_defuses[rival] + 2 * core.sizes[rival]
        if core.is_alive(rival) and wealth < least:
            weakest = rival
            least = wealth
    return weakest
