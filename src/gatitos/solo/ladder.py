"""The ladder: games that get harder, and bring in the cards a few at a time."""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from msgspec import Struct, convert

from gatitos.engine.decks.rules import Rules
from gatitos.engine.draws import draws_in
from gatitos.engine.formats.event_shapes import Event, PlayEvent
from gatitos.engine.formats.shapes import Start
from gatitos.engine.referee import Referee, dealt_start
from gatitos.engine.state.chance import Chance
from gatitos.engine.state.kinds import NUMBERS, has, is_kitten
from gatitos.engine.state.traits import LOOKS, SAVES
from gatitos.protocol.tables import LadderRung, RungResult

SEAT = 0


class Rung(Struct, frozen=True, forbid_unknown_fields=True):
    id: str  # worded under `rung.ID`; progress is kept by it
    rivals: list[str]  # levels, or rivals' ids
    goal: str  # worded under `goal.GOAL`
    rules: dict[str, Any] = {}
    no_defuses: bool = False
    pile: int | None = None  # the pile is cut down to this many cards
    spare_defuses: int = 0  # that the person starts with, or if negative each rival

    def start(self, chance: Chance) -> Start:
        start = dealt_start(Rules.from_dict(self.rules), len(self.rivals) + 1, chance)
        defuse = Rules.from_dict(self.rules).defuse
        places = [*start["hands"], start["deck"]]
        if self.no_defuses:
            start["discard"] = [card for place in places for card in place if card == defuse]
            for place in places:
                place[:] = [card for card in place if card != defuse]
        for hand in start["hands"][:1] if self.spare_defuses > 0 else start["hands"][1:]:
            for _ in range(min(abs(self.spare_defuses), start["deck"].count(defuse))):
                start["deck"].remove(defuse)
                hand.append(defuse)
        while self.pile is not None and len(start["deck"]) > self.pile:
            position = chance.below(len(start["deck"]))
            if not is_kitten(NUMBERS[start["deck"][position]]):
                start.setdefault("discard", []).append(start["deck"].pop(position))
        return start


@cache
def rungs() -> dict[str, Rung]:
    listed = convert(json.loads(Path(__file__).with_name("ladder.json").read_bytes()), list[Rung])
    return {rung.id: rung for rung in listed}


def describe_ladder() -> list[LadderRung]:
    """With each rung, its deck and the cards that no earlier one had."""
    met: set[str] = set()
    described: list[LadderRung] = []
    for rung in rungs().values():
        rules = Rules.from_dict(rung.rules)
        deck = rules.deck(len(rung.rivals) + 1)
        new_cards = [card for card in deck if card not in met]
        described.append(
            {
                "id": rung.id,
                "rivals": rung.rivals,
                "goal": rung.goal,
                "rules": rules.to_dict(),
                "new_cards": new_cards,
            }
        )
        met.update(deck)
    return described


def _own(game: Referee, kind: str) -> list[Event]:
    return [event for event in game.view(SEAT)["events"] if event["type"] == kind and event["seat"] == SEAT]


def _played_alone(game: Referee) -> list[PlayEvent]:
    return [event for event in _own(game, "play") if event["type"] == "play" and len(event["cards"]) == 1]


def _peeks(game: Referee) -> bool:
    """A card that was Noped was played all the same, and a look that a rival shared was not."""
    return any(has(NUMBERS[play.get("copies", play["cards"][0])], LOOKS) for play in _played_alone(game))


# Of a game that the person has won.
GOALS: dict[str, Callable[[Referee], bool]] = {
    "unscathed": lambda game: not _own(game, "defuse"),
    "keep_defuse": lambda game: any(has(card, SAVES) for card in game.core.hand(SEAT)),
    "trap": lambda game: any(draw.trapper == SEAT and draw.fatal for draw in draws_in(game)),
    "no_peeking": lambda game: not _peeks(game),
    "no_nopes": lambda game: not _own(game, "nope"),
    "three_steals": lambda game: len(_own(game, "take")) >= 3,
    "no_steals": lambda game: not _own(game, "take"),
    "five_kinds": lambda game: len({play["cards"][0] for play in _played_alone(game)}) >= 5,
    "five_left": lambda game: game.core.sizes[SEAT] >= 5,
}


def result(rung: Rung, referee: Referee) -> RungResult:
    won = referee.winner == SEAT
    return {"id": rung.id, "goal": rung.goal, "won": won, "met": won and GOALS[rung.goal](referee)}
