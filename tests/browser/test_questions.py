"""Each kind of question, and the moves that are made blind, off turn or dead, from set positions."""

from playwright.sync_api import expect

from tests.browser.device import play_until
from tests.browser.tables import TINY_GAME, call, configure, gather, practise

PILE = ["skip", "tabby", "attack", "favor", "calico", "kitten", "kitten", "sphynx"]
BOXES = {"expansions": ["streaking", "barking", "zombie"]}
RESOLVE = {"do": "resolve"}


def play(seat, card, **keys):
    return {"seat": seat, "do": "play", "cards": [card], **keys}


def set_up(device, hands, moves, pile=PILE, **settings):
    practise(device, hands, pile, rules=BOXES, moves=moves, **{"bot_seconds": 60} | settings)


def expect_caption(device, key, **arguments):
    expect(device.find(".caption")).to_contain_text(device.say(key, **arguments))


def pick(device, name, action="target"):
    device.action(action).filter(has_text=name).click()


def test_each_kind_of_question_is_answered(phone):
    name = phone.words.card

    given = {"seat": 2, "do": "give", "card": "skip"}
    set_up(
        phone,
        [["zombie", "tabby"], ["skip"], ["potluck", "skip"]],
        [play(2, "potluck"), RESOLVE, given],
        turn=2,
    )
    expect_caption(phone, "card.potluck.ask")
    phone.play("zombie", "give")
    phone.expect_logged("event.cover.seen.you", card=name("zombie"))
    expect_caption(phone, "asking.card", card=name("potluck"), name="Luis")

    set_up(phone, [["bury"], ["skip"]], [play(0, "bury"), RESOLVE])
    expect_caption(phone, "card.bury.ask", card="Skip")
    phone.press("second")
    phone.press("insert")
    phone.expect_logged("event.bury.seen.you", card="Skip", place=2)

    set_up(phone, [["alter5"], ["skip"]], [play(0, "alter5"), RESOLVE])
    expect_caption(phone, "ask.order")
    for index in (0, 4):
        expect(phone.find("button.future-card").nth(index)).to_be_in_viewport(ratio=1)
        phone.find("button.future-card").nth(index).click()
    phone.press("alter")
    expect(phone.find(".known li span:last-child")).to_have_text([name(PILE[at]) for at in (4, 1, 2, 3, 0)])

    set_up(phone, [["dig"], ["skip"]], [play(0, "dig"), RESOLVE])
    expect(phone.find(".tray .card-name")).to_have_text("Skip")
    expect(phone.action("no")).to_have_text(phone.say("card.dig.no"))
    phone.press("no")
    phone.expect_logged("event.draw.second.seen.you", card=name("tabby"))

    draws = [{"seat": seat, "do": "draw"} for seat in (2, 0)]
    set_up(phone, [["zombie"], ["skip"], ["skip"]], draws, ["kitten", "kitten", "tabby"], turn=2)
    expect_caption(phone, "card.zombie.ask.seat")
    pick(phone, "Marta")
    phone.expect_logged("event.revive.you", target="Marta")
    phone.expect_phase("insert")


def test_a_cursed_player_plays_blind(phone):
    moves = [play(2, "curse", target=0), RESOLVE, {"seat": 2, "do": "draw"}]
    set_up(phone, [["tabby"], ["skip"], ["curse"]], moves, turn=2)
    phone.press("blind")
    pick(phone, "Luis")
    phone.expect_logged("event.discard.you", card=phone.words.card("tabby"))


def test_the_dead_play_off_turn_and_nope(phone):
    hands = [["feed", "nope"], ["skip"], ["tabby"]]
    set_up(phone, hands, [], ["kitten", *PILE])
    phone.press("draw")
    expect(phone.action("skip")).to_be_visible()
    expect(phone.action("pass")).to_have_count(0)
    phone.play("feed")
    phone.expect_logged("event.play.self.you", card=phone.words.card("feed"))

    set_up(phone, hands, [], ["kitten", *PILE], script=[play(1, "skip")], bot_seconds=0)
    phone.press("draw")
    phone.press("nope")
    phone.expect_logged("event.nope.you")


def test_a_card_played_off_turn_too_late_says_so(phone):
    phone.page.add_init_script(
        """const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (text) {
            const deliver = () => send.call(this, text);
            if (JSON.parse(text).type === 'move') window.deliver = deliver; else deliver();
        }"""
    )
    set_up(phone, [["clairvoyance"], ["skip"]], [], turn=1)
    phone.play("clairvoyance")
    configure(phone, bot_seconds=0)
    phone.expect_logged("event.draw", name="Luis")
    phone.page.evaluate("deliver()")
    expect(phone.find(".toast")).to_have_text(phone.say("hand.too_late"))
    assert phone.hand() == {"clairvoyance": 1}


def test_anyone_may_cut_in_on_a_shared_device(phone, server):
    rules = {"deal": 1, "cards": TINY_GAME["cards"] | {"defuse": 3, "clairvoyance": 3}}
    code, tokens = gather(server, ["Ana", "Luis", "Marta"], rules=rules, nope_seconds=None)
    table = call(server, "POST", f"/tables/{code}/start", token=tokens[0])
    others = [one["name"] for seat, one in enumerate(table["players"]) if seat != table["view"]["turn"]]
    phone.sit(code, *tokens, mode="shared").press("cut-in")
    expect(phone.action("ask")).to_have_text(others)
    pick(phone, others[1], "ask")
    phone.press("uncover")
    expect(phone.action("hide")).to_be_visible()
    phone.play("clairvoyance")
    phone.expect_logged("event.status.foreseeing", name=others[1])
    expect(phone.find(".tray [data-card]")).to_have_count(0)


def test_a_now_card_stays_raised_while_others_draw_and_says_why_another_cannot_be_played(phone):
    set_up(phone, [["clairvoyance", "horde"], [], []], [], turn=1)
    phone.card("clairvoyance").click()
    configure(phone, bot_seconds=2)
    phone.find("[data-beat=draw]").wait_for()
    phone.action("play").wait_for()
    phone.expect_logged("event.draw", name="Luis")
    expect(phone.action("draw")).to_be_enabled()
    phone.card("horde").click()
    expect(phone.find(".warning")).to_have_text(phone.say("error.nobody_is_dead"))


def test_a_ghost_who_skips_lets_plays_go_by_and_comes_back_to_the_usual_pace(phone):
    pile = ["kitten", "kitten", *PILE]
    set_up(phone, [["nope"], ["skip"], ["zombie"]], [], pile, script=[play(1, "skip")], bot_seconds=59)
    phone.press("draw")
    expect_caption(phone, "out.ghost")
    assert phone.stored("games")[0]["result"] == "playing"
    phone.press("skip")
    phone.expect_logged("event.revive.at_you", name="Marta")
    play_until(
        lambda: phone.table()["bot_seconds"] == 59, [phone], lambda device: device.page.wait_for_timeout(50)
    )
