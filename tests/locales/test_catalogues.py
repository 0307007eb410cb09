"""Both languages say the same things, and every refusal in the source has words."""

import ast
import json
import re
from collections import Counter
from pathlib import Path

import pytest

import gatitos
from gatitos.engine.state.kinds import NUMBERS
from gatitos.locales.words import LANGUAGES, catalogue, locale_for

SOURCE = Path(gatitos.__file__).parent
TREES = [ast.parse(path.read_bytes()) for path in SOURCE.rglob("*.py")]
NODES = [node for tree in TREES for node in ast.walk(tree)]


def files(language):
    """Each file's pairs, repeats included."""
    paths = sorted((SOURCE / "locales" / language).glob("*.json"))
    return {path.name: json.loads(path.read_bytes(), object_pairs_hook=list) for path in paths}


def forms(message):
    return list(message.values()) if isinstance(message, dict) else [message]


def placeholders(message):
    return {name for form in forms(message) for name in re.findall(r"\{(\w+)(?:!r)?\}", form)}


def test_both_languages_hold_the_same_keys_in_the_same_files():
    english, spanish = (
        {(name, key) for name, pairs in files(lang).items() for key, _ in pairs} for lang in LANGUAGES
    )
    assert english ^ spanish == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_key_is_given_twice(language):
    keys = Counter(key for pairs in files(language).values() for key, _ in pairs)
    assert [key for key, count in keys.items() if count > 1] == []


def test_both_languages_use_the_same_placeholders_and_plural_forms():
    for key, english in catalogue("en").items():
        spanish = catalogue("es")[key]
        assert placeholders(english) == placeholders(spanish), key
        assert all(forms(english) + forms(spanish)), key
        if isinstance(english, dict) or isinstance(spanish, dict):
            assert set(english) == set(spanish) == {"one", "other"}, key


def test_every_card_has_a_name_and_an_effect():
    assert {f"card.{card}.{part}" for card in NUMBERS for part in ("name", "effect")} <= catalogue(
        "en"
    ).keys()


def called_name(node):
    return getattr(node, "id", None) or getattr(node, "attr", None)


def refusal_classes():
    names = {"GatitosError"}
    classes = [node for node in NODES if isinstance(node, ast.ClassDef)]
    while found := {node.name for node in classes if names & set(map(called_name, node.bases))} - names:
        names |= found
    return names


def possible_strings(node, function):
    """Of a literal, a choice between literals, or a local variable that was given one."""
    match node:
        case ast.Constant(value=str(text)):
            yield text
        case ast.IfExp():
            yield from possible_strings(node.body, function)
            yield from possible_strings(node.orelse, function)
        case ast.Name():
            for assignment in ast.walk(function):
                if isinstance(assignment, ast.Assign) and called_name(assignment.targets[0]) == node.id:
                    yield from possible_strings(assignment.value, function)


def test_every_refusal_has_words_and_passes_what_they_need():
    classes, checked = refusal_classes(), set()
    for function in (node for node in NODES if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)):
        for call in ast.walk(function):
            if not (isinstance(call, ast.Call) and called_name(call.func) in classes):
                continue
            passed = {keyword.arg for keyword in call.keywords}
            for code in (code for argument in call.args for code in possible_strings(argument, function)):
                assert f"error.{code}" in catalogue("en")
                assert None in passed or placeholders(catalogue("en")[f"error.{code}"]) <= passed, code
                checked.add(code)
    assert {"game_over", "cat_alone", "target_needed", "file_missing"} <= checked


def test_american_spanish_holds_only_what_differs_and_nothing_of_spain_s_own():
    (differences,) = files("es-419").values()
    spain, america = catalogue("es"), catalogue("es-419")
    for key, _ in differences:
        assert america[key] != spain[key], key
        assert placeholders(america[key]) == placeholders(spain[key]), key
    only_in_spain = r"\b(móvil(es)?|ordenador|vale\b[.,!»]|cog[eií]\w*|os|\w+[áé]is|guardadme|pulsa)\b"
    assert [
        key for key, words in america.items() if re.search(only_in_spain, str(words), re.IGNORECASE)
    ] == []


@pytest.mark.parametrize(
    ("tag", "locale"),
    [
        ("es-MX", "es-419"),
        ("es_AR.UTF-8", "es-419"),
        ("es-419;q=0.9", "es-419"),
        ("es_ES@euro", "es"),
        ("es", "es"),
        ("en_US", "en"),
        ("fr", None),
    ],
)
def test_a_browser_s_or_a_terminal_s_tag_gives_its_locale(tag, locale):
    assert locale_for(tag) == locale
