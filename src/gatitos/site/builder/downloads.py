"""Pyodide and the wheels, through the user's own npm and pip, checked against their hashes and kept."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from platformdirs import user_cache_path

from gatitos.engine.errors import GatitosError

# 314.0.8 drops the guard that keeps iOS 18 from wasm-gc, on which it crashes.
PYODIDE_VERSION = "314.0.7"
PYODIDE = f"pyodide-{PYODIDE_VERSION}.tgz"
PYODIDE_SHA256 = "66b7949e5a0cba2250b586d7e368bf12fb482800748d182c4618254b685ffaa0"
PLATFORM = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")
# The same as in uv.lock, which a test holds them to.
WHEELS = {
    "librt-0.17.0-cp314-cp314-pyemscripten_2026_0_wasm32.whl": (
        "b3132402abc0063823c91012bb74ae02787c8f77086e659f9b41655d3ef18b71"
    ),
    "msgspec-0.23.0-cp314-cp314-pyemscripten_2026_0_wasm32.whl": (
        "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831"
    ),
    "mypy_extensions-1.2.0-py3-none-any.whl": (
        "993e7a20aa5671eb41a7132cf555af30062da99729601601b9a8382b11cae768"
    ),
    "precis_i18n-1.1.2-py3-none-any.whl": (
        "8e6cce33bdd8cb6289b9e85cdd7be74c30a1111cadb9d759492349c8c10b0840"
    ),
}


def run(*command: object, folder: Path, environment: dict[str, str] | None = None) -> None:
    program, *arguments = map(str, command)
    found = shutil.which(program)
    if found is None:
        raise GatitosError("site_needs_node", program=program)
    done = subprocess.run(
        [found, *arguments], cwd=folder, env=environment, capture_output=True, text=True, errors="replace"
    )
    if done.returncode:
        output = (done.stderr or done.stdout).strip()[-2000:]
        raise GatitosError("site_step_failed", program=Path(program).name, output=output)


def download() -> Path:
    """Gives the folder that holds them all."""
    cache = user_cache_path("gatitos", appauthor=False) / "site"
    cache.mkdir(parents=True, exist_ok=True)
    pins = {PYODIDE: PYODIDE_SHA256, **WHEELS}
    missing = [name for name, digest in pins.items() if not _matches(cache / name, digest)]
    with tempfile.TemporaryDirectory(dir=cache) as temporary:
        folder = Path(temporary)
        if PYODIDE in missing:
            run("npm", "pack", f"pyodide@{PYODIDE_VERSION}", folder=folder)
        if wheels := [name for name in missing if name in WHEELS]:
            _download_wheels(wheels, folder)
        for name in missing:
            if not _matches(folder / name, pins[name]):
                raise GatitosError("site_wrong_download", file=name)
            (folder / name).replace(cache / name)
    return cache


def _download_wheels(names: list[str], folder: Path) -> None:
    run(sys.executable, "-m", "venv", "pip", folder=folder)  # uv's environments have no pip
    python = folder / "pip" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    wanted = ["==".join(name.split("-")[:2]) for name in names]
    run(
        python, "-m", "pip", "download", "--no-deps", "--only-binary=:all:", *PLATFORM, *wanted, folder=folder
    )


def _matches(file: Path, digest: str) -> bool:
    return file.is_file() and hashlib.sha256(file.read_bytes()).hexdigest() == digest
