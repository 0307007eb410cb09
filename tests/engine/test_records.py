"""Reading records: as saved, broken, and mangled at random."""

import json
from copy import deepcopy
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gatitos import GatitosError
from gatitos.engine.formats.record_file import MAX_FILE_BYTES, parse_record
from gatitos.engine.game import Game
from gatitos.engine.record import MAX_MOVES, replay
from gatitos.engine.state.kinds import NUMBERS
from gatitos.locales.words import Words
from tests.engine.fuzz import FUZZ, json_values
from tests.engine.positions import refused
from tests.support import terminal

FIXTURES = Path(__file__).parent / "fixtures"
TEXT = (FIXTURES / "format1.json").read_text("utf-8")
RECORD = json.loads(TEXT)
START = {"hands": [["skip"], []], "deck": ["kitten"], "turn": 0}
SMALL = {"format": 1, "rules": {}, "players": ["Ana", "Luis"], "start": START, "moves": []}


def test_a_format_1_record_opens_for_ever():
    """The fixture holds every kind of move. Never regenerate it."""
    referee = replay(parse_record((FIXTURES / "format1.json").read_bytes()))
    assert referee.state() == json.loads((FIXTURES / "format1_end.json").read_bytes())
    assert referee.record() == RECORD


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        *(("", name) for name in ("utf-8", "utf-16-le", "utf-16-be")),
        *(("\ufeff", name) for name in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(mark, encoding, newline):
    assert "ñ" in TEXT
    assert parse_record((mark + TEXT).replace("\n", newline).encode(encoding)) == RECORD


def test_blank_lines_round_the_text_are_ignored():
    assert parse_record(b"\n \n" + TEXT.encode() + b"\n\n") == RECORD


@pytest.mark.parametrize(("name", "code_page"), [("Iñaki", "cp1252"), ("Аня", "cp1251"), ("Łucja", "cp1250")])
def test_a_legacy_code_page_is_refused_and_no_name_is_garbled(name, code_page):
    with refused("json_not_utf8"):
        parse_record(json.dumps(RECORD | {"players": [name]}, ensure_ascii=False).encode(code_page))


def test_ids_forgive_letter_case_and_spaces():
    text = TEXT
    for word in [*NUMBERS, "play", "resolve", "modern"]:
        text = text.replace(f'"{word}"', f'" {word.upper()} "')
    assert replay(parse_record(text.encode())).record() == RECORD


def test_whole_numbers_may_have_a_decimal_point():
    assert json.dumps(replay(json.loads(TEXT, parse_int=float)).record()) == json.dumps(RECORD)


def test_extra_keys_are_kept_and_ignored():
    record = parse_record(json.dumps(RECORD | {"fairness": {"secret": "00"}}).encode())
    assert record["fairness"] == {"secret": "00"}
    assert replay(record).over


@pytest.mark.parametrize(
    ("data", "code", "line"),
    [
        (b" \r\n", "file_empty", None),
        (b"[]", "not_a_record", None),
        (b'{\r\n"a": 1,\r\n,}', "json_broken", 3),
        (b'{\r"a": 1\r"b": 2}', "json_broken", 3),
        (b"{}\n{}", "json_broken", 2),
        (b"PNG\x1b[2J", "json_broken", 1),
        (b"\x89PNG", "json_not_utf8", None),
        (b'{\n"a": [1,\n', "json_cut_short", 2),
        (b'{\n"a": "An', "json_cut_short", 2),
        ('{\n"a": 1}'.encode("utf-16")[:-1], "json_not_utf8", None),
        (b'{"a":\n' + b"[" * 16 + b"]" * 16 + b"}", "json_too_deep", None),
        (b"[" * 1_000_000, "json_too_deep", None),
        (b'{"a": {"a": 1},\n"\\u0061": 2}', "json_repeated_key", None),
        (b'{"a":\n' + b"9" * 5000 + b"}", "json_bad_value", None),
        (b'{"a": NaN}', "json_bad_value", None),
        (b'{"a": -1e999}', "json_bad_value", None),
        (b'{"players": ["\\ud800"]}', "json_bad_value", None),
        (b" " * MAX_FILE_BYTES + b"{}", "file_too_large", None),
    ],
    ids=lambda value: repr(value[:24]) if isinstance(value, bytes) else None,
)
def test_a_broken_file_names_the_cause(data, code, line):
    with refused(code) as caught:
        parse_record(data)
    assert caught.value.details.get("line") == line
    assert Words("en").error(caught.value).isprintable()


def test_brackets_and_numbers_in_a_name_are_only_text():
    name = '[{" NaN \\' * 30 + "🐈"
    assert parse_record(json.dumps({"players": [name, name]}).encode()) == {"players": [name, name]}


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"format": None}, "not_a_record"),
        ({"format": 2}, "unknown_format"),
        ({"format": "1"}, "expected_number"),
        ({"format": True}, "unknown_format"),
        ({"rules": []}, "expected_object"),
        ({"players": "Ana"}, "expected_list"),
        ({"players": ["Ana", 2]}, "expected_text"),
        ({"players": ["Ana"]}, "player_count"),
        ({"players": ["Ana"] * 3}, "hands_mismatch"),
        ({"start": START | {"turn": 2}}, "expected_range"),
        ({"start": START | {"deck": ["tabby"]}}, "too_few_kittens"),
        ({"start": START | {"deck": ["kitten", "dog"]}}, "unknown_card"),
        ({"start": START | {"deck": ["kitten"] * 1001}}, "list_too_long"),
        ({"start": START | {"hands": [["imploding"], []]}}, "kitten_in_hand"),
        ({"moves": [{}] * (MAX_MOVES + 1)}, "list_too_long"),
    ],
)
def test_an_unsound_record_blames_no_move(change, code):
    with refused(code) as caught:
        replay(SMALL | change)
    assert caught.value.move is None


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("draw", "expected_object"),
        ({"do": "dance"}, "expected_choice"),
        ({"do": "draw"}, "expected_range"),
        ({"do": "draw", "seat": 0.5}, "expected_range"),
        ({"do": "draw", "seat": True}, "expected_range"),
        ({"do": "play", "seat": 0, "cards": []}, "no_cards"),
        ({"do": "play", "seat": 0, "cards": ["skip"] * 6}, "list_too_long"),
        ({"do": "insert", "seat": 0, "position": -1}, "expected_range"),
        ({"do": "pass", "seat": 1}, "pass_in_record"),
        ({"do": "resolve", "stolen": "skip"}, "chance_not_needed"),
    ],
)
def test_a_wrong_move_is_named_by_its_number(move, code):
    with refused(code) as caught:
        replay(SMALL | {"moves": [{"seat": 0, "do": "play", "cards": ["skip"]}, move]})
    assert Words("en").error(caught.value).startswith("Move 2: ")


