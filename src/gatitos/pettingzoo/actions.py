"""Moves as numbers. An action means the same from every seat: a target is so many seats further on."""

from itertools import permutations

from gatitos.engine.box import Box
from gatitos.engine.cards import DEFUSE, KITTEN, NAMES
from gatitos.engine.core import PEEK_DEPTH, Core
from gatitos.engine.legal import legal_moves
from gatitos.engine.notation import write_move
from gatitos.engine.shapes import Move, View

_FIVE = 5


class Actions:
    def __init__(self, box: Box) -> None:
        self.players = int(box.players)
        cards = [NAMES[card] for card in range(DEFUSE, KITTEN) if box.counts[card]]
        largest_pile = box.size - box.players * (box.deal + 1)
        self.names = [
            "draw",
            "pass",
            "nope",
            *(self._play_name(play) for play in _every_play(box) if len(play["cards"]) < _FIVE),
            *(f"play five for {card}" for card in cards if box.five_different),
            *(f"give {card}" for card in cards),
            *(f"insert {position}" for position in range(largest_pile)),
            *(_alter_name(order) for order in permutations(range(PEEK_DEPTH)) if "alter" in cards),
        ]
        self._numbers = {name: number for number, name in enumerate(self.names)}

    def legal(self, view: View) -> dict[int, Move]:
        """The view's legal moves by action, one action each."""
        return {self._numbers[self._name(move, view)]: move for move in view["legal"]}

    def _name(self, move: Move, view: View) -> str:
        match move["do"]:
            case "play":
                return self._play_name(move)
            case "give":
                return f"give {move['card']}"
            case "insert":
                return f"insert {move['position']}"
            case "alter":
                return _alter_name(_old_positions(move["cards"], view["known"]))
        return move["do"]

    def _play_name(self, play: Move) -> str:
        name = "play five" if len(play["cards"]) == _FIVE else f"play {' '.join(play['cards'])}"
        if "target" in play:
            name += f" at +{(play['target'] - play['seat']) % self.players}"
        if "want" in play:
            name += f" for {play['want']}"
        return name


def _every_play(box: Box) -> list[Move]:
    """Asks the engine what seat 0 could play if everyone held the whole box."""
    core = Core(box, box.size)
    for seat in range(box.players):
        for card in range(DEFUSE, KITTEN):
            for _ in range(box.counts[card]):
                core.gain(seat, card)
    moves = [write_move(0, move) for move in legal_moves(core, 0)]
    return [move for move in moves if move["do"] == "play"]


def _old_positions(cards: list[str], known: dict[str, str]) -> tuple[int, ...]:
    """Where each card lay before. Places past the end of a short pile stay as they are."""
    free = list(range(PEEK_DEPTH))
    order = []
    for card in cards:
        position = next(position for position in free if known[str(position)] == card)
        free.remove(position)
        order.append(position)
    return (*order, *free)


def _alter_name(order: tuple[int, ...]) -> str:
    return f"alter {' '.join(map(str, order))}"
