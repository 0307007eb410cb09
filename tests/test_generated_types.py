"""The page's types and table of cards are those of the engine."""

import runpy
from pathlib import Path
from typing import Literal, NotRequired, TypedDict

import pytest

from gatitos.engine.formats.event_shapes import CardId
from gatitos.protocol.schemas import Schemas
from tests import recorded_games

SCRIPT = runpy.run_path(str(Path(__file__).parents[1] / "scripts" / "generate_types.py"))


def test_the_generated_files_are_fresh():
    written = {path.name: path.read_text(encoding="utf-8") for path in SCRIPT["OUTPUT"].iterdir()}
    assert written == SCRIPT["generated"](), "run scripts/generate_types.py, then build the page"


def test_a_shape_keeps_its_optional_keys_its_lists_and_its_references():
    class Hand(TypedDict):
        kind: Literal["a", "b"]
        cards: NotRequired[list[CardId | None]]

    schemas = Schemas()
    schemas.of(Hand)
    declared = SCRIPT["declaration"]("Hand", schemas.named["Hand"])
    assert declared == 'export interface Hand {\n  kind: "a" | "b";\n  cards?: (CardId | null)[];\n}\n'


def test_a_type_with_no_schema_is_refused():
    with pytest.raises(KeyError):
        Schemas().of(set[int])


def test_the_games_that_the_pages_stage_is_tested_with_are_up_to_date():
    stale = recorded_games.FILE.read_text(encoding="utf-8") != recorded_games.recorded()
    assert not stale, "run: python -m tests.recorded_games"
