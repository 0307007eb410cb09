"""The runtime's files, as `web/src/worker/python.ts` loads them."""

import json
import lzma
import tarfile
import tempfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from gatitos.locales.words import LANGUAGES, catalogue
from gatitos.site.builder.downloads import PYODIDE, WHEELS, run
from gatitos.site.builder.folders import PACKAGE, copy_source, read_all

ON_PYODIDE = Path(__file__).with_name("on_pyodide.mjs")
DATA_FILES = ("bots/**/*.json", "engine/decks/*.json", "solo/*.json", "locales/*.json")
WORDS_NEEDED = ("error.", "card.")


def runtime_files(downloads: Path, engine: dict[str, bytes]) -> dict[str, bytes]:
    """The two large files are compressed here: xz packs them far tighter than a host's gzip."""
    with tempfile.TemporaryDirectory() as temporary, ThreadPoolExecutor() as meanwhile:
        folder = Path(temporary)
        pyodide = lay_out(downloads, engine, folder)
        wasm = meanwhile.submit(_xz, pyodide["pyodide.asm.wasm"])
        run("node", ON_PYODIDE, Path(__file__).with_name("bytecode.py"), folder=folder)
        python = read_all(folder / "packed") | _data_files()
    large = {"wasm.bin": wasm.result(), "python.bin": _xz(b"".join(python.values()))}
    index = {
        "sizes": {name: len(data) for name, data in large.items()},
        "python": [[name, len(data)] for name, data in python.items()],
        "lock": {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}},
    }
    return {
        **large,
        "index.json": json.dumps(index, separators=(",", ":")).encode(),
        # Some hosts don't know that .mjs is a script.
        "pyodide.js": pyodide["pyodide.mjs"].partition(b"//# sourceMappingURL")[0],
        "pyodide.asm.js": pyodide["pyodide.asm.mjs"],
    }


def lay_out(downloads: Path, engine: dict[str, bytes], folder: Path) -> dict[str, bytes]:
    """Lays out what on_pyodide.mjs expects, and gives Pyodide's files."""
    (folder / "pyodide").mkdir()
    with tarfile.open(downloads / PYODIDE) as archive:
        for member in archive:
            if content := archive.extractfile(member):
                (folder / "pyodide" / Path(member.name).name).write_bytes(content.read())
    for name in WHEELS:
        with zipfile.ZipFile(downloads / name) as wheel:
            wheel.extractall(folder / "sources")
    copy_source(folder / "sources/gatitos")
    for name, data in engine.items():
        (folder / "sources" / name).write_bytes(data)
    return read_all(folder / "pyodide")


def _data_files() -> dict[str, bytes]:
    files = {
        f"gatitos/{file.relative_to(PACKAGE).as_posix()}": file.read_bytes()
        for file in sorted(file for pattern in DATA_FILES for file in PACKAGE.glob(pattern))
    }
    for language in LANGUAGES:
        words = {key: text for key, text in catalogue(language).items() if key.startswith(WORDS_NEEDED)}
        files[f"gatitos/locales/{language}/refusals.json"] = json.dumps(words).encode()
    return files


def _xz(data: bytes) -> bytes:
    return lzma.compress(data, check=lzma.CHECK_CRC32)
