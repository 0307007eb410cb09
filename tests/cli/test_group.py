"""What every command shares: help, languages and exit statuses."""

import ast
import shlex
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from gatitos.cli import main
from gatitos.cli.group import COMMANDS
from gatitos.cli.language import choose_language
from gatitos.engine.state import core
from gatitos.locales.words import LANGUAGES, Words, catalogue
from tests.support.terminal import COMMAND, environment

RECORD = Path(__file__).parents[1] / "engine" / "fixtures" / "format1.json"


def gatitos(*args):
    return CliRunner(env={"LC_ALL": "C"}).invoke(main, args, catch_exceptions=False)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", COMMANDS)
def test_help_describes_every_option_and_shows_an_example(name, language):
    shown = gatitos(name, "--help", "--lang", language)
    assert shown.stdout.startswith(f"{Words(language).say('click.usage')} gatitos {name} ")
    assert f"\n    gatitos {name}" in shown.stdout
    command = import_module(f"gatitos.cli.{name}").command
    options = [option for option in command.params if isinstance(option, click.Option)]
    assert [option.name for option in options if not option.help and not option.hidden] == []
    flags = {flag for option in options for flag in option.opts}
    for example in catalogue(language)[f"cli.{name}.example"].splitlines():
        assert {word for word in shlex.split(example) if word.startswith("--")} <= flags


def test_help_and_version_import_no_command():
    script = "import sys; from gatitos.cli import main; main(standalone_mode=False); print(*sys.modules)"
    for flag in ("--help", "--version"):
        loaded = subprocess.check_output([sys.executable, "-c", script, flag], text=True).splitlines()[-1]
        assert "gatitos.cli.group" in loaded
        assert not {"aiohttp", "rich", *(f"gatitos.cli.{name}" for name in COMMANDS)} & set(loaded.split())


def test_version_says_how_the_engine_runs():
    build = "interpreted" if core.__file__.endswith(".py") else "compiled"
    assert f"({build} engine)" in gatitos("--version").stdout


@pytest.mark.parametrize(
    ("args", "passed"),
    [((), {}), (("--port", "81"), {"port": 81}), (("--lang", "es", "--port=81"), {"port": 81})],
)
def test_bare_gatitos_is_serve(args, passed, monkeypatch):
    calls = []
    monkeypatch.setattr(
        import_module("gatitos.cli.serve").command, "callback", lambda **flags: calls.append(flags)
    )
    assert gatitos(*args).exit_code == 0
    assert calls[0].items() >= passed.items()


@pytest.mark.parametrize(
    ("args", "variables", "language"),
    [
        ("", {}, "en"),
        ("", {"LANG": "es_MX.UTF-8"}, "es-419"),
        ("", {"LANG": "es_ES", "LC_MESSAGES": "en_GB"}, "en"),
        ("", {"LC_MESSAGES": "en_GB", "LC_ALL": "es"}, "es"),
        ("", {"LANG": "es_ES", "LC_ALL": ""}, "es"),
        ("", {"LANG": "ca_ES.UTF-8", "LANGUAGE": "ca:es:en"}, "es"),
        ("", {"LC_ALL": "C", "LANGUAGE": "es"}, "en"),
        ("", {"LANG": "et_EE"}, "en"),
        ("--lang es replay", {"LANG": "en_US"}, "es"),
        ("replay --lang=EN", {"LANG": "es_ES"}, "en"),
        ("replay -- --lang es", {}, "en"),
    ],
)
def test_the_language(args, variables, language):
    assert choose_language(args.split(), variables) == language


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("--lang es dance", "No existe la orden 'dance'"),
        ("replay --lang es", "Falta el argumento"),
        ("replay x --lang=es --seat many", "no es un número válido"),
        ("replay x --lang fr", "'fr' is not one of"),
        ("--dance", "No such option"),
    ],
)
def test_wrong_usage_exits_2(args, message):
    refused = gatitos(*args.split())
    assert (refused.exit_code, message in refused.stderr) == (2, True)


def test_clicks_messages_are_still_the_ones_that_are_translated():
    trees = [ast.parse(path.read_bytes()) for path in Path(click.__file__).parent.glob("*.py")]
    strings = {node.value for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant)}
    assert {text for key, text in catalogue("en").items() if key.startswith("click.")} <= strings


def test_every_module_of_clicks_that_holds_such_a_message_is_answered_for():
    ours = {text for key, text in catalogue("en").items() if key.startswith("click.")}
    gatitos("--help", "--lang", "es")
    asking = set()
    for path in Path(click.__file__).parent.glob("*.py"):
        for call in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("_", "ngettext"):
                asking |= {
                    (path.stem, call.func.id) for text in call.args if getattr(text, "value", 0) in ours
                }
    answering = {getattr(import_module(f"click.{name}"), function).__module__ for name, function in asking}
    assert answering == {"gatitos.cli.helptext"}


def test_clicks_language_is_chosen_afresh_by_each_run():
    assert "Falta el argumento" in gatitos("replay", "--lang", "es").stderr
    assert "Missing argument" in gatitos("replay").stderr


def test_ctrl_c_is_no_traceback(monkeypatch):
    def interrupt(_path):
        raise KeyboardInterrupt

    monkeypatch.setattr("gatitos.cli.replay.read_record", interrupt)
    assert gatitos("replay", "x").exit_code == 130


def test_a_reader_that_goes_away_is_no_error_worth_telling(tmp_path):
    command = [*COMMAND, "replay", *[RECORD] * 100]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, env=environment(tmp_path)
    ) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_told_in_words(tmp_path):
    with Path("/dev/full").open("w") as full:
        ran = subprocess.run(
            [*COMMAND, "replay", RECORD], stdout=full, stderr=subprocess.PIPE, env=environment(tmp_path)
        )
    assert (ran.returncode, ran.stderr) == (1, b"The system refused: No space left on device.\n")
