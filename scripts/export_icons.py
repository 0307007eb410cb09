"""Writes the icons in web/public from the contact sheet. Needs Chromium and ImageMagick.

With `npm run dev` running in web/: python3 run.py python -m scripts.export_icons http://localhost:5173
"""

import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

PUBLIC = Path(__file__).parents[1] / "web" / "public"
SIZES = (180, 192, 512)


def export_icons(dev_server: str) -> None:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(f"{dev_server}/src/art/sheet.html")
        logo = page.locator("#logo svg").evaluate("svg => new XMLSerializer().serializeToString(svg)")
        picture = page.locator("#app-icon").screenshot()
    (PUBLIC / "icon.svg").write_text(logo + "\n")
    for size in SIZES:
        shrink = ["-resize", f"{size}x{size}", "-strip", "+dither", "-colors", "64"]
        target = f"png8:{PUBLIC / f'icon-{size}.png'}"
        subprocess.run(["convert", "png:-", *shrink, target], input=picture, check=True)


if __name__ == "__main__":
    export_icons(sys.argv[1])
