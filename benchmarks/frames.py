"""Frames dropped in a draw and an explosion, and the wait for a tap's answer, at a quarter of the CPU.

    python3 run.py python -m benchmarks.frames

Headless Chromium, with no graphics card, at 360 by 640. A frame is dropped if the page misses one of its 60 a
second. The tap's answer is the first frame after the card has moved, while the server is stopped.
"""

import signal
import tempfile
from pathlib import Path
from statistics import median

from tests.browser.chromium import chromium
from tests.browser.device import Device
from tests.browser.tables import practise
from tests.support.server import running_server

RUNS = 7
FRAME_MS = 1000 / 60
HAND = ["nope", "attack", "future", "tuxedo", "calico", "calico", "skip"]
PILES = {
    "a quiet draw": ["skip", *["tabby"] * 26, *["kitten"] * 3],
    "a tense draw": ["skip", "tabby", *["kitten"] * 3],
    "an explosion": ["kitten", "tabby", "skip", "kitten", "kitten"],
}
# From the tap until the stage is at rest, and the drawn card has landed.
WATCH = """() => { window.filmed = new Promise(done => addEventListener('click', () => {
    const times = [];
    let began = false;
    requestAnimationFrame(function frame(time) {
        times.push(time);
        const busy = document.querySelector('[data-beat], .flight');
        began ||= busy;
        if (began && !busy) done(times); else requestAnimationFrame(frame);
    });
}, {once: true, capture: true})) }"""
ANSWER = """() => { window.answered = new Promise(done => addEventListener('pointerup', ({timeStamp}) => {
    requestAnimationFrame(function frame() {
        if (document.querySelector('[data-sent]')) setTimeout(() => done(performance.now() - timeStamp));
        else requestAnimationFrame(frame);
    });
}, {once: true, capture: true})) }"""


def seated(phone: Device, pile: list[str]) -> None:
    practise(phone, [HAND, *[["defuse", "skip"]] * 3], pile, bot_seconds=60)
    phone.page.wait_for_load_state("networkidle")
    phone.page.wait_for_timeout(1500)  # the deal


def dropped(phone: Device, pile: list[str]) -> tuple[int, int]:
    seated(phone, pile)
    phone.page.evaluate(WATCH)
    phone.press("draw")
    times = phone.page.evaluate("window.filmed")
    due = round((times[-1] - times[0]) / FRAME_MS) + 1
    return due - len(times), due


def answer_ms(phone: Device) -> float:
    seated(phone, PILES["a quiet draw"])
    phone.page.evaluate(ANSWER)
    phone.server.process.send_signal(signal.SIGSTOP)
    try:
        phone.press("draw")
        return float(phone.page.evaluate("window.answered"))
    finally:
        phone.server.process.send_signal(signal.SIGCONT)


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        running_server(Path(folder, "gatitos.db")) as server,
        chromium() as browser,
    ):
        phone = Device(browser, server, motion="no-preference")
        phone.context.new_cdp_session(phone.page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        for name, pile in PILES.items():
            lost, due = map(sum, zip(*(dropped(phone, pile) for _ in range(RUNS)), strict=True))
            print(f"{name}: {lost} of {due} frames dropped, {lost / due:.1%}")
        waits = [answer_ms(phone) for _ in range(RUNS)]
        print(f"a tap is answered in {median(waits):.0f} ms, and in {max(waits):.0f} at most")


if __name__ == "__main__":
    main()
