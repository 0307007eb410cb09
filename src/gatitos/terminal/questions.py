"""A view's legal moves as questions. The first choice always moves the game on."""

import secrets
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from gatitos.engine.shapes import Move, View
from gatitos.locales.words import Words
from gatitos.terminal.choices import Choice, Question
from gatitos.terminal.screen import card_style

_FIVE = 5


def card_choice(
    words: Words, card: str, count: int = 1, outcome: Move | Callable[[], Question] | None = None
) -> Choice:
    return Choice(words.stack(card, count), outcome, words.say(f"card.{card}.effect"), card_style(card))


class Questions:
    def __init__(self, words: Words, view: View, names: Sequence[str]) -> None:
        self.words = words
        self.say = words.say
        self.view = view
        self.names = names
        self.legal = view["legal"]
        self.hand = Counter(view["hand"])

    def first(self) -> Question:
        by_phase = {"turn": self._turn, "nope": self._window, "give": self._give, "insert": self._insert}
        return by_phase.get(self.view["phase"], self._alter)()

    def _turn(self) -> Question:
        draw, *plays = self.legal
        choices = [self._draw(draw)]
        for card, count in self.hand.items():
            ways = [move for move in plays if card in move["cards"] and len(move["cards"]) < _FIVE]
            if ways and all(move["cards"] == [card] for move in ways):
                choices.append(card_choice(self.words, card, count, self._aim(ways)))
            else:
                choices.append(
                    card_choice(self.words, card, count, partial(self._ways, ways) if ways else None)
                )
        if fives := [move for move in plays if len(move["cards"]) == _FIVE]:
            detail = self.say("set.five.effect")
            choices.append(Choice(self.say("set.five"), partial(self._five, fives), detail))
        return Question(self.say("terminal.ask.turn"), choices)

    def _draw(self, move: Move) -> Choice:
        owed = self.view["turns_left"]
        label = self.say("hand.draw" if owed == 1 else "terminal.draw_one_of_many", count=owed)
        if self.view["risk"] == 1:
            return Choice(f"{label} {self.say('terminal.draw.warning')}", move, style="bold red")
        return Choice(label, move, style="bold")

    def _ways(self, moves: list[Move]) -> Question:
        """Asked even when there is one way, since a set spends more than the card that was picked."""
        choices = []
        for cards in sorted(dict.fromkeys(tuple(move["cards"]) for move in moves), key=len):
            outcome = self._aim([move for move in moves if tuple(move["cards"]) == cards])
            if len(cards) == 1:
                choices.append(card_choice(self.words, cards[0], 1, outcome))
            else:
                counted = [self.words.stack(*pair) for pair in Counter(cards).items()]
                effect = "set.pair.effect" if len(cards) == 2 else "set.triple.effect"
                choices.append(Choice(" + ".join(counted), outcome, self.say(effect), card_style(cards[0])))
        return Question(self.say("terminal.ask.way"), choices)

    def _aim(self, moves: list[Move]) -> Move | Callable[[], Question]:
        """From plays of the same cards to one of them, asking only where there is a choice."""
        if len({move.get("target") for move in moves}) > 1:
            return partial(self._target, moves)
        return partial(self._want, moves) if "want" in moves[0] else moves[0]

    def _target(self, moves: list[Move]) -> Question:
        choices = []
        for target in dict.fromkeys(move["target"] for move in moves):
            cards = self.say("terminal.cards", count=self.view["hand_sizes"][target])
            outcome = self._aim([move for move in moves if move["target"] == target])
            choices.append(Choice(self.names[target], outcome, cards))
        return Question(self.say("terminal.ask.target"), choices)

    def _want(self, moves: list[Move]) -> Question:
        choices = [card_choice(self.words, move["want"], 1, move) for move in moves]
        return Question(self.say("terminal.ask.want"), choices)

    def _five(self, moves: list[Move]) -> Question:
        if len(self.hand) == _FIVE:
            return self._want(moves)
        offered = self.words.join([self.words.card(card) for card in moves[0]["cards"]])
        others = Choice(self.say("terminal.five.others"), partial(self._pick_five, moves, []))
        return Question(self.say("terminal.ask.five"), [Choice(offered, partial(self._want, moves)), others])

    def _pick_five(self, moves: list[Move], picked: list[str]) -> Question:
        """`legal` holds one set of five, which stands for every other."""
        if len(picked) == _FIVE:
            wants = [move["want"] for move in moves if move["want"] in self.view["discard"]]
            return self._want(
                [{**moves[0], "cards": picked, "want": want} for want in dict.fromkeys(wants + picked)]
            )
        choices = [
            card_choice(self.words, card, count, partial(self._pick_five, moves, [*picked, card]))
            for card, count in self.hand.items()
            if card not in picked
        ]
        return Question(self.say("terminal.ask.one_of_five", number=len(picked) + 1), choices)

    def _window(self) -> Question:
        assert self.view["pending"] is not None
        noped = self.view["pending"]["nopes"] % 2
        choices = [
            Choice(
                self.say("window.ok"),
                self.legal[0],
                self.say(f"terminal.pass.{'noped' if noped else 'stands'}"),
            )
        ]
        if len(self.legal) > 1:
            label = self.say("window.yep" if noped else "window.nope")
            detail = self.say("terminal.nope.held", count=self.hand["nope"])
            choices.append(Choice(label, self.legal[1], detail, card_style("nope")))
        return Question(self.say("terminal.ask.nope"), choices)

    def _give(self) -> Question:
        """The hand from its end, so that a 1 typed out of habit doesn't give away a Defuse."""
        assert self.view["turn"] is not None
        gifts = reversed(self.legal)
        choices = [card_choice(self.words, move["card"], self.hand[move["card"]], move) for move in gifts]
        return Question(self.say("terminal.ask.give", name=self.names[self.view["turn"]]), choices)

    def _insert(self) -> Question:
        bottom = len(self.legal) - 1
        places: dict[int, str] = {}
        for position, name in ((0, "top"), (bottom, "bottom"), (1, "second"), (bottom // 2, "middle")):
            places.setdefault(min(position, bottom), name)
        choices = [
            Choice(self.say(f"insert.{name}"), self.legal[place]) for place, name in sorted(places.items())
        ]
        if bottom > 0:
            choices.append(Choice(self.say("insert.random"), secrets.choice(self.legal)))
        if len(places) < len(self.legal):
            exact = Question(
                self.say("terminal.ask.place"), [], len(self.legal), lambda place: self.legal[place - 1]
            )
            choices.append(Choice(self.say("insert.exact"), lambda: exact))
        title = "terminal.ask.insert" if self.view["drawn"] == "kitten" else "insert.imploding"
        return Question(self.say(title), choices)

    def _alter(self) -> Question:
        choices = [Choice(", ".join(map(self.words.card, move["cards"])), move) for move in self.legal]
        return Question(self.say("terminal.ask.alter"), choices)
