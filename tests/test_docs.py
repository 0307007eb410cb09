"""The docs' links lead somewhere, and their whole Python samples run."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])


def text_of(page):
    return page.read_text(encoding="utf-8")


def anchors_of(page):
    headings = re.findall(r"^#+ (.+)", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors_of(target), anchor


@pytest.mark.parametrize("page", ["README.md", "docs/bots.md", "docs/records.md"])
def test_the_sample_plays_a_game(page, capsys):
    sample = re.search(r"```python\n(.*?)```", text_of(ROOT / page), re.DOTALL)[1]
    names = {}
    exec(sample, names)
    assert names["game"].over
    assert capsys.readouterr().out.startswith(names["game"].players[names["game"].winner])
