"""Games as files. None takes the place of an earlier one."""

import os
import re
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec

from gatitos.engine.errors import GatitosError
from gatitos.engine.formats.shapes import Record
from gatitos.locales.printable import printable


def prepare_folder(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise GatitosError("records_not_folder", folder=printable(str(folder)))
    folder.mkdir(parents=True, exist_ok=True)
    if any(folder.glob("game-*.json")):
        raise GatitosError("records_in_use", folder=printable(str(folder)))


def write_record(folder: Path, deal: int, suffix: str, record: Record) -> Path:
    path = folder / f"game-{deal:07}{suffix}.json"
    try:
        path.write_bytes(_encode(record))
    except BaseException:  # a full disk, or Ctrl-C: leave no half of a record
        path.unlink(missing_ok=True)
        raise
    return path


def list_losses(folder: Path, bots: Sequence[str], losses: Mapping[int, list[str]]) -> list[Path]:
    """A file for each bot, with the path of one lost game on each line."""
    (folder / "lost").mkdir(exist_ok=True)
    names = [re.sub(r"[^\w-]+", "_", bot)[-40:].strip("_") for bot in bots]
    folded = [name.casefold() for name in names]
    lists = []
    for bot, name in enumerate(names):
        is_plain = name and folded.count(folded[bot]) == 1
        lists.append(folder / "lost" / (f"{name}.txt" if is_plain else f"{name}.{bot + 1}.txt"))
        lines = "".join(f"{folder / record}\n" for record in sorted(losses.get(bot, ())))
        lists[-1].write_text(lines, encoding="utf-8", errors="surrogateescape")
    return lists


def save_unfinished(record: Record, folder: Path | None) -> str:
    """Into the run's folder, or else among the temporary files. Returns the path."""
    descriptor, path = tempfile.mkstemp(prefix="gatitos-failed-", suffix=".json", dir=folder)
    with os.fdopen(descriptor, "wb") as file:
        file.write(_encode(record))
    return path


def _encode(record: Record) -> bytes:
    return msgspec.json.encode(record) + b"\n"
