"""A record as the changes that each move makes, for a client that holds no rules."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any, cast

from gatitos.engine.errors import GatitosError
from gatitos.engine.forfeits import read_forfeits, read_passed_to, win_by_forfeit
from gatitos.engine.formats.journal import Entry
from gatitos.engine.record import replay_steps
from gatitos.engine.referee import Referee
from gatitos.engine.state.happenings import EVERYONE
from gatitos.engine.story import story_of
from gatitos.protocol.games import NoProof, Proof, Replay
from gatitos.review.fairness import verify

State = dict[str, Any]

_PUBLIC = (
    *("phase", "turn", "turns_left", "attacked", "direction"),
    *("alive", "winner", "discard", "pending"),
    *("latest", "question", "agenda", "lasting", "stash_size", "copyable", "victim"),
    *("face_up", "face_up_count"),
)


def build_replay(record: Mapping[str, Any]) -> Replay:
    """The JSON of docs/review.md: from it a client can rebuild any seat's view, or all cards, at any step."""
    steps = []
    previous: State = {}
    for referee in replay_steps(record):
        state = _state(referee)
        steps.append(_changes(previous, state))
        previous = state
    events = [_event(entry, len(referee.players)) for entry in referee.journal.entries]
    if win := win_by_forfeit(referee, read_forfeits(record, referee), read_passed_to(record, referee)):
        events[-1], steps[-1]["winner"] = dict(win), win["seat"]
    return {
        "players": referee.players,
        "rules": referee.rules.to_dict(),
        "steps": steps,
        "events": events,
        "story": story_of(referee) if referee.over else [],
        "fairness": _fairness(record),
    }


def _state(referee: Referee) -> State:
    views = [referee.view(seat, referee.event_count) for seat in range(len(referee.players))]
    shared: Mapping[str, Any] = views[0]
    state = {key: shared[key] for key in _PUBLIC}
    state["drawn"] = views[shared["question"]["seat"] if shared["question"] else 0]["drawn"]
    state["drawn_in_secret"] = any(view["drawn"] != state["drawn"] for view in views)
    state["events"] = referee.event_count
    state["deck"] = referee.state()["deck"]
    state["risks"] = [view["risk"] for view in views]
    state["suspense"] = referee.suspense()
    for seat, view in enumerate(views):
        state[f"hand{seat}"] = view["hand"]
        state[f"known{seat}"] = [int(position) for position in view["known"]]
    return state


def _changes(old: State, new: State) -> State:
    return {
        key: _splice(old.get(key, []), value) if isinstance(value, list) else value
        for key, value in new.items()
        if key not in old or old[key] != value
    }


def _splice(old: list[Any], new: list[Any]) -> list[Any]:
    """The arguments of JavaScript's `splice` that turn one list into the other."""
    shortest = min(len(old), len(new))
    head = tail = 0
    while head < shortest and old[head] == new[head]:
        head += 1
    while head + tail < shortest and old[-1 - tail] == new[-1 - tail]:
        tail += 1
    return [head, len(old) - head - tail, *new[head : len(new) - tail]]


def _event(entry: Entry, players: int) -> dict[str, Any]:
    whole: dict[str, Any] = dict(entry.in_full())
    if entry.witnesses == EVERYONE:
        return whole
    secret = {key: whole.pop(key) for key in list(whole) if key not in entry.public}
    witnesses = [seat for seat in range(players) if entry.witnesses >> seat & 1]
    return {**whole, "secret": secret, "witnesses": witnesses}


def _fairness(record: Mapping[str, Any]) -> Proof | NoProof:
    try:
        return cast(Proof, asdict(verify(record)))
    except GatitosError as error:
        return {"error": {"code": error.code, "move": error.move, "args": error.details}}
