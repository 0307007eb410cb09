"""Between what the primitives tell and the events that people and programs read."""

from typing import Any, Final, assert_never, cast

from gatitos.engine.cards.catalogue import EXPLODING_KITTEN, NOPE
from gatitos.engine.effects.card import PLAYS
from gatitos.engine.formats.event_shapes import Event, Status
from gatitos.engine.formats.notation import acting_of, describe_play
from gatitos.engine.state import happenings as told
from gatitos.engine.state.happenings import Observer
from gatitos.engine.state.kinds import (
    CARD_BITS,
    CARD_MASK,
    NAMES,
    NO_CARD,
    NUMBERS,
    card_names,
    card_number,
    has,
    is_kitten,
)
from gatitos.engine.state.moves import NOBODY, make_play, pack, unpack
from gatitos.engine.state.traits import FACE_UP

STATUSES: Final[list[Status]] = ["blind", "claimed", "crowned", "foreseeing"]

Keys = dict[str, Any]

_SECRET_CARD: Final = {told.LIFTED: "lift", told.COVERED: "cover"}
_OPEN_CARD: Final = {told.RECOVERED: "recover", told.LAID: "lay", told.EXPOSED: "expose"}


def write_event(
    kind: int, other: int, card: int, number: int, spilled: tuple[int, ...]
) -> tuple[str, Keys, Keys]:
    """Its type, the keys that all see beside `seat`, and those that its witnesses see."""
    name = NAMES[card] or None if card <= CARD_MASK else None
    if kind == told.BEGAN_TURN:
        return "turn", {"turns": number, "attacked": other != 0}, {}
    if kind == told.PLAYED:
        return "play", describe_play(make_play(card, other, number & CARD_MASK), number >> CARD_BITS), {}
    if kind == told.NOPED:
        return "nope", {"nopes": number}, {}
    if kind == told.RESOLVED:
        return "resolve", {"cards": card_names(unpack(card)), "stands": number != 0}, {}
    if kind == told.DREW or kind == told.DREW_TO_HOLD:
        keys: Keys = {"bottom": number == told.BOTTOM, **_if("second", number == 1)}
        if other != NOBODY:
            keys["target"] = other
        return "draw", keys, {"card": name, **_if("held", kind == told.DREW_TO_HOLD)}
    if kind == told.DEFUSED:
        return "defuse", {} if name == "defuse" else {"card": name}, {}
    if kind == told.HID:
        return "insert", {"card": name}, {"position": number}
    if kind == told.WENT_OUT:
        return "explode", {"card": name, "hand": card_names(list(spilled)), **_if("lies", number != 0)}, {}
    if kind == told.LOOKED or kind == told.ARRANGED:
        return (
            "peek" if kind == told.LOOKED else "alter",
            {"count": number},
            {"cards": card_names(unpack(card))},
        )
    if kind == told.SHUFFLED:
        return "shuffle", {"count": number} if number else {}, {}
    if kind == told.REVERSED:
        return "reverse", {"direction": number}, {}
    if kind == told.TOOK or kind == told.RAIDED:
        return (
            "take",
            {"target": other, "how": NAMES[number], **_if("stash", kind == told.RAIDED)},
            {"card": name},
        )
    if kind == told.MISSED:
        return "miss", {"target": other, "want": name}, {}
    if kind in _OPEN_CARD:
        return _OPEN_CARD[kind], {"card": name}, {}
    if kind in _SECRET_CARD:
        return _SECRET_CARD[kind], {}, {"card": name}
    if kind == told.BURIED:
        if has(card, FACE_UP):
            return "bury", {"card": name}, {"position": number}
        return "bury", {}, {"card": name, "position": number}
    if kind == told.DISCARDED:
        return "discard", {"card": name, "front": number != 0}, {}
    if kind == told.MARKED or kind == told.REVIVED:
        return "mark" if kind == told.MARKED else "revive", {"target": other, "card": name}, {}
    if kind == told.AFFECTED:
        return "status", {"target": other, "status": STATUSES[number]}, {}
    if kind == told.WENT_BLIND:
        return "blind", {"target": other}, {}
    if kind == told.SWAPPED or kind == told.WON:
        return "swap" if kind == told.SWAPPED else "win", {}, {}
    raise ValueError(f"happening {kind} has no event")


