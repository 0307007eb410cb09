"""The show in a real page: its order, the draw, the kitten, and their sounds."""

import wave
from array import array

import pytest
from playwright.sync_api import expect

from tests.browser.filming import Camera
from tests.browser.tables import CLASSIC_KINDS, call, configure, gather, practise

TV = (1280, 720)
RATE = 22_050
# What the screen says, each time that it changes, and when.
WATCH = """() => {
    window.said = [];
    new MutationObserver(() => {
        const read = selector => document.querySelector(selector)?.textContent ?? null;
        const now = {
            beat: document.querySelector('.table').dataset.beat ?? null,
            out: document.querySelectorAll('.seat.out').length,
            heard: read('[role=log] p:last-child'),
            headline: read('.headline'),
        };
        if (JSON.stringify(now) !== JSON.stringify(said.at(-1)?.[1])) said.push([performance.now(), now]);
    }).observe(document.body, {subtree: true, childList: true, attributes: true});
}"""
# The page's sounds go on a tape, each at the moment when it is asked for.
TAPE = f"""
window.AudioContext = class extends OfflineAudioContext {{
    constructor() {{ super(1, {RATE} * 12, {RATE}); window.tape = this; this.began = performance.now() }}
    get state() {{ return 'running' }}
    get currentTime() {{ return (performance.now() - this.began) / 1000 }}
}};
AudioNode.prototype.disconnect = () => {{}};
"""


def last_draw(phone, hand=(), **settings):
    return practise(phone, [list(hand), ["skip"]], ["kitten", "tabby"], bot_seconds=60, **settings)


def test_the_ending_is_told_in_order_on_the_phone_and_the_tv(new_device):
    phone = last_draw(new_device())
    tv = new_device(size=TV).visit(f"/tv/{phone.code}")
    tv.find(".seats").wait_for()
    for device in (phone, tv):
        device.page.evaluate(WATCH)
    phone.press("draw")
    for device in (phone, tv):
        expect(device.find(".tale li")).to_have_text(["A kitten got Ana"])
        steps = [step for _, step in device.page.evaluate("said") if step["beat"]]
        assert [step["beat"] for step in steps] == ["draw", "kitten", "explode"]
        assert not any("wins" in step["headline"] for step in steps)
        assert [(step["heard"] or "").split(" ")[-1] for step in steps] == ["", "Kitten.", "out."]
    assert [step["out"] for step in steps] == [0, 0, 1]


@pytest.mark.parametrize("slams", [True, False])
def test_the_defuse_is_slammed_down_or_goes_by_itself_and_only_then_comes_the_question(phone, slams):
    last_draw(phone, ["defuse"]).page.wait_for_load_state("networkidle")
    phone.wait_until_steady()
    Camera(phone).hold_still()
    phone.press("draw")
    phone.find(".lifted").wait_for()
    phone.page.clock.run_for(1450)
    expect(phone.action("slam")).to_be_visible()
    phone.page.clock.run_for(500)
    if slams:
        phone.press("slam")
    else:
        phone.page.clock.run_for(850)
    expect(phone.find(".moment.defused")).to_be_visible()
    expect(phone.action("insert")).to_have_count(0)
    phone.page.clock.run_for(1100)
    expect(phone.action("insert")).to_be_visible()


def test_taps_that_hurry_a_rivals_draw_do_not_go_on_to_draw(phone):
    practise(
        phone, [["skip"], ["skip"]], ["tabby", "kitten"], turn=1, bot_seconds=60
    ).page.wait_for_load_state("networkidle")
    Camera(phone).hold_still()
    box = phone.find("[data-anchor=pile]").bounding_box()
    configure(phone, bot_seconds=0.6)
    phone.find(".lifted").wait_for()
    for gap_ms in (500, 500, 500, 500):
        phone.page.clock.run_for(gap_ms)
        phone.page.mouse.click(box["x"] + 30, box["y"] + 60)
    expect(phone.action("pile")).to_be_visible()
    assert phone.table()["view"]["deck_size"] == 1
    phone.page.clock.run_for(1000)
    phone.press("pile")
    expect(phone.find(".lifted")).to_be_visible()


def test_the_lesson_keeps_to_its_page_while_the_card_is_face_down(phone):
    phone.visit().press("guide")
    phone.find(".coach").wait_for()
    phone.wait_until_steady()
    Camera(phone).hold_still()
    phone.press("draw")
    phone.find(".lifted").wait_for()
    expect(phone.find(".coach")).to_contain_text(phone.say("guide.draw"))


