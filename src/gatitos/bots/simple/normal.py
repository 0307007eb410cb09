"""`normal`: sensible rules of thumb. It robs at once, and saves its escapes for danger."""

from typing import Final

from mypy_extensions import i64

from gatitos.bots.simple.policy import Policy
from gatitos.bots.simple.tactics import (
    ARRANGING_CARDS,
    ESCAPE_CARDS,
    GREEDY_CARDS,
    NO_PLAY,
    PEEK_CARDS,
    READY_CARDS,
    ROBBING_CARDS,
    TOP_CHANGERS,
    aimed_play,
    any_escape,
    best_hand,
    best_order,
    best_to_ask_for,
    cat_set,
    cheapest_card,
    cheapest_play,
    draw_is_harmless,
    own_draws,
    recover_defuse,
    victim_of_pending,
)
from gatitos.engine.state.chance import FastChance
from gatitos.engine.state.core import Core
from gatitos.engine.state.kinds import CARD_MASK, NO_CARD, has, kinds_with
from gatitos.engine.state.moves import BLIND, DRAW, NOBODY, make_aimed, make_play, payload_of
from gatitos.engine.state.odds import rough_risk
from gatitos.engine.state.traits import BLINDS, COVERS_TOP, DODGES, RAISES_KITTENS, ROBS, TAKES_NEXT_DRAW

_CHEAP_DRAW: Final = 0.12


class Normal(Policy):
    def __init__(self, dice: FastChance) -> None:
        super().__init__(dice)
        self.fear_of_a_fresh_hide = 0.5
        self.bearable_with_defuse = 0.45
        self.bearable_without = 0.15
        self.largest_hand_to_rob: i64 = 1000

    def turn_move(self, core: Core, seat: i64) -> i64:
        fear = self._fear(core, seat)
        worried = self._is_too_much(core, seat, fear)
        if core.is_blind(seat):
            gambles = (
                worried and core.held(seat, core.spec.defuse) == 0 and core.kinds[seat] & ESCAPE_CARDS != 0
            )
            return make_aimed(BLIND, core.next_seat(seat)) if gambles else i64(DRAW)
        move = self._mischief(core, seat, worried)
        if move == NO_PLAY:
            move = self._way_out(core, seat, fear) if worried else self._greed(core, seat)
        return move if move != NO_PLAY else DRAW

    def _way_out(self, core: Core, seat: i64, fear: float) -> i64:
        move = cheapest_play(core, seat, PEEK_CARDS & ~ARRANGING_CARDS) if fear < 1.0 else i64(NO_PLAY)
        if move == NO_PLAY and not (core.arranger == seat and core.draws_since_arranged == 0):
            move = cheapest_play(core, seat, ARRANGING_CARDS)
        if move == NO_PLAY:
            move = any_escape(core, seat)
        if move == NO_PLAY:
            shuffling_helps = fear > 1.5 * float(core.living - 1) / float(core.pile_size)
            changers = TOP_CHANGERS if shuffling_helps else kinds_with(COVERS_TOP)
            move = cheapest_play(core, seat, changers)
        return move if move != NO_PLAY else recover_defuse(core, seat)

    def _greed(self, core: Core, seat: i64) -> i64:
        """More cards, while they come cheap."""
        if (
            core.kinds[seat] & GREEDY_CARDS == 0
            or core.held(seat, core.spec.defuse) == 0
            or core.turns_left > 1
        ):
            return NO_PLAY
        if rough_risk(core, seat, 1) > _CHEAP_DRAW:
            return NO_PLAY
        is_clear = (
            rough_risk(core, seat, 0) + rough_risk(core, seat, 1) + rough_risk(core, seat, 2) <= _CHEAP_DRAW
        )
        is_clear = is_clear and core.claimer[seat] == NOBODY
        return cheapest_play(core, seat, GREEDY_CARDS if is_clear else kinds_with(TAKES_NEXT_DRAW))

    def nopes(self, core: Core, seat: i64) -> bool:
        if core.nopes & 1:
            return seat == core.actor and self._is_worried(core, seat)
        if seat == core.actor or not core.is_alive(seat):
            return False
        dodges = has(core.acting, DODGES)
        if victim_of_pending(core) != seat:
            return dodges and core.next_seat(core.actor) == seat and self._is_worried(core, seat)
        if dodges:
            return has(core.acting, RAISES_KITTENS) or self._is_worried(core, seat)
        if ROBBING_CARDS >> core.acting & 1:
            return cheapest_card(core, seat, core.kinds[seat]) == core.spec.defuse
        return has(core.acting, ROBS) or (has(core.acting, BLINDS) and self._is_worried(core, seat))

    def hiding_place(self, core: Core, seat: i64) -> i64:
        """Mostly in the way of a rival's next draw."""
        choices = core.living - 1 if self.dice.percent(70) else core.pile_size + 1
        return own_draws(core, seat) + self.dice.below(choices)

    def new_order(self, core: Core, seat: i64) -> i64:
        return best_order(core, core.turns_left)

    def _fear(self, core: Core, seat: i64) -> float:
        """The plain odds of a kitten on top, or worse if a rival has just had a hand in the pile."""
        if draw_is_harmless(core, seat):
            return 0.0
        risk = rough_risk(core, seat, 0)
        tampered = core.arranger != NOBODY and core.arranger != seat and core.draws_since_arranged == 0
        if tampered and core.known_at(seat, 0) == NO_CARD and risk > 0.0:
            return max(risk, self.fear_of_a_fresh_hide / float(core.living - 1))
        return risk

    def _is_too_much(self, core: Core, seat: i64, fear: float) -> bool:
        return fear > (
            self.bearable_with_defuse if core.held(seat, core.spec.defuse) > 0 else self.bearable_without
        )

    def _is_worried(self, core: Core, seat: i64) -> bool:
        return self._is_too_much(core, seat, self._fear(core, seat))

    def _mischief(self, core: Core, seat: i64, worried: bool) -> i64:
        target = self.victim(core, seat)
        if target != NOBODY and core.spec.triples:
            triple = cat_set(core, seat, 3)
            if triple != NO_PLAY and best_to_ask_for(core, seat) != NO_CARD:
                return make_play(triple, target, best_to_ask_for(core, seat))
        robs = target != NOBODY and (worried or core.sizes[target] <= self.largest_hand_to_rob)
        ready = cheapest_play(core, seat, READY_CARDS if robs else READY_CARDS & ~ROBBING_CARDS)
        pair = cat_set(core, seat, 2) if robs and ready == NO_PLAY else i64(NO_PLAY)
        if pair != NO_PLAY:
            return make_play(pair, target, NO_CARD)
        return (
            aimed_play(core, seat, payload_of(ready), target)
            if ROBBING_CARDS >> (payload_of(ready) & CARD_MASK) & 1
            else ready
        )

    def victim(self, core: Core, seat: i64) -> i64:
        return best_hand(core, seat)