def _if(key: str, is_so: bool) -> Keys:
    return {key: True} if is_so else {}


def follow(events: list[Event], observer: Observer) -> None:
    """Tells an observer what these events say. Its witnesses are those whom an event itself names."""
    for event in events:
        follow_event(event, observer)


def follow_event(event: Event, observer: Observer) -> None:
    keys = cast(Keys, event)
    seat: int = keys["seat"]
    target = keys.get("target")
    other: int = NOBODY if target is None else target
    card = card_number(keys.get("card"))
    witnesses = told.EVERYONE
    number = 0
    match event["type"]:
        case "turn":
            kind, other, number = told.BEGAN_TURN, int(keys["attacked"]), keys["turns"]
        case "play":
            kind, card = told.PLAYED, _pack(keys["cards"])
            number = card_number(keys["want"]) | acting_of(keys) << CARD_BITS
        case "nope":
            kind, card, number = told.NOPED, NOPE, keys["nopes"]
        case "resolve":
            kind, card, number = told.RESOLVED, _pack(keys["cards"]), int(keys["stands"])
        case "draw":
            kind = told.DREW_TO_HOLD if "held" in keys else told.DREW
            number = told.BOTTOM if keys["bottom"] else int("second" in keys)
            if kind == told.DREW_TO_HOLD or not is_kitten(card):
                witnesses = _parties(seat, other)
        case "defuse":
            kind, card = told.DEFUSED, card or NUMBERS["defuse"]
        case "insert" | "bury":
            kind = told.HID if keys["type"] == "insert" else told.BURIED
            number, witnesses = keys.get("position", told.UNKNOWN), 1 << seat
        case "explode":
            for name in keys["hand"]:
                observer.hear(told.SPILLED, seat, NOBODY, NUMBERS[name], 0, witnesses)
            kind, number = told.WENT_OUT, int("lies" in keys)
        case "peek" | "alter":
            kind = told.LOOKED if keys["type"] == "peek" else told.ARRANGED
            card, number, witnesses = _pack(keys.get("cards", [])), keys["count"], 1 << seat
        case "shuffle":
            kind, number = told.SHUFFLED, keys.get("count", 0)
            card = EXPLODING_KITTEN if number else NO_CARD
        case "reverse":
            kind, number = told.REVERSED, keys["direction"]
        case "take":
            kind, number = told.RAIDED if "stash" in keys else told.TOOK, NAMES.index(keys["how"])
            if kind == told.RAIDED or not PLAYS[number].names_card:
                witnesses = _parties(seat, NOBODY if kind == told.RAIDED else other)
        case "miss":
            kind, card = told.MISSED, card_number(keys["want"])
        case "recover":
            kind = told.RECOVERED
        case "lay":
            kind = told.LAID
        case "expose":
            kind = told.EXPOSED
        case "lift" | "cover":
            kind = told.LIFTED if keys["type"] == "lift" else told.COVERED
            if not has(card, FACE_UP):
                witnesses = 1 << seat
        case "discard":
            kind, number = told.DISCARDED, int(keys["front"])
        case "mark":
            kind = told.MARKED
        case "status":
            kind, number = told.AFFECTED, STATUSES.index(keys["status"])
        case "revive":
            kind = told.REVIVED
        case "blind":
            kind = told.WENT_BLIND
        case "swap":
            kind = told.SWAPPED
        case "win":
            kind = told.WON
        case unknown:
            assert_never(unknown)
    observer.hear(kind, seat, other, card, number, witnesses)


def _parties(seat: int, other: int) -> int:
    return 1 << seat if other == NOBODY else 1 << seat | 1 << other


def _pack(names: list[str]) -> int:
    return pack([NUMBERS[name] for name in names])
