"""From one state to the next: a move's step, the Nope window and the agenda. Moves are taken on trust."""

from mypy_extensions import i64

from gatitos.engine.cards.catalogue import NOPE
from gatitos.engine.effects.card import NO_TARGET, PLAYS, STASH_CARD
from gatitos.engine.effects.drawing import draw
from gatitos.engine.effects.hands import discard, hand_over, raid_stash
from gatitos.engine.effects.lives import set_off, set_off_loose_kitten
from gatitos.engine.effects.pile import arrange, bury, cover, hide_kitten, shuffle
from gatitos.engine.effects.turns import end_turn
from gatitos.engine.play.conditions import can_play_alone, gifts_for, may_target, play_of
from gatitos.engine.play.luck import luck_needed, mix, orders_pile, pick_card, picks_card
from gatitos.engine.state.agenda import (
    ALTERING,
    CHANCE,
    DECIDING,
    ENDING_TURN,
    FINISHING,
    GIVING,
    INSERTING,
    MIXING,
    OVER,
    PICKING,
    PILE,
    PLAYING_BLIND,
    TURN,
    WINDOW,
    is_secret,
    make_step,
    step_card,
    step_kind,
    step_other,
    step_seat,
    step_subject,
)
from gatitos.engine.state.chance import Chance
from gatitos.engine.state.core import Core
from gatitos.engine.state.happenings import NOPED, PLAYED, RESOLVED, WENT_BLIND
from gatitos.engine.state.kinds import CARD_BITS, CARD_MASK, NO_CARD, has, is_kitten
from gatitos.engine.state.moves import (
    BLIND,
    DRAW,
    NOBODY,
    PASS,
    PICK_SEAT,
    PLAY,
    SAY_NOPE,
    kind_of,
    make_play,
    payload_of,
    target_of,
    want_of,
)
from gatitos.engine.state.traits import BURIES, INSTANT


def step(core: Core, seat: i64, move: i64) -> None:
    kind = kind_of(move)
    if kind == PASS:
        core.passed |= 1 << seat
        return
    core.passed = 0
    if kind == DRAW:
        draw(core, 0)
        if core.steps > 0:
            _carry_on(core)
    elif kind == PLAY:
        _play(core, seat, move)
    elif kind == SAY_NOPE:
        core.spend(seat, NOPE)
        core.nopes += 1
        core.latest = seat
        core.tell(NOPED, seat, NOBODY, NOPE, core.nopes)
    elif kind == BLIND:
        core.tell(WENT_BLIND, seat, target_of(move), NO_CARD, 0)
        core.plan(make_step(PLAYING_BLIND, seat, NO_CARD, target_of(move)))
        _carry_on(core)
    else:
        _answer(core, core.take_step(), target_of(move) if kind == PICK_SEAT else payload_of(move))
        _carry_on(core)


def resolve_by_chance(core: Core, chance: Chance) -> None:
    luck = luck_needed(core)
    if orders_pile(luck):
        mix(core.pile, core.pile_size, luck, chance)
    resolve(core, luck, pick_card(core, luck, chance) if picks_card(luck) else i64(NO_CARD))


def resolve(core: Core, luck: i64, picked: i64) -> None:
    """Goes on once chance has spoken: a card is picked, or the pile is in its new order."""
    core.passed = 0
    if core.phase == WINDOW:
        _close_window(core, luck, picked)
    else:
        asked = core.take_step()
        if step_kind(asked) == PLAYING_BLIND:
            _play_blind(core, step_seat(asked), step_other(asked), picked)
            return
        _answer(core, asked, picked)
    _carry_on(core)


def _play(core: Core, seat: i64, move: i64) -> None:
    cards = payload_of(move)
    copyable = core.copyable
    core.pending = move
    core.actor = seat
    core.acting = play_of(core, cards)
    core.nopes = 0
    left = cards
    while left:
        core.spend(seat, left & CARD_MASK)
        left >>= CARD_BITS
    core.tell(PLAYED, seat, target_of(move), cards, want_of(move) | core.acting << CARD_BITS)
    if has(core.acting, INSTANT):
        PLAYS[core.acting].effect(core, seat, target_of(move), NO_CARD)
        if core.front[seat] == cards:  # it never reached the discard pile
            core.copyable = copyable
        _carry_on(core)
    else:
        core.copyable = cards if cards == core.acting else i64(NO_CARD)
        core.phase = WINDOW
        core.latest = seat


def _play_blind(core: Core, seat: i64, rival: i64, card: i64) -> None:
    play = PLAYS[play_of(core, card)]
    aim = play.aim_now(core, seat)
    if can_play_alone(core, seat, card) and (aim == NO_TARGET or may_target(core, seat, rival, play, aim)):
        _play(core, seat, make_play(card, i64(NOBODY) if aim == NO_TARGET else rival, NO_CARD))
        return
    if is_kitten(card):
        set_off(core, seat, card)
    else:
        discard(core, seat, card)
    _carry_on(core)


def _close_window(core: Core, luck: i64, picked: i64) -> None:
    play = core.pending
    stands = core.nopes & 1 == 0
    core.tell(RESOLVED, core.actor, NOBODY, payload_of(play), i64(stands))
    if luck == STASH_CARD:
        raid_stash(core, core.actor, picked, core.acting)
    elif stands:
        PLAYS[core.acting].effect(core, core.actor, target_of(play), picked if picked else want_of(play))


def _answer(core: Core, asked: i64, answer: i64) -> None:
    kind, seat, asker = step_kind(asked), step_seat(asked), step_card(asked)
    if kind == GIVING:
        if step_other(asked) == PILE:
            cover(core, seat, answer)
        else:
            hand_over(core, seat, step_other(asked), answer, asker, False)
    elif kind == INSERTING:
        if is_secret(asked) or has(asker, BURIES):
            bury(core, seat, step_subject(asked), answer)
        else:
            hide_kitten(core, seat, step_subject(asked), answer)
    elif kind == ALTERING:
        arrange(core, seat, step_subject(asked), answer)
    elif kind == MIXING:
        shuffle(core, seat, False)
    elif kind in (DECIDING, PICKING):
        PLAYS[asker].answered(core, seat, answer, step_subject(asked))
    else:
        raise ValueError(f"a step of kind {kind} takes no answer")


def _carry_on(core: Core) -> None:
    """Works through the agenda until someone has to answer."""
    while core.phase != OVER:
        if core.steps == 0:
            core.phase = TURN
            if not set_off_loose_kitten(core):
                return
            continue
        next_step = core.next_step()
        kind = step_kind(next_step)
        if kind == ENDING_TURN:
            core.take_step()
            end_turn(core)
        elif kind == FINISHING:
            core.take_step()
            PLAYS[step_card(next_step)].finish(core, step_seat(next_step), step_subject(next_step))
        elif kind == GIVING and gifts_for(core, next_step) == 0:
            core.take_step()
        else:
            gives_blind = kind == GIVING and core.is_blind(step_seat(next_step))
            core.phase = i64(CHANCE) if gives_blind or kind in (MIXING, PLAYING_BLIND) else kind
            return
