"""A question as numbered choices, and how it is laid out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rich.cells import cell_len
from rich.text import Text

from gatitos.engine.formats.shapes import Move, View
from gatitos.locales.words import Words
from gatitos.terminal.screen import Screen, card_style


@dataclass(frozen=True)
class Choice:
    """It leads to a move, to a further question, or to the name of a deed that is no move.

    One that leads nowhere is only shown: a card that can't be played.
    """

    label: str
    outcome: "Move | Callable[[], Question] | str | None"
    detail: str = ""
    style: str = ""


@dataclass(frozen=True)
class Question:
    title: str
    choices: list[Choice]
    highest: int = 0  # with `by_number`, takes any number up to this in place of listed choices
    by_number: Callable[[int], Move] | None = None

    @property
    def count(self) -> int:
        return self.highest or sum(choice.outcome is not None for choice in self.choices)

    def outcome(self, number: int) -> "Move | Callable[[], Question] | str":
        if self.by_number is not None:
            return self.by_number(number)
        return [choice.outcome for choice in self.choices if choice.outcome is not None][number - 1]


Outcome = Move | Callable[[], Question]


def card_choice(words: Words, card: str, count: int = 1, outcome: Outcome | None = None) -> Choice:
    return Choice(words.stack(card, count), outcome, words.say(f"card.{card}.effect"), card_style(card))


def seat_choice(words: Words, view: View, names: Sequence[str], seat: int, outcome: Outcome) -> Choice:
    name = words.say("terminal.you") if seat == view["seat"] else names[seat]
    return Choice(name, outcome, words.say("terminal.cards", count=view["hand_sizes"][seat]))


def lay_out_in_columns(screen: Screen, choices: list[Choice]) -> list[Text]:
    """Labels alone, for more choices than the screen has rows."""
    cells = lay_out(screen, [Choice(choice.label, choice.outcome, style=choice.style) for choice in choices])
    # Drawing comes first, and its risk may make it too long to share a row.
    own_row = [cells.pop(0)] if len(cells) > 1 and cells[0].cell_len + 1 > screen.console.width // 2 else []
    width = max(cell.cell_len for cell in cells)
    for cell in cells:
        cell.align("left", width)
    rows = -(-len(cells) // max((screen.console.width + 2) // (width + 2), 1))
    return own_row + [Text("  ").join(cells[row::rows]) for row in range(rows)]


def lay_out(screen: Screen, choices: list[Choice]) -> list[Text]:
    width = max((cell_len(choice.label) for choice in choices if choice.detail), default=0)
    lines, number = [], 0
    for choice in choices:
        number += choice.outcome is not None
        line = Text.assemble(("   " if choice.outcome is None else f"{number:>2}.", "bold"), " ")
        line.append(choice.label, choice.style)
        if choice.detail:
            line.append(" " * (width - cell_len(choice.label) + 2) if screen.lively else " - ")
            line.append(choice.detail, "dim")
        lines += screen.wrap(line, width + 6 if choice.detail and screen.lively else 4)
    return lines
