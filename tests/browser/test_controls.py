"""Every way to play a card, from a set position."""

import pytest
from playwright.sync_api import expect

from tests.browser.tables import practise

PILE = ["skip", "tabby", "attack", "favor", "kitten", "calico", "kitten", "sphynx"]
IMPLODING = {"expansions": ["imploding"]}


def expect_known(device, *cards):
    """Each card is its place, from 1, and its id."""
    expect(device.find(".known li")).to_have_text(
        [f"{place}{device.words.card(card)}" for place, card in cards]
    )


def target(device, name):
    device.action("target").filter(has_text=name).click()


def test_a_tap_reads_a_card_and_a_second_plays_it(phone):
    practise(phone, [["attack", "attack"], ["skip"]], PILE, bot_seconds=60, nope_seconds=0.1)
    assert phone.hand() == {"attack": 2}
    phone.card("attack").click()
    expect(phone.find(".caption")).to_contain_text(phone.say("card.attack.effect"))
    expect(phone.find(".dropped")).to_have_count(0)
    phone.card("attack").click()
    expect(phone.find("h1")).to_have_text("Luis's turn2 turns")
    assert phone.hand() == {"attack": 1}
    phone.press("discards")
    expect(phone.find("dialog .card-list b")).to_have_text(["Attack", "×1"])


@pytest.mark.parametrize(
    ("card", "turn", "reason"),
    [
        ("defuse", 0, "defuse"),
        ("nope", 0, "nope"),
        ("tabby", 0, "pair"),
        ("favor", 0, "no_target"),
        ("favor", 1, "turn"),
    ],
)
def test_a_card_that_cant_be_played_says_why(phone, card, turn, reason):
    practise(phone, [["defuse", "nope", "tabby", "favor"], []], PILE, turn=turn, bot_seconds=60)
    phone.card(card).click()
    expect(phone.find(".actions")).to_have_text(phone.say(f"why.{reason}"))


def test_a_peek_stays_on_the_table_and_follows_the_draws(phone):
    practise(phone, [["future"], ["skip"]], ["skip", "tabby", "kitten", "favor"])
    expect(phone.find(".risk b")).to_have_text("25%")
    phone.play("future")
    expect(phone.find(".known li > :last-child")).to_have_text(["Skip", "Tabby Bandit", "Exploding Kitten"])
    expect_known(phone, (1, "skip"), (2, "tabby"), (3, "kitten"))
    phone.press("draw")
    expect_known(phone, (1, "kitten"))
    expect(phone.find(".risk b")).to_have_text("100%")
    expect(phone.find("[role=log]")).to_contain_text("You draw Skip.")


@pytest.mark.parametrize(("card", "how"), [("favor", "play"), ("tabby", "pair")])
def test_a_card_is_taken_from_the_chosen_target(phone, card, how):
    practise(phone, [["favor", "tabby", "tabby"], ["skip"], ["attack"]], PILE)
    phone.play(card, how)
    target(phone, "Marta")
    expect(phone.card("attack")).to_be_visible()
    key = "event.take.gift.seen.you" if card == "favor" else "event.take.seen.you"
    phone.expect_logged(key, target="Marta", card="Attack")


def test_giving_a_favor(phone):
    script = [{"seat": 1, "do": "play", "cards": ["favor"], "target": 0}]
    practise(phone, [["defuse", "nope", "skip"], ["favor"]], PILE, turn=1, script=script)
    phone.press("pass")
    phone.expect_phase("give")
    phone.play("skip", "give")
    phone.expect_logged("event.take.gift.seen.at_you", name="Luis", card="Skip")
    assert phone.hand() == {"defuse": 1, "nope": 1}


def test_the_kitten_goes_back_where_the_player_says(phone):
    practise(phone, [["defuse"], ["skip"]], ["kitten", *["tabby"] * 8], bot_seconds=60).press("draw")
    phone.expect_phase("insert")
    for preset, place in {"second": 2, "middle": 5, "bottom": 9, "top": 1}.items():
        phone.press(preset)
        expect(phone.action("insert")).to_have_text(phone.say("insert.confirm", place=place))
    places = set()
    for _ in range(12):
        phone.press("random")
        places.add(int(phone.field("insert.exact").input_value()))
    assert len(places) > 1
    phone.field("insert.exact").fill("6")
    phone.button("insert.lower").click()
    phone.page.reload()
    phone.press("insert")
    expect_known(phone, (7, "kitten"))