def opens_or_is_refused_in_words(data):
    try:
        record = parse_record(data)
        json.dumps(record, ensure_ascii=False, allow_nan=False).encode()
        referee = replay(record)
    except GatitosError as error:
        assert Words("es").error(error).isprintable()
    else:
        assert replay(referee.record()).view(0) == referee.view(0)


@settings(FUZZ)
@given(st.data())
def test_fuzzed_values(data):
    record = part = deepcopy(RECORD)
    while True:
        key = data.draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))
        if not (part[key] and isinstance(part[key], dict | list) and data.draw(st.integers(0, 5))):
            break
        part = part[key]
    if data.draw(st.integers(0, 4)):
        part[key] = data.draw(json_values)
    else:
        del part[key]
    opens_or_is_refused_in_words(json.dumps(record).encode())


@settings(FUZZ)
@given(
    st.sampled_from(["utf-8", "utf-16", "cp1252"]),
    st.integers(0, len(TEXT)),
    st.integers(0, 30),
    st.binary(max_size=6) | st.text('{}[]",:\\u0123456789e.-\n', max_size=8).map(str.encode),
)
def test_fuzzed_bytes(encoding, at, cut, pasted):
    data = TEXT.encode(encoding)
    opens_or_is_refused_in_words(data[:at] + pasted + data[at + cut :])


def test_a_key_of_start_that_means_nothing_is_warned_of_and_the_record_still_opens(tmp_path):
    record = Game(["Ana", "Luis"], seed=0).record()
    record["start"]["turns_left"] = 2
    with pytest.warns(UserWarning, match="ignored: turns_left"):
        assert Game.from_record(record).view(0)["turns_left"] == 1
    (tmp_path / "game.json").write_text(json.dumps(record))
    done = terminal.run(tmp_path, "replay", tmp_path / "game.json", "--json")
    assert (done.returncode, "turns_left" in done.stderr) == (0, True)
