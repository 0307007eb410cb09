"""A finished game in a few scenes: whose kitten got whom."""

from typing import Final, cast

from gatitos.engine.formats.event_shapes import Event
from gatitos.engine.formats.events import follow_event
from gatitos.engine.formats.placers import Placers
from gatitos.engine.formats.shapes import StoryScene
from gatitos.engine.referee import Referee

MOST_SCENES: Final = 3


def story_of(played: Referee) -> list[StoryScene]:
    """The last explosions, and in the room that they leave the last narrow escapes, traps first."""
    scenes = _scenes(played)
    merits = [(one["kind"] == "explode", one["kind"] == "explode" or one["by"] is not None) for one in scenes]
    ranked = sorted([(merits[index], index) for index in range(len(scenes))])
    return [scenes[index] for index in sorted([index for _, index in ranked[-MOST_SCENES:]])]


def _scenes(played: Referee) -> list[StoryScene]:
    placers = Placers(len(played.start["deck"]))
    scenes: list[StoryScene] = []
    card: str | None = None
    by: int | None = None
    previous = ""
    for entry in played.journal.entries:
        event = cast(Event, entry.whole)
        if event["type"] in ("turn", "play", "nope", "resolve", "take"):
            continue
        if event["type"] == "draw":
            card, by = event["card"], placers.placer_of(event)
        elif event["type"] == "expose":
            card, by = event["card"], None
        elif event["type"] == "explode":
            card = event["card"]
            scenes.append(
                {"kind": "explode", "seat": event["seat"], "card": card, "by": by if card else None}
            )
        elif event["type"] == "defuse" and previous != "discard":  # or else it stopped a bark
            scenes.append({"kind": "defuse", "seat": event["seat"], "card": card, "by": by})
        previous = event["type"]
        follow_event(event, placers)
    return scenes
