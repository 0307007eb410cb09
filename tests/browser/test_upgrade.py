"""A page that stays open while its server is upgraded."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tables import practise


@pytest.mark.parametrize("screen", ["ladder", "replay"])
def test_a_page_whose_files_are_gone_loads_the_new_one(phone, screen):
    practise(phone, [[], []], ["kitten"], turn=1).expect_phase("over")
    phone.visit().more()
    link = phone.find("a[href$=ladder]" if screen == "ladder" else ".history a")
    expect(link).to_be_visible()

    # Until it is loaded again, this page asks for its files by names that the server no longer has.
    def by_an_old_name(route):
        if route.request.is_navigation_request():
            loads.append(route.request.url)
        if loads:
            route.continue_()
        else:
            route.continue_(url=re.sub(r"(/assets/.*)(\.js|\.css)$", r"\1-old\2", route.request.url))

    loads = []
    phone.page.route("**/*", by_an_old_name)
    link.click()
    expect(phone.find(".next-rung" if screen == "ladder" else ".afterword")).to_be_visible()
    assert len(loads) == 1
