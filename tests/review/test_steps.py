import json

import pytest

from gatitos.engine.record import replay_steps
from gatitos.review import build_replay
from tests.engine.random_games import random_deal, random_moves, seeds
from tests.review.games import served_game


def states(replay):
    """As docs/review.md tells a client to rebuild them."""
    state = {}
    for step in replay["steps"]:
        for key, change in step.items():
            if isinstance(change, list):
                old, (at, cut, *added) = state.get(key, []), change
                state[key] = old[:at] + added + old[at + cut :]
            else:
                state[key] = change
        yield state


def seen_by(event, seat):
    public = {key: value for key, value in event.items() if key not in ("secret", "witnesses")}
    return public | event["secret"] if seat in event.get("witnesses", []) else public


@pytest.mark.parametrize("seed", seeds(16, quick=4))
def test_every_view_at_every_step_can_be_rebuilt(seed):
    game = random_deal(seed)
    list(random_moves(game, seed))
    record = game.record()
    replay = json.loads(json.dumps(build_replay(record)))
    seats = range(len(record["players"]))
    for step, (state, referee) in enumerate(zip(states(replay), replay_steps(record), strict=True)):
        seat = step % len(seats)
        rebuilt = state | {
            "seat": seat,
            "rules": replay["rules"],
            "hand": state[f"hand{seat}"],
            "hand_sizes": [len(state[f"hand{other}"]) for other in seats],
            "deck_size": len(state["deck"]),
            "known": {str(place): state["deck"][place] for place in state[f"known{seat}"]},
            "risk": state["risks"][seat],
            "events": [seen_by(event, seat) for event in replay["events"][: state["events"]]],
        }
        if state["drawn_in_secret"] and seat != state["question"]["seat"]:
            rebuilt["drawn"] = None
        view = referee.view(seat)
        del view["legal"], view["any_of"], view["drawers"]
        assert {key: rebuilt[key] for key in view} == view
        assert state["deck"] == referee.state()["deck"]


def test_the_replay_tells_how_the_check_of_the_deal_went():
    record = served_game(1)
    assert record["fairness"].items() <= build_replay(record)["fairness"].items()
    record["start"]["deck"].append("tabby")
    record["moves"] = []
    assert build_replay(record)["fairness"] == {
        "error": {"code": "unfair_pile", "move": None, "args": {"place": 36}}
    }
    del record["fairness"]
    assert build_replay(record)["fairness"]["error"]["code"] == "no_seed"
