"""Tables and numbers, as a language writes them."""

from rich import box
from rich.table import Table

from gatitos.locales.words import Words


def table_of(words: Words, *columns: str, names: str = "bot") -> Table:
    """All the columns hold figures, but for the one of `names`."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, caption=" ")
    for column in columns:
        heading = words.say(f"arena.column.{column}")
        if column == names:
            table.add_column(heading, overflow="fold")
        else:
            table.add_column(heading, justify="right", no_wrap=True)
    return table


def number(value: float, words: Words, decimals: int = 0) -> str:
    marks = {",": words.say("arena.number.thousands"), ".": words.say("arena.number.decimal")}
    return f"{value:,.{decimals}f}".translate(str.maketrans(marks))


def percent(share: float, words: Words) -> str:
    return words.say("arena.number.percent", number=number(100 * share, words, decimals=1))
