"""A game cut into actions, with the chances after each. An action is a move, its window and its luck."""

from collections.abc import Container, Iterator
from dataclasses import dataclass

from gatitos.engine.draws import Draw, draws_in
from gatitos.engine.formats.event_shapes import Event
from gatitos.engine.formats.notation import read_move
from gatitos.engine.play.legal import legal_moves
from gatitos.engine.referee import Referee
from gatitos.engine.state.agenda import CHANCE, WINDOW
from gatitos.engine.state.kinds import members
from gatitos.engine.state.moves import DRAW
from gatitos.review.forecast import Forecast
from gatitos.review.onlooker import Onlooker

PLAYOUTS = 1500
_FEWEST_PLAYOUTS = 20


@dataclass
class Action:
    start: int  # steps count the moves made
    end: int
    seat: int
    forced: bool  # there was no other move
    chosen: bool  # else a stand-in, a clock or a lesson made it
    events: list[Event]
    before: list[float]
    after: list[float]
    luck: list[float] | None  # what chance gave each seat, if it had a say
    drawn: Draw | None
    alive: list[int]  # after it

    @property
    def foreseen(self) -> bool:
        """Whether its player knew what would come of it."""
        return self.drawn.foreseen if self.drawn else self.luck is None


class Timeline:
    def __init__(self, game: Referee, effort: float, unchosen: Container[int] = (), skipped: int = 0) -> None:
        """It begins with the first action after `skipped` moves."""
        self._unchosen = unchosen
        self.playouts = max(_FEWEST_PLAYOUTS, round(PLAYOUTS * effort))
        self._moves = game.moves
        self._draws = {draw.step: draw for draw in draws_in(game)}
        self._onlooker = Onlooker(game)
        self.start = 0
        while self.start < len(game.moves) and (self.start < skipped or _mid_action(self._onlooker.referee)):
            self._onlooker.watch(game.moves[self.start])
            self.start += 1
        self.alive: list[int] = members(self._onlooker.referee.core.alive)
        self.opening = self._chances()

    def actions(self) -> Iterator[Action]:
        """A play whose window the record leaves open makes none."""
        chances, start = self.opening, self.start
        ahead = self._onlooker.referee.copy()
        for end, move in enumerate(self._moves[start:], start + 1):
            ahead.advance(move)
            if not _mid_action(ahead):
                action = self._play(start, end, chances)
                chances, start = action.after, end
                yield action

    def _play(self, start: int, end: int, before: list[float]) -> Action:
        onlooker, moves = self._onlooker, self._moves[start:end]
        seat, first_event = moves[0]["seat"], len(onlooker.events)
        forced = len(legal_moves(onlooker.referee.core, seat)) == 1
        for move in moves[:-1]:
            onlooker.watch(move)
        brink = onlooker.forecast()  # all is decided but luck
        last_event = len(onlooker.events)
        onlooker.watch(moves[-1])
        events, after = onlooker.events[first_event:], self._chances()

        luck, drawn = None, self._draws.get(end - 1)
        last = moves[-1]
        news = onlooker.events[last_event:]
        is_blind_draw = drawn is not None and drawn.position in brink.unseen
        is_picked = "card" in last and last["do"] == "resolve"
        if is_blind_draw or is_picked or any(_is_chancy(event, brink) for event in news):
            # Where it serves, the same figure again keeps noise out of the sum of a game's luck.
            as_foreseen = last["do"] == "draw" and brink.expects_a_draw()
            made = (0, DRAW) if last["do"] == "resolve" else read_move(last)
            expected = before if as_foreseen else brink.shares(self.playouts, True, *made)
            luck = [now - then for now, then in zip(after, expected, strict=True)]
        chosen, alive = start + 1 not in self._unchosen, members(onlooker.referee.core.alive)
        return Action(start, end, seat, forced, chosen, events, before, after, luck, drawn, alive)

    def _chances(self) -> list[float]:
        return self._onlooker.forecast().shares(self.playouts)


def _mid_action(game: Referee) -> bool:
    return game.core.phase in (WINDOW, CHANCE)


def _is_chancy(event: Event, brink: Forecast) -> bool:
    match event["type"]:
        case "peek":
            return any(position < event["count"] for position in brink.unseen)
        case "take":
            return event["how"] == "pair" or "stash" in event
        case "lift":
            return 0 in brink.unseen
    return False
