"""Compiles the engine for run.py, beside a game that is already running. It needs nothing but Python and uv.

Every folder appears whole, by one rename, so a start that is cut short leaves nothing half-built.
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import sysconfig
import tempfile
import threading
import time
import zipfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

PACKAGE = "src/gatitos"
BUILD_FILES = ("pyproject.toml", "setup.py", "uv.lock", "README.md", "LICENSE")
# Compiled code takes in the constants and types of what it imports. It imports none of these.
UPPER_LAYERS = ("cli", "hosts", "site", "terminal")
LIBRARIES = (".so", ".pyd")
NICENESS = 19
LAST_LINES = 10
KEPT = 2

# The catalogues belong to the package, which this runs without.
COMPILING = "Compiling the engine, once, in about a minute / Compilando el motor, una vez, en un minuto o así"
FAILED = (
    "The engine couldn't be compiled, so reviews are slow and `hard` is weaker."
    " / No se ha podido compilar el motor: los análisis son lentos y `hard` juega peor."
)


class Engine:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.home = root / ".venv-engine"
        package = root / PACKAGE
        files = sorted(one for one in package.rglob("*") if one.is_file() and "__pycache__" not in one.parts)
        code = [
            file
            for file in files
            if file.suffix == ".py" and file.relative_to(package).parts[0] not in UPPER_LAYERS
        ]
        code += [root / "setup.py", root / "uv.lock"]
        self.libraries = self.home / f"libraries-{self._digest(code)}"
        # The whole package with its libraries, to put on Python's path.
        self.game = self.home / f"game-{self._digest([*files, *code])}"

    def _digest(self, files: Iterable[Path]) -> str:
        digest = hashlib.sha256(sysconfig.get_config_var("EXT_SUFFIX").encode())
        for file in files:
            digest.update(file.relative_to(self.root).as_posix().encode() + b"\0" + file.read_bytes() + b"\0")
        return digest.hexdigest()[:12]

    def show_life(self) -> None:
        """A server holds its reviews back for as long as this goes on."""
        self.home.mkdir(exist_ok=True)
        self.game.with_suffix(".coming").touch()

    def assemble(self) -> bool:
        """Whether `game` is there now. It compiles nothing."""
        if self.libraries.exists() and not self.game.exists():
            with self._workshop() as workshop:
                game = Path(workshop, "game")
                shutil.copytree(self.root / PACKAGE, game / "gatitos")
                shutil.copytree(self.libraries, game, dirs_exist_ok=True)
                with suppress(OSError):  # another start was first
                    game.rename(self.game)
            self._sweep("game")
            self._sweep("libraries")
        return self.game.exists()

    def compile(self, uv: Path, each_second: Callable[[], None]) -> bool:
        """Works on a copy, which neither an edit nor another start can disturb."""
        self.show_life()
        self._sweep("workshop")
        with self._workshop() as workshop:
            copy, log = Path(workshop, "copy"), Path(workshop, "log")
            shutil.copytree(self.root / PACKAGE, copy / PACKAGE, ignore=shutil.ignore_patterns("__pycache__"))
            for name in BUILD_FILES:
                shutil.copy(self.root / name, copy)
            name = Engine(copy).libraries.name
            command = [str(uv), "build", "--wheel", "--python", sys.executable, "--out-dir", workshop]
            with (
                log.open("wb") as output,
                subprocess.Popen(
                    command, cwd=copy, stdin=subprocess.DEVNULL, stdout=output, stderr=output
                ) as build,
            ):
                while build.poll() is None:
                    self.show_life()
                    each_second()
                    with suppress(subprocess.TimeoutExpired):
                        build.wait(1)
            if not self._take_libraries(Path(workshop), name) and not self.libraries.exists():
                lines = log.read_text(errors="replace").splitlines()[-LAST_LINES:]
                print(*lines, FAILED, sep="\n", file=sys.stderr)
        is_ready = self.assemble()
        self.game.with_suffix(".coming").unlink(missing_ok=True)
        return is_ready

    def _take_libraries(self, workshop: Path, name: str) -> bool:
        found = workshop / "libraries"
        for wheel in workshop.glob("*.whl"):
            with zipfile.ZipFile(wheel) as archive:
                archive.extractall(found, [one for one in archive.namelist() if one.endswith(LIBRARIES)])
        with suppress(OSError):  # there are none, or another start was first
            found.rename(self.home / name)
        return (self.home / name).exists()

    def _workshop(self) -> tempfile.TemporaryDirectory[str]:
        return tempfile.TemporaryDirectory(prefix="workshop-", dir=self.home, ignore_cleanup_errors=True)

    def _sweep(self, kind: str) -> None:
        """The newest few stay, since another start may be using them."""
        with suppress(OSError):  # it is sweeping too
            folders = [one for one in self.home.glob(f"{kind}-*") if one.is_dir()]
            for folder in sorted(folders, key=os.path.getmtime)[:-KEPT]:
                if folder not in (self.libraries, self.game):
                    shutil.rmtree(folder)


def put_on_path(environment: Path, folder: Path | None) -> None:
    """Ahead of the source, for every Python of this environment. The folder needn't be there yet."""
    site = sysconfig.get_path("purelib", "venv", {"base": str(environment)})
    line = f"import sys; sys.path.insert(0, {str(folder)!a})\n" if folder else ""
    Path(site, "gatitos-engine.pth").write_text(line)


def compile_in_sight(engine: Engine, uv: Path) -> None:
    began = time.monotonic()

    def show_time() -> None:
        if sys.stderr.isatty():
            print(f"\r{time.monotonic() - began:.0f} s ", end="", file=sys.stderr, flush=True)

    print(f"{COMPILING}…", file=sys.stderr, flush=True)
    engine.compile(uv, show_time)
    print(end="\r" * sys.stderr.isatty(), file=sys.stderr, flush=True)


def compile_behind(engine: Engine, uv: Path, python: Path) -> None:
    """It ends with this process, or with the one that takes this one's place."""
    engine.show_life()
    theirs, ours = os.pipe()
    command = [str(part) for part in (python, __file__, engine.root, uv)]
    if sys.platform == "win32":
        subprocess.Popen(command, stdin=theirs, creationflags=subprocess.IDLE_PRIORITY_CLASS)
    else:
        subprocess.Popen(command, stdin=theirs, stdout=subprocess.DEVNULL, process_group=0)
        os.set_inheritable(ours, True)
    os.close(theirs)


def _end_with_the_game() -> None:
    os.read(sys.stdin.fileno(), 1)  # nothing is ever written
    if sys.platform == "win32":
        subprocess.call(["taskkill", "/f", "/t", "/pid", str(os.getpid())], stdout=subprocess.DEVNULL)
    else:
        os.killpg(0, signal.SIGKILL)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(NICENESS)
    threading.Thread(target=_end_with_the_game, daemon=True).start()
    Engine(Path(sys.argv[1])).compile(Path(sys.argv[2]), lambda: None)
