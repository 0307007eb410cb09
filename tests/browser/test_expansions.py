"""The streaking, barking and zombie boxes: on the table, in the lobby, and what they cost a classic game."""

import re

from playwright.sync_api import expect

from gatitos.engine.cards.catalogue import CARDS
from tests.browser.tables import practise
from tests.browser.test_accessibility import violations

BOXES = ["streaking", "barking", "zombie"]
LUIS, MARTA, OMAR = (f"[data-anchor=seat-{seat}]" for seat in (1, 2, 3))
ANA = "[data-anchor=seat-0]"
# Bots that can't make their script's move draw or pass, for as long as it lasts.
ONLY_DRAW = [{"seat": 1, "do": "insert", "position": 999}] * 50

# Ana's card, what she presses next, and what the others then read or see. Only she draws after a shuffle.
PLAYS = [
    ("tower", [], f"{ANA} [data-lasting=crowned]"),
    ("mark", ["Luis"], f"{LUIS} [data-lasting=marked]"),
    ("future5", [], "Ana looks at the top 5 cards."),
    ("alter5", ["alter"], "Ana rearranges the top 5 cards."),
    ("alter_now", ["alter"], "Ana rearranges the top 3 cards."),
    ("share", ["alter"], "Luis looks at the top 3 cards."),
    ("swap", [], "Ana plays Swap Top and Bottom."),
    ("clone", [], "Ana plays Clone as Swap Top and Bottom."),
    ("clairvoyance", [], f"{ANA} [data-lasting=foreseeing]"),
    ("barking", [], f"{MARTA}.ghost .seat-cards"),
    ("feed", [], "Ana plays Feed the Dead for Marta."),
    ("dig", ["yes"], "Ana draws a card."),  # a kitten, which the Streaking Kitten holds
    ("bury", ["second", "insert"], "Ana hides the card in the pile."),
    ("super_skip", [], "Ana plays Super Skip."),
    ("potluck", ["calico"], "Omar puts a card on top of the pile."),
    ("horde", [], "Luis must take 3 turns."),
    ("curse", ["Omar"], f"{OMAR} [data-lasting=blind]"),
    ("claim", ["Luis"], f"{LUIS} [data-lasting=claimed]"),
    ("personal", [], "Ana must take 3 turns."),
    ("garbage", ["calico"], "Ana shuffles the pile."),
    ("grave", [], "Marta puts a card on top of the pile."),
    ("shuffle_now", [], "Ana plays Shuffle Now."),
    ("atomic", [], "Ana shuffles the pile and leaves 3 kittens on top."),
]


def answer(device, step):
    if step.istitle():
        device.action("target").filter(has_text=step).click()
    elif step == "calico":
        device.expect_phase("give")
        device.play(step, "give")
    else:
        device.press(step)


def expect_shown(device, effect):
    if effect.startswith("["):
        expect(device.find(effect)).to_be_in_viewport()
    else:
        expect(device.log).to_contain_text(effect)


def test_each_card_is_played_and_followed_on_another_phone_and_the_tv(new_device):
    ana, phone, tv = new_device(), new_device(), new_device(size=(1280, 720), theme="dark")
    cards = ["streaking", "zombie", *(card for card, _, _ in PLAYS)]
    assert {card.id for card in CARDS if set(BOXES) & {*card.copies, card.needs}} == set(cards)
    hands = [[*cards, "calico", "calico"], ["tabby"] * 5, ["barking", "tabby"], ["tabby"] * 5]
    pile = ["kitten", *["sphynx"] * 16, *["kitten"] * 3]
    practise(ana, hands, pile, rules={"expansions": BOXES}, script=ONLY_DRAW)
    others = [phone.visit(f"/t/{ana.code}"), tv.visit(f"/tv/{ana.code}")]
    expect(ana.find(".new-card")).to_contain_text("Streaking Kitten")

    for card, steps, effect in PLAYS:
        ana.play(card)
        for step in steps:
            answer(ana, step)
        # The TV has no log to look back in.
        for device in others if effect.startswith("[") else [phone]:
            expect_shown(device, effect)
        if card == "tower":
            expect(phone.find(".new-card")).to_contain_text(phone.say("card.tower.effect"))
        if card == "dig":
            expect(ana.card("kitten")).to_be_visible()
            assert [device.find(".moment.kitten").count() for device in [ana, *others]] == [0, 0, 0]
            assert not any("Exploding Kitten" in device.find(".table").text_content() for device in others)
    assert [violation for device in (ana, tv) for violation in violations(device.page)] == []

    ana.press("draw")
    answer(ana, "Marta")
    for device in others:
        device.expect_logged("event.revive", name="Ana", target="Marta")
        expect(device.find(".seat.ghost")).to_have_count(0)


def test_a_bark_leaves_no_kitten_and_a_mark_shows_in_its_hand(phone):
    moves = [{"seat": 1, "do": "play", "cards": ["mark"], "target": 0}, {"do": "resolve", "card": "barking"}]
    hands = [["barking"], ["mark"], ["barking"]]
    practise(
        phone,
        hands,
        ["tabby"] * 3 + ["kitten"] * 2,
        rules={"expansions": ["barking"]},
        turn=1,
        moves=moves,
        script=ONLY_DRAW,
    )
    expect(phone.card("barking").locator(".marked")).to_have_text("Marked")
    phone.play("barking")
    expect(phone.find(f"{MARTA}.out .seat-badge")).to_be_visible()
    expect(phone.find(f"{MARTA} .card-icon")).to_have_count(0)


def test_a_box_shows_its_cards_and_is_switched_on(phone):
    phone.host("Ana")
    phone.press("deck")
    phone.find(".shelf-boxes > summary").click()
    zombie = phone.find("[data-box=zombie]")
    zombie.locator("summary").click()
    expect(zombie.locator(".card-list")).to_contain_text("Grave Robber")
    zombie.get_by_role("checkbox").click()
    expect(phone.action("deck")).to_contain_text("Classic +1")
    assert phone.table()["rules"]["expansions"] == ["zombie"]
    with phone.page.expect_response(lambda response: response.request.method == "PATCH"):
        zombie.get_by_role("checkbox").click()
    assert phone.table()["rules"]["expansions"] == []


def test_only_a_table_with_a_box_fetches_its_art(phone):
    urls = []
    phone.context.on("request", lambda request: urls.append(request.url))
    phone.visit().press("play-bots")
    phone.button("rules.title").click()
    expect(phone.find("dialog .card-list")).to_be_visible()
    expect(phone.find("dialog")).not_to_contain_text(phone.say("rules.readings"))
    assert not re.findall(r"assets/(streaking|barking|zombie|pictures)-", " ".join(urls))
    with phone.page.expect_request("**/assets/zombie-*"):
        practise(phone, [["skip"], ["skip"]], ["kitten"], rules={"expansions": ["zombie"]})
