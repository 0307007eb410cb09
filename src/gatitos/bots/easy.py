"""`easy`: someone in their first games.

It spends cards as soon as it is nervous, peeks out of curiosity, never suspects the top of the pile,
and forgets its Nopes. It never walks into a kitten that it has seen while it has a way out.
"""

from mypy_extensions import i64

from gatitos.bots.policy import Policy
from gatitos.bots.tactics import (
    NO_PLAY,
    any_escape,
    any_hand,
    arrange,
    cat_set,
    cheapest_card,
    play_alone,
    recover_defuse,
    victim_of_pending,
)
from gatitos.engine.cards import ALTER, DEFUSE, FAVOR, FUTURE, NO_CARD, SHUFFLE, is_kitten
from gatitos.engine.core import Core
from gatitos.engine.moves import DRAW, NOBODY, make_play


class Easy(Policy):
    def turn_move(self, core: Core, seat: i64) -> i64:
        top = core.known_at(seat, 0)
        if is_kitten(top):
            return self._flee(core, seat)
        steal = self._steal(core, seat)
        if steal != NO_PLAY:
            return steal
        if top != NO_CARD:
            return DRAW
        for peek in range(i64(FUTURE), i64(ALTER + 1)):
            if core.held(seat, peek) > 0 and self.dice.percent(50):
                return play_alone(peek)
        unprotected = core.held(seat, DEFUSE) == 0
        if self.dice.percent(60 if unprotected or core.attacked else 25):
            return self._flee(core, seat)
        return DRAW

    def _flee(self, core: Core, seat: i64) -> i64:
        escape = any_escape(core, seat)
        if escape != NO_PLAY:
            return escape
        if is_kitten(core.known_at(seat, 0)) and core.pile_size > 1:
            if core.held(seat, SHUFFLE) > 0:
                return play_alone(SHUFFLE)
            if core.held(seat, ALTER) > 0:
                return play_alone(ALTER)
        recovery = recover_defuse(core, seat)
        return recovery if recovery != NO_PLAY else DRAW

    def _steal(self, core: Core, seat: i64) -> i64:
        played = cat_set(core, seat, 2)
        if played == NO_PLAY and core.held(seat, FAVOR) > 0:
            played = FAVOR
        if played == NO_PLAY or not self.dice.percent(60):
            return NO_PLAY
        target = any_hand(core, seat, self.dice)
        return NO_PLAY if target == NOBODY else make_play(played, target, NO_CARD)

    def nopes(self, core: Core, seat: i64) -> bool:
        if core.nopes & 1:
            return seat == core.turn and (is_kitten(core.known_at(seat, 0)) or self.dice.percent(50))
        return seat != core.turn and self.dice.percent(55 if victim_of_pending(core) == seat else 10)

    def hiding_place(self, core: Core, seat: i64) -> i64:
        own_draws = min(core.turns_left - 1, core.pile_size)
        if self.dice.percent(30):
            return own_draws
        return own_draws + self.dice.below(core.pile_size + 1 - own_draws)

    def gift(self, core: Core, seat: i64) -> i64:
        return cheapest_card(core, seat)

    def new_order(self, core: Core, seat: i64) -> i64:
        return arrange(core, 2)
