import sys
from textwrap import dedent

import pytest


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TMPDIR", str(tmp_path))


@pytest.fixture
def class_bot(tmp_path):
    """Writes a class whose `choose` has this body, and returns its name for --bots."""

    def write(body):
        lines = "".join(f"        {line}\n" for line in dedent(body).strip().splitlines())
        header = "import os, random, subprocess, sys, time\nclass Bot:\n    def choose(self, view):\n"
        (tmp_path / "mine.py").write_text(header + lines)
        return "mine.py:Bot"

    return write


@pytest.fixture
def program_bot(tmp_path):
    """Writes a program, and returns its name for --bots."""

    def write(source):
        (tmp_path / "program.py").write_text("import json, os, subprocess, sys, time\n" + dedent(source))
        return f"exec:'{sys.executable}' program.py"

    return write
