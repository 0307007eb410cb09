"""What the terminal keeps in the user's data folder: finished games, unfinished ones, and seats at tables."""

import json
import os
import secrets
import tempfile
import time
from hashlib import sha256
from pathlib import Path
from typing import Any

from gatitos.system.folders import data_folder


def new_game_name() -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}"


def record_path(name: str) -> Path:
    return data_folder() / "games" / f"{name}.json"


def unfinished_path(name: str) -> Path:
    return data_folder() / "unfinished" / f"{name}.json"


def latest_unfinished() -> Path | None:
    paths = data_folder().glob("unfinished/*.json")
    return max(paths, key=lambda path: path.stat().st_mtime_ns, default=None)


def seats_path(table_link: str) -> Path:
    return data_folder() / "seats" / f"{sha256(table_link.encode()).hexdigest()[:16]}.json"


def save(path: Path, content: Any) -> None:
    """Whole or not at all, and for this user's eyes: it may hold a seat's token."""
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, draft = tempfile.mkstemp(dir=path.parent, suffix=".part")
    try:
        with os.fdopen(handle, "w", encoding="utf-8") as file:
            file.write(json.dumps(content, ensure_ascii=False) + "\n")
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
