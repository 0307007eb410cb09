"""A game's review as lines of plain text."""

from collections.abc import Iterator, Mapping
from textwrap import wrap
from typing import Any

from rich.cells import cell_len, set_cell_size

from gatitos.review.telling import Teller

BLOCKS = "▁▂▃▄▅▆▇█"
PLAIN_BLOCKS = "_.:-=+*#"
_LONGEST_NAME = 14

Review = Mapping[str, Any]


def review_lines(teller: Teller, review: Review, width: int, blocks: str) -> Iterator[str]:
    say = teller.words.say
    winner = review["winner"]
    win = "event.win" if winner in review["chances"][-1]["alive"] else "event.win.forfeit"
    yield say("story.unfinished") if winner is None else say(win, name=teller.names[winner])
    for seat in review["forfeits"]:
        yield from _paragraph("", say("review.forfeited", name=teller.names[seat]), width)
    if skipped := review["chances"][0]["step"]:
        yield from _paragraph("", say("review.partial", move=skipped + 1), width)
    yield from ["", say("review.chart")]
    yield from _chart(teller, review, width, blocks)

    yield from ["", say("review.swings")]
    if not review["swings"]:
        yield from _paragraph("  ", say("review.no_swings"), width)
    for number, moment in enumerate(review["swings"], 1):
        yield from _paragraph(
            f"  {number}. ", f"{_heading(teller, moment)} {teller.happening(moment['events'])}", width
        )
        yield from _paragraph("     ", teller.shift(moment), width)
        yield from _paragraph("     ", _reason(teller, moment), width)

    if review["explosions"]:
        yield from ["", say("review.explosions")]
    for moment in review["explosions"]:
        boom = teller.happening([event for event in moment["events"] if event["type"] == "explode"])
        yield from _paragraph("  - ", f"{_heading(teller, moment)} {boom} {_reason(teller, moment)}", width)

    yield from ["", say("review.mistakes")]
    if not review["mistakes"]:
        yield from _paragraph("  ", say("review.no_mistakes"), width)
    for mistake in review["mistakes"]:
        yield from _paragraph("  - ", teller.mistake(mistake, numbered=True), width)

    yield from ["", say("review.players")]
    yield from _players(teller, review)
    yield ""
    yield from _paragraph("", say("review.method"), width)
    if review["rough"]:
        yield from _paragraph("", say("review.rough"), width)


def _paragraph(lead: str, text: str, width: int) -> list[str]:
    return wrap(text, width, initial_indent=lead, subsequent_indent=" " * len(lead))


def _reason(teller: Teller, moment: Mapping[str, Any]) -> str:
    """A mistake is told once, among the mistakes."""
    if moment["reason"]["code"] != "mistake":
        return teller.reason(moment)
    mistake = moment["reason"]["args"]
    return teller.words.say(
        "review.see_mistake", name=teller.names[mistake["seat"]], move=mistake["step"] + 1
    )


def _heading(teller: Teller, moment: Mapping[str, Any]) -> str:
    when = teller.words.say("review.at_move", move=moment["end"])
    cause = teller.words.say(f"review.cause.{'forced' if moment['forced'] else moment['cause']}")
    return f"{when}, {cause.lower()}."


def _labels(teller: Teller) -> list[str]:
    room = min(_LONGEST_NAME, max(map(cell_len, teller.names)))
    return [f"  {set_cell_size(name, room)}  " for name in teller.names]


def _chart(teller: Teller, review: Review, width: int, blocks: str) -> Iterator[str]:
    """A row a player, which is blank while they are out, over a row that numbers the swings."""
    labels, points = _labels(teller), review["chances"]
    margin = cell_len(labels[0])
    columns = min(len(points), max(width - margin, 2))
    shown = [points[column * (len(points) - 1) // max(columns - 1, 1)] for column in range(columns)]
    for seat, label in enumerate(labels):
        row, was_alive = "", False
        for point in shown:
            height = min(int(point["shares"][seat] * len(blocks)), len(blocks) - 1)
            row += blocks[height] if seat in point["alive"] else "x" if was_alive else " "
            was_alive = seat in point["alive"]
        yield (label + row).rstrip()
    marks = [" "] * columns
    for number, moment in reversed(list(enumerate(review["swings"], 1))):
        column = next(column for column, point in enumerate(shown) if point["step"] >= moment["end"])
        while marks[column] != " " and column > 0:
            column -= 1
        marks[column] = str(number)
    if review["swings"]:
        yield " " * margin + "".join(marks).rstrip()


def _players(teller: Teller, review: Review) -> Iterator[str]:
    say = teller.words.say
    for seat, label in enumerate(_labels(teller)):
        figures = review["seats"][seat]
        mistakes = sum(mistake["seat"] == seat for mistake in review["mistakes"])
        luck = say("review.luck", points=f"{round(figures['luck'] * 100):+4}")
        tally = say("review.tally", count=mistakes, choices=say("review.choices", count=figures["choices"]))
        yield f"{label}{luck}   {tally}"
