"""Between packed moves and the JSON form in which everyone else knows them."""

from collections.abc import Mapping
from typing import Any, Final, final

from mypy_extensions import i64

from gatitos.engine.errors import IllegalMoveError, MalformedError, excerpt
from gatitos.engine.formats.shapes import Move, Verb
from gatitos.engine.play.conditions import set_of
from gatitos.engine.reading import read_cards, read_number, read_object
from gatitos.engine.state.kinds import CARD_MASK, NAMES, NO_CARD, NUMBERS, card_names, read_card
from gatitos.engine.state.moves import (
    BLIND,
    DECIDE,
    GIVE,
    INSERT,
    MAX_CARDS_IN_MOVE,
    MAX_SEATS,
    NOBODY,
    PICK_SEAT,
    PLAY,
    REORDER,
    kind_of,
    make_aimed,
    make_move,
    make_play,
    pack,
    payload_of,
    target_of,
    unpack,
    want_of,
)

VERBS: Final[list[Verb]] = [
    "draw",
    "play",
    "nope",
    "pass",
    "give",
    "insert",
    "alter",
    "dig",
    "revive",
    "blind",
]
MAX_CARDS: Final = 1000
CHANCE_KEYS: Final = ("stolen", "card", "deck")

_KINDS: Final[dict[str, int]] = {verb: kind for kind, verb in enumerate(VERBS)}


def read_verb(move: object) -> str:
    value = read_object(move, "move").get("do")
    if isinstance(value, str) and value in _KINDS:
        return value
    verb = value.strip().lower() if isinstance(value, str) else ""
    if verb not in _KINDS and verb != "resolve":
        raise MalformedError("expected_choice", field="do", value=excerpt(value), choices=", ".join(VERBS))
    return verb


def read_move(move: object) -> tuple[i64, i64]:
    """A player's move as its seat and its packed form."""
    fields = read_object(move, "move")
    kind: i64 = _KINDS.get(read_verb(fields), -1)
    if kind < 0:
        raise IllegalMoveError("resolve_by_player")
    seat = _read_seat(fields, "seat")
    if kind == PLAY:
        cards, want = _read_move_cards(fields), fields.get("want")
        return seat, make_play(
            pack(cards if len(cards) == 1 else sorted(cards)),
            NOBODY if fields.get("target") is None else _read_seat(fields, "target"),
            NO_CARD if want is None else read_card(want),
        )
    if kind == GIVE:
        return seat, make_move(GIVE, read_card(fields.get("card")))
    if kind == INSERT:
        return seat, make_move(INSERT, read_number(fields.get("position"), "position", MAX_CARDS))
    if kind == REORDER:
        return seat, make_move(REORDER, pack(_read_move_cards(fields)))
    if kind == DECIDE:
        if not isinstance(fields.get("keep"), bool):
            raise MalformedError("expected_boolean", field="keep")
        return seat, make_move(DECIDE, int(fields["keep"]))
    if kind in (PICK_SEAT, BLIND):
        return seat, make_aimed(kind, _read_seat(fields, "target"))
    return seat, kind


def _read_seat(fields: dict[str, Any], field: str) -> i64:
    seat = fields.get(field)
    return seat if type(seat) is int and 0 <= seat < MAX_SEATS else read_number(seat, field, MAX_SEATS - 1)


def _read_move_cards(fields: dict[str, Any]) -> list[int]:
    cards = read_cards(fields.get("cards"), "cards", MAX_CARDS_IN_MOVE)
    if not cards:
        raise MalformedError("no_cards")
    return cards


def refuse_stray_keys(given: Mapping[str, object], taken: Mapping[str, object]) -> None:
    """`taken` is the same move as the engine writes it."""
    if len(given) == len(taken) and given == taken:  # nearly always, and much quicker
        return
    for field in ("target", "want", *CHANCE_KEYS):
        if given.get(field) is not None and field not in taken:
            if field in CHANCE_KEYS:
                raise IllegalMoveError("chance_not_needed", field=field)
            raise IllegalMoveError("target_not_needed" if field == "target" else "want_not_needed")


def write_move(seat: i64, move: i64) -> Move:
    kind = kind_of(move)
    written: Move = {"seat": seat, "do": VERBS[kind]}
    if kind in (PLAY, REORDER):
        written["cards"] = card_names(unpack(payload_of(move)))
    elif kind == GIVE:
        written["card"] = NAMES[payload_of(move)]
    elif kind == INSERT:
        written["position"] = payload_of(move)
    elif kind == DECIDE:
        written["keep"] = payload_of(move) != 0
    if target_of(move) != NOBODY:
        written["target"] = target_of(move)
    if want_of(move) != NO_CARD:
        written["want"] = NAMES[want_of(move)]
    return written


@final
class _Written:
    def __init__(self, seat: i64, move: i64) -> None:
        self.key: i64 = move << 4 | seat
        self.move = write_move(seat, move)


_SLOTS: Final = 16381  # a prime, which spreads the keys as a dictionary's hash doesn't
_written: Final[list[_Written | None]] = [None] * _SLOTS


def shared_move(seat: i64, move: i64) -> Move:
    """Only to be read. Most moves recur, so a process's games share one copy of each."""
    key = move << 4 | seat
    known = _written[key % _SLOTS]
    if known is None or known.key != key:
        known = _written[key % _SLOTS] = _Written(seat, move)
    return known.move


def describe_play(move: i64, acting: i64) -> dict[str, Any]:
    """A play as events and `pending` show it."""
    cards = payload_of(move)
    play: dict[str, Any] = {
        "cards": card_names(unpack(cards)),
        "target": None if target_of(move) == NOBODY else int(target_of(move)),
        "want": NAMES[want_of(move)] or None,
    }
    if cards <= CARD_MASK and cards != acting:
        play["copies"] = NAMES[acting]
    return play


def acting_of(play: Mapping[str, Any]) -> int:
    """The card or set whose effect a described play has."""
    cards = play["cards"]
    return NUMBERS[play.get("copies", cards[0])] if len(cards) == 1 else set_of(len(cards))
