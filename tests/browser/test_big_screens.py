"""The oval table of a desktop or a TV."""

import math
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.tables import CLASSIC_KINDS, LONG_NAMES, TINY_GAME, call, finish, gather, practise
from tests.browser.test_accessibility import violations
from tests.browser.test_layout import faults_at

LAPTOP, FULL_HD, ULTRA_HD = SIZES = [(1366, 768), (1920, 1080), (3840, 2160)]
NAMES = ["Ana", *LONG_NAMES, "María del Carmen Rodríguez de la Fuentes", "Luis", "María José", "Itziar"]
EVERYTHING = {"edition": "party", "expansions": ["imploding", "streaking", "barking", "zombie"]}
PILE = [*["tabby"] * 20, *["kitten"] * 9]
FIND_OVAL_FAULTS = Path(__file__).with_name("oval_faults.js").read_text()
BOXES = """all => all.map(each => each.getBoundingClientRect())
    .map(box => [box.x + box.width / 2, box.y + box.height / 2, box.width, box.height])"""


def played(card, target=None, /, **luck):
    aim = {} if target is None else {"target": target}
    return [{"seat": 0, "do": "play", "cards": [card]} | aim, {"do": "resolve"} | luck]


def crowd(device, players):
    """Seats the device at a table of long names, with badges on its first and last rivals."""
    own = ["mark", "mark", "mark", "curse", "claim", "clairvoyance", "reverse", *CLASSIC_KINDS[1:5]]
    hands = [own, *[CLASSIC_KINDS[1 : 4 + seat] for seat in range(1, players)]]
    last = players - 1
    moves = [*played("mark", last, card="nope"), *played("mark", last, card="skip"), *played("claim", last)]
    moves += [*played("mark", 1, card="attack"), *played("curse", last), *played("clairvoyance")]
    practise(device, hands, PILE, names=NAMES, rules=EVERYTHING, moves=moves, bot_seconds=60)
    device.find(".oval").wait_for()


def start(server, names, **settings):
    rules = TINY_GAME | {"edition": "party", "cards": TINY_GAME["cards"] | {"defuse": len(names)}}
    code, tokens = gather(server, names, nope_seconds=None, rules=rules, **settings)
    call(server, "POST", f"/tables/{code}/start", token=tokens[0])
    return code, tokens


def watch_on_tv(device, code):
    device.visit(f"/tv/{code}").find(".oval").wait_for()
    return device


def faults(device, size):
    return faults_at(device.page, *size) + device.page.evaluate(FIND_OVAL_FAULTS)


def boxes(device, selector):
    return device.find(selector).evaluate_all(BOXES)


def clockwise_from_the_bottom(device):
    """The names, by where they are on the screen."""
    ((middle_x, middle_y, _, _),) = boxes(device, ".cloth")
    plates = boxes(device, ".seat-plate")
    angles = [round(math.degrees(math.atan2(middle_x - x, y - middle_y))) % 360 for x, y, _, _ in plates]
    assert min(angles) == 0
    return [
        name for _, name in sorted(zip(angles, device.find(".seat-name").all_text_contents(), strict=True))
    ]


@pytest.mark.parametrize("players", [2, 5, 10])
def test_everyone_fits_round_the_cloth_and_axe_finds_nothing(new_device, players):
    device = new_device(size=LAPTOP)
    crowd(device, players)
    for theme in ("light", "dark"):  # the player's screen, and then the TV
        if theme == "dark":
            device.page.emulate_media(color_scheme=theme)
            watch_on_tv(device, device.code)
        shapes = {}
        for size in reversed(SIZES):
            assert faults(device, size) == []
            assert clockwise_from_the_bottom(device) == NAMES[:players]
            parts = boxes(device, ".seat-plate, .slot, .tray li, .table-side")
            shapes[size] = [length / size[0] for part in parts for length in part]
        assert shapes[ULTRA_HD] == pytest.approx(shapes[FULL_HD], abs=0.004)
        assert violations(device.page) == []


