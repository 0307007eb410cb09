"""The files to double-click. The Mac's runs here, among stand-ins for the programs that it calls."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
UV_LINE = 'uv run --no-project --python ">=3.11" run.py'
TELLS = 'echo "${0##*/} $* in ${PWD##*/} $GATITOS_INTERPRETED"'
OLD_PYTHON = "exit 1"
NEW_PYTHON = f'[ "$1" = -c ] || {TELLS}'
INSTALLER = """echo 'ln -s "$HOME/bin/new-uv" "$HOME/.local/bin/uv"'"""
RAN_UV = "uv run --no-project --python >=3.11 run.py --share in my copy"


@pytest.mark.skipif(sys.platform == "win32", reason="needs a shell")
@pytest.mark.parametrize(
    ("programs", "answer", "status", "last_line"),
    [
        ({"uv": TELLS, "python3": NEW_PYTHON}, "", 0, RAN_UV),
        ({"uv": TELLS, "xcode-select": "exit 2"}, "", 0, f"{RAN_UV} 1"),
        ({"python3": NEW_PYTHON}, "", 0, "python3 run.py --share in my copy"),
        ({"python3": OLD_PYTHON, "curl": INSTALLER, "new-uv": TELLS}, "sí\n", 0, RAN_UV),
        ({"curl": INSTALLER, "new-uv": TELLS}, "\n", 1, "[s/N]"),
        ({"curl": "exit 6"}, "y\n", 1, "mira más arriba."),
    ],
    ids=["uv", "no compiler", "python", "install", "declined", "offline"],
)
def test_the_mac_launcher_finds_a_way(tmp_path, programs, answer, status, last_line):
    for folder in ("bin", ".local/bin", "my copy"):
        (tmp_path / folder).mkdir(parents=True)
    for name in ("dirname", "sh", "ln"):
        (tmp_path / "bin" / name).symlink_to(shutil.which(name))
    for name, script in programs.items():
        (tmp_path / "bin" / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "bin" / name).chmod(0o755)
    result = subprocess.run(
        [shutil.copy(ROOT / "Gatitos.command", tmp_path / "my copy"), "--share"],
        env={"PATH": str(tmp_path / "bin"), "HOME": str(tmp_path)},
        input=answer,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    assert result.stdout.strip().endswith(last_line)
    assert result.returncode == status


def test_the_windows_launcher_is_ascii_with_its_own_line_endings_and_no_stray_jump():
    text = (ROOT / "Gatitos.bat").read_bytes().decode("ascii")
    assert text.count("\n") == text.count("\r\n")
    assert set(re.findall(r"goto (\w+)", text)) == set(re.findall(r"^:(\w+)", text, re.MULTILINE))


@pytest.mark.parametrize("name", ["Gatitos.bat", "Gatitos.command", "README.es.md", "docs/starting.md"])
def test_all_give_the_same_uv_line(name):
    assert UV_LINE in (ROOT / name).read_text(encoding="utf-8")
