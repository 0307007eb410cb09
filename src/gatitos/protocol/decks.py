"""Answers about decks. docs/decks.md says what each key means."""

from typing import TypedDict

from gatitos.engine.formats.shapes import Recipe
from gatitos.protocol.errors import Cause


class DeckReport(TypedDict):
    recipe: Recipe
    fault: Cause | None
    mended: Recipe | None


class DeckTrial(TypedDict):
    games: int
    starter_wins: int
    turns: int
    seconds: int


class Origin(TypedDict):
    link: str
