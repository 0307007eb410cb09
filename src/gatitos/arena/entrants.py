"""The bots that `--bots` names. For the command line only: two of the three kinds are code to run."""

import re
import shlex
import shutil
import sys
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

from gatitos.bots import LEVELS
from gatitos.engine.errors import GatitosError, excerpt
from gatitos.locales.printable import printable

_EXEC = "exec:"
# A comma ends a bot, unless it stands between quotes in a command.
_ONE_BOT = re.compile(r"""(?:^|,)(\s*exec:(?:"[^"]*"|'[^']*'|[^,])*|[^,]*)""")


@dataclass(frozen=True)
class BuiltIn:
    name: str
    level: str


@dataclass(frozen=True)
class PythonClass:
    name: str
    file: Path
    class_name: str


@dataclass(frozen=True)
class Command:
    name: str
    arguments: tuple[str, ...]


Entrant = BuiltIn | PythonClass | Command


def read_entrants(text: str) -> tuple[Entrant, ...]:
    """Bots that would share a name are numbered: `random #1`, `random #2`."""
    entrants = [_read_entrant(spec.strip()) for spec in _ONE_BOT.findall(text) if spec.strip()]
    totals = Counter(entrant.name for entrant in entrants)
    seen: Counter[str] = Counter()
    for index, entrant in enumerate(entrants):
        if totals[entrant.name] > 1:
            seen[entrant.name] += 1
            entrants[index] = replace(entrant, name=f"{entrant.name} #{seen[entrant.name]}")
    return tuple(entrants)


def _read_entrant(spec: str) -> Entrant:
    if spec.lower() in LEVELS:
        return BuiltIn(spec.lower(), spec.lower())
    if spec.startswith(_EXEC):
        return _read_command(spec)
    file, _, class_name = spec.rpartition(":")
    if file.lower().endswith(".py") and class_name.strip():
        path = Path(file).expanduser()
        if not path.is_file():
            raise GatitosError("bot_file_missing", file=printable(file))
        return PythonClass(printable(spec), path.resolve(), class_name.strip())
    if spec.lower().removesuffix(":").endswith(".py"):
        raise GatitosError("bot_class_unnamed", file=printable(spec.removesuffix(":")))
    raise GatitosError("bot_not_known", value=excerpt(spec), choices=", ".join(LEVELS))


def _read_command(spec: str) -> Command:
    line = spec.removeprefix(_EXEC)
    try:
        arguments = shlex.split(line.replace("\\", "\\\\") if sys.platform == "win32" else line)
    except ValueError:
        raise GatitosError("bot_command_quotes", bot=printable(spec)) from None
    if not arguments:
        raise GatitosError("bot_command_empty")
    program = shutil.which(Path(arguments[0]).expanduser() if arguments[0][:2] == "~/" else arguments[0])
    if program is None:
        code = "bot_not_executable" if Path(arguments[0]).is_file() else "bot_command_missing"
        raise GatitosError(code, program=printable(arguments[0]))
    return Command(printable(spec), (str(program), *arguments[1:]))
