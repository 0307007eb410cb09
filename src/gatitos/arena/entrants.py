"""The bots that `--bots` names. For the command line only: two of the three kinds are code to run."""

import os
import re
import shlex
import shutil
import sys
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

from gatitos.bots import LEVELS
from gatitos.bots.rivals import RIVALS
from gatitos.engine.errors import GatitosError, excerpt
from gatitos.locales.printable import printable
from gatitos.protocol.fields import MAX_NAME

_EXEC = "exec:"
_BUILT_IN = (*LEVELS, *RIVALS)
_USUAL_CLASS = "Bot"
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
    is_from_folder: bool = False


@dataclass(frozen=True)
class Command:
    name: str
    arguments: tuple[str, ...]


Entrant = BuiltIn | PythonClass | Command


def read_entrants(text: str) -> tuple[Entrant, ...]:
    """Bots that would share a name are numbered: `random #1`, `random #2`."""
    specs = [text] if _is_folder(text) else [spec.strip() for spec in _ONE_BOT.findall(text) if spec.strip()]
    entrants = [
        entrant
        for spec in specs
        for entrant in (_read_folder(spec) if _is_folder(spec) else [read_entrant(spec)])
    ]
    totals = Counter(entrant.name for entrant in entrants)
    seen: Counter[str] = Counter()
    for index, entrant in enumerate(entrants):
        if totals[entrant.name] > 1:
            seen[entrant.name] += 1
            entrants[index] = replace(entrant, name=f"{entrant.name} #{seen[entrant.name]}")
    return tuple(entrants)


def table_name(entrant: Entrant) -> str:
    """Short enough for a seat."""
    if isinstance(entrant, BuiltIn):
        name = RIVALS[entrant.level].name if entrant.level in RIVALS else entrant.level
    elif isinstance(entrant, PythonClass):
        name = entrant.file.stem if entrant.class_name == _USUAL_CLASS else entrant.class_name
    else:
        files = [argument for argument in entrant.arguments if os.path.isfile(argument)]  # noqa: PTH113
        name = Path(files[-1]).stem
    return printable(name).strip()[:MAX_NAME] or _USUAL_CLASS


def spec_of(entrant: Entrant) -> str:
    """What `read_entrant` takes back as the same bot, in any working folder."""
    if isinstance(entrant, BuiltIn):
        return entrant.level
    if isinstance(entrant, PythonClass):
        return f"{entrant.file}:{entrant.class_name}"
    words = [str(Path(word).absolute()) if os.path.isfile(word) else word for word in entrant.arguments]  # noqa: PTH113
    return _EXEC + " ".join(f'"{word}"' if sys.platform == "win32" else shlex.quote(word) for word in words)


def _is_folder(spec: str) -> bool:
    # Path.is_dir raises for a name that is too long, as a whole list of bots may be.
    return spec.lower() not in _BUILT_IN and os.path.isdir(os.path.expanduser(spec))  # noqa: PTH111, PTH112


def _read_folder(spec: str) -> list[Entrant]:
    files = [
        file
        for file in sorted(Path(spec).expanduser().iterdir())
        if file.suffix.lower() == ".py" and not file.name.startswith(("_", ".")) and file.is_file()
    ]
    if not files:
        raise GatitosError("bot_folder_empty", folder=printable(spec))
    return [
        PythonClass(printable(file.stem), file.resolve(), _USUAL_CLASS, is_from_folder=True) for file in files
    ]


def read_entrant(spec: str) -> Entrant:
    if spec.lower() in _BUILT_IN:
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
    raise GatitosError("bot_not_known", value=excerpt(spec), choices=", ".join(_BUILT_IN))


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
