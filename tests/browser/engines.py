"""Firefox and WebKit from the system's packages, by WebDriver."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

from PIL import ImageGrab
from selenium import webdriver
from selenium.webdriver.webkitgtk.options import Options as WebKitOptions
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.support.programs import find_program

WIDTH, HEIGHT = 360, 640


@contextmanager
def firefox(folder):
    """Gives the driver, and a function that saves a picture."""
    options = webdriver.FirefoxOptions()
    options.binary_location = find_program("firefox-esr")
    options.add_argument("-headless")
    options.enable_bidi = True
    options.set_preference("network.proxy.type", 0)
    with webdriver.Firefox(options, webdriver.FirefoxService(find_program("geckodriver"))) as driver:
        # Its window has a least width.
        size = {"width": WIDTH, "height": HEIGHT}
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=size)
        yield driver, driver.save_screenshot


@contextmanager
def webkit(folder):
    program = find_program("WebKitWebDriver")
    for toolkit in ("gtk-3.0", "gtk-4.0"):  # or the toolbar sets the window's least width
        (folder / toolkit).mkdir()
        (folder / toolkit / "gtk.css").write_text("* {min-width: 0; padding: 0; margin: 0}")
    with _screen() as display:
        variables = {"DISPLAY": display, "XDG_CONFIG_HOME": str(folder), "NO_AT_BRIDGE": "1"}
        variables |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "LANG": "C.UTF-8"}
        options = WebKitOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
        options.add_argument("--automation")
        service = WebKitService(program, env=os.environ | variables)
        with webdriver.WebKitGTK(options, service) as driver:
            driver.set_window_rect(0, 0, WIDTH, HEIGHT + 30)
            yield driver, lambda path: ImageGrab.grab(xdisplay=display).save(path)


@contextmanager
def _screen():
    command = [find_program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0"]
    with subprocess.Popen(
        [*command, f"{WIDTH}x{HEIGHT + 30}x24"], stdout=subprocess.PIPE, text=True
    ) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()
