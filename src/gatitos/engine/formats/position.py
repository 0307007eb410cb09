"""A record's `start`: read into a core, and written from one."""

from collections.abc import Mapping

from gatitos.engine.cards.catalogue import CARDS, NOPE
from gatitos.engine.decks.rules import Rules, check_card_belongs
from gatitos.engine.decks.specs import spec_for
from gatitos.engine.errors import MalformedError, excerpt
from gatitos.engine.formats.journal import Journal
from gatitos.engine.formats.notation import MAX_CARDS
from gatitos.engine.formats.shapes import Start
from gatitos.engine.reading import read_cards, read_list, read_number, read_object
from gatitos.engine.state.core import Core
from gatitos.engine.state.kinds import NAMES, card_names, has, is_kitten
from gatitos.engine.state.traits import EXPLODES, HOLDS_KITTEN


def read_start(rules: Rules, players: int, start: object, journal: Journal) -> Core:
    spec = spec_for(rules, players)
    fields = read_object(start, "start")
    listed_hands = read_list(fields.get("hands"), "start.hands", MAX_CARDS)
    if len(listed_hands) != players:
        raise MalformedError("hands_mismatch", hands=len(listed_hands), players=players)
    hands = [read_cards(hand, "start.hands", MAX_CARDS) for hand in listed_hands]
    pile = read_cards(fields.get("deck"), "start.deck", MAX_CARDS)
    discard, stash = (
        [] if fields.get(key) is None else read_cards(fields[key], f"start.{key}", MAX_CARDS)
        for key in ("discard", "stash")
    )
    turn = read_number(fields.get("turn"), "start.turn", players - 1)
    cards = [card for place in (*hands, pile, stash, discard) for card in place]
    _check_counts(cards, rules.boxes(players))
    _check_kittens(hands, pile, stash)

    core = Core(spec, len(cards))
    for seat, hand in enumerate([*hands, stash]):
        for card in hand:
            core.gain(seat, card)
    for card in reversed(pile):
        core.stack(card)
    for card in discard:
        core.throw_away(card)
    journal.discard = card_names(discard[::-1])
    # A set position may hold more Nopes than the box, and its windows must not close early.
    core.nopes_in_game = max(int(core.nopes_in_game), cards.count(NOPE))
    core.observer = journal
    core.begin_turn(turn, 1, False)
    return core


def _check_counts(cards: list[int], boxes: tuple[str, ...]) -> None:
    for card in sorted(set(cards)):
        check_card_belongs(card, boxes)
        allowed = CARDS[card].allowed_counts
        if allowed and cards.count(card) > allowed[-1]:
            raise MalformedError("too_many_copies", card=NAMES[card], limit=allowed[-1])


def _check_kittens(hands: list[list[int]], pile: list[int], stash: list[int]) -> None:
    if any(is_kitten(card) for card in stash):
        raise MalformedError("kitten_in_stash")
    needed = len(hands) - 1 + sum(has(card, HOLDS_KITTEN) for card in pile + stash)
    for hand in hands:
        room = sum(has(card, HOLDS_KITTEN) for card in hand)
        kittens = [card for card in hand if is_kitten(card)]
        if len(kittens) > room or not all(has(card, EXPLODES) for card in kittens):
            raise MalformedError("kitten_in_hand")
        needed += room - len(kittens)
    if sum(is_kitten(card) for card in pile) < needed:
        raise MalformedError("too_few_kittens", count=needed)


def write_start(core: Core, discard: list[str]) -> Start:
    start: Start = {
        "hands": [card_names(core.hand(seat)) for seat in range(core.players)],
        "deck": card_names(core.top_cards(core.pile_size)),
        "turn": core.turn,
    }
    if discard:
        start["discard"] = discard[::-1]
    if core.sizes[core.stash]:
        start["stash"] = card_names(core.hand(core.stash))
    return start


def ignored_keys(record: Mapping[str, object]) -> list[str]:
    """Those of its `start` that mean nothing. A record with some still opens, as it always has."""
    start = record.get("start")
    return (
        [excerpt(key) for key in start if key not in Start.__annotations__] if isinstance(start, dict) else []
    )
