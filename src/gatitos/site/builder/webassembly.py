"""The engine as WebAssembly libraries for Pyodide. They are kept, by a hash of their C."""

import json
import os
import re
import runpy
import shutil
import sys
import tarfile
import tempfile
import zipfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from gatitos.site.builder.downloads import PYODIDE, run
from gatitos.site.builder.folders import copy_source, read_all
from gatitos.site.builder.toolchain import Toolchain, toolchain
from gatitos.system.compiling import EXACT_FLOATS, GROUP

SUFFIX = ".cpython-314-wasm32-emscripten.so"
SETTINGS = "_sysconfigdata__emscripten_wasm32-emscripten.py"
COMPILE = ("-w", "-fPIC", "-DNDEBUG", "-fwrapv", "-fvisibility=hidden", EXACT_FLOATS)
# Above -O1, emcc runs wasm-opt, and conda-forge's is too old for it.
LINK = ("-O1", "-sSIDE_MODULE=2", "-Wl,--strip-all", "-Wl,--compress-relocations")
LEVELS = {"inner": "-O2", "outer": "-Os"}
KEPT = 3


def engine_libraries(cache: Path, tell: Callable[[str], None]) -> dict[str, bytes]:
    """By their paths beside the package's source."""
    tools = toolchain(cache, tell)
    with tempfile.TemporaryDirectory(dir=cache) as temporary:
        folder = Path(temporary)
        copy_source(folder / "gatitos")
        run(sys.executable, "-m", "gatitos.site.builder.translate", "gatitos", "c", folder=folder)
        kept = cache / f"engine-{_digest(folder / 'c')}"
        if not kept.exists():
            tell("site_build.compiling")
            _write_headers(tools.headers, cache / PYODIDE, folder / "include")
            _compile(tools, json.loads((folder / "c/plan.json").read_text()), folder)
            for old in sorted(cache.glob("engine-*"), key=os.path.getmtime)[:-KEPT]:
                shutil.rmtree(old, ignore_errors=True)
            with suppress(OSError):  # another build was first
                (folder / "libraries").rename(kept)
    return read_all(kept)


def _digest(folder: Path) -> str:
    digest = sha256(PYODIDE.encode())
    here = Path(__file__)
    for file in (here, here.parents[2] / "system/compiling.py", *sorted(folder.rglob("__native*"))):
        digest.update(file.read_bytes())
    return digest.hexdigest()[:16]


def _write_headers(native: Path, pyodide: Path, folder: Path) -> None:
    """Python's headers are the same everywhere but for pyconfig.h, whose values Pyodide lists."""
    with tarfile.open(pyodide) as archive:
        library = archive.extractfile("package/python_stdlib.zip")
        assert library is not None
        values = runpy.run_path(zipfile.ZipFile(library).extract(SETTINGS, folder.parent))["build_time_vars"]
    shutil.copytree(native, folder)
    defines = (
        f"#define {name} {value}"
        for name, value in values.items()
        if isinstance(value, int) and value and re.fullmatch(r"[A-Z][A-Za-z0-9_]+", name)
    )
    (folder / "pyconfig.h").write_text("\n".join(["#define _GNU_SOURCE 1", *defines, ""]))


def _compile(tools: Toolchain, plan: dict[str, Any], folder: Path) -> None:
    includes = [f"-I{path}" for path in ("include", *plan["includes"])]

    def emcc(*arguments: object) -> None:
        run(tools.emcc, *arguments, folder=folder, environment=tools.environment)

    def compiled(source: str) -> str:
        emcc("-c", *COMPILE, LEVELS[Path(source).stem], *includes, source, "-o", f"{source}.o")
        return f"{source}.o"

    def link(module: str, *inputs: str) -> None:
        library = folder / "libraries" / (module.replace(".", "/") + SUFFIX)
        library.parent.mkdir(parents=True, exist_ok=True)
        emcc(*LINK, f"-sEXPORTED_FUNCTIONS=_PyInit_{module.rpartition('.')[2]}", *inputs, "-o", library)

    with ThreadPoolExecutor(os.cpu_count()) as threads:
        units = threads.map(compiled, plan["units"])
        shims = threads.map(lambda shim: link(shim[0], *COMPILE, *includes, shim[1]), plan["shims"].items())
        link(f"{GROUP}__mypyc", *units)
        list(shims)
