"""Walks through every screen and dialog at its most crowded, stopping at each for a check."""

from playwright.sync_api import expect

from tests.browser import decks
from tests.browser.tables import ALL_KINDS, CLASSIC_KINDS, LONG_NAMES, call, gather, practise

TWENTY = (CLASSIC_KINDS * 2)[:20]
PILE = ["skip", "kitten", "defuse", *["favor"] * 20, *["kitten"] * 8]
EVERYTHING = {"edition": "party", "five_different": True, "expansions": ["imploding"]}
TEN_NAMES = [*LONG_NAMES, "Ana", "Luis", "María José", "Chema", "Itziar"]


def dialog(device, name):
    expect(device.find("dialog[open]").last).to_be_visible()
    yield name
    device.action("close").last.click()


def home(device):
    device.visit()
    yield "home"
    device.button("prefs.title").click()
    yield from dialog(device, "settings")
    device.press("rivals")
    yield from dialog(device, "rivals")
    device.press("friends")
    yield from dialog(device, "ways-with-friends")
    device.press("profile")
    yield from dialog(device, "profile")
    device.visit("/t/NOSUCH")
    expect(device.find(".problem-art")).to_be_visible()
    yield "no-such-table"
    device.visit().press("guide")
    expect(device.find(".coach")).to_be_visible()
    yield "guide"


def lobby(device):
    code, tokens = gather(device.server, LONG_NAMES[:4])
    device.visit(f"/t/{code}").action("join").wait_for()
    yield "join"
    device.visit(f"/tv/{code}").find(".qr path[d]").wait_for()
    yield "tv-lobby"
    device.sit(code, tokens[1])
    yield "lobby-guest"
    device.sit(code, tokens[0]).press("add")
    device.action("add-thief").wait_for()
    yield "add-a-player"
    device.press("add-normal")
    expect(device.find(".players bdi")).to_have_count(5)
    yield "lobby-host"
    device.options()
    yield from dialog(device, "table-options")
    device.open_seat(LONG_NAMES[1])
    device.action("remove").wait_for()
    yield "guest-s-seat"
    device.page.get_by_role("radio", name="+2").click()
    device.page.get_by_role("checkbox", name=device.say("help.more_time")).click()
    device.press("close")
    device.open_seat(LONG_NAMES[0])
    yield from dialog(device, "own-seat")
    device.press("invite")
    yield "send-link"
    device.button("invite.share").click()
    yield from dialog(device, "share")


def deck_screens(device):
    code, tokens = gather(device.server, LONG_NAMES)
    device.sit(code, tokens[0]).press("deck")
    device.find(".shelf").first.wait_for()
    yield "shelf"
    device.find(".shelf-boxes > summary").click()
    yield from dialog(device, "shelf-boxes")
    decks.edit(device, "undead")
    device.field("editor.name").fill(LONG_NAMES[3])
    decks.step(device, "kitten", -1)
    device.action("mend").wait_for()
    yield "editor-fault"
    device.press("mend")
    device.find("[data-trial]").wait_for()
    yield "editor"
    device.press("save")
    expect(device.find("dialog")).to_have_count(0)
    device.press("deck")
    device.action("make").scroll_into_view_if_needed()
    yield "own-decks"
    device.press("send")
    link = device.field("send.link").input_value()
    yield from dialog(device, "send-deck")
    device.page.goto(link)
    device.action("keep").wait_for()
    yield "deck-link"


def five_players(device):
    hands = [TWENTY, *[["nope", "skip", "attack"]] * 4]
    script = [{"seat": 1, "do": "nope"}]
    practise(device, hands, PILE, names=LONG_NAMES, nope_seconds=600, script=script)
    yield "hand-of-twenty"
    for screen in ("large-cards", None):
        device.button("menu.menu").click()
        device.page.get_by_role("checkbox", name=device.say("prefs.big_cards")).click()
        device.press("close")
        yield from filter(None, [screen])
    device.card("defuse").click()
    yield "why-not"
    device.play("future")
    expect(device.find(".stamp")).to_be_visible()
    yield "noped"
    device.press("nope")
    device.find(".known").wait_for()
    yield "known-cards"
    device.play("favor")
    yield "target"
    device.press("cancel")
    device.press("cancel")
    for opener, name in [("rules.title", "rules"), ("reaction.title", "reactions"), ("log.title", "log")]:
        device.button(opener).click()
        yield from dialog(device, name)
    device.press("discards")
    yield from dialog(device, "discards")
    device.button("menu.menu").click()
    yield from dialog(device, "menu")
    for sheet in ("players", "invite", "pace", "leave"):
        device.menu(f"menu.{sheet}")
        yield from dialog(device, sheet)
    device.menu("menu.transfer")
    device.find("[data-pin]").wait_for()
    yield from dialog(device, "transfer")
    device.press("close")
    device.menu("menu.pause")
    device.action("resume").wait_for()
    yield "paused"


def endings(device):
    hands = [TWENTY, *[["skip"]] * 4]
    favor = [{"seat": 1, "do": "play", "cards": ["favor"], "target": 0}, {"do": "resolve"}]
    practise(device, [TWENTY, ["favor"], *hands[2:]], PILE, names=LONG_NAMES, turn=1, moves=favor)
    yield "give"
    practise(device, hands, PILE[1:], names=LONG_NAMES, moves=[{"seat": 0, "do": "draw"}])
    yield "insert"
    practise(device, [["skip"]] * 5, ["kitten"] * 4, names=LONG_NAMES, bot_seconds=60).press("draw")
    device.action("skip").wait_for()
    yield "exploded"
    device.press("skip")
    device.expect_phase("over")
    expect(device.find(".moment")).to_have_count(0)
    yield "over"
    device.visit().action("next-rung").wait_for()
    yield "home-again"
    device.more().find(".history").wait_for()
    yield "history"


def ten_players(device):
    hands = [[*ALL_KINDS, "tabby", "tabby", "feral"], *[["skip", "attack"]] * 9]
    practise(device, hands, ["imploding_up", *PILE], names=TEN_NAMES, rules=EVERYTHING)
    yield "ten-players"
    device.card("tabby").click()
    yield "ways-to-play"
    device.press("triple")
    yield "which-cards"
    device.press("set")
    yield "nine-targets"
    device.press("target")
    yield "name-a-card"
    device.press("cancel")
    device.press("five")
    yield "five-different"
    device.press("cancel")
    device.play("alter")
    device.action("alter").wait_for()
    yield "alter"
    device.press("alter")
    device.action("draw").wait_for()
    yield "ten-with-known-cards"
    code = device.code
    device.visit(f"/tv/{code}").find(".seats").wait_for()
    yield "tv"


def game_night(device):
    only_skips = dict.fromkeys(CLASSIC_KINDS, 0) | {"skip": 30, "defuse": 5, "nope": 1}
    code, tokens = gather(device.server, LONG_NAMES, nope_seconds=None, rules={"cards": only_skips})
    call(device.server, "POST", f"/tables/{code}/start", token=tokens[0])
    device.visit(f"/t/{code}").action("queue").wait_for()
    yield "watching"
    device.press("queue")
    yield from dialog(device, "join-late")
    device.sit(code, *tokens, mode="shared")
    for turn in range(len(LONG_NAMES)):  # a whole round, since the deal picks who starts
        device.action("uncover").wait_for()
        yield f"cover-{turn}"
        device.press("uncover")
        device.play("skip")
        device.action("nobody").wait_for()
        yield f"shared-window-{turn}"
        device.press("nobody")


LEGS = [home, lobby, deck_screens, five_players, endings, ten_players, game_night]
