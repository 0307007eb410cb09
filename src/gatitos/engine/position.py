"""A record's `start`: read into a core, and written from one."""

from gatitos.engine.box import Box
from gatitos.engine.cards import NOPE, card_names, is_kitten
from gatitos.engine.core import Core
from gatitos.engine.errors import MalformedError
from gatitos.engine.journal import Journal
from gatitos.engine.notation import MAX_CARDS
from gatitos.engine.reading import read_cards, read_list, read_number, read_object
from gatitos.engine.shapes import Start


def read_start(box: Box, start: object, journal: Journal) -> Core:
    fields = read_object(start, "start")
    listed_hands = read_list(fields.get("hands"), "start.hands", MAX_CARDS)
    if len(listed_hands) != box.players:
        raise MalformedError("hands_mismatch", hands=len(listed_hands), players=box.players)
    hands = [read_cards(hand, "start.hands", MAX_CARDS) for hand in listed_hands]
    pile = read_cards(fields.get("deck"), "start.deck", MAX_CARDS)
    listed_discard = fields.get("discard")
    discard = [] if listed_discard is None else read_cards(listed_discard, "start.discard", MAX_CARDS)
    turn = read_number(fields.get("turn"), "start.turn", box.players - 1)
    if any(is_kitten(card) for hand in hands for card in hand):
        raise MalformedError("kitten_in_hand")
    if sum(is_kitten(card) for card in pile) < box.players - 1:
        raise MalformedError("too_few_kittens", count=box.players - 1)

    core = Core(box, len(pile))
    core.journal = journal
    for seat, hand in enumerate(hands):
        for card in hand:
            core.gain(seat, card)
    for card in reversed(pile):
        core.stack(card)
    for card in reversed(discard):
        core.throw_away(card)
    # A set position may hold more Nopes than the box, and its windows must not close early.
    nopes: int = sum(cards.count(NOPE) for cards in [*hands, pile, discard])
    core.nopes_in_game = max(int(core.nopes_in_game), nopes)
    core.begin_turn(turn, 1, False)
    return core


def write_start(core: Core, discard: list[str]) -> Start:
    start: Start = {
        "hands": [card_names(core.hand(seat)) for seat in range(core.players)],
        "deck": card_names(core.top_cards(core.pile_size)),
        "turn": core.turn,
    }
    if discard:
        start["discard"] = discard[::-1]
    return start
