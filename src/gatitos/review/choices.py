"""Judging a choice from the chooser's view alone, so that hindsight has no way in."""

from collections.abc import Iterator

from gatitos.bots.hard import Estimate, estimate
from gatitos.bots.hint import explain, with_sure_kitten
from gatitos.bots.simple.recall import recalled_core
from gatitos.bots.simple.senseless import is_pointless
from gatitos.engine.formats.notation import read_move
from gatitos.engine.formats.shapes import Move, View
from gatitos.engine.play.conditions import can_nope, play_of
from gatitos.engine.referee import Referee
from gatitos.engine.state.chance import branch
from gatitos.engine.state.kinds import has
from gatitos.engine.state.moves import DRAW, payload_of
from gatitos.engine.state.traits import DODGES
from gatitos.protocol.games import Mistake

# Playouts for each move at full effort, and how many rivals of the move made go on to the next round.
_HEATS = ((64, 2), (192, 1))
_FINAL_PLAYOUTS = 1024
_FEWEST_PLAYOUTS = 4
_EFFORT_ON_A_KNOWN_KITTEN = 0.2
_STANDARD_ERRORS = 3
_SMALLEST_GAP = 0.07


def choices_in(referee: Referee, move: Move) -> Iterator[tuple[View, Move]]:
    """The choices that the next move stands for. A window that closes was let go by all who held a Nope."""
    made: list[Move] = [move]
    if move["do"] == "resolve":
        made = [{"seat": seat, "do": "pass"} for seat in referee.waiting() if can_nope(referee.core, seat)]
    for choice in made:
        view = referee.view(choice["seat"])
        if len(view["legal"]) > 1:
            yield view, choice


def judge(view: View, played: Move, step: int, effort: float) -> Mistake | None:
    """Heats find the strongest rival of the move made. The two are then measured in fresh worlds, because
    the winner of a heat owes part of its lead to chance.
    """
    view = with_sure_kitten(view)
    seed = branch(step, played["seat"])
    if played["do"] == "draw" and view["risk"] == 1:  # too grave to skimp on
        effort = max(effort, _EFFORT_ON_A_KNOWN_KITTEN)

    def measure(rivals: list[Move], playouts: int, heat: int) -> list[Estimate]:
        scaled = max(_FEWEST_PLAYOUTS, round(playouts * effort))
        return estimate(view, branch(seed, heat), scaled, [played, *rivals])

    rivals = [candidate.move for candidate in estimate(view, seed, 1) if candidate.move != played]
    core = recalled_core(view)
    if played["do"] == "draw" and view["risk"] == 1 and is_pointless(core, played["seat"], DRAW):
        # Certain death with a way out in hand needs no playouts to condemn it, only to pick the way.
        ways_out = [move for move in rivals if has(play_of(core, payload_of(read_move(move)[1])), DODGES)]
        made, *others = measure(ways_out, _FINAL_PLAYOUTS, len(_HEATS))
        return _mistake(view, step, made, max(others, key=lambda other: other.chance))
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
    is_clear = best.chance - made.chance > _STANDARD_ERRORS * best.gap_error
    return _mistake(view, step, made, best) if is_clear and _matters(made, best) else None


def _mistake(view: View, step: int, made: Estimate, best: Estimate) -> Mistake:
    return {
        "step": step,
        "seat": made.move["seat"],
        "played": made.move,
        "better": best.move,
        "chance": round(made.chance, 3),
        "best": round(best.chance, 3),
        "error": round(_STANDARD_ERRORS * best.gap_error, 3),
        "why": explain(view, best.move),
    }


def _matters(made: Estimate, other: Estimate) -> bool:
    """A few points may be a quirk of the playouts, unless they are nearly all that the player had."""
    return other.chance - made.chance >= min(_SMALLEST_GAP, other.chance * 0.8)
