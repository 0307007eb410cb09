"""What the terminal keeps in the user's data folder: finished games, unfinished ones, and seats at tables."""

import json
import os
import secrets
import tempfile
import time
from hashlib import sha256
from pathlib import Path
from typing import Any

from platformdirs import user_data_path


def new_game_name() -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}"


def record_path(name: str) -> Path:
    return _folder("games") / f"{name}.json"


def unfinished_path(name: str) -> Path:
    return _folder("unfinished") / f"{name}.json"


def latest_unfinished() -> Path | None:
    return max(_folder("unfinished").glob("*.json"), key=lambda path: path.stat().st_mtime_ns, default=None)


def seats_path(table_link: str) -> Path:
    return _folder("seats") / f"{sha256(table_link.encode()).hexdigest()[:16]}.json"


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


def _folder(name: str) -> Path:
    return user_data_path("gatitos", appauthor=False) / name
