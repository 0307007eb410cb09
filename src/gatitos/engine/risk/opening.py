"""What a seat can tell from a position that has no past: the deal, a set position, or one from a view."""

from typing import NamedTuple

from mypy_extensions import i64

from gatitos.engine.cards.catalogue import EXPLODING_KITTEN
from gatitos.engine.play.unseen import lost_kittens, unseen_cards
from gatitos.engine.risk.hands import Hand
from gatitos.engine.risk.piles import Pile, put_roughly
from gatitos.engine.risk.tracker import KittenTracker
from gatitos.engine.risk.worlds import HOLDER, MOST_OUTCOMES, Worlds, add, is_followed, tidied
from gatitos.engine.state.agenda import INSERTING
from gatitos.engine.state.core import Core
from gatitos.engine.state.happenings import STASH
from gatitos.engine.state.kinds import NO_CARD, has, members
from gatitos.engine.state.moves import NOBODY
from gatitos.engine.state.odds import card_in_the_air
from gatitos.engine.state.traits import FACE_UP


class _Guess(NamedTuple):
    in_pile: list[int]  # the followed cards among its unknown places
    holder: int
    held: int
    chance: float


def tracker_for(core: Core, seat: i64, may_be_dealt: bool) -> KittenTracker:
    """Reads only what the seat sees of the core. NOBODY is a spectator."""
    dealt = may_be_dealt and _looks_dealt(core)
    hands: dict[int, Hand] = {STASH: Hand(core.sizes[core.stash], ())}
    in_play: list[int] = list(unseen_cards(core, seat))
    for other in range(core.players):
        shown = _shown_cards(core, seat, other)
        for card in shown:
            in_play[card] += 1
        if dealt and other != seat:
            shown = [int(core.spec.defuse)] * int(core.spec.first_defuses[other])
        hands[other] = Hand(core.sizes[other], tuple([card for card in shown if not is_followed(card)]))
    # A card that a rival is about to bury is put back on top, and lifted again.
    lifted = core.phase == INSERTING and card_in_the_air(core.next_step(), seat) == NO_CARD
    known: list[int] = [NO_CARD] if lifted else []
    for position in range(core.pile_size):
        known.append(core.known_at(seat, position))
        in_play[known[-1]] += 1

    worlds = _worlds(known, _guesses(core, seat, hands, known, dealt))
    tracker = KittenTracker(core.spec, dealt, hands, in_play, len(known), worlds)
    tracker.marked = [card for holder in range(core.players) for card in core.marked(holder)]
    if lifted:
        tracker.left_pile(NOBODY, 0, NO_CARD, 0)
    tracker.see_top(core.pile_size > 0 and has(core.card_at(0), FACE_UP))
    return tracker


def _looks_dealt(core: Core) -> bool:
    for seat in range(core.players):
        if core.sizes[seat] != core.spec.first_hand_size(seat):
            return False
    return core.pile_size + core.sizes[core.stash] == core.spec.first_pile_size() + core.spec.stash


def _shown_cards(core: Core, seat: i64, owner: i64) -> list[int]:
    return core.hand(owner) if owner == seat else core.marked(owner)


def _guesses(core: Core, seat: i64, hands: dict[int, Hand], known: list[int], dealt: bool) -> list[_Guess]:
    """Where the card that holds a kitten may be, and whether it holds one."""
    spec, blanks, kittens = core.spec, known.count(NO_CARD), lost_kittens(core, seat)
    holder: int = NOBODY
    held: int = NOBODY
    for owner in range(core.players):
        shown = _shown_cards(core, seat, owner)
        holder = int(owner) if HOLDER in shown else holder
        held = int(owner) if EXPLODING_KITTEN in shown else held

    guesses = [_Guess(kittens, holder, held, 1.0)]
    if holder == NOBODY and HOLDER not in known and spec.counts[HOLDER] > core.discard[HOLDER]:
        places = blanks - len(kittens)
        if dealt and not spec.deals_spare_defuses:  # they went in after the deal, like the kittens
            places -= int(spec.spare_defuses)
        if dealt:
            places -= sum([int(spec.counts[card]) for card in members(spec.never_dealt)])
        guesses = [_Guess([*kittens, HOLDER], NOBODY, held, float(places))]
        for place, hand in hands.items():
            if place != seat:
                guesses.append(_Guess(kittens, place, held, float(hand.unknown)))
    if not dealt and held == NOBODY and EXPLODING_KITTEN in kittens:
        for guess in guesses.copy():
            if guess.holder not in (NOBODY, STASH, seat):
                odds = (hands[guess.holder].unknown - 1) * len(kittens) / (blanks + 1)
                guesses.append(_Guess(kittens[:-1], guess.holder, guess.holder, guess.chance * odds))
    possible = [guess for guess in guesses if guess.chance > 0.0 and len(guess.in_pile) <= blanks]
    # A set position may have no room for all that a real deal would hold.
    return possible or [_Guess(kittens[:blanks], holder, held, 1.0)]


def _worlds(known: list[int], guesses: list[_Guess]) -> Worlds:
    worlds: Worlds = {}
    for guess in guesses:
        run = tuple(sorted(guess.in_pile + [NO_CARD] * (known.count(NO_CARD) - len(guess.in_pile))))
        piles: list[tuple[Pile, float]] = [((run,) if run else (), guess.chance)]
        for position, card in enumerate(known):
            if card != NO_CARD:
                most = MOST_OUTCOMES // len(piles)
                piles = [
                    (longer, chance * share)
                    for pile, chance in piles
                    for longer, share in put_roughly(pile, position, card, most)
                ]
        for pile, chance in piles:
            add(worlds, (pile, NO_CARD, guess.holder, guess.held), chance)
    return tidied(worlds)
