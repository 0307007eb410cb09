"""A view's legal moves as questions. The first choice always moves the game on."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from gatitos.engine.formats.card_facts import family_of
from gatitos.engine.formats.shapes import AnyOf, Move, View
from gatitos.locales.words import Words
from gatitos.terminal.answers import Answers
from gatitos.terminal.choices import Choice, Outcome, Question, card_choice, seat_choice
from gatitos.terminal.screen import card_style

STOP_ASKING = "stop_asking"


def may_cut_in(view: View) -> bool:
    """Whether the seat could play in another's turn. Nobody waits for that."""
    return view["phase"] == "turn" and view["turn"] != view["seat"] and bool(view["legal"])


class Questions:
    def __init__(self, words: Words, view: View, names: Sequence[str]) -> None:
        self.words = words
        self.say = words.say
        self.view = view
        self.names = names
        self.legal = view["legal"]
        self.hand = Counter(view["hand"])

    def first(self) -> Question:
        if self.view["question"] is not None:
            return Answers(self.words, self.view, self.names).question()
        if self.view["pending"] is not None:
            return self._window()
        return self._cut_in() if may_cut_in(self.view) else self._turn()

    def _turn(self) -> Question:
        any_of = self.view["any_of"]
        plays = [move for move in self.legal if move["do"] == "play"]
        mixed = [move for move in plays if any_of and len(move["cards"]) == any_of["size"]]
        choices = [self._draw(self.legal[0])]
        if blind := [move for move in self.legal if move["do"] == "blind"]:
            choices.append(
                Choice(self.say("terminal.blind"), self._aim(blind), self.say("terminal.blind.effect"))
            )
        choices += self._hand([move for move in plays if move not in mixed])
        if any_of:
            outcome = partial(self._any_of, any_of, mixed[0])
            choices.append(Choice(self.say("set.five"), outcome, self.say("set.five.effect")))
        return Question(self.say("terminal.ask.turn"), choices)

    def _cut_in(self) -> Question:
        assert self.view["turn"] is not None
        wait, *plays = self.legal
        choices = [
            Choice(self.say("terminal.not_now"), wait),
            *(choice for choice in self._hand(plays) if choice.outcome is not None),
            Choice(self.say("terminal.stop_asking"), STOP_ASKING),
        ]
        return Question(self.say("terminal.ask.cut_in", name=self.names[self.view["turn"]]), choices)

    def _hand(self, plays: list[Move]) -> list[Choice]:
        choices = []
        for card, count in self.hand.items():
            ways = [move for move in plays if card in move["cards"]]
            outcome: Outcome | None = None
            if ways:
                only_alone = all(move["cards"] == [card] for move in ways)
                outcome = self._aim(ways) if only_alone else partial(self._ways, ways)
            choices.append(self._playing(card, count, outcome))
        return choices

    def _playing(self, card: str, count: int, outcome: Outcome | None) -> Choice:
        """A card that copies says what it would be played as."""
        choice, copied = card_choice(self.words, card, count, outcome), self.view["copyable"]
        if copied is None or f"card.{card}.copying" not in self.words.messages:
            return choice
        effect = self.say(f"card.{copied}.effect")
        detail = self.say(f"card.{card}.copying", card=self.words.card(copied), effect=effect)
        return replace(choice, detail=detail)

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
                choices.append(self._playing(cards[0], 1, outcome))
            else:
                counted = [self.words.stack(*pair) for pair in Counter(cards).items()]
                effect = "set.pair.effect" if len(cards) == 2 else "set.triple.effect"
                choices.append(Choice(" + ".join(counted), outcome, self.say(effect), card_style(cards[0])))
        return Question(self.say("terminal.ask.way"), choices)

    def _aim(self, moves: list[Move]) -> Outcome:
        """From plays of the same cards to one of them, asking only where there is a choice."""
        if len({move.get("target") for move in moves}) > 1:
            return partial(self._target, moves)
        return partial(self._want, moves) if "want" in moves[0] else moves[0]

    def _target(self, moves: list[Move]) -> Question:
        choices = []
        for target in dict.fromkeys(move["target"] for move in moves):
            outcome = self._aim([move for move in moves if move["target"] == target])
            choices.append(seat_choice(self.words, self.view, self.names, target, outcome))
        return Question(self.say("terminal.ask.target"), choices)

    def _want(self, moves: list[Move]) -> Question:
        choices = [card_choice(self.words, move["want"], 1, move) for move in moves]
        return Question(self.say("terminal.ask.want"), choices)

    def _any_of(self, any_of: AnyOf, suggested: Move) -> Question:
        """`legal` holds one such set, which stands for every other."""
        take = partial(self._pick, any_of, suggested, suggested["cards"])
        if len(any_of["cards"]) == any_of["size"]:
            return take()
        offered = self.words.join([self.words.card(card) for card in suggested["cards"]])
        others = Choice(self.say("terminal.five.others"), partial(self._pick, any_of, suggested, []))
        return Question(self.say("terminal.ask.five"), [Choice(offered, take), others])

    def _pick(self, any_of: AnyOf, suggested: Move, picked: list[str]) -> Question:
        if len(picked) == any_of["size"]:
            wants = [want for want, needed in any_of["wants"].items() if set(needed) <= set(picked)]
            return self._want([{**suggested, "cards": picked, "want": want} for want in wants])
        choices = [
            card_choice(
                self.words, card, self.hand[card], partial(self._pick, any_of, suggested, [*picked, card])
            )
            for card in any_of["cards"]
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
            denials = [card for card in self.view["hand"] if family_of(card) == "denial"]
            detail = self.say("terminal.nope.held", count=len(denials))
            choices.append(Choice(label, self.legal[1], detail, card_style(denials[0])))
        return Question(self.say("terminal.ask.nope"), choices)
