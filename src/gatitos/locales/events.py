"""A game's events in words, as one viewer reads them.

A key is `event.TYPE`, its variants, `seen` if the event shows its secret, and `you` or `at_you`.
"""

from collections.abc import Mapping, Sequence
from typing import Any, assert_never

from gatitos.engine.formats.event_shapes import Event, PlayEvent
from gatitos.locales.printable import shown_name
from gatitos.locales.words import Words

SET_NAMES = {2: "pair", 3: "triple", 5: "five"}


def tell_event(words: Words, event: Event, names: Sequence[str], viewer: int | None) -> str:
    """`viewer` is told "you"; None tells of everyone by name."""
    key = event_key(event, viewer)
    if event["type"] == "play":  # a card may word its own play
        own = f"card.{event.get('copies', event['cards'][0])}.{key}"
        key = own if own in words.messages else key
    return words.say(key, **_arguments(words, event, names))


def event_key(event: Event, viewer: int | None) -> str:
    parts = ["event", event["type"], *(variant for variant, is_so in _variants(event).items() if is_so)]
    if viewer is not None and viewer == event["seat"]:
        parts.append("you")
    elif viewer is not None and viewer == event.get("target"):
        parts.append("at_you")
    return ".".join(parts)


def _variants(event: Event) -> dict[str, bool]:
    """Those of the event's type, in the order of a key, and whether each is so."""
    match event["type"]:
        case "turn":
            return {"attacked": event["attacked"]}
        case "play":
            return _play_variants(event)
        case "nope":
            return {"undone": event["nopes"] % 2 == 0}
        case "resolve":
            return {"noped": not event["stands"]}
        case "draw":
            return {
                "bottom": event["bottom"],
                "second": "second" in event,
                "claimed": "target" in event,
                "held": "held" in event,
                "seen": "card" in event,
            }
        case "defuse":
            return {"with": "card" in event}
        case "insert" | "bury":
            return {"seen": "position" in event}
        case "explode":
            return {"struck": event["card"] is None, "imploded": event["card"] not in (None, "kitten")}
        case "peek" | "alter":
            return {"seen": "cards" in event}
        case "shuffle":
            return {"raised": "count" in event}
        case "take":
            is_gift = "stash" not in event and event["how"] not in SET_NAMES.values()
            return {"stash": "stash" in event, "gift": is_gift, "seen": "card" in event}
        case "miss":
            return {"wanted": event["want"] is not None}
        case "lift" | "cover":
            return {"seen": "card" in event}
        case "discard":
            return {"front": event["front"]}
        case "status":
            return {event["status"]: True}
        case "reverse" | "recover" | "lay" | "expose" | "mark" | "revive" | "blind" | "swap":
            return {}
        case "win":
            return {"forfeit": "forfeit" in event}
        case _:
            assert_never(event)


def _play_variants(play: PlayEvent) -> dict[str, bool]:
    if len(play["cards"]) > 1:
        return {SET_NAMES[len(play["cards"])]: True}
    if play["target"] == play["seat"]:
        return {"self": True}
    return {"copy": "copies" in play, "aimed": play["target"] is not None}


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
