"""A page in Firefox or WebKit. Set GATITOS_SCREENSHOTS to a folder to keep its pictures."""

import os
import time
from contextlib import suppress
from pathlib import Path

from selenium.common import WebDriverException
from selenium.webdriver.common.by import By

from tests.browser.device import NEXT_STEP, STEPS

WATCH_FOR_ERRORS = "window.errors = []; addEventListener('error', event => errors.push(event.message))"


class Driven:
    def __init__(self, driver, photograph, name):
        self.driver, self._photograph, self.name = driver, photograph, name

    def has(self, selector):
        return bool(self.driver.find_elements(By.CSS_SELECTOR, selector))

    def try_click(self, selector):
        with suppress(WebDriverException):  # the game moved on first
            self.driver.find_element(By.CSS_SELECTOR, selector).click()

    def until(self, selector, pressing=None, every=0.1):
        deadline, next_press = time.monotonic() + 150, 0
        while not self.has(selector):
            assert time.monotonic() < deadline, f"no {selector} in {self.text()}"
            assert not self.has(".stopped"), self.text()
            steps = [pressing] if pressing else STEPS
            step = self.driver.execute_script(f"return ({NEXT_STEP})(arguments[0])", steps)
            if step and time.monotonic() >= next_press:
                self.try_click(step)
                next_press = time.monotonic() + every
            time.sleep(0.1)

    def step(self):
        step = self.driver.execute_script(f"return ({NEXT_STEP})(arguments[0])", STEPS)
        return step and self.try_click(step)

    def text(self):
        return self.driver.find_element(By.TAG_NAME, "body").text

    def photograph(self, screen):
        if folder := os.environ.get("GATITOS_SCREENSHOTS"):
            time.sleep(2)
            self._photograph(str(Path(folder, f"{self.name}-{screen}.png")))
