"""A table's settings, out of a request."""

import pytest

from gatitos.engine.errors import MalformedError
from gatitos.protocol.decoding import read_fields, with_changes
from gatitos.protocol.requests import SettingChanges
from gatitos.tables.state import Settings

RANGES = {
    "nope_seconds": (0, 600),
    "turn_seconds": (0.01, 3600),
    "bot_seconds": (0, 60),
    "grace_seconds": (0.1, 3600),
}


def read_settings(fields, current):
    return with_changes(current, read_fields(fields, SettingChanges))


def refusal(**fields):
    with pytest.raises(MalformedError) as caught:
        read_settings(fields, Settings())
    return caught.value.code, repr(caught.value.details)


@pytest.mark.parametrize("field", RANGES)
def test_seconds_are_numbers_within_their_range(field):
    low, high = RANGES[field]
    for value in (low, high):
        assert getattr(read_settings({field: value}, Settings()), field) == value
    expected = "expected_seconds", repr({"field": field, "low": low, "high": high})
    for value in (low - 0.001, high + 1, "3", True, [], float("nan"), float("inf"), 10**400):
        assert refusal(**{field: value}) == expected


@pytest.mark.parametrize("value", [None, 1, "true"])
def test_a_switch_is_a_boolean(value):
    assert refusal(locked=value) == ("expected_boolean", repr({"field": "locked"}))


def test_null_unsets_only_the_times_that_may_be_unset_and_the_rest_is_kept():
    current = Settings(turn_seconds=5, bot_seconds=2, locked=True)
    changed = read_settings({**dict.fromkeys(RANGES), "paused": True, "name": "Ana"}, current)
    assert changed == Settings(None, None, 2, 30, locked=True, paused=True)
