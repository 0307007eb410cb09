"""Commands for a user to copy."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path


def command_line(*arguments: str) -> str:
    """A `gatitos` command that works in the user's shell, where there may be no `gatitos` on the PATH."""
    command = [*_program(), *arguments]
    return subprocess.list2cmdline(command) if sys.platform == "win32" else shlex.join(command)


def _program() -> list[str]:
    if shutil.which("gatitos"):
        return ["gatitos"]
    script = shutil.which("gatitos", path=Path(sys.executable).parent)
    if script is None:
        return [sys.executable, "-m", "gatitos"]
    return [min(script, _from_here(script), key=len)]


def _from_here(script: str) -> str:
    try:
        path = os.path.relpath(script)
    except (OSError, ValueError):  # this folder is gone, or on another drive
        return script
    return path if Path(path).name != path else script  # a bare name would be sought on the PATH
