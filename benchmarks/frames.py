"""Frames dropped in a draw and an explosion, and the wait for a tap's answer, at a quarter of the CPU.

    python3 run.py python -m benchmarks.frames

Headless Chromium, with no graphics card, at 360 by 640. Dropped frames are Chromium's own count, from a
trace: those of an animation that missed the screen. "Held up" is stricter: the frames in which the page's
script could not run, though cards went on moving. The tap's answer runs from the finger lifting to the frame
in which the card has moved, while the server is stopped.
"""

import json
import signal
import tempfile
from pathlib import Path
from statistics import median

from tests.browser.chromium import chromium
from tests.browser.device import Device
from tests.browser.tables import practise
from tests.support.server import running_server

RUNS = 3
FINGER_MS = 80  # how long a tap stays down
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
    phone.find(".headline").click()  # a page starts its sound at the first tap, which a player has long made
    phone.page.wait_for_timeout(1500)  # the deal


def dropped(phone: Device, pile: list[str]) -> tuple[int, int]:
    seated(phone, pile)
    browser = phone.context.browser
    browser.start_tracing(
        page=phone.page, categories=["disabled-by-default-devtools.timeline.frame", "benchmark"]
    )
    phone.press("draw")
    phone.page.wait_for_timeout(3000 if pile[0] != "kitten" else 5500)
    fates: dict[tuple[int, int], bool] = {}
    for event in json.loads(browser.stop_tracing())["traceEvents"]:
        report = event.get("args", {}).get("frame_reporter")
        if event["name"] == "PipelineReporter" and report and report["state"] != "STATE_NO_UPDATE_DESIRED":
            missed = report["state"] != "STATE_PRESENTED_ALL" and report["affects_smoothness"]
            frame = report["frame_source"], report["frame_sequence"]
            fates[frame] = fates.get(frame, False) or missed
    return sum(fates.values()), len(fates)


def held_up(phone: Device, pile: list[str]) -> tuple[int, int]:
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
        phone.action("draw").click(delay=FINGER_MS)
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
            shares = []
            for measure in (dropped, held_up):
                lost, due = map(sum, zip(*(measure(phone, pile) for _ in range(RUNS)), strict=True))
                shares.append(
                    f"{lost} of {due} frames {measure.__name__.replace('_', ' ')}, {lost / due:.1%}"
                )
            print(f"{name}: {'; '.join(shares)}")
        waits = [answer_ms(phone) for _ in range(3 * RUNS)]
        print(f"a tap is answered in {median(waits):.0f} ms, and in {max(waits):.0f} at most")


if __name__ == "__main__":
    main()
