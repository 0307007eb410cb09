"""A recorded game told from start to finish: with every card face up, or as one seat saw it."""

from collections.abc import Iterator

from gatitos.engine.forfeits import win_by_forfeit
from gatitos.engine.referee import Referee
from gatitos.locales.events import tell_event
from gatitos.locales.printable import shown_name
from gatitos.locales.words import Words


def tell_story(
    words: Words, referee: Referee, seat: int | None, forfeits: list[int], passed_to: int | None = None
) -> Iterator[str]:
    entries = referee.journal.entries
    events = [entry.in_full() for entry in entries] if seat is None else referee.view(seat)["events"]
    if win := win_by_forfeit(referee, forfeits, passed_to):
        events[-1] = win
    for player in forfeits:
        yield words.say("review.forfeited", name=shown_name(referee.players[player]))
    for player, (name, hand) in enumerate(zip(referee.players, referee.start["hands"], strict=True)):
        if seat in (None, player):
            cards = words.stacks(hand) or words.say("story.no_cards")
            yield words.say("story.dealt", name=shown_name(name), cards=cards)
    for before, event in zip([None, *events], events, strict=False):
        if event.get("stands") and before is not None and before["type"] != "nope":
            continue  # nobody opposed it
        line = tell_event(words, event, referee.players, seat)
        if event["type"] in ("turn", "win"):
            yield ""
            yield line
        else:
            yield f"  {line}"
    if not referee.over:
        yield ""
        yield words.say("story.unfinished")
