import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.tour import LEGS

# axe leaves WCAG 2.2's rule on target size off unless asked.
OPTIONS = {"resultTypes": ["violations"], "rules": {"target-size": {"enabled": True}}}


def violations(page):
    # Loading axe takes as long as running it, so a page that has it is given an empty script.
    axe = Axe("null") if page.evaluate("'axe' in window") else Axe()
    found = axe.run(page, options=OPTIONS).response["violations"]
    return [f"{rule['id']} at {node['html'][:160]}" for rule in found for node in rule["nodes"]]


@pytest.mark.parametrize("leg", LEGS)
def test_axe_finds_nothing_in_either_theme(phone, leg):
    page = phone.page
    found = []
    for screen in leg(phone):
        # A wide table has its log at the side; everything else is the same at any width.
        has_side = phone.find(".table:not(:has(dialog))").count()
        for theme, width in [("dark", 1440 if has_side else 360), ("light", 360)]:
            page.set_viewport_size({"width": width, "height": 640})
            page.emulate_media(color_scheme=theme)
            phone.find(f"html[data-theme={theme}]").wait_for()
            found += [f"{screen}, {theme}, {width} px: {violation}" for violation in violations(page)]
    assert not found, "\n".join(found)


def test_axe_notices_faint_text(phone):
    phone.visit().find(".hero p").evaluate("heading => { heading.style.color = '#ddd' }")
    assert [violation.split()[0] for violation in violations(phone.page)] == ["color-contrast"]
