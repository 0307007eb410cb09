"""A review on the static site, in Chromium, beside the same one natively. Its worker's start is counted.

python3 run.py python -m benchmarks.site_review [ANOTHER_SITE]
"""

import json
import sys
import time
from pathlib import Path

from playwright.sync_api import Browser

from gatitos.protocol.games import Review
from gatitos.review import review_game
from tests.browser.chromium import chromium
from tests.review.games import bot_game
from tests.support.site import served_site

DRIVER = Path(__file__).parents[1] / "tests/site/driver.js"
REVIEW = """async (record) => {
    const [, { id }] = await ask("POST", "/games", undefined, record);
    for (;;) {
        const [status, review] = await ask("GET", `/games/${id}/review`);
        if (status !== 202) return review;
        await new Promise((resolve) => setTimeout(resolve, 100));
    }
}"""


def on_site(browser: Browser, folder: Path | None, record: object) -> tuple[float, Review]:
    with served_site(folder) as host, browser.new_context() as context:
        page = context.new_page()
        page.goto(host.url + "licenses.txt")
        page.add_script_tag(path=DRIVER)
        (script,) = host.folder.glob("assets/main-*.js")
        page.evaluate("script => startWorker(script, 0)", f"assets/{script.name}")
        began = time.perf_counter()
        review = page.evaluate(REVIEW, record)
        return time.perf_counter() - began, review


def main(other: Path | None) -> None:
    with chromium() as browser:
        for number in range(3):
            record = bot_game(number, ["normal", "normal", "easy", "hard"])
            began = time.perf_counter()
            native = json.loads(json.dumps(review_game(record)))
            seconds = time.perf_counter() - began
            print(f"{len(record['moves'])} moves, natively: {seconds:.1f} s, {native['playouts']} playouts")
            for folder in [None, *([other] if other and number == 0 else [])]:
                taken, review = on_site(browser, folder, record)
                verdict = "the same review" if review == native else f"{review['playouts']} playouts"
                print(
                    f"  {folder or 'the site'}: {taken:.1f} s, {taken / seconds:.1f}×, {verdict}", flush=True
                )


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else None)
