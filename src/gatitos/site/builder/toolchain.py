"""Emscripten and Python 3.14's headers: the user's own, or else conda-forge's, kept in the cache."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from gatitos.engine.errors import GatitosError
from gatitos.site.builder.downloads import run

EMSCRIPTEN = "emscripten=4.0.9"
PYTHON = "3.14"
_WHERE_HEADERS = "import sysconfig; print(sysconfig.get_path('include'))"


class Toolchain(NamedTuple):
    emcc: Path
    headers: Path
    environment: dict[str, str]


def toolchain(cache: Path, tell: Callable[[str], None]) -> Toolchain:
    emcc, headers = shutil.which("emcc"), _own_headers()
    if emcc and headers:
        return Toolchain(Path(emcc), headers, dict(os.environ))
    prefix = _from_conda(cache, [f"python={PYTHON}", *([] if emcc else [EMSCRIPTEN])], tell)
    headers = next(prefix.glob("include/**/Python.h")).parent
    if emcc:
        return Toolchain(Path(emcc), headers, dict(os.environ))
    path = os.pathsep.join([str(prefix / "bin"), os.environ.get("PATH", "")])
    return Toolchain(prefix / "bin/emcc", headers, os.environ | {"PATH": path})


def _own_headers() -> Path | None:
    python = sys.executable if sys.version.startswith(f"{PYTHON}.") else shutil.which(f"python{PYTHON}")
    if python is None:
        return None
    said = subprocess.run([python, "-c", _WHERE_HEADERS], capture_output=True, text=True).stdout.strip()
    return Path(said) if said and Path(said, "Python.h").exists() else None


def _from_conda(cache: Path, packages: list[str], tell: Callable[[str], None]) -> Path:
    prefix = cache / "_".join(packages).replace("=", "-")
    whole = prefix / "whole"  # it can't be made elsewhere and renamed: its files hold its path
    if not whole.exists():
        if shutil.which("micromamba") is None:
            raise GatitosError("site_needs_emscripten")
        tell("site_build.fetching")
        shutil.rmtree(prefix, ignore_errors=True)
        only_conda_forge = ("--override-channels", "--channel", "conda-forge")
        run(
            "micromamba",
            "create",
            "--quiet",
            "--yes",
            "--prefix",
            prefix,
            *only_conda_forge,
            *packages,
            folder=cache,
        )
        whole.touch()
    return prefix
