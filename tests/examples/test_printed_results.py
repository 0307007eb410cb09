"""Each command in the docs that is followed by its output is run, and must print that."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from tests.arena.commands import run

ROOT = Path(__file__).parents[2]
EXAMPLE = re.compile(r"```sh\ngatitos ([^\n]*)\n```\n\n```text\n(.*?)```", re.DOTALL)
EXAMPLES = [
    pytest.param(*found, id=f"{page.stem} {found[0].split()[0]}")
    for page in sorted(ROOT.glob("docs/*.md"))
    for found in EXAMPLE.findall(page.read_text("utf-8"))
    if "--seed" in found[0]
]


def steady_lines(text):
    """Less the times, which differ from run to run."""
    lines = (re.sub(r" (\d+\.\d\d|–)$", "", " ".join(line.split())) for line in text.splitlines())
    return [line for line in lines if line.strip("─") and " games in " not in line]


@pytest.mark.slow
@pytest.mark.parametrize(("command", "printed"), EXAMPLES)
def test_it_prints_what_the_page_shows(command, printed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ROOT / "examples", "examples")
    Path("class").mkdir()
    Path("class/ana.py").write_text(
        re.search(r"```python\n(.*?)```", (ROOT / "docs/first-bot.md").read_text("utf-8"), re.DOTALL)[1]
    )
    assert steady_lines(run(*shlex.split(command)).stdout) == steady_lines(printed)
