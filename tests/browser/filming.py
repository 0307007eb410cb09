"""Films a page a frame at a time. Its timers and animations stand still in between."""

import io

from PIL import Image

# Each animation runs from the frame in which it was first seen.
WIND_TO = """now => {
    window.seenAt ??= new WeakMap();
    for (const animation of document.getAnimations()) {
        if (!seenAt.has(animation)) seenAt.set(animation, now);
        const time = now - seenAt.get(animation);
        if (time >= animation.effect.getComputedTiming().endTime) animation.finish();
        else { animation.pause(); animation.currentTime = time; }
    }
}"""


class Camera:
    def __init__(self, device):
        self.page = device.page
        self.page.clock.install()
        self.now = 0

    def hold_still(self):
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 2)

    def film(self, frames, every_ms, step_ms=100):
        pictures = []
        for _ in range(frames):
            self.page.evaluate(WIND_TO, self.now)
            pictures.append(Image.open(io.BytesIO(self.page.screenshot())).convert("RGB"))
            for _ in range(every_ms // step_ms):
                self.page.clock.run_for(step_ms)
                self.now += step_ms
                self.page.evaluate(WIND_TO, self.now)
        return pictures
