"""Moves as numbers. An action means the same from every seat: a target is so many seats further on."""

from itertools import permutations

from gatitos.engine.cards.catalogue import CARDS, KITTENS
from gatitos.engine.effects.card import NO_TARGET, THE_DEAD, VARIES
from gatitos.engine.formats.notation import write_move
from gatitos.engine.formats.shapes import Move, View
from gatitos.engine.play.legal import legal_moves
from gatitos.engine.state.core import Core
from gatitos.engine.state.kinds import NO_CARD, card_names, has, kinds_with, members
from gatitos.engine.state.moves import NOBODY, PLAY, kind_of, make_play
from gatitos.engine.state.spec import GameSpec
from gatitos.engine.state.traits import (
    ALONE,
    ARRANGES,
    BLINDS,
    BURIES,
    COLLECTS,
    COPIES,
    DIGS,
    EXPLODES,
    HOLDS_KITTEN,
)

_FIVE = 5


class Actions:
    def __init__(self, spec: GameSpec) -> None:
        self.players = int(spec.players)
        cards = card_names(members(spec.kinds & ~KITTENS))
        gifts = card_names(
            members(spec.kinds & (kinds_with(EXPLODES) if spec.count_with(HOLDS_KITTEN) else 0))
        )
        largest_pile = spec.size + 1 if spec.count_with(COLLECTS) else spec.first_pile_size() + spec.stash
        kinds = [CARDS[card] for card in members(spec.kinds)]
        self._depth = max([card.depth for card in kinds if has(card.number, ARRANGES)], default=0)
        rivals = range(1, self.players)
        self.names = [
            "draw",
            "pass",
            "nope",
            *(self._play_name(play) for play in _every_play(spec) if len(play["cards"]) < _FIVE),
            *(f"play five for {card}" for card in cards if spec.five_different),
            *(f"give {card}" for card in cards + gifts),
            *(f"insert {position}" for position in range(largest_pile + spec.count_with(BURIES))),
            *(_alter_name(order) for order in permutations(range(self._depth)) if self._depth),
            *(f"dig {answer}" for answer in ("yes", "no") if spec.count_with(DIGS)),
            *(f"revive +{offset}" for offset in rivals if spec.dead_play_on),
            *(f"blind +{offset}" for offset in rivals if spec.count_with(BLINDS)),
        ]
        self._numbers = {name: number for number, name in enumerate(self.names)}

    def legal(self, view: View) -> dict[int, Move]:
        """The view's legal moves by action, one action each."""
        return {self.number(move, view): move for move in view["legal"]}

    def number(self, move: Move, view: View) -> int:
        return self._numbers[self._name(move, view)]

    def _name(self, move: Move, view: View) -> str:
        match move["do"]:
            case "play":
                return self._play_name(move)
            case "give":
                return f"give {move['card']}"
            case "insert":
                return f"insert {move['position']}"
            case "alter":
                return _alter_name(_old_positions(move["cards"], view["known"], self._depth))
            case "dig":
                return f"dig {'yes' if move['keep'] else 'no'}"
            case "revive" | "blind":
                return f"{move['do']} +{(move['target'] - move['seat']) % self.players}"
        return move["do"]

    def _play_name(self, play: Move) -> str:
        name = "play five" if len(play["cards"]) == _FIVE else "play " + " ".join(play["cards"])
        if "target" in play:
            name += f" at +{(play['target'] - play['seat']) % self.players}"
        if "want" in play:
            name += f" for {play['want']}"
        return name


def _every_play(spec: GameSpec) -> list[Move]:
    """Asks the engine what seat 0 could play if everyone held the whole box, then for the rarer aims."""
    core = Core(spec, spec.size)
    for seat in range(spec.players):
        for card in members(spec.kinds & ~KITTENS):
            for _ in range(spec.counts[card]):
                core.gain(seat, card)
    plays = [move for move in legal_moves(core, 0) if kind_of(move) == PLAY]
    for card in members(spec.kinds & kinds_with(ALONE)):
        play = CARDS[card]
        is_fickle = has(card, COPIES) or play.aim == VARIES
        targets = range(spec.players) if play.aim == THE_DEAD or is_fickle else ()
        alone = [NOBODY] if play.aim in (NO_TARGET, VARIES) else []
        plays += [make_play(card, target, NO_CARD) for target in (*alone, *targets)]
    return [write_move(0, move) for move in dict.fromkeys(plays)]


def _old_positions(cards: list[str], known: dict[str, str], depth: int) -> tuple[int, ...]:
    """Where each card lay before. Places past the end of a short pile stay as they are."""
    free = list(range(depth))
    order = []
    for card in cards:
        position = next(position for position in free if known[str(position)] == card)
        free.remove(position)
        order.append(position)
    return (*order, *free)


def _alter_name(order: tuple[int, ...]) -> str:
    return f"alter {' '.join(map(str, order))}"
