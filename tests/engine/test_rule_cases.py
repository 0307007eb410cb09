"""Many of these cases are faults that other versions of the game have had."""

import pytest

from tests.engine.rule_cases import CASES, outcome


@pytest.mark.parametrize("case", CASES, ids=[case["about"] for case in CASES])
def test_case(case):
    assert outcome(case) == case["expect"]
