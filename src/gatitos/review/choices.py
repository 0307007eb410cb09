"""Judging a choice from the chooser's view alone, so that hindsight has no way in."""

from collections.abc import Iterator
from typing import TypedDict

from gatitos.bots.hard import Estimate, estimate
from gatitos.engine.cards import NOPE
from gatitos.engine.chance import branch
from gatitos.engine.referee import Referee
from gatitos.engine.shapes import Move, View

# Playouts for each move at full effort, and how many rivals of the move made go on to the next round.
_HEATS = ((64, 2), (192, 1))
_FINAL_PLAYOUTS = 1024
_FEWEST_PLAYOUTS = 4
_EFFORT_ON_A_KNOWN_KITTEN = 0.2
_STANDARD_ERRORS = 3
_SMALLEST_GAP = 0.07


class Mistake(TypedDict):
    step: int
    seat: int
    played: Move
    better: Move
    chance: float
    best: float
    error: float


def choices_in(referee: Referee, move: Move) -> Iterator[tuple[View, Move]]:
    """The choices that the next move stands for. A window that closes was let go by all who held a Nope."""
    made: list[Move] = [move]
    if move["do"] == "resolve":
        made = [{"seat": seat, "do": "pass"} for seat in referee.waiting() if referee.core.held(seat, NOPE)]
    for choice in made:
        view = referee.view(choice["seat"])
        if len(view["legal"]) > 1:
            yield view, choice


def judge(view: View, played: Move, step: int, effort: float) -> Mistake | None:
    """Heats find the strongest rival of the move made. The two are then measured in fresh worlds, because
    the winner of a heat owes part of its lead to chance.
    """
    seed = branch(step, played["seat"])
    if played["do"] == "draw" and view["risk"] == 1:  # too grave to skimp on
        effort = max(effort, _EFFORT_ON_A_KNOWN_KITTEN)

    def measure(rivals: list[Move], playouts: int, heat: int) -> list[Estimate]:
        scaled = max(_FEWEST_PLAYOUTS, round(playouts * effort))
        return estimate(view, branch(seed, heat), scaled, [played, *rivals])

    rivals = [candidate.move for candidate in estimate(view, seed, 1) if candidate.move != played]
    for heat, (playouts, survivors) in enumerate(_HEATS):
        if not rivals:
            return None
        made, *others = measure(rivals, playouts, heat)
        last_heat = heat == len(_HEATS) - 1
        ahead = [
            other
            for other in others
            if other.chance > made.chance and (not last_heat or _matters(made, other))
        ]
        if not ahead and made.chance == 0:  # nothing won in so few playouts: look again
            continue
        rivals = [other.move for other in sorted(ahead, key=lambda other: -other.chance)[:survivors]]
    if not rivals:
        return None

    made, *others = measure(rivals, _FINAL_PLAYOUTS, len(_HEATS))
    best = max(others, key=lambda other: other.chance)
    error = _STANDARD_ERRORS * best.gap_error
    if best.chance - made.chance <= error or not _matters(made, best):
        return None
    return {
        "step": step,
        "seat": played["seat"],
        "played": played,
        "better": best.move,
        "chance": round(made.chance, 3),
        "best": round(best.chance, 3),
        "error": round(error, 3),
    }


def _matters(made: Estimate, other: Estimate) -> bool:
    """A few points may be a quirk of the playouts, unless they are nearly all that the player had."""
    return other.chance - made.chance >= min(_SMALLEST_GAP, other.chance * 0.8)
