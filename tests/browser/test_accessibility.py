import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.tour import LEGS

# axe leaves WCAG 2.2's rule on target size off unless asked.
OPTIONS = {"resultTypes": ["violations"], "rules": {"target-size": {"enabled": True}}}


def violations(page):
    found = Axe().run(page, options=OPTIONS).response["violations"]
    return [f"{rule['id']} at {node['html'][:160]}" for rule in found for node in rule["nodes"]]


@pytest.mark.parametrize("leg", LEGS)
def test_axe_finds_nothing_in_either_theme(phone, leg):
    found = []
    for screen in leg(phone):
        for theme in ("dark", "light"):
            phone.page.emulate_media(color_scheme=theme)
            phone.find(f"html[data-theme={theme}]").wait_for()
            found += [f"{screen}, {theme}: {violation}" for violation in violations(phone.page)]
    assert not found, "\n".join(found)
