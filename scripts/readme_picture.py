"""Films the real game for the READMEs, on a phone and a TV, and photographs a full table, in each language.

python3 run.py python -m scripts.readme_picture
"""

import io
import tempfile
from pathlib import Path

from PIL import Image, ImageOps

from tests.browser.chromium import chromium
from tests.browser.device import PHONE, Device
from tests.browser.filming import Camera
from tests.browser.tables import call, configure, finish, gather, practise
from tests.support.server import running_server

IMAGES = Path(__file__).parents[1] / "docs" / "images"
PICTURES = {"en": ("play.webp", "tv.png"), "es": ("partida.webp", "tele.png")}
NAMES = ["Ana", "Luis", "Marta", "Omar"]
PARTY = [*NAMES, "Pía", "Quim", "Rosa"]
HAND = ["defuse", "nope", "attack", "future", "tuxedo", "calico", "calico"]
FRAME_MS = 100
INK, MUSTARD = "#2a1a2e", "#ffc145"


def side_by_side(phone: Image.Image, tv: Image.Image) -> Image.Image:
    poster = Image.new("RGB", (1000, 470), MUSTARD)
    for screen, size, corner in ((phone, (243, 432), (20, 13)), (tv, (680, 382), (290, 38))):
        poster.paste(ImageOps.expand(screen.resize(size, Image.Resampling.LANCZOS), 6, INK), corner)
    return poster


def short_game(phone: Device, tv: Device) -> list[Image.Image]:
    """Ana Nopes an Attack, draws a kitten, defuses it, and hides it for Luis."""
    cameras = [Camera(phone), Camera(tv)]
    attack = {"seat": 1, "do": "play", "cards": ["attack"]}
    hands = [HAND, ["attack", "sphynx"]]
    practise(
        phone, hands, ["siamese", "kitten", "tabby"], turn=1, moves=[attack], names=NAMES, bot_seconds=60
    )
    tv.visit(f"/tv/{phone.code}").find(".oval").wait_for()
    for camera in cameras:
        camera.page.wait_for_load_state("networkidle")
        camera.hold_still()
    frames: list[Image.Image] = []

    def film(seconds: float) -> None:
        phone.page.wait_for_timeout(300)  # for the move to reach both
        shots = [camera.film(round(seconds * 1000 / FRAME_MS), FRAME_MS) for camera in cameras]
        frames.extend(map(side_by_side, *shots))

    def let_luis_move() -> None:
        seq = phone.table()["seq"]
        configure(phone, bot_seconds=0.6)
        while phone.table()["seq"] == seq:
            pass
        configure(phone, bot_seconds=60)

    film(1.2)
    phone.press("nope")
    film(1.2)
    let_luis_move()
    film(0.2)
    let_luis_move()
    film(2)
    phone.press("draw")
    film(4.2)
    phone.press("insert")
    film(0.8)
    let_luis_move()
    film(7)
    return frames


def game_night(tv: Device) -> bytes:
    """The second game of a match, with one player out and another bluffing."""
    code, tokens = gather(tv.server, PARTY, rules={"edition": "party"}, first_to=3, nope_seconds=None)
    for until_alive in (1, len(PARTY) - 1):
        call(tv.server, "POST", f"/tables/{code}/start", token=tokens[0])
        table = finish(tv.server, code, tokens, until_alive)
    tv.visit(f"/tv/{code}").find(".oval").wait_for()
    tv.page.wait_for_load_state("networkidle")
    for token in tokens:  # or they would show as away
        call(tv.server, "GET", f"/tables/{code}", token=token)
    turn = table["view"]["turn"]
    bluffer = next(seat for seat in table["view"]["alive"] if seat != turn)
    call(tv.server, "POST", f"/tables/{code}/talk", {"phrase": "on_top", "to": turn}, tokens[bluffer])
    tv.page.wait_for_timeout(500)
    return bytes(tv.page.screenshot())


def save(png: bytes, name: str) -> None:
    picture = Image.open(io.BytesIO(png)).convert("RGB")
    picture.quantize(256, Image.Quantize.FASTOCTREE).save(IMAGES / name, optimize=True)
    print(IMAGES / name)


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        running_server(Path(folder, "gatitos.db")) as server,
        chromium() as browser,
    ):
        for language, (animation, television) in PICTURES.items():
            sizes = (PHONE, (1280, 720))
            devices = [Device(browser, server, size, language, motion="no-preference") for size in sizes]
            first, *others = short_game(*devices)
            first.save(IMAGES / animation, save_all=True, append_images=others, duration=FRAME_MS, quality=45)
            save(game_night(Device(browser, server, (1600, 900), language, "dark")), television)


if __name__ == "__main__":
    main()
