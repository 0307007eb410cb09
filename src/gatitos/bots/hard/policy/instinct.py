"""`hard`'s first thought, and how everyone plays in its playouts: a policy learned by self-play.

The weights belong to the rows as they are laid out here. After any change to a `given` line or to
`Features`, train them again: see `gatitos.bots.training`.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from gatitos.bots.hard.belief.memory import HABITS, Memory
from gatitos.bots.hard.policy.features import (
    AHEADS,
    BALANCES,
    BOTTOMS,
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
    PRIZES,
    RICHES,
    SHELTERS,
    SIZES,
    STAGES,
    Features,
    prize_at,
    size_of,
    steals_held,
)
from gatitos.bots.hard.policy.options import (
    GIFT_COLUMNS,
    HIDE_COLUMNS,
    ORDER_COLUMNS,
    TURN_COLUMNS,
    best_victim,
    offer_gifts,
    offer_hiding_places,
    offer_orders,
    offer_turn,
)
from gatitos.bots.hard.policy.routine import just_draws, just_passes
from gatitos.bots.hard.policy.stock import ATTACKERS, CATS, CHANGERS, DENIERS, PEEKERS, SKIPPERS
from gatitos.bots.hard.policy.weight_table import WeightTable
from gatitos.bots.simple.policy import Policy
from gatitos.bots.simple.tactics import TOP_CHANGERS, own_draws, victim_of_pending
from gatitos.engine.cards.catalogue import PAIR
from gatitos.engine.play.conditions import can_nope
from gatitos.engine.state.agenda import (
    ALTERING,
    GIVING,
    INSERTING,
    PILE,
    TURN,
    WINDOW,
    step_other,
    step_subject,
)
from gatitos.engine.state.chance import FastChance
from gatitos.engine.state.core import Core
from gatitos.engine.state.kinds import has, is_kitten
from gatitos.engine.state.moves import (
    DRAW,
    NOBODY,
    PASS,
    SAY_NOPE,
)
from gatitos.engine.state.traits import (
    ALONE,
    ARRANGES,
    ATTACKS,
    BLINDS,
    DIGS,
    DODGES,
    DRAWS_BOTTOM,
    FACE_UP,
    LOOKS,
    RAISES_KITTENS,
    ROBS,
)

TABLES: Final[list[str]] = ["turn", "nope", "give", "insert", "alter"]
WIDTHS: Final[list[int]] = [TURN_COLUMNS, 2, GIFT_COLUMNS, HIDE_COLUMNS, ORDER_COLUMNS]
HIDING_TABLE: Final = 3
NO_TABLE: Final = -1

_PLAYS: Final = 11
_STAKES: Final = 6 * _PLAYS


def make_tables(weights: list[vec[float]], sharpness: float) -> list[WeightTable]:
    """A hiding place is never sharpened: it has to stay a mix."""
    return [
        WeightTable(WIDTHS[number], weights[number], 1.0 if number == HIDING_TABLE else sharpness)
        for number in range(len(TABLES))
    ]


def table_for(core: Core, seat: i64) -> i64:
    """NO_TABLE for the rare decisions that a rule of thumb makes."""
    phase = core.phase
    if phase == TURN:
        return 0 if seat == core.turn else NO_TABLE
    if phase == INSERTING:
        return HIDING_TABLE if is_kitten(step_subject(core.next_step())) else NO_TABLE
    return 1 if phase == WINDOW else 2 if phase == GIVING else 4 if phase == ALTERING else NO_TABLE


class Instinct(Policy):
    def __init__(self, dice: FastChance, memory: Memory, tables: list[WeightTable]) -> None:
        super().__init__(dice)
        self.memory: Final = memory
        self.tables: Final = tables
        self.features: Final = Features(memory)
        self.skims = True  # over what is routine; it must not while it learns

    def decide(self, core: Core, seat: i64) -> i64:
        if table_for(core, seat) == NO_TABLE:
            return super().decide(core, seat)
        if self.skims and core.phase == TURN and just_draws(core, seat, self.memory):
            return DRAW
        if self.skims and core.phase == WINDOW and just_passes(core, seat):
            return PASS
        table = self.ask(core, seat)
        return table.moves[self.answer(core, seat, table)]

    def answer(self, core: Core, seat: i64, table: WeightTable) -> i64:
        return table.pick(self.dice)

    def ask(self, core: Core, seat: i64) -> WeightTable:
        """The decision at hand, with its options and all the facts that bear on it."""
        table = self.tables[table_for(core, seat)]
        table.begin()
        self.features.survey(core, seat)
        if core.phase == TURN:
            self._ask_turn(core, seat, table)
        elif core.phase == WINDOW:
            self._ask_nope(core, seat, table)
        elif core.phase == INSERTING:
            self._ask_hiding_place(core, seat, table)
        elif core.phase == GIVING:
            self._ask_gift(core, seat, table)
        else:
            self._ask_order(core, seat, table)
        return table

    def _ask_turn(self, core: Core, seat: i64, ask: WeightTable) -> None:
        see = self.features
        rival = core.next_seat(seat)
        victim = best_victim(core, seat, see)
        offer_turn(core, seat, victim, see, ask)
        victim = rival if victim == NOBODY else victim
        owed = min(core.turns_left - 1, i64(2))
        many = i64(see.crowd > 0)
        covered = i64(see.defuses > 0)
        is_attacked = i64(owed > 0)
        rival_defuses = see.likely_defuses(rival)
        rival_attacks = see.likely_halves(core, rival, ATTACKERS, 5)
        rival_skips = see.likely_halves(core, rival, SKIPPERS, 5)
        attacks = see.holds(ATTACKERS, 2)
        steals = min(steals_held(core, seat) >> 1, i64(2))
        habit = self.memory.habit[self.memory.hider] if see.hiding else i64(0)
        tools = 2 * see.holds(PEEKERS, 2) + see.holds(CHANGERS, 1)
        is_watched = i64(seat == self.memory.hider) + 2 * i64(seat == self.memory.peeker)
        ask.given(see.danger, DANGERS, see.defuses, DEFUSES, see.crowd, CROWDS)
        ask.given(see.danger, DANGERS, 2 * owed + i64(core.spec.attacks_stack), 6, attacks, 3)
        ask.given(see.danger, DANGERS, see.escapes, ESCAPES, covered, 2)
        ask.given(see.danger, DANGERS, tools, 6, many, 2)
        ask.given(see.danger, DANGERS, see.pile, PILES, 2 * is_attacked + many, 4)
        ask.given(see.ahead, AHEADS, owed, 3, 2 * see.crowd + covered, 2 * CROWDS)
        ask.given(see.ahead, AHEADS, attacks, 3, 2 * (rival_defuses >> 1) + many, 6)
        ask.given(see.ahead, AHEADS, see.stage, STAGES, is_attacked, 2)
        ask.given(see.ahead, AHEADS, is_watched, 4, see.likely_halves(core, rival, CHANGERS, 2), 3)
        ask.given(prize_at(core, seat, 0), PRIZES, prize_at(core, seat, 1), PRIZES, 2 * is_attacked + many, 4)
        ask.given(see.hiding, HIDINGS, see.peek, PEEKS, many, 2)
        ask.given(see.hiding, HIDINGS, habit, HABITS, see.rashness(rival), 3)
        ask.given(see.hiding, HIDINGS, see.pile, PILES, see.crowd, CROWDS)
        ask.given(see.fear, FEARS, see.defuses, DEFUSES, rival_defuses, GUESSES)
        ask.given(see.fear, FEARS, size_of(core.sizes[rival]), SIZES, 2 * see.rashness(rival) + many, 6)
        ask.given(see.fear, FEARS, see.exposure, RICHES, see.likely_halves(core, rival, CATS, 11) >> 1, 6)
        ask.given(see.fear, FEARS, see.shelter, SHELTERS, see.bottom, BOTTOMS)
        ask.given(see.fear, FEARS, _crowd_of_the_dead(core), 3, 2 * _edition(core) + covered, 8)
        ask.given(see.stage, STAGES, see.balance, BALANCES, see.fear, FEARS)
        ask.given(see.stage, STAGES, see.promise, RICHES, see.fear, FEARS)
        ask.given(see.stage, STAGES, see.loot(core, victim), RICHES, steals, 3)
        ask.given(see.stage, STAGES, see.holds(ATTACKERS, 3), 4, rival_attacks, 6)
        ask.given(see.stage, STAGES, see.holds(SKIPPERS, 3), 4, rival_skips, 6)
        ask.given(see.stage, STAGES, see.holds(DENIERS, 2), 3, see.likely_nopes(), GUESSES)
        ask.given(see.stage, STAGES, see.lead, LEADS, covered, 2)
        ask.given(size_of(core.sizes[seat]), SIZES, see.defuses, DEFUSES, see.rashness(victim), 3)
        ask.given(size_of(core.sizes[victim]), SIZES, see.likely_defuses(victim), GUESSES, see.crowd, CROWDS)

    def _ask_nope(self, core: Core, seat: i64, ask: WeightTable) -> None:
        see = self.features
        stake = _stake(core, seat)
        rival = core.latest if seat == core.actor else core.actor
        informed = i64(rival == self.memory.peeker or rival == self.memory.hider)
        booty = see.loot(core, rival) if seat == core.actor else see.exposure
        escapes = 3 * see.holds(ATTACKERS, 2) + see.holds(SKIPPERS, 2)
        ask.offer(PASS, 1)
        if can_nope(core, seat):
            ask.offer(SAY_NOPE, 2)
        ask.given(stake, _STAKES, see.crowd, CROWDS, see.rashness(rival), 3)
        ask.given(stake, _STAKES, see.danger, DANGERS, i64(see.defuses > 0), 2)
        ask.given(stake, _STAKES, see.ahead, AHEADS, i64(core.turns_left > 1), 2)
        ask.given(stake, _STAKES, see.defuses, DEFUSES, size_of(core.sizes[seat]), SIZES)
        ask.given(stake, _STAKES, see.holds(DENIERS, 3), 4, see.likely_nopes(), GUESSES)
        ask.given(stake, _STAKES, see.likely_defuses(rival), GUESSES, see.fear, FEARS)
        ask.given(stake, _STAKES, size_of(core.sizes[rival]), SIZES, informed, 2)
        ask.given(stake, _STAKES, escapes, 9, see.likely_halves(core, rival, ATTACKERS, 3), 4)
        ask.given(stake, _STAKES, see.pile, PILES, see.fear, FEARS)
        ask.given(stake, _STAKES, see.stage, STAGES, see.balance, BALANCES)
        ask.given(stake, _STAKES, see.stage, STAGES, booty, RICHES)

    def _ask_hiding_place(self, core: Core, seat: i64, ask: WeightTable) -> None:
        see = self.features
        rival = core.next_seat(seat)
        second = core.next_seat(rival)
        third = core.next_seat(second)
        more = i64(see.crowd > 1)
        owed = min(own_draws(core, seat), i64(2))
        many = i64(see.crowd > 0)
        tools = 3 * see.holds(PEEKERS, 2) + see.holds(CHANGERS, 2)
        rival_peeks = see.likely_halves(core, rival, PEEKERS, 2)
        rival_tools = 3 * rival_peeks + see.likely_halves(core, rival, CHANGERS, 2)
        is_face_up = i64(has(step_subject(core.next_step()), FACE_UP))
        offer_hiding_places(core, seat, self.dice, ask)
        ask.given(min(core.living - 2, i64(3)), 4, owed, 3, is_face_up, 2)
        ask.given(see.pile, PILES, 2 * see.crowd + i64(owed > 0), 2 * CROWDS, (core.pile_size - owed) & 1, 2)
        ask.given(see.pile, PILES, tools, 9, many, 2)
        ask.given(see.pile, PILES, rival_tools, 9, many, 2)
        ask.given(see.stage, STAGES, see.balance, BALANCES, is_face_up, 2)
        ask.given(see.defuses, DEFUSES, see.likely_defuses(rival), GUESSES, many, 2)
        ask.given(see.escapes, ESCAPES, see.likely_escapes(core, rival), GUESSES, many, 2)
        ask.given(size_of(core.sizes[rival]), SIZES, see.rashness(rival), 3, many, 2)
        ask.given(see.likely_defuses(second) * many, GUESSES, size_of(core.sizes[second]) * many, SIZES, 0, 1)
        ask.given(see.likely_defuses(third) * more, GUESSES, size_of(core.sizes[third]) * more, SIZES, 0, 1)
        ask.given(see.pile, PILES, see.lead, LEADS, many, 2)
        ask.given(see.ahead, AHEADS, see.crowd, CROWDS, 0, 1)
        ask.given(see.holds(ATTACKERS, 2), 3, see.holds(DENIERS, 2), 3, many, 2)
        ask.given(self.memory.habit[seat], HABITS, i64(core.kinds[seat] & TOP_CHANGERS != 0), 2, many, 2)
        ask.given(_seats_until(core, seat), 4, see.crowd, CROWDS, see.shelter, SHELTERS)

    def _ask_gift(self, core: Core, seat: i64, ask: WeightTable) -> None:
        see = self.features
        offer_gifts(core, seat, ask)
        ask.given(see.crowd, CROWDS, i64(core.spec.any_pairs), 2, 0, 1)
        ask.given(see.fear, FEARS, see.escapes, ESCAPES, 0, 1)
        ask.given(see.stage, STAGES, see.holds(PEEKERS, 2), 3, see.holds(CHANGERS, 2), 3)
        ask.given(see.pile, PILES, i64(step_other(core.next_step()) == PILE), 2, i64(seat == core.turn), 2)

    def _ask_order(self, core: Core, seat: i64, ask: WeightTable) -> None:
        """The answer is where the kitten goes, if there is one."""
        see = self.features
        depth = step_subject(core.next_step())
        kittens: i64 = 0
        for position in range(depth):
            kittens += i64(is_kitten(core.card_at(position)))
        offer_orders(core, kittens, ask)
        ask.given(see.crowd, CROWDS, min(core.turns_left - 1, i64(2)), 3, i64(kittens > 1), 2)
        ask.given(see.escapes, ESCAPES, see.holds(ATTACKERS, 2), 3, see.defuses, DEFUSES)


def _crowd_of_the_dead(core: Core) -> i64:
    return min(core.players - core.living, i64(2)) if core.spec.dead_play_on else i64(0)


def _edition(core: Core) -> i64:
    """Whether any cards make a pair, and whether some kitten can't be defused."""
    return 2 * i64(core.spec.any_pairs) + i64(not core.spec.all_kittens_explode)


