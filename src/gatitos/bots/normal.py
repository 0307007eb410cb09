"""`normal`: sensible rules of thumb. It saves its cards for danger, and looks before it leaps."""

from mypy_extensions import i64

from gatitos.bots.policy import Policy
from gatitos.bots.tactics import (
    NO_PLAY,
    any_escape,
    arrange,
    best_hand,
    best_to_ask_for,
    cat_set,
    cheapest_card,
    is_escape,
    play_alone,
    recover_defuse,
    victim_of_pending,
)
from gatitos.engine.cards import ALTER, DEFUSE, FAVOR, FUTURE, NO_CARD, SHUFFLE
from gatitos.engine.chance import FastChance
from gatitos.engine.core import Core
from gatitos.engine.moves import DRAW, NOBODY, make_play, payload_of
from gatitos.engine.odds import kitten_risk


class Normal(Policy):
    def __init__(self, dice: FastChance) -> None:
        super().__init__(dice)
        self.fear_of_a_fresh_hide = 0.5
        self.bearable_with_defuse = 0.45
        self.bearable_without = 0.15
        self.small_hand: i64 = 3

    def turn_move(self, core: Core, seat: i64) -> i64:
        fear = self._fear(core, seat)
        worried = self._is_too_much(core, seat, fear)
        steal = self._steal(core, seat, worried)
        if steal != NO_PLAY:
            return steal
        if not worried:
            return DRAW
        if fear < 1.0 and core.held(seat, FUTURE) > 0:
            return play_alone(FUTURE)
        if core.pile_size > 1:
            just_arranged = core.arranger == seat and core.draws_since_arranged == 0
            if core.held(seat, ALTER) > 0 and not just_arranged:
                return play_alone(ALTER)
        escape = any_escape(core, seat)
        if escape != NO_PLAY:
            return escape
        after_shuffle = float(core.living - 1) / float(core.pile_size)
        if core.held(seat, SHUFFLE) > 0 and fear > 1.5 * after_shuffle:
            return play_alone(SHUFFLE)
        recovery = recover_defuse(core, seat)
        return recovery if recovery != NO_PLAY else DRAW

    def nopes(self, core: Core, seat: i64) -> bool:
        played = payload_of(core.pending)
        if core.nopes & 1:
            return seat == core.turn and self._is_worried(core, seat)
        if seat == core.turn:
            return False
        if victim_of_pending(core) == seat:
            if is_escape(played):
                return self._is_worried(core, seat)
            return played != FAVOR or cheapest_card(core, seat) == DEFUSE
        return is_escape(played) and core.next_seat(core.turn) == seat and self._is_worried(core, seat)

    def hiding_place(self, core: Core, seat: i64) -> i64:
        """Mostly in the way of a rival's next draw."""
        own_draws = core.turns_left - 1
        if self.dice.percent(70):
            return own_draws + self.dice.below(core.living - 1)
        return own_draws + self.dice.below(core.pile_size + 1)

    def gift(self, core: Core, seat: i64) -> i64:
        return cheapest_card(core, seat)

    def new_order(self, core: Core, seat: i64) -> i64:
        return arrange(core, core.turns_left)

    def _fear(self, core: Core, seat: i64) -> float:
        """The plain odds of a kitten on top, or worse if a rival has just had a hand in the pile."""
        risk = kitten_risk(core, seat, 0)
        tampered = core.arranger != NOBODY and core.arranger != seat and core.draws_since_arranged == 0
        if tampered and core.known_at(seat, 0) == NO_CARD and risk > 0.0:
            return max(risk, self.fear_of_a_fresh_hide / float(core.living - 1))
        return risk

    def _is_too_much(self, core: Core, seat: i64, fear: float) -> bool:
        return fear > (self.bearable_with_defuse if core.held(seat, DEFUSE) > 0 else self.bearable_without)

    def _is_worried(self, core: Core, seat: i64) -> bool:
        return self._is_too_much(core, seat, self._fear(core, seat))

    def _steal(self, core: Core, seat: i64, worried: bool) -> i64:
        """It waits for a small hand, where a Defuse is likelier to come, unless it needs cards now."""
        target = best_hand(core, seat)
        if target == NOBODY:
            return NO_PLAY
        if core.box.triples:
            triple = cat_set(core, seat, 3)
            want = best_to_ask_for(core, seat)
            if triple != NO_PLAY and want != NO_CARD:
                return make_play(triple, target, want)
        if not worried and core.sizes[target] > self.small_hand:
            return NO_PLAY
        if core.held(seat, FAVOR) > 0:
            return make_play(FAVOR, target, NO_CARD)
        pair = cat_set(core, seat, 2)
        return NO_PLAY if pair == NO_PLAY else make_play(pair, target, NO_CARD)
