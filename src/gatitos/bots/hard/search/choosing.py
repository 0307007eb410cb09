"""`hard`'s choice: instinct proposes a few moves, and playouts overrule it when they have the evidence."""

from math import log, sqrt
from typing import Final

from gatitos.bots.hard.belief.belief import Belief
from gatitos.bots.hard.policy.instinct import NO_TABLE, Instinct, make_tables, table_for
from gatitos.bots.hard.policy.weights import load_weights
from gatitos.bots.hard.search.manners import looks_silly
from gatitos.bots.hard.search.rollouts import SHARPNESS, MoveResults, Rollouts
from gatitos.bots.simple.senseless import is_pointless
from gatitos.engine.play.legal import legal_moves
from gatitos.engine.state.agenda import INSERTING, TURN, WINDOW
from gatitos.engine.state.chance import FastChance
from gatitos.engine.state.core import Core

# In chances of winning, as long playouts measure them.
_SCORE_WORTH: Final = 0.007  # of a point of instinct's score
_HIDING_SCORE_WORTH: Final = 0.02
_LEAST_DOUBT: Final = 0.004  # how far off instinct tends to be, which grows as the pile shrinks
_ENDGAME_DOUBT: Final = 0.25
_STRANGE_DOUBT: Final = 0.06  # in a deck thick with kittens, which instinct never met in training

_UNUSUAL: Final = -4.0  # the score of a move that a rule of thumb wouldn't make
# What a move that looks silly must gain in playouts, as it may by drawing out a Nope.
_SILLY_GAIN: Final = 0.05

_MARGIN: Final = 1.3  # in standard deviations: a move is dropped when it trails by more
_MOST_CANDIDATES: Final = 4
_WORLDS_A_ROUND: Final = 32
_WORK: Final = 75_000  # in playouts, times their cards


class Candidate:
    def __init__(self, move: int, score: float) -> None:
        self.results = MoveResults(move)
        self.score = score
        self.hunch = 0.0  # by how much instinct expects it to beat the favourite
        self.whim = 0.0  # noise, which keeps the choice a mix
        self.handicap = 0.0
        self.merit = 0.0
        self.doubt = 0.0

    def weigh_evidence(self, doubt: float) -> None:
        """The hunch is a normal prior on the gap to the favourite, and the playouts measure that gap."""
        prior = doubt * doubt
        trust = prior / (prior + self.results.gap_variance())
        self.merit = self.hunch + trust * (self.results.gap() - self.hunch) + self.whim
        self.doubt = sqrt(prior * (1.0 - trust))


def candidates(visible: Core, belief: Belief, dice: FastChance) -> list[Candidate]:
    """Instinct's moves that have a point, its favourite first."""
    seat = belief.seat
    instinct = Instinct(dice, belief.memory, make_tables(load_weights(), 1.0))
    found: dict[int, Candidate] = {}
    if table_for(visible, seat) == NO_TABLE:
        usual: int = instinct.decide(visible, seat)
        others = legal_moves(visible, seat) if visible.phase != INSERTING else []
        found = {move: Candidate(move, 0.0 if move == usual else _UNUSUAL) for move in [usual, *others]}
    else:
        table = instinct.ask(visible, seat)
        table.weigh()
        for option in range(table.count):
            move: int = table.moves[option]
            if move not in found or found[move].score < table.scores[option]:
                found[move] = Candidate(move, table.scores[option])
    sensible = [found[move] for move in found if not is_pointless(visible, seat, move)]
    silly = [candidate for candidate in sensible if looks_silly(visible, belief, candidate.results.move)]
    natural = max([candidate.score for candidate in sensible if candidate not in silly])
    for candidate in silly:
        candidate.score = min(candidate.score, natural - 0.1)
        candidate.handicap = _SILLY_GAIN
    return sorted(sensible, key=lambda candidate: -candidate.score)


def best_move(visible: Core, belief: Belief, dice: FastChance, playouts: int) -> int:
    return best_of(candidates(visible, belief, dice), visible, belief, dice, playouts)


def best_of(field: list[Candidate], visible: Core, belief: Belief, dice: FastChance, playouts: int) -> int:
    field = _mix(field, visible.phase == INSERTING, dice)
    is_strange = visible.spec.kittens > visible.players + 1
    is_calm = belief.memory.is_calm(belief.seat) and not is_strange
    if visible.phase == TURN and (belief.seat != visible.turn or is_calm):
        return field[0].results.move  # the gaps here are too small for playouts to see
    doubt = _STRANGE_DOUBT if is_strange else _LEAST_DOUBT
    doubt += _ENDGAME_DOUBT / float(visible.pile_size + 3)
    field = [candidate for candidate in field if candidate.merit + _MARGIN * doubt >= field[0].merit]
    playouts = min(playouts, _affordable(visible))
    worlds = min(_WORLDS_A_ROUND, playouts // len(field))
    if len(field) == 1 or worlds == 0:
        return field[0].results.move
    rollouts = Rollouts(visible, belief, dice)
    favourite = best = field[0]
    while playouts >= worlds * len(field) and len(field) > 1:
        playouts -= worlds * len(field)
        rollouts.run([candidate.results for candidate in field], worlds)
        best = favourite
        for candidate in field[1:]:
            candidate.weigh_evidence(doubt)
            if candidate.merit > best.merit:
                best = candidate
        rivals = [other for other in field[1:] if other.merit + _MARGIN * other.doubt >= best.merit]
        if rivals == [best] and best.merit - 2.0 * _MARGIN * best.doubt > favourite.merit:
            break
        field = [favourite, *rivals]
    return best.results.move


def _affordable(visible: Core) -> int:
    """A playout's cost grows with the cards left to draw and to play, and a window can't wait as long.

    The pile counts most, since playouts find little to mend while it is large.
    """
    held: int = sum([int(visible.sizes[seat]) for seat in range(visible.players)])
    cards: int = 2 * visible.pile_size + held // 2
    return _WORK // (cards + 4) // (3 if visible.phase == WINDOW else 1)


def _mix(field: list[Candidate], hiding: bool, dice: FastChance) -> list[Candidate]:
    """Gumbel noise on the scores makes the choice a mix, in instinct's own proportions."""
    worth = _HIDING_SCORE_WORTH if hiding else _SCORE_WORTH
    for candidate in field:
        candidate.whim = worth * -log(-log(dice.fraction())) / (1.0 if hiding else SHARPNESS)
        candidate.whim -= candidate.handicap
        candidate.merit = worth * candidate.score + candidate.whim
    field = sorted(field, key=lambda candidate: -candidate.merit)[:_MOST_CANDIDATES]
    for candidate in field:
        candidate.hunch = worth * (candidate.score - field[0].score)
        candidate.merit = candidate.hunch + candidate.whim
    return field
