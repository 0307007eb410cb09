"""What just happened, a line an event."""

from collections.abc import Collection, Sequence

from rich.text import Text

from gatitos.locales.events import Event, tell_event
from gatitos.locales.words import Words
from gatitos.terminal.screen import Screen, card_style

_STYLES = {"nope": "bold red", "defuse": "bold green", "explode": "bold red", "win": "bold green"}
_BLOWN_UP = (r" * /\_/\ *", r"- ( x.x ) -", r" * )   ( *")
_WINNER = (r"   /\W/\ ", r"  ( ^.^ )", r'  (")_(")~')


class Narrator:
    def __init__(self, screen: Screen, words: Words) -> None:
        self.screen = screen
        self.words = words

    def tell(
        self,
        events: Sequence[Event],
        since: int,
        names: Sequence[str],
        seat: int | None,
        people: Collection[int],
    ) -> None:
        for number in range(max(since, 0), len(events)):
            event = events[number]
            if not _goes_without_saying(event, events[number - 1], people):
                self._say(event, Text(tell_event(self.words, event, names, seat), _style(event, seat)), seat)

    def _say(self, event: Event, line: Text, seat: int | None) -> None:
        for card in filter(None, [event.get("card"), event.get("want"), *event.get("cards", [])]):
            line.highlight_words([self.words.card(card)], card_style(card))
        mine = event["seat"] == seat
        picture = (
            _WINNER if event["type"] == "win" else _BLOWN_UP if event["type"] == "explode" and mine else None
        )
        if picture and self.screen.lively:
            ears, face, paws = (Text(row.ljust(13), _STYLES[event["type"]]) for row in picture)
            self.screen.show([Text(), ears, face + line, paws, Text()])
        else:
            self.screen.say(line)


def _goes_without_saying(event: Event, previous: Event, people: Collection[int]) -> bool:
    """A bot's turn is over at once and its cards do what they say; a play that nobody opposes stands."""
    if event["type"] == "turn":
        return not event["attacked"] and event["seat"] not in people
    if event["type"] in ("peek", "shuffle"):
        return event["seat"] not in people
    return bool(event["type"] == "resolve" and previous["type"] == "play")


def _style(event: Event, seat: int | None) -> str:
    concerns_me = seat is not None and seat in (event["seat"], event.get("target"))
    return _STYLES.get(event["type"], "bold" if concerns_me else "")
