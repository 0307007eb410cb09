"""A review's codes in words. web/src/replay/telling.ts does the same for the browser."""

from collections.abc import Mapping, Sequence
from typing import Any

from gatitos.locales.events import SET_NAMES, tell_event
from gatitos.locales.printable import printable
from gatitos.locales.words import Words


class Teller:
    def __init__(self, words: Words, players: Sequence[str]) -> None:
        self.words = words
        self.names = [printable(name) for name in players]

    def percent(self, share: float) -> str:
        return self.words.say("review.percent", number=int(share * 100 + 0.5))

    def happening(self, moment: Mapping[str, Any]) -> str:
        return " ".join(tell_event(self.words, event, self.names, None) for event in moment["events"])

    def shift(self, moment: Mapping[str, Any]) -> str:
        before, after = self.percent(moment["before"]), self.percent(moment["after"])
        return self.words.say("review.shift", name=self.names[moment["seat"]], before=before, after=after)

    def reason(self, moment: Mapping[str, Any]) -> str:
        code, arguments = moment["reason"]["code"], moment["reason"]["args"]
        if code == "mistake":
            return self.mistake(arguments)
        return self.words.say(
            f"review.reason.{code}",
            name=self.names[arguments["seat"]],
            placer=self.names[arguments.get("placer", 0)],
            risk=self.percent(arguments.get("risk", 0)),
        )

    def mistake(self, mistake: Mapping[str, Any]) -> str:
        return self.words.say(
            "review.reason.mistake",
            name=self.names[mistake["seat"]],
            played=self.move(mistake["played"]),
            better=self.move(mistake["better"]),
            chance=self.percent(mistake["chance"]),
            best=self.percent(mistake["best"]),
        )

    def move(self, move: Mapping[str, Any]) -> str:
        """As an infinitive: "play Skip"."""
        kind, cards = move["do"], move.get("cards", [])
        if kind == "play":
            kind = SET_NAMES.get(len(cards), "aimed" if "target" in move else "play")
            cards = cards[-1:]  # a Feral Cat sorts first
        elif move.get("position") == 0:
            kind = "insert_top"
        named = [self.words.card(card) for card in cards]
        card = move.get("card") or move.get("want")
        return self.words.say(
            f"review.move.{kind}",
            cards=self.words.join(named),
            card=self.words.card(card) if card else "",
            target=self.names[move.get("target", 0)],
            place=move.get("position", 0) + 1,
        )
