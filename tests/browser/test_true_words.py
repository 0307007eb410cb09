"""What the dock and the rules say is so at this table."""

import pytest
from playwright.sync_api import expect

from tests.browser.tables import gather, practise
from tests.browser.test_replay import open_record, wait_for_review
from tests.engine.positions import Position

PILE = ["skip", "tabby", "attack", "favor", "kitten", "kitten"]
BOXES = {"edition": "party", "expansions": ["imploding", "barking", "zombie"]}
STANDS = {"do": "resolve"}


def played(seat, card, **aim):
    return [{"seat": seat, "do": "play", "cards": [card], **aim}, STANDS]


@pytest.mark.parametrize(
    ("moves", "told"),
    [
        (played(0, "bury"), "insert.secret"),
        ([{"seat": 0, "do": "draw"}], "insert.watched"),
    ],
)
def test_clairvoyance_watches_a_kitten_that_is_hidden_and_not_one_that_is_buried(phone, moves, told):
    hands = [["zombie", "bury"], ["clairvoyance", "skip"]]
    practise(phone, hands, ["kitten", *PILE], rules=BOXES, moves=played(1, "clairvoyance") + moves)
    expect(phone.find(".caption span").first).to_have_text(phone.say(told))


def test_a_kitten_that_goes_back_face_up_is_no_secret(phone):
    practise(phone, [["skip"], ["skip"]], ["imploding", *PILE], rules=BOXES).press("draw")
    expect(phone.find(".caption")).to_contain_text(phone.say("insert.shows"))


def test_a_ghost_with_no_cards_may_still_come_back(phone):
    hands = [[], ["zombie"], ["skip"]]
    practise(phone, hands, ["kitten", *PILE], rules=BOXES, bot_seconds=60).press("draw")
    expect(phone.find(".guessing")).to_contain_text(phone.say("out.may_return"))
    assert phone.say("guess.out") not in phone.find(".dock").inner_text()


def test_a_clone_says_what_it_copies_and_why_it_cannot(phone):
    hands = [["clone", "tabby"], ["claim", "bury", "skip"]]
    moves = [*played(1, "claim", target=0), *played(1, "bury"), {"seat": 1, "do": "insert", "position": 1}]
    practise(phone, hands, PILE, turn=1, rules=BOXES, moves=moves).card("clone").click()
    expect(phone.find(".caption")).to_contain_text(f"Plays as Bury. {phone.say('card.bury.effect')}")
    expect(phone.find(".actions .warning")).to_contain_text(phone.say("error.draw_is_claimed"))


def test_a_bury_that_is_claimed_says_so_when_nobody_else_has_cards(phone):
    moves = [*played(1, "claim", target=0), *played(1, "skip")]
    practise(phone, [["bury"], ["claim", "skip"]], PILE, turn=1, rules=BOXES, moves=moves).card(
        "bury"
    ).click()
    expect(phone.find(".actions .warning")).to_have_text(phone.say("error.draw_is_claimed"))


def test_shared_cards_are_not_called_a_secret(phone):
    moves = [*played(1, "share"), {"seat": 1, "do": "alter", "cards": PILE[:3]}]
    practise(phone, [["skip"], ["share"]], PILE, turn=1, rules=BOXES, moves=moves, bot_seconds=60)
    expect(phone.find(".caption")).to_contain_text(phone.say("future.shared", name="Luis"))


def test_the_rules_name_the_card_that_saves_at_this_table(phone, server):
    code, tokens = gather(server, ["Ana", "Luis"], rules={"expansions": ["imploding", "zombie"]})
    phone.sit(code, tokens[0]).options().button("rules.title").click()
    expect(phone.find("dialog").last).to_contain_text("Everyone starts with a Zombie Kitten")
    assert "Defuse" not in phone.find("dialog").last.inner_text().replace(phone.say("rules.zombie"), "")

    practise(phone, [["skip"], ["skip"]], PILE).button("rules.title").click()
    expect(phone.find("dialog")).to_contain_text("unless you hold a Defuse")
    assert "Everyone starts with" not in phone.find("dialog").inner_text()


def test_a_nope_that_is_tried_again_has_no_clock_and_is_the_move_that_is_judged(phone):
    trap = Position("attack | defuse nope", "calico kitten sphynx").draw().draw().insert(0)
    record = trap.play("attack").draw().referee.record()
    open_record(phone, record, reviewed=True)
    wait_for_review(phone)
    phone.button("retry.title").click()
    phone.press("play-on")
    phone.page.wait_for_url("**/t/*")  # the replay shows the same window
    phone.expect_phase("nope")
    assert phone.table()["nope_seconds"] is None
    phone.press("nope")
    expect(phone.find(".toast")).to_have_text(phone.say("retry.better"))
