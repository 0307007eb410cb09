"""What a card asks, with one question for each kind."""

import secrets
from collections.abc import Sequence
from functools import partial
from typing import assert_never

from gatitos.engine.formats.shapes import Move, View
from gatitos.engine.state.kinds import NUMBERS, is_kitten
from gatitos.locales.prompts import prompt_for, yes_or_no
from gatitos.locales.words import Words
from gatitos.terminal.choices import Choice, Question, card_choice, seat_choice

_MOST_ORDERS_LISTED = 6


class Answers:
    def __init__(self, words: Words, view: View, names: Sequence[str]) -> None:
        assert view["question"] is not None
        self.words = words
        self.say = words.say
        self.view = view
        self.names = names
        self.legal = view["legal"]
        self.asked = view["question"]

    def question(self) -> Question:
        return Question(prompt_for(self.words, self.asked, self.view["drawn"], self.names), self._choices())

    def _choices(self) -> list[Choice]:
        match self.asked["kind"]:
            case "card":
                return self._cards()
            case "position":
                return self._positions()
            case "order" if len(self.legal) <= _MOST_ORDERS_LISTED:
                return [Choice(", ".join(map(self.words.card, move["cards"])), move) for move in self.legal]
            case "order":
                return self._next_in_order(self.legal, 0)
            case "yes_no":
                return [Choice(yes_or_no(self.words, self.asked, move["keep"]), move) for move in self.legal]
            case "seat":
                return [seat_choice(self.words, self.view, self.names, m["target"], m) for m in self.legal]
            case "chance":
                raise ValueError("chance asks no player")
            case unknown:
                assert_never(unknown)

    def _cards(self) -> list[Choice]:
        """The hand from its end, so that a 1 typed out of habit doesn't give away its best card."""
        count = self.view["hand"].count
        return [card_choice(self.words, move["card"], count(move["card"]), move) for move in self.legal[::-1]]

    def _positions(self) -> list[Choice]:
        bottom = len(self.legal) - 1
        places: dict[int, str] = {}
        for position, name in ((0, "top"), (bottom, "bottom"), (1, "second"), (bottom // 2, "middle")):
            places.setdefault(min(position, bottom), name)
        choices = [
            Choice(self.say(f"insert.{name}"), self.legal[place], self._warning(place))
            for place, name in sorted(
                places.items(), key=lambda item: (bool(self._warning(item[0])), item[0])
            )
        ]
        if bottom > 0:
            choices.append(Choice(self.say("insert.random"), secrets.choice(self.legal)))
        if len(places) < len(self.legal):
            exact = Question(
                self.say("terminal.ask.place"), [], len(self.legal), lambda place: self.legal[place - 1]
            )
            choices.append(Choice(self.say("insert.exact"), lambda: exact))
        return choices

    def _warning(self, position: int) -> str:
        """Such a place is listed last, so that a 1 typed out of habit doesn't pick it."""
        drawers, card = self.view.get("drawers"), self.view["drawn"]
        is_own = drawers and card and is_kitten(NUMBERS[card]) and drawers[position] == self.view["seat"]
        return self.say("insert.falls_to.you") if is_own else ""

    def _next_in_order(self, orders: list[Move], position: int) -> list[Choice]:
        """`orders` agree above `position`. It asks until one is left."""
        cards_left, choices = orders[0]["cards"][position:], []
        for card in dict.fromkeys(cards_left):
            left = [move for move in orders if move["cards"][position] == card]
            outcome = left[0] if len(left) == 1 else partial(self._order_from, left, position + 1)
            choices.append(card_choice(self.words, card, cards_left.count(card), outcome))
        return choices

    def _order_from(self, orders: list[Move], position: int) -> Question:
        title = self.say("terminal.ask.next_in_order", place=position + 1)
        return Question(title, self._next_in_order(orders, position))