def test_a_triple_with_a_feral_cat_names_a_card(phone):
    hands = [["tabby", "tabby", "tabby", "feral"], ["skip"], ["defuse", "skip"]]
    practise(phone, hands, PILE, rules={"edition": "party"})
    phone.play("tabby", "triple")
    phone.action("set").filter(has_text="Feral").click()
    target(phone, "Marta")
    phone.card("defuse").click()
    phone.press("want")
    phone.expect_logged("event.take.seen.you", target="Marta", card="Defuse")
    phone.expect_logged(
        "event.play.triple.you", card="Feral Cat + Tabby Bandit ×2", target="Marta", want="Defuse"
    )
    assert phone.hand() == {"defuse": 1, "tabby": 1}


def test_any_five_different_cards_take_one_from_the_discard_pile(phone):
    hand = ["nope", "attack", "skip", "future", "favor", "tabby", "calico"]
    practise(phone, [hand, ["skip"]], PILE, rules={"five_different": True}, discard=["kitten", "defuse"])
    phone.play("nope", "five")
    for card in hand[1:5]:
        expect(phone.action("these")).to_be_disabled()
        phone.card(card).click()
    phone.press("these")
    expect(phone.find(".tray [data-card]")).to_have_count(6)
    expect(phone.find(".tray :is([data-card=kitten], [data-card=tabby])")).to_have_count(0)
    phone.card("defuse").click()
    phone.press("want")
    phone.expect_logged("event.recover.you", card="Defuse")
    assert phone.hand() == {"defuse": 1, "tabby": 1, "calico": 1}


def by_drag(cards):
    cards.nth(0).drag_to(cards.nth(2))


def by_tap(cards):
    for index in (0, 1, 1, 2):
        cards.nth(index).tap()


def by_keyboard(cards):
    cards.nth(0).focus()
    for _ in range(2):
        cards.page.keyboard.press("ArrowRight")


@pytest.mark.parametrize("move_first_to_last", [by_drag, by_tap, by_keyboard])
def test_altering_the_future(new_device, move_first_to_last):
    phone = new_device(has_touch=True)
    practise(phone, [["alter"], ["skip"]], ["kitten", *PILE], rules=IMPLODING).play("alter")
    phone.action("alter").wait_for()
    move_first_to_last(phone.find("button.future-card"))
    phone.press("alter")
    expect_known(phone, (1, "skip"), (2, "tabby"), (3, "kitten"))


def test_reverse_bottom_and_a_targeted_attack(phone):
    practise(
        phone, [["reverse", "bottom", "targeted"], ["skip"], ["skip"]], ["tabby"] * 8 + PILE, rules=IMPLODING
    )
    expect(phone.find(".direction")).to_have_text("Usual order")
    phone.play("reverse")
    expect(phone.find(".direction")).to_have_text("Reversed")
    phone.play("bottom")
    phone.expect_logged("event.draw.bottom.seen.you", card="Chilly Wrinkles")
    phone.play("targeted")
    target(phone, "Luis")
    phone.expect_logged("event.turn.attacked", name="Luis", count=2)


def test_the_imploding_kitten_shows_face_up_on_the_pile(phone):
    practise(phone, [["defuse"], ["skip"]], ["imploding", *PILE], rules=IMPLODING, bot_seconds=60).press(
        "draw"
    )
    expect(phone.find(".caption")).to_contain_text(phone.say("card.imploding.ask"))
    phone.press("insert")
    expect(phone.find("[data-anchor=pile] .card-name")).to_have_text("Face-up Imploding Kitten")
    assert phone.hand() == {"defuse": 1}


def test_a_hint_gives_a_move_and_its_reason(phone):
    practise(phone, [["future", "skip"], ["tabby"]], ["kitten", "tabby", "calico"]).play("future")
    phone.action("draw").wait_for()
    phone.find(".known").wait_for()
    phone.button("advice.title").click()
    expect(phone.find("dialog .lead")).to_have_text("Play Skip.")
    expect(phone.find("dialog .lead + p")).to_contain_text("kitten", ignore_case=True)
    phone.press("follow")
    expect(phone.find("h1")).to_have_text("You win!")


def test_cards_fly_unless_motion_is_reduced(new_device):
    count_flights = """() => new MutationObserver(() => {
        window.flew ||= !!document.querySelector('.flight');
    }).observe(document.body, {childList: true, subtree: true})"""
    for motion, flies in [("no-preference", True), ("reduce", False)]:
        phone = practise(new_device(motion=motion), [["skip"], ["skip"]], PILE, bot_seconds=60)
        expect(phone.find(".flight")).to_have_count(0)
        phone.page.evaluate(count_flights)
        phone.press("draw")
        phone.expect_logged("event.draw.seen.you", card="Skip")
        phone.page.wait_for_timeout(100)
        assert phone.page.evaluate("window.flew") is flies
