"""A compiled engine that run.py is still building. Its folder is on the path already, for new workers."""

import asyncio
import os
import time
from pathlib import Path

SILENCE_SECONDS = 10  # the build shows life every second


def _folder() -> Path | None:
    named = os.environ.get("GATITOS_COMING_ENGINE")
    return Path(named) if named else None


def has_come() -> bool:
    folder = _folder()
    return folder is not None and folder.exists()


def is_coming() -> bool:
    folder = _folder()
    if folder is None or folder.exists():
        return False
    try:
        return abs(time.time() - folder.with_suffix(".coming").stat().st_mtime) < SILENCE_SECONDS
    except OSError:
        return False


async def wait_for_it() -> None:
    while is_coming():
        await asyncio.sleep(0.5)
