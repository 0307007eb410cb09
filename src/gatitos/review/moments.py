"""The beats worth telling, each put down to luck, a choice or a mistake."""

from typing import Any, cast

from gatitos.engine.draws import Draw
from gatitos.engine.formats.event_shapes import Event
from gatitos.protocol.games import Mistake, Moment, MomentCause, VerdictFacts
from gatitos.review.timeline import Beat

Verdict = tuple[MomentCause, str, dict[str, Any]]  # the cause, and the code and arguments of the reason

SWINGS = 3
_SMALLEST_SWING = 0.05
_CLOSE_CALL = 0.2


def swings(beats: list[Beat], mistakes: list[Mistake]) -> list[Moment]:
    """The largest few, in the order of play."""
    largest = sorted((beat for beat in beats if _size(beat) >= _SMALLEST_SWING), key=_size)[-SWINGS:]
    return [_moment(beat, beats, mistakes) for beat in sorted(largest, key=lambda beat: beat.start)]


def explosions(beats: list[Beat], mistakes: list[Mistake]) -> list[Moment]:
    return [_moment(beat, beats, mistakes) for beat in beats if _happens(beat, "explode")]


def _change(beat: Beat, seat: int) -> float:
    return beat.after[seat] - beat.before[seat]


def _size(beat: Beat) -> float:
    return max(abs(_change(beat, seat)) for seat in range(len(beat.after)))


def _happens(beat: Beat, kind: str) -> bool:
    return any(event["type"] == kind for event in beat.events)


def _moment(beat: Beat, beats: list[Beat], mistakes: list[Mistake]) -> Moment:
    mistake = _mistake_behind(beat, beats, mistakes)
    if mistake is not None:
        seat = mistake["seat"]
        verdict: Verdict = ("mistake", "mistake", dict(mistake))
    else:
        seat = _most_affected(beat)
        erred = next((other for other in mistakes if other["step"] == beat.start), None)
        if erred is None:
            verdict = _verdict(beat)
        else:
            verdict = ("mistake", "mistake", dict(erred)) if beat.foreseen else ("luck", "got_away", {})
    cause, code, arguments = verdict
    # A bark, a claim or a loose kitten puts out someone other than the player who moved.
    seat = next((event["seat"] for event in beat.events if event["type"] == "explode"), seat)
    return {
        "start": beat.start,
        "end": beat.end,
        "events": [event for event in beat.events if _is_news(event)],
        "seat": seat,
        "before": round(beat.before[seat], 3),
        "after": round(beat.after[seat], 3),
        "cause": cause,
        "forced": cause == "choice" and (beat.forced or not beat.chosen),
        "reason": {"code": code, "args": cast(VerdictFacts, {"seat": beat.seat, **arguments})},
    }


def _is_news(event: Event) -> bool:
    return event["type"] not in ("turn", "shuffle") and not event.get("stands")


def _most_affected(beat: Beat) -> int:
    """The beat's own player, unless it did much more to another."""
    most = max(range(len(beat.after)), key=lambda seat: abs(_change(beat, seat)))
    much_more = abs(_change(beat, most)) > 1.5 * abs(_change(beat, beat.seat))
    return most if much_more else beat.seat


def _mistake_behind(beat: Beat, beats: list[Beat], mistakes: list[Mistake]) -> Mistake | None:
    """One that its maker paid for here. A kitten drawn knowingly may go back to earlier in the turn."""
    start = beat.start
    if beat.drawn is not None and beat.drawn.risk == 1:
        start = max(
            (other.end for other in beats[: beats.index(beat)] if _ends_run(other, beat.seat)), default=0
        )
    for mistake in reversed(mistakes):
        own = mistake["seat"] == beat.seat
        paid = _change(beat, mistake["seat"]) < 0 or (own and _happens(beat, "explode"))
        if paid and (start if own else beat.start) <= mistake["step"] < beat.end:
            return mistake
    return None


def _ends_run(beat: Beat, seat: int) -> bool:
    """Whether the beat came before this seat's present run of turns."""
    return beat.seat != seat and any(event["type"] == "turn" for event in beat.events)


def _verdict(beat: Beat) -> Verdict:
    """A move made knowing its result is never luck."""
    drawn = beat.drawn
    cause: MomentCause = "choice" if beat.foreseen else "luck"
    if not beat.chosen:
        return cause, "unchosen", {}
    if drawn is not None and drawn.is_kitten and not _is_harmless(drawn):
        return _kitten_verdict(beat, drawn, cause)
    if beat.luck is None or beat.foreseen:
        return (cause, "forced", {}) if beat.forced else ("choice", "sound", {})
    if drawn is None:
        return "luck", _gamble(beat), {}
    if drawn.risk >= _CLOSE_CALL and not _is_harmless(drawn):
        return "luck", "close_call", {"risk": drawn.risk}
    return "luck", "blind_draw", {}


def _gamble(beat: Beat) -> str:
    if _happens(beat, "peek") or _happens(beat, "lift"):
        return "peek"
    steals = [event for event in beat.events if event["type"] == "take" and event["how"] == "pair"]
    return "steal" if steals else "chance"


def _kitten_verdict(beat: Beat, drawn: Draw, cause: MomentCause) -> Verdict:
    if beat.forced:
        return cause, "no_way_out", {}
    if drawn.foreseen:
        return cause, "saw_it_coming", {}
    if drawn.trapper is not None:
        return cause, "trap", {"placer": drawn.trapper}
    return cause, "unlucky", {"risk": drawn.risk}


def _is_harmless(drawn: Draw) -> bool:
    return drawn.held or drawn.taker != drawn.seat