def test_a_table_of_any_size_turns_to_put_its_viewer_at_the_bottom(new_device, server):
    device = new_device(size=(1366, 650))  # a laptop's screen, less the browser's own bars
    for players in (3, 4, 6, 7, 8, 9):
        code, tokens = start(server, NAMES[:players])
        device.sit(code, tokens[2]).find(".oval").wait_for()
        assert clockwise_from_the_bottom(device) == NAMES[2:players] + NAMES[:2]
        assert faults(device, (1366, 650)) == []


def test_a_card_flies_to_its_fan_and_reverse_turns_the_arrows(new_device):
    ana, tv = new_device(size=LAPTOP), new_device(size=LAPTOP, motion="no-preference")
    hands = [["reverse"], ["tabby"], ["tabby"]]
    practise(ana, hands, PILE[:22], rules={"expansions": ["imploding"]})
    watch_on_tv(tv, ana.code)
    tv.page.evaluate("""() => {
        window.paths = [];
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (path, timing) {
            paths.push(path.map(step => new DOMMatrix(step.transform)).flatMap(({ e, f }) => [e, f]));
            return animate.call(this, path, timing);
        };
    }""")
    expect(tv.find(".arrows .left")).to_have_css("scale", "none")
    ana.play("reverse")
    expect(tv.find(".arrows .left")).to_have_css("scale", "1 -1")
    expect(tv.find("[data-anchor=seat-0] .seat-fan i")).to_have_count(0)
    ana.action("draw").wait_for()
    (pile,) = boxes(tv, "[data-anchor=pile]")
    (fan,) = boxes(tv, "[data-anchor=seat-1] .seat-fan")
    assert pytest.approx([*pile[:2], *fan[:2]], abs=30) in tv.page.evaluate("paths")


def test_ten_speak_at_once_and_the_tv_keeps_the_score(new_device, server):
    code, tokens = start(server, NAMES, first_to=2, chat=True)
    tv = watch_on_tv(new_device(size=LAPTOP), code)
    expect(tv.find(".seat-wins i")).to_have_count(20)
    for token in tokens:
        call(server, "POST", f"/tables/{code}/talk", {"text": ("It's on top, trust me. " * 7)[:140]}, token)
    expect(tv.find(".speech")).to_have_count(10)
    assert faults(tv, LAPTOP) == []

    winner = finish(server, code, tokens)["view"]["winner"]
    expect(watch_on_tv(tv, code).find(".tv-results .scores li")).to_have_count(10)
    expect(tv.find(".seat-wins .won")).to_have_count(1)
    expect(tv.find(f"[data-anchor=seat-{winner}] .won")).to_be_visible()
    assert faults(tv, LAPTOP) == []
    assert violations(tv.page) == []


def test_a_full_lobby_fits_a_small_tv(new_device, server):
    code, _ = gather(server, NAMES, rules=EVERYTHING)
    tv = new_device(size=(1280, 720), language="es").visit(f"/tv/{code}")
    tv.find(".qr path[d]").wait_for()
    assert tv.page.evaluate("document.documentElement.scrollHeight") == 720


def test_a_quick_match_on_the_tv_invites_nobody(new_device, server):
    code = call(server, "POST", "/match", {"name": "Ana"})["code"]
    tv = new_device(size=LAPTOP).visit(f"/tv/{code}")
    expect(tv.find(".players, .seats")).to_contain_text("Ana")
    expect(tv.find(".invite")).to_have_count(0)


def test_the_check_notices_seats_that_meet(new_device):
    device = new_device(size=LAPTOP)
    crowd(device, 10)
    device.find("[data-anchor=seat-1]").evaluate("seat => { seat.style.translate = '100px' }")
    assert "seat-0 seat-plate meets seat-1 seat-plate" in faults(device, LAPTOP)
