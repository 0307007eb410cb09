"""Set GATITOS_SCREENSHOTS to a folder to keep a picture of every screen at every size."""

import os
from pathlib import Path

import pytest

from tests.browser.tour import LEGS

NOTCH = {"top": 47, "bottom": 34}
SIDEWAYS_NOTCH = {"left": 47, "right": 47, "bottom": 21}
# Width, height, the browser's text size, and the unsafe areas. Spanish, the longer, gets the tightest.
SCREENS = {
    "es": [(640, 280, 16, {}), (360, 640, 32, {}), (768, 1024, 16, {}), (360, 640, 16, {})],
    "en": [(390, 844, 16, NOTCH), (667, 375, 16, SIDEWAYS_NOTCH), (1440, 900, 16, {}), (360, 640, 16, {})],
}
FIND_FAULTS = Path(__file__).with_name("layout_faults.js").read_text()
TWO_FRAMES = "() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


def faults_at(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    # Look twice: the oval may arrive just before the first look, and the hand is fitted to it a frame later.
    return _faults_once_drawn(page) and _faults_once_drawn(page)


def _faults_once_drawn(page):
    page.evaluate(TWO_FRAMES)
    return page.evaluate(FIND_FAULTS)


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("leg", LEGS)
def test_nothing_spills_or_is_covered(new_device, leg, language):
    device = new_device(language=language)
    devtools = device.context.new_cdp_session(device.page)
    faults = []
    for screen in leg(device):
        for width, height, text_size, unsafe in SCREENS[language]:
            name = f"{screen}-{language}-{width}x{height}-{text_size}"
            devtools.send("Page.setFontSizes", {"fontSizes": {"standard": text_size}})
            devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": unsafe})
            faults += [f"{name}: {fault[:160]}" for fault in faults_at(device.page, width, height)]
            if folder := os.environ.get("GATITOS_SCREENSHOTS"):
                device.page.screenshot(path=Path(folder, f"{name}.png"))
    assert not faults, "\n".join(faults)


def test_the_check_notices_a_covered_control_and_a_wide_page(phone):
    phone.visit().action("new-table").evaluate("button => { button.style.translate = '0 -60px' }")
    assert any("is under Play with friends" in fault for fault in faults_at(phone.page, 360, 640))
    phone.find(".hero").evaluate("hero => { hero.style.width = '900px' }")
    assert "the page scrolls sideways" in faults_at(phone.page, 360, 640)
