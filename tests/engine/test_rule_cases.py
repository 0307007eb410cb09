"""Small games with their right outcome. Many are faults that other versions of the game have had."""

import json
from pathlib import Path

import pytest

from gatitos import IllegalMoveError
from gatitos.engine.record import replay

LINES = (Path(__file__).parent / "fixtures" / "rule_cases.jsonl").read_text("utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]


@pytest.mark.parametrize("case", CASES, ids=[case["about"] for case in CASES])
def test_case(case):
    expected = case["expect"]
    if "refused" in expected:
        with pytest.raises(IllegalMoveError) as caught:
            replay(case["record"])
        assert caught.value.move == expected["refused"]
    else:
        state = replay(case["record"]).state()
        state["hands"] = [sorted(hand) for hand in state["hands"]]
        state["discard"].sort()
        assert {key: state[key] for key in expected} == expected