def _seats_until(core: Core, seat: i64) -> i64:
    """How many play before it, counting from the seat on turn, up to 3."""
    count: i64 = 0
    other = core.turn
    while other != seat and count < 3:
        other = core.next_seat(other)
        count += 1
    return count


def _sort_of(play: i64) -> i64:
    """Below _PLAYS."""
    if has(play, DODGES):
        hits = has(play, ATTACKS) or has(play, RAISES_KITTENS)
        return 0 if hits else 2 if has(play, DRAWS_BOTTOM) or has(play, DIGS) else 1
    if has(play, LOOKS):
        return 4 if has(play, ARRANGES) else 3
    if TOP_CHANGERS >> play & 1:
        return 5
    if not has(play, ALONE):
        return 7 if play == PAIR else 8
    return 6 if has(play, ROBS) else 9 if has(play, BLINDS) else 10


def _stake(core: Core, seat: i64) -> i64:
    """What the play in the window is, and what it is to this seat."""
    part: i64
    if not core.is_alive(seat):
        part = 5
    elif seat == core.actor and core.nopes & 1:
        part = 0
    elif seat == core.actor or core.nopes & 1:
        part = 1
    elif seat == victim_of_pending(core):
        part = 2
    else:
        part = 3 if seat == core.next_seat(core.actor) else 4
    return part * _PLAYS + _sort_of(core.acting)
