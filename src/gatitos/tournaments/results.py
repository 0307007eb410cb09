"""The standings for a spreadsheet: as a workbook, which opens alike in every region, and as CSV."""

import csv
import io
import unicodedata

from gatitos.locales.words import Words
from gatitos.tournaments.standings import standings
from gatitos.tournaments.state import Tournament

WORKBOOK_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

Row = list[str | int | None]


def _rows(tournament: Tournament, words: Words) -> list[Row]:
    """The heading first."""
    columns = [words.say(f"cup.{column}") for column in ("name", "rank", "points", "wins")]
    rounds = [words.say("cup.place_in", round=number) for number in range(1, len(tournament.rounds) + 1)]
    rows: list[Row] = [[*columns, *rounds, words.say("cup.note")]]
    for one in standings(tournament):
        note = words.say("cup.state.left") if one.entrant.left else None
        rows.append([one.entrant.name, one.rank, one.points, one.wins, *one.places, note])
    return rows


def results_workbook(tournament: Tournament, words: Words) -> bytes:
    from xlsxwriter import Workbook  # only here, so that a server's start doesn't wait for it

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet(words.say("cup.standings"))
        sheet.add_write_handler(str, type(sheet).write_string)  # so that no name is a formula or a link
        for number, row in enumerate(_rows(tournament, words)):
            sheet.write_row(number, 0, row)
        sheet.freeze_panes(1, 0)
        sheet.autofit()
    return file.getvalue()


def results_csv(tournament: Tournament, words: Words) -> bytes:
    """Names come first and quoted, so that one stays whole where the separator is thought to be `;`."""
    text = io.StringIO()
    sheet = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    sheet.writerows([_as_text(str(name)), *rest] for name, *rest in _rows(tournament, words))
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel takes it for Windows-1252


def _as_text(name: str) -> str:
    """A spreadsheet may take what starts with a sign or a digit for a formula, a number or a date."""
    first = unicodedata.normalize("NFKC", name)[0]
    return f"'{name}" if first.isascii() and not first.isalpha() else name
