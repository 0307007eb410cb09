"""One JSON object a line, on standard error."""

import json
import logging
import traceback
from datetime import UTC, datetime

from aiohttp.http import HttpProcessingError

_EXTRAS = ("table", "cause", "route", "url", "tables", "games")


class JsonLines(logging.Formatter):
    """Leaves out exceptions' messages and libraries' arguments: they may quote a token or a hidden card."""

    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "event": str(record.msg).partition("\n")[0],
        }
        line.update((key, getattr(record, key)) for key in _EXTRAS if hasattr(record, key))
        if record.exc_info and record.exc_info[0] is not None:
            line["exception"] = record.exc_info[0].__name__
            frames = traceback.extract_tb(record.exc_info[2])
            line["at"] = [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames]
        return json.dumps(line)


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """What isn't HTTP is refused, and a public machine gets it all day. `accepting` logs its own."""
    if "accept_coro" in str(record.msg):
        return False
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))


def start_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    handler.addFilter(_is_worth_logging)
    logging.basicConfig(level=level.upper(), handlers=[handler], force=True)
