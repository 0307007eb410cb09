"""A seat's view as a vector of numbers. Seats are counted on from the viewer, who is +0."""

from array import array
from typing import Final

from gatitos.engine.cards.catalogue import CARDS
from gatitos.engine.formats.card_facts import card_facts
from gatitos.engine.formats.events import STATUSES
from gatitos.engine.formats.journal import Entry
from gatitos.engine.formats.shapes import View
from gatitos.engine.state.kinds import NAMES, NUMBERS, card_names, is_kitten, kinds_with, members
from gatitos.engine.state.spec import GameSpec
from gatitos.engine.state.traits import FACE_UP

_MANY: Final = 8  # turns owed and draws since an event are counted up to here
_PILE_MOVES = ("hid", "peeked")
_PHASES = ("turn", "nope", "give", "insert", "alter", "over")
_DEED_OF: Final = {"insert": "hid", "bury": "hid", "alter": "hid", "peek": "peeked"}
_SHALLOWEST = 3


class Features:
    """Every feature has a name and lies between 0 and 1."""

    def __init__(self, spec: GameSpec) -> None:
        self.players = int(spec.players)
        self.size = int(spec.size)
        self.counts = spec.card_counts()
        if not spec.all_kittens_explode:
            self.counts |= dict.fromkeys(card_names(members(kinds_with(FACE_UP))), int(spec.imploding))
        self.depth = max([_SHALLOWEST, *(CARDS[card].depth for card in members(spec.kinds))])
        self.has_later_cards = any(
            card_facts()[card]["box"] not in (None, "imploding") for card in self.counts
        )
        cards = [card for card in NAMES if card in self.counts]
        seats = [f"+{offset}" for offset in range(self.players)]
        self.names = [
            *(f"phase {phase}" for phase in _PHASES),
            *("turns_left", "attacked", "reversed", "deck_size", "risk", "nopes", "noped"),
            *(f"{fact} {seat}" for fact in ("turn", "alive", "hand_size", "target") for seat in seats),
            *(
                f"{place} {card}"
                for place in ("hand", "discard", "pending", "want", "drawn")
                for card in cards
            ),
            *(f"known {position} {card}" for position in (*range(self.depth), "bottom") for card in cards),
            *(f"kitten at {position}" for position in range(self.size)),
            *(f"{move} {seat}" for move in _PILE_MOVES for seat in seats),
            *(f"draws since {move}" for move in _PILE_MOVES),
        ]
        if self.has_later_cards:  # last, so that the numbers above mean the same in every game
            self.names += [
                *("phase dig", "phase revive", "stash_size", "gift to pile"),
                *(f"{fact} {seat}" for fact in ("actor", "claimer of mine", *STATUSES) for seat in seats),
                *(f"{fact} {card}" for fact in ("copyable", "copies", "asked by") for card in cards),
                *(
                    f"{fact} {seat} {card}"
                    for fact in ("marked", "front")
                    for seat in seats
                    for card in cards
                ),
            ]
        self.imploding = int(spec.imploding)
        if self.imploding > 1:
            self.names.append("face_up_count")
        self._zeros: Final = array("f", [0.0] * len(self.names))
        self._seats: Final = seats
        self._places: Final[dict[str, dict[str, int]]] = {}  # by a name's first words, then its last
        for place, name in enumerate(self.names):
            fact, _, last = name.rpartition(" ")
            self._places.setdefault(fact, {})[last] = place
        self._vector = self._zeros
        self._viewer = 0

    def encode(self, view: View, seat: int, past: list[Entry]) -> "array[float]":
        """Of the `past`, only what all saw is read."""
        self._vector = self._zeros[:]
        self._viewer = seat
        self._table(view)
        self._cards(view)
        self._pending(view)
        self._history(past)
        if self.has_later_cards:
            self._lasting(view)
        return self._vector

    def _put(self, fact: str, last: str, value: float = 1.0) -> None:
        if value:
            self._vector[self._places[fact][last]] = min(value, 1.0)

    def _seat(self, seat: int) -> str:
        return self._seats[(seat - self._viewer) % self.players]

    def _table(self, view: View) -> None:
        self._put("phase", view["phase"])
        self._put("", "turns_left", view["turns_left"] / _MANY)
        self._put("", "attacked", float(view["attacked"]))
        self._put("", "reversed", float(view["direction"] < 0))
        self._put("", "deck_size", view["deck_size"] / self.size)
        self._put("", "risk", view["risk"])
        if self.imploding > 1:
            self._put("", "face_up_count", view["face_up_count"] / self.imploding)
        if view["turn"] is not None:
            self._put("turn", self._seat(view["turn"]))
        for seat in view["alive"]:
            self._put("alive", self._seat(seat))
        for seat, size in enumerate(view["hand_sizes"]):
            self._put("hand_size", self._seat(seat), size / self.size)

    def _cards(self, view: View) -> None:
        for card, count in _counted(view["hand"]).items():
            self._put("hand", card, count / self.counts[card])
        for card, count in _counted(view["discard"]).items():
            self._put("discard", card, count / self.counts[card])
        if view["drawn"] is not None:
            self._put("drawn", view["drawn"])
        for position, card in view["known"].items():
            if int(position) < self.depth:
                self._put(f"known {position}", card)
            if int(position) == view["deck_size"] - 1:
                self._put("known bottom", card)
            if is_kitten(NUMBERS[card]):
                self._put("kitten at", position)

    def _pending(self, view: View) -> None:
        pending = view["pending"]
        if pending is None:
            return
        for card, count in _counted(pending["cards"]).items():
            self._put("pending", card, count / 3)
        if pending["target"] is not None:
            self._put("target", self._seat(pending["target"]))
        if pending["want"] is not None:
            self._put("want", pending["want"])
        self._put("", "nopes", pending["nopes"] / _MANY)
        self._put("", "noped", float(pending["nopes"] % 2))

    def _lasting(self, view: View) -> None:
        self._put("", "stash_size", view["stash_size"] / _MANY)
        if view["copyable"]:
            self._put("copyable", view["copyable"])
        if pending := view["pending"]:
            self._put("actor", self._seat(pending["seat"]))
            if "copies" in pending:
                self._put("copies", pending["copies"])
        if (question := view["question"]) and question["card"]:
            self._put("asked by", question["card"])
            self._put("gift to", "pile", float(question["kind"] == "card" and question["to"] is None))
        for lasting in view["lasting"]:
            if "card" in lasting:
                self._put(f"{lasting['kind']} {self._seat(lasting['seat'])}", lasting["card"])
            else:
                self._put(lasting["kind"], self._seat(lasting["seat"]))
            if "by" in lasting and lasting["seat"] == self._viewer:
                self._put("claimer of mine", self._seat(lasting["by"]))

    def _history(self, past: list[Entry]) -> None:
        """Who last put cards into the pile and who last looked at it, since the latest shuffle."""
        found: list[str] = []
        draws = 0
        for entry in reversed(past):
            kind: str = entry.public["type"]
            if kind == "shuffle" or draws >= _MANY:
                return
            draws += int(kind == "draw")
            move = _DEED_OF.get(kind)
            if move is not None and move not in found:
                found.append(move)
                self._put(move, self._seat(entry.public["seat"]))
                self._put("draws since", move, draws / _MANY)


def _counted(cards: list[str]) -> dict[str, int]:
    counts: dict[str, int] = {}
    for card in cards:
        counts[card] = counts.get(card, 0) + 1
    return counts
