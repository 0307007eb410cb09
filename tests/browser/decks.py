"""The shelf and the editor, as a player uses them."""

from playwright.sync_api import expect


def choose(device, deck):
    device.press("deck")
    device.find(f"[data-deck={deck}] [data-action=choose]").first.click()
    expect(device.find(".shelf")).to_have_count(0)


def switch(device, key):
    """Flips an expansion or a house rule, and shuts the shelf."""
    device.press("deck")
    device.find(".shelf-boxes > summary").click()
    box = device.page.get_by_role("checkbox", name=device.say(key))
    was_on = box.is_checked()
    box.click()
    expect(box).to_be_checked(checked=not was_on)
    device.action("close").last.click()


def edit(device, deck):
    device.press("deck")
    device.find(f"[data-deck={deck}] [data-action=edit]").first.click()
    expect(device.find(".deck-cards").first).to_be_visible()


def step(device, card, steps):
    if not device.find(f"[data-picked={card}]").count():
        device.find(f".deck-cards [data-card={card}] button").click()
    for _ in range(abs(steps)):
        device.button("ui.more" if steps > 0 else "ui.fewer", label=device.words.card(card)).click()


def count_shown(device, card):
    return device.find(f".deck-cards [data-card={card}] .count")


def show_size(device, players):
    device.page.get_by_role("radio", name=str(players), exact=True).last.click()