@pytest.mark.parametrize(("pull", "draws"), [([], True), ([60], True), ([60, 15], False)])
def test_the_pile_is_tapped_or_pulled_and_a_card_can_be_put_back(phone, pull, draws):
    practise(phone, [["skip"], ["skip"]], ["tabby", "calico", "favor", "kitten"], bot_seconds=60)
    phone.wait_until_steady()
    phone.action("pile").hover()
    box = phone.action("pile").bounding_box()
    phone.page.mouse.down()
    for down in pull:
        phone.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2 + down)
    phone.page.mouse.up()
    if draws:
        phone.card("tabby").wait_for()
    else:
        expect(phone.find("[data-sent]")).to_have_count(0)
    assert phone.table()["view"]["deck_size"] == 4 - draws


def test_a_kitten_is_not_hidden_by_default_where_its_hider_must_draw_it(new_device):
    moves = [{"seat": 1, "do": "play", "cards": ["attack"]}, {"do": "resolve"}, {"seat": 0, "do": "draw"}]
    deck = ["kitten", "tabby", "calico", "favor"]
    phone = practise(new_device(), [["defuse"], ["attack"]], deck, turn=1, moves=moves, bot_seconds=60)
    tv = new_device(size=TV).visit(f"/tv/{phone.code}")
    expect(phone.find("output")).to_have_text("If nobody dodges, Luis draws it.")
    expect(phone.action("insert")).to_have_text("Hide it at place 2")
    phone.press("top")
    expect(phone.find("output.warning")).to_have_text(phone.say("insert.falls_to.you"))
    phone.press("insert")
    expect(tv.find(".hidden-by")).to_have_text("Ana hid a kitten here!")
    expect(phone.find(".hidden-by")).to_have_count(0)


def test_on_a_shared_device_the_player_on_turn_can_cover_their_hand(phone, server):
    code, tokens = gather(server, ["Ana", "Luis"], nope_seconds=None)
    call(server, "POST", f"/tables/{code}/start", token=tokens[0])
    phone.sit(code, *tokens, mode="shared").press("uncover")
    phone.press("cover")
    expect(phone.find(".cover")).to_be_visible()
    expect(phone.find("[data-card]")).to_have_count(0)


def test_a_locked_tables_tv_says_that_it_will_be_back_and_is(new_device, server):
    code, tokens = gather(server, ["Ana", "Luis"], locked=False)
    tv = new_device(size=TV).visit(f"/tv/{code}")
    for locked in (True, False):
        call(server, "PATCH", f"/tables/{code}", {"locked": locked}, tokens[0])
        expect(tv.page.get_by_text(tv.say("tv.locked"))).to_have_count(int(locked))
    expect(tv.find(".players")).to_be_visible()


def test_effects_are_in_sight_while_they_fit(phone):
    in_sight = """all => all.filter(effect => effect.checkVisibility()
        && effect.getBoundingClientRect().right <= effect.parentNode.getBoundingClientRect().right).length"""
    for kinds, shown in ((6, 6), (12, 0)):
        practise(phone, [CLASSIC_KINDS[:kinds], []], ["tabby", "kitten"]).card("defuse").wait_for()
        phone.page.evaluate("document.fonts.ready")
        assert phone.find(".tray .card-effect").evaluate_all(in_sight) == shown


@pytest.mark.parametrize(("hand", "last"), [(["defuse"], "defuse"), ([], "explode")])
def test_each_sound_starts_with_its_picture_and_none_is_too_loud(phone, tmp_path, hand, last):
    phone.page.add_init_script(TAPE)
    last_draw(phone, hand).page.evaluate(WATCH)
    phone.press("draw")
    phone.find(".victory, .insert").wait_for()
    sound = phone.page.evaluate("async () => [...(await tape.startRendering()).getChannelData(0)]")
    with wave.open(str(tmp_path / f"{last}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(array("h", [int(max(-1, min(1, level)) * 32767) for level in sound]))

    def peak(start, end):
        return max(map(abs, sound[int(start * RATE) : int(end * RATE)]))

    began = phone.page.evaluate("tape.began")
    at = {step["beat"]: (ms - began) / 1000 for ms, step in reversed(phone.page.evaluate("said"))}
    lands = {"draw": 0, "kitten": 0, "defuse": 0.09, "explode": 0}  # the Defuse is in the air at first
    for beat in ("draw", "kitten", last):
        moment = at[beat] + lands[beat]
        assert peak(max(0, moment - 0.15), moment + 0.1) > 0.1, beat
    assert peak(at[last] - 0.3, at[last] - 0.2) < 0.05  # the fuse has all but burnt down
    assert peak(0, 12) < 0.9
