"""What the rule-of-thumb opponents share: reading the view of a classic duel."""

from abc import ABC, abstractmethod
from random import Random

from gatitos import Move, View

CATS = ("tabby", "calico", "siamese", "tuxedo", "sphynx")
CHEAPEST_FIRST = (*CATS, "favor", "shuffle", "future", "skip", "nope", "attack", "defuse")


class Duellist(ABC):
    def __init__(self, seed: int) -> None:
        self.dice = Random(seed)

    def choose(self, view: View) -> Move:
        self.view = view
        legal = view["legal"]
        if len(legal) == 1:
            return legal[0]
        if view["phase"] == "turn":
            return self.play() or legal[0]
        if view["phase"] == "nope" and view["pending"]:
            cards = view["pending"]["cards"]
            return legal[1] if self.nopes("pair" if len(cards) == 2 else cards[0]) else legal[0]
        if view["phase"] == "insert":
            return legal[min(self.hiding_place(), view["deck_size"])]
        return min(legal, key=lambda move: CHEAPEST_FIRST.index(move["card"]))

    @abstractmethod
    def play(self) -> Move | None: ...

    @abstractmethod
    def nopes(self, play: str) -> bool: ...

    @abstractmethod
    def hiding_place(self) -> int: ...

    def first(self, *wishes: str) -> Move | None:
        """The first of these that can be played; "pair" is any two cats."""
        for wish in wishes:
            for move in self.view["legal"][1:]:
                if move["cards"] == [wish] or (wish == "pair" and len(move["cards"]) == 2):
                    return move
        return None

    @property
    def my_turn(self) -> bool:
        return self.view["turn"] == self.view["seat"]

    @property
    def top(self) -> str | None:
        return self.view["known"].get("0")

    @property
    def defuses(self) -> int:
        return self.view["hand"].count("defuse")

    @property
    def rival_cards(self) -> int:
        return sum(self.view["hand_sizes"]) - len(self.view["hand"])

    @property
    def own_draws(self) -> int:
        return self.view["turns_left"] - 1

    def draws_since_rival(self, kind: str) -> int | None:
        """The cards drawn since the rival's last event of this type; None if it tells nothing now."""
        draws = 0
        for event in reversed(self.view["events"]):
            if event["type"] == kind and event["seat"] != self.view["seat"]:
                return draws
            if event["type"] in ("shuffle", "insert"):
                return None
            draws += event["type"] == "draw"
        return None
