"""A game's events in words, as one viewer reads them.

A key is `event.TYPE`, its variants, and `you` or `at_you`.
`event_variants.json` says when each variant applies, for the browser too: when every key of the event
that it names passes its test.
"""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from gatitos.engine.formats.event_shapes import Event
from gatitos.locales.printable import shown_name
from gatitos.locales.words import Words

SET_NAMES = {2: "pair", 3: "triple", 5: "five"}
_VARIANTS = json.loads(Path(__file__).with_name("event_variants.json").read_bytes())


def tell_event(words: Words, event: Event, names: Sequence[str], viewer: int | None) -> str:
    """`viewer` is told "you"; None tells of everyone by name."""
    key = event_key(event, viewer)
    if event["type"] == "play":  # a card may word its own play
        own = f"card.{event.get('copies', event['cards'][0])}.{key}"
        key = own if own in words.messages else key
    return words.say(key, **_arguments(words, event, names))


def event_key(event: Event, viewer: int | None) -> str:
    parts = ["event", event["type"]]
    for variant, tests in _VARIANTS.get(event["type"], {}).items():
        if all(_passes(event.get(key), test, event["seat"]) for key, test in tests.items()):
            parts.append(variant)
    if viewer is not None and viewer == event["seat"]:
        parts.append("you")
    elif viewer is not None and viewer == event.get("target"):
        parts.append("at_you")
    return ".".join(parts)


def _passes(value: Any, test: Any, seat: int) -> bool:
    match test:
        case "set":
            return value is not None and value is not False
        case "even":
            return bool(value % 2 == 0)
        case "own_seat":
            return bool(value == seat)
        case "other_seat":
            return value not in (None, seat)
        case {"length": length}:
            return bool(len(value) == length)
        case {"among": values}:
            return value in values
    return not _passes(value, test["not"], seat)


def _arguments(words: Words, event: Mapping[str, Any], names: Sequence[str]) -> dict[str, object]:
    arguments: dict[str, object] = {
        "name": shown_name(names[event["seat"]]),
        "count": event.get("turns", event.get("count")),
    }
    if event.get("target") is not None:
        arguments["target"] = shown_name(names[event["target"]])
    if cards := event.get("cards"):
        arguments["cards"] = words.join([words.card(card) for card in cards])
        arguments["card"] = words.set_of(cards)
    for key in ("card", "want", "copies"):
        if event.get(key):
            arguments[key] = words.card(event[key])
    if "position" in event:
        arguments["place"] = event["position"] + 1
    return arguments
