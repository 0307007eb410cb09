"""Small games with their right outcome. This needs no pytest, so that it runs in WebAssembly too."""

import json
from pathlib import Path

from gatitos import IllegalMoveError
from gatitos.engine.record import replay

FILES = sorted((Path(__file__).parent / "fixtures").glob("*_cases.jsonl"))
CASES = [json.loads(line) for file in FILES for line in file.read_text("utf-8").splitlines()]


def outcome(case):
    """In the shape of the case's `expect`."""
    try:
        state = replay(case["record"]).state()
    except IllegalMoveError as error:
        return {"refused": error.move}
    state["hands"] = [sorted(hand) for hand in state["hands"]]
    state["discard"].sort()
    return {key: state.get(key) for key in case["expect"]}
