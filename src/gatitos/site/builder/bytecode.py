"""Run on Pyodide: imports the device's code, and writes out what that needed, as bytecode."""

import marshal
import sys
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

SOURCES = Path("/build/sources")
PACKED = Path("/build/packed")
ENTRY = "gatitos.hosts.browser.tab"
# Imported only on first use, so starting doesn't show them. An uploaded record may be in any of these.
ENCODINGS = ("ascii", "utf_8_sig", "utf_16", "utf_32", "utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be")
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # a header that names no source (PEP 552)


def compiled(source: bytes, name: str) -> bytes:
    # Pyodide reads its own docstrings, and our asserts stay.
    optimize = 0 if name.startswith(("_pyodide", "pyodide", "gatitos")) else 2
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)


def write(name: str, data: bytes) -> None:
    (PACKED / name).parent.mkdir(parents=True, exist_ok=True)
    (PACKED / name).write_bytes(data)


def main() -> None:
    library = next(path for path in sys.path if path.endswith(".zip"))
    sys.path.append(str(SOURCES))
    for name in (ENTRY, *(f"encodings.{encoding}" for encoding in ENCODINGS)):
        import_module(name)
    files = sorted({getattr(module, "__file__", None) or "" for module in list(sys.modules.values())})
    # A compiled module that another one imported names this machine's suffix as its file.
    ours = [Path(file) for file in files if file.startswith(str(SOURCES)) and Path(file).exists()]
    for file in sorted({*ours, *SOURCES.glob("gatitos/**/*.so")}):
        name = file.relative_to(SOURCES).as_posix()
        if file.suffix == ".py":
            write(f"{name}c", compiled(file.read_bytes(), name))
        else:
            write(name, file.read_bytes())
    # Not compressed here: all of it is compressed together later, which packs tighter.
    with zipfile.ZipFile(library) as whole, zipfile.ZipFile(PACKED / "stdlib.zip", "w") as trimmed:
        for name in (file.removeprefix(f"{library}/") for file in files if file.startswith(library)):
            trimmed.writestr(zipfile.ZipInfo(f"{name}c"), compiled(whole.read(name), name))


if __name__ == "__main__":
    main()
