"""Instinct's weights on disk: for each question, its rows end to end, as whole numbers."""

import json
from functools import cache
from pathlib import Path

from librt.vecs import vec

from gatitos.bots.instinct import QUESTIONS

WEIGHTS_FILE = Path(__file__).with_name("instinct.json")
_STEPS_A_UNIT = 32


@cache
def load_weights(path: Path = WEIGHTS_FILE) -> list[vec[float]]:
    tables = json.loads(path.read_text(encoding="utf-8"))
    return [vec[float]([weight / _STEPS_A_UNIT for weight in tables[name]]) for name in QUESTIONS]


def save_weights(tables: list[list[float]], path: Path) -> None:
    rounded = {
        name: [round(weight * _STEPS_A_UNIT) for weight in table]
        for name, table in zip(QUESTIONS, tables, strict=True)
    }
    path.write_text(json.dumps(rounded, separators=(",", ":")) + "\n", encoding="utf-8")
