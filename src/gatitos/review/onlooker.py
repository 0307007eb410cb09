"""Someone who sees over every shoulder: all the hands, and the cards of the pile that any player has seen."""

from gatitos.bots.belief import Belief
from gatitos.engine.cards import NO_CARD
from gatitos.engine.journal import Event
from gatitos.engine.moves import NOBODY
from gatitos.engine.referee import Referee
from gatitos.engine.shapes import Move
from gatitos.review.forecast import Forecast

_UNSEEN = -2


class Onlooker:
    """Follows a sound game again from its start."""

    def __init__(self, game: Referee) -> None:
        self.referee = Referee(game.rules, game.players, game.start)
        self.events: list[Event] = []
        # For each card of the pile, top first: who put it there, or NOBODY if it was only seen.
        self.marks = [_UNSEEN] * self.referee.core.pile_size
        self._catch_up()

    def watch(self, move: Move) -> None:
        self.referee.advance(move)
        self._catch_up()

    def forecast(self) -> Forecast:
        core = self.referee.core
        unseen = [
            position
            for position, mark in enumerate(self.marks)
            if mark == _UNSEEN and core.known_at(NOBODY, position) == NO_CARD
        ]
        memory = Belief(core, 0, self.events).memory  # from whole events, it is right for every seat
        return Forecast(core, memory, unseen, len(self.referee.moves))

    def placers(self) -> list[int | None]:
        return [None if mark in (_UNSEEN, NOBODY) else mark for mark in self.marks]

    def _catch_up(self) -> None:
        marks = self.marks
        for entry in self.referee.journal.entries[len(self.events) :]:
            event = entry.in_full()
            self.events.append(event)
            match event["type"]:
                case "draw":
                    marks.pop(-1 if event["bottom"] else 0)
                case "insert":
                    marks.insert(event["position"], event["seat"])
                case "peek":
                    marks[: event["count"]] = [max(mark, NOBODY) for mark in marks[: event["count"]]]
                case "alter":
                    marks[: event["count"]] = [event["seat"]] * event["count"]
                case "shuffle":
                    marks[:] = [_UNSEEN] * len(marks)
