"""Runs a class for `outside.ClassBot`: `python -m gatitos.arena.host FILE CLASS [among_others]`.

The first request is null, and loads the class. The rest are `{"new_game": seed or null, "view"}`.
A reply is `{"move"}`, or `{"fault": error code, "text"}`.
"""

import json
import os
import random
import sys
import traceback
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from typing import Any, BinaryIO

import msgspec

_LONGEST_TEXT = 5000


class Fault(Exception):
    """Holds an error code and its text."""


def take_streams() -> tuple[BinaryIO, BinaryIO]:
    """Keeps the pipes for ourselves. The bot reads nothing, and what it prints goes to standard error."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return requests, replies


def load_class(file: Path, class_name: str, is_among_others: bool) -> Any:
    # It can import its neighbours. Other entrants come last, or a statistics.py would break the rest.
    sys.path.insert(len(sys.path) if is_among_others else 0, str(file.parent))
    sys.argv = [str(file)]
    name = "gatitos_bot" if file.stem in sys.modules or file.stem in sys.stdlib_module_names else file.stem
    loader = SourceFileLoader(name, str(file))
    spec = spec_from_loader(name, loader)
    assert spec is not None
    module = sys.modules[name] = module_from_spec(spec)
    # Not from cached bytecode, which misses an edit that keeps the file's size and second.
    exec(compile(file.read_bytes(), file, "exec", dont_inherit=True), vars(module))
    found = getattr(module, class_name, None)
    if not callable(found):
        raise Fault("bot_class_missing", class_name)
    if isinstance(found, type) and not callable(getattr(found, "choose", None)):
        raise Fault("bot_cannot_choose", class_name)
    return found


def seed_generators(seed: int) -> None:
    random.seed(seed)
    if "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(seed)


def write_move(move: object) -> bytes:
    try:
        return json.dumps({"move": move}, default=_plain_number).encode()
    except (TypeError, ValueError, RecursionError):
        raise Fault("bot_not_a_move", repr(move)[:200]) from None


def _plain_number(value: Any) -> int:
    """Lets numpy's integers through."""
    if not hasattr(value, "__index__"):
        raise TypeError
    return int(value)


def write_fault(error: Exception) -> bytes:
    if isinstance(error, Fault):
        code, text = error.args
    else:
        report = traceback.TracebackException.from_exception(error)
        report.stack[:] = [frame for frame in report.stack if frame.filename != __file__]
        code, text = "bot_raised", "".join(report.format())
    return json.dumps({"fault": code, "text": text[-_LONGEST_TEXT:]}).encode()


def main(file: str, class_name: str, among_others: str = "") -> None:
    requests, replies = take_streams()
    for line in requests:
        request = msgspec.json.decode(line)
        try:
            if request is None:
                seed_generators(0)
                bot_class = load_class(Path(file), class_name, bool(among_others))
                reply = write_move(None)
            else:
                if request["new_game"] is not None:
                    seed_generators(request["new_game"])
                    bot = bot_class()
                reply = write_move(bot.choose(request["view"]))
        except Exception as error:
            reply = write_fault(error)
        replies.write(reply + b"\n")
        replies.flush()


if __name__ == "__main__":
    main(*sys.argv[1:])
