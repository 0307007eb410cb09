from pathlib import Path

import pytest

from gatitos import GatitosError
from gatitos.arena.entrants import read_entrants
from gatitos.locales.words import LANGUAGES, Words


def test_spaces_and_case_are_forgiven_and_twins_are_numbered():
    names = [bot.name for bot in read_entrants(" Random, normal ,random,")]
    assert names == ["random #1", "normal", "random #2"]


def test_a_quoted_comma_belongs_to_the_command():
    program, rival = read_entrants("""exec:sh "a, b" --weights='1,2',easy""")
    assert program.arguments[1:] == ("a, b", "--weights=1,2")
    assert rival.level == "easy"


def test_a_file_name_may_hold_spaces_and_apostrophes():
    Path("Ana's bot.py").touch()
    first, second = read_entrants("Ana's bot.py:One,Ana's bot.py:Two")
    assert (first.file.name, first.class_name, second.class_name) == ("Ana's bot.py", "One", "Two")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("gone.py:Bot", "bot_file_missing"),
        ("here.py", "bot_class_unnamed"),
        ("here.py:", "bot_class_unnamed"),
        ("exec: ", "bot_command_empty"),
        ("exec:sh 'open", "bot_command_quotes"),
        ("exec:./gone", "bot_command_missing"),
        ("exec:here.py", "bot_not_executable"),
        ("\x1b[2J", "bot_not_known"),
    ],
)
def test_a_bot_that_cannot_be_is_refused_in_both_languages(text, code):
    Path("here.py").touch()
    with pytest.raises(GatitosError) as refusal:
        read_entrants(text)
    assert refusal.value.code == code
    assert all(Words(language).error(refusal.value).isprintable() for language in LANGUAGES)
