"""What the rule-of-thumb opponents share: reading the view of a classic duel."""

from random import Random

CATS = ("tabby", "calico", "siamese", "tuxedo", "sphynx")
CHEAPEST_FIRST = (*CATS, "favor", "shuffle", "future", "skip", "nope", "attack", "defuse")


class Duellist:
    def __init__(self, seed):
        self.dice = Random(seed)

    def choose(self, view):
        self.view = view
        legal = view["legal"]
        if len(legal) == 1:
            return legal[0]
        if view["phase"] == "turn":
            return self.play() or legal[0]
        if view["phase"] == "nope":
            return legal[1] if self.nopes("pair" if self.is_pair else self.pending) else legal[0]
        if view["phase"] == "insert":
            return legal[min(self.hiding_place(), view["deck_size"])]
        return min(legal, key=lambda move: CHEAPEST_FIRST.index(move["card"]))

    def first(self, *wishes):
        """The first of these that can be played; "pair" is any two cats."""
        for wish in wishes:
            for move in self.view["legal"][1:]:
                if move["cards"] == [wish] or (wish == "pair" and len(move["cards"]) == 2):
                    return move
        return None

    @property
    def pending(self):
        return self.view["pending"]["cards"][0]

    @property
    def is_pair(self):
        return len(self.view["pending"]["cards"]) == 2

    @property
    def my_turn(self):
        return self.view["turn"] == self.view["seat"]

    @property
    def top(self):
        return self.view["known"].get("0")

    @property
    def defuses(self):
        return self.view["hand"].count("defuse")

    @property
    def rival_cards(self):
        return self.view["hand_sizes"][1 - self.view["seat"]]

    @property
    def own_draws(self):
        return self.view["turns_left"] - 1

    def draws_since_rival(self, kind):
        """The cards drawn since the rival's last event of this type; None if it tells nothing now."""
        draws = 0
        for event in reversed(self.view["events"]):
            if event["type"] == kind and event["seat"] != self.view["seat"]:
                return draws
            if event["type"] in ("shuffle", "insert"):
                return None
            draws += event["type"] == "draw"
        return None
