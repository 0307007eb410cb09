"""The actions worth telling, each put down to luck, a choice or a mistake."""

from typing import Any, cast

from gatitos.engine.draws import Draw
from gatitos.engine.formats.event_shapes import Event
from gatitos.protocol.games import Mistake, Moment, MomentCause, VerdictFacts
from gatitos.review.timeline import Action

Verdict = tuple[MomentCause, str, dict[str, Any]]  # the cause, and the code and arguments of the reason

SWINGS = 3
_SMALLEST_SWING = 0.05
_CLOSE_CALL = 0.2


def swings(actions: list[Action], mistakes: list[Mistake]) -> list[Moment]:
    """The largest few, in the order of play."""
    largest = sorted((action for action in actions if _size(action) >= _SMALLEST_SWING), key=_size)[-SWINGS:]
    return [_moment(action, actions, mistakes) for action in sorted(largest, key=lambda action: action.start)]


def explosions(actions: list[Action], mistakes: list[Mistake]) -> list[Moment]:
    return [_moment(action, actions, mistakes) for action in actions if _happens(action, "explode")]


def _change(action: Action, seat: int) -> float:
    return action.after[seat] - action.before[seat]


def _size(action: Action) -> float:
    return max(abs(_change(action, seat)) for seat in range(len(action.after)))


def _happens(action: Action, kind: str) -> bool:
    return any(event["type"] == kind for event in action.events)


def _moment(action: Action, actions: list[Action], mistakes: list[Mistake]) -> Moment:
    mistake = _mistake_behind(action, actions, mistakes)
    if mistake is not None:
        seat = mistake["seat"]
        verdict: Verdict = ("mistake", "mistake", dict(mistake))
    else:
        seat = _most_affected(action)
        erred = next((other for other in mistakes if other["step"] == action.start), None)
        if erred is None:
            verdict = _verdict(action)
        else:
            verdict = ("mistake", "mistake", dict(erred)) if action.foreseen else ("luck", "got_away", {})
    cause, code, arguments = verdict
    # A bark, a claim or a loose kitten puts out someone other than the player who moved.
    seat = next((event["seat"] for event in action.events if event["type"] == "explode"), seat)
    return {
        "start": action.start,
        "end": action.end,
        "events": [event for event in action.events if _is_news(event)],
        "seat": seat,
        "before": round(action.before[seat], 3),
        "after": round(action.after[seat], 3),
        "cause": cause,
        "forced": cause == "choice" and (action.forced or not action.chosen),
        "reason": {"code": code, "args": cast(VerdictFacts, {"seat": action.seat, **arguments})},
    }


def _is_news(event: Event) -> bool:
    return event["type"] not in ("turn", "shuffle") and not event.get("stands")


def _most_affected(action: Action) -> int:
    """The action's own player, unless it did much more to another."""
    most = max(range(len(action.after)), key=lambda seat: abs(_change(action, seat)))
    much_more = abs(_change(action, most)) > 1.5 * abs(_change(action, action.seat))
    return most if much_more else action.seat


def _mistake_behind(action: Action, actions: list[Action], mistakes: list[Mistake]) -> Mistake | None:
    """One that its maker paid for here. A kitten drawn knowingly may go back to earlier in the turn."""
    start = action.start
    if action.drawn is not None and action.drawn.risk == 1:
        start = max(
            (other.end for other in actions[: actions.index(action)] if _ends_run(other, action.seat)),
            default=0,
        )
    for mistake in reversed(mistakes):
        own = mistake["seat"] == action.seat
        paid = _change(action, mistake["seat"]) < 0 or (own and _happens(action, "explode"))
        if paid and (start if own else action.start) <= mistake["step"] < action.end:
            return mistake
    return None


def _ends_run(action: Action, seat: int) -> bool:
    """Whether the action came before this seat's present run of turns."""
    return action.seat != seat and any(event["type"] == "turn" for event in action.events)


def _verdict(action: Action) -> Verdict:
    """A move made knowing its result is never luck."""
    drawn = action.drawn
    cause: MomentCause = "choice" if action.foreseen else "luck"
    if not action.chosen:
        return cause, "unchosen", {}
    if drawn is not None and drawn.is_kitten and not _is_harmless(drawn):
        return _kitten_verdict(action, drawn, cause)
    if action.luck is None or action.foreseen:
        return (cause, "forced", {}) if action.forced else ("choice", "sound", {})
    if drawn is None:
        return "luck", _gamble(action), {}
    if drawn.risk >= _CLOSE_CALL and not _is_harmless(drawn):
        return "luck", "close_call", {"risk": drawn.risk}
    return "luck", "blind_draw", {}


def _gamble(action: Action) -> str:
    if _happens(action, "peek") or _happens(action, "lift"):
        return "peek"
    steals = [event for event in action.events if event["type"] == "take" and event["how"] == "pair"]
    return "steal" if steals else "chance"


def _kitten_verdict(action: Action, drawn: Draw, cause: MomentCause) -> Verdict:
    if action.forced:
        return cause, "no_way_out", {}
    if drawn.foreseen:
        return cause, "saw_it_coming", {}
    if drawn.trapper is not None:
        return cause, "trap", {"placer": drawn.trapper}
    return cause, "unlucky", {"risk": drawn.risk}


def _is_harmless(drawn: Draw) -> bool:
    return drawn.held or drawn.taker != drawn.seat
