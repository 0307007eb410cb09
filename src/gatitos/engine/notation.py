"""Between packed moves and the JSON form in which everyone else knows them."""

from typing import Any, Final

from mypy_extensions import i64

from gatitos.engine.cards import NAMES, NO_CARD, card_names, read_card
from gatitos.engine.errors import IllegalMoveError, MalformedError, excerpt
from gatitos.engine.moves import (
    GIVE,
    INSERT,
    MAX_CARDS_IN_MOVE,
    MAX_SEATS,
    NOBODY,
    PLAY,
    REORDER,
    kind_of,
    make_move,
    make_play,
    pack,
    payload_of,
    target_of,
    unpack,
    want_of,
)
from gatitos.engine.reading import read_cards, read_number, read_object
from gatitos.engine.shapes import Move

VERBS: Final[list[str]] = ["draw", "play", "nope", "pass", "give", "insert", "alter"]
MAX_CARDS: Final = 1000


def read_verb(move: object) -> str:
    value = read_object(move, "move").get("do")
    verb = value.strip().lower() if isinstance(value, str) else ""
    if verb not in VERBS and verb != "resolve":
        raise MalformedError("expected_choice", field="do", value=excerpt(value), choices=", ".join(VERBS))
    return verb


def read_move(move: object) -> tuple[int, int]:
    """A player's move as its seat and its packed form."""
    verb = read_verb(move)
    if verb == "resolve":
        raise IllegalMoveError("resolve_by_player")
    fields = read_object(move, "move")
    seat = read_number(fields.get("seat"), "seat", MAX_SEATS - 1)
    kind = VERBS.index(verb)
    if kind == PLAY:
        target, want = fields.get("target"), fields.get("want")
        return seat, make_play(
            pack(sorted(_read_move_cards(fields))),
            NOBODY if target is None else read_number(target, "target", MAX_SEATS - 1),
            NO_CARD if want is None else read_card(want),
        )
    if kind == GIVE:
        return seat, make_move(GIVE, read_card(fields.get("card")))
    if kind == INSERT:
        return seat, make_move(INSERT, read_number(fields.get("position"), "position", MAX_CARDS))
    if kind == REORDER:
        return seat, make_move(REORDER, pack(_read_move_cards(fields)))
    return seat, kind


def _read_move_cards(fields: dict[str, Any]) -> list[int]:
    cards = read_cards(fields.get("cards"), "cards", MAX_CARDS_IN_MOVE)
    if not cards:
        raise MalformedError("no_cards")
    return cards


def write_move(seat: int, move: i64) -> Move:
    kind = kind_of(move)
    written: Move = {"seat": seat, "do": VERBS[kind]}
    if kind in (PLAY, REORDER):
        written["cards"] = card_names(unpack(payload_of(move)))
        if target_of(move) != NOBODY:
            written["target"] = target_of(move)
        if want_of(move) != NO_CARD:
            written["want"] = NAMES[want_of(move)]
    elif kind == GIVE:
        written["card"] = NAMES[payload_of(move)]
    elif kind == INSERT:
        written["position"] = payload_of(move)
    return written


def describe_play(seat: int, move: i64) -> dict[str, Any]:
    """A play as events and `pending` show it, with every key present."""
    return {
        "seat": seat,
        "cards": card_names(unpack(payload_of(move))),
        "target": None if target_of(move) == NOBODY else int(target_of(move)),
        "want": NAMES[want_of(move)] or None,
    }
