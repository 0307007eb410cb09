"""`easy`: someone in their first games.

It spends cards as soon as it is nervous, peeks out of curiosity, never suspects the top of the pile,
and forgets its Nopes. It never walks into a kitten that it has seen while it has a way out.
"""

from mypy_extensions import i64

from gatitos.bots.simple.policy import Policy
from gatitos.bots.simple.tactics import (
    ARRANGING_CARDS,
    GREEDY_CARDS,
    NO_PLAY,
    PEEK_CARDS,
    READY_CARDS,
    TOP_CHANGERS,
    aimed_play,
    any_escape,
    any_hand,
    best_order,
    cat_set,
    cheapest_play,
    draw_is_harmless,
    own_draws,
    recover_defuse,
    victim_of_pending,
)
from gatitos.engine.state.core import Core
from gatitos.engine.state.kinds import NO_CARD, is_kitten
from gatitos.engine.state.moves import BLIND, DRAW, NOBODY, make_aimed, make_play, payload_of


class Easy(Policy):
    def turn_move(self, core: Core, seat: i64) -> i64:
        top = core.known_at(seat, 0)
        if core.is_blind(seat):
            tries = core.sizes[seat] > 0 and (is_kitten(top) or self.dice.percent(25))
            return make_aimed(BLIND, core.next_seat(seat)) if tries else i64(DRAW)
        if is_kitten(top) and not draw_is_harmless(core, seat):
            return self._flee(core, seat)
        mischief = self._mischief(core, seat)
        if mischief != NO_PLAY:
            return mischief
        if top != NO_CARD:
            return DRAW
        peek = cheapest_play(core, seat, PEEK_CARDS)
        if peek != NO_PLAY and self.dice.percent(50):
            return peek
        unprotected = core.held(seat, core.spec.defuse) == 0
        if self.dice.percent(60 if unprotected or core.attacked else 25):
            return self._flee(core, seat)
        greed = i64(NO_PLAY) if unprotected else cheapest_play(core, seat, GREEDY_CARDS)
        return greed if greed != NO_PLAY and self.dice.percent(30) else i64(DRAW)

    def _flee(self, core: Core, seat: i64) -> i64:
        move = any_escape(core, seat)
        if move == NO_PLAY and is_kitten(core.known_at(seat, 0)):
            move = cheapest_play(core, seat, TOP_CHANGERS | ARRANGING_CARDS)
        if move == NO_PLAY:
            move = recover_defuse(core, seat)
        return move if move != NO_PLAY else DRAW

    def _mischief(self, core: Core, seat: i64) -> i64:
        pair = cat_set(core, seat, 2)
        ready = cheapest_play(core, seat, READY_CARDS)
        if (pair == NO_PLAY and ready == NO_PLAY) or not self.dice.percent(60):
            return NO_PLAY
        target = any_hand(core, seat, self.dice)
        if pair != NO_PLAY and target != NOBODY:
            return make_play(pair, target, NO_CARD)
        return ready if ready == NO_PLAY else aimed_play(core, seat, payload_of(ready), target)

    def nopes(self, core: Core, seat: i64) -> bool:
        if core.nopes & 1:
            return seat == core.actor and (is_kitten(core.known_at(seat, 0)) or self.dice.percent(50))
        return seat != core.actor and self.dice.percent(55 if victim_of_pending(core) == seat else 10)

    def hiding_place(self, core: Core, seat: i64) -> i64:
        draws = min(own_draws(core, seat), core.pile_size)
        return draws if self.dice.percent(30) else draws + self.dice.below(core.pile_size + 1 - draws)

    def new_order(self, core: Core, seat: i64) -> i64:
        return best_order(core, 2)
