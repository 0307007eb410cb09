"""run.py, with what it would run written down instead."""

import pytest

import run


@pytest.fixture
def installs(monkeypatch):
    asked = []
    monkeypatch.setattr(run, "succeeds", lambda *command, **variables: asked.append(variables) or True)
    return asked


def test_without_a_compiler_it_says_so_and_builds_again_once_there_is_one(installs, monkeypatch, capsys):
    for command, says_so in [("no-such-compiler", True), ("sh", False)]:
        monkeypatch.setenv("CC", command)
        run.install(".venv-compiled", "--no-editable")
        assert ("isn't compiled" in capsys.readouterr().err) == says_so
    before, after = [variables["GATITOS_COMPILER"] for variables in installs if variables]
    assert before != after
    assert '{ env = "GATITOS_COMPILER" }' in (run.ROOT / "pyproject.toml").read_text()


def test_started_by_uv_it_installs_what_is_locked_with_that_uv(monkeypatch):
    commands = []
    monkeypatch.setattr(run, "succeeds", lambda *command, **variables: commands.append(command) or True)
    monkeypatch.setenv("UV", run.__file__)
    run.install(".venv-play")
    assert [command[:4] for command in commands] == [(run.Path(run.__file__), "sync", "--quiet", "--frozen")]
