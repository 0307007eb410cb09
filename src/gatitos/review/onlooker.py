"""Someone who sees over every shoulder: all the hands, and the cards of the pile that any player has seen."""

from gatitos.bots.hard.belief.belief import Belief
from gatitos.engine.formats.event_shapes import Event
from gatitos.engine.formats.events import follow
from gatitos.engine.formats.placers import UNSEEN, Placers
from gatitos.engine.formats.shapes import Move
from gatitos.engine.referee import Referee
from gatitos.engine.state.kinds import NO_CARD
from gatitos.engine.state.moves import NOBODY
from gatitos.review.forecast import Forecast


class Onlooker:
    """Follows a sound game again from its start."""

    def __init__(self, game: Referee) -> None:
        self.referee = Referee(game.rules, game.players, game.start)
        self.events: list[Event] = []
        self.placers = Placers(self.referee.core.pile_size)
        self._catch_up()

    def watch(self, move: Move) -> None:
        self.referee.advance(move)
        self._catch_up()

    def forecast(self) -> Forecast:
        core = self.referee.core
        unseen = [
            position
            for position, mark in enumerate(self.placers.marks)
            if mark == UNSEEN and core.known_at(NOBODY, position) == NO_CARD
        ]
        memory = Belief(core, 0, self.events).memory  # from whole events, it is right for every seat
        return Forecast(core, memory, unseen, len(self.referee.moves))

    def _catch_up(self) -> None:
        news = [entry.in_full() for entry in self.referee.journal.entries[len(self.events) :]]
        self.events += news
        follow(news, self.placers)
