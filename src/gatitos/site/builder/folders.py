"""Reading a folder, and writing a site into one without harming anything else."""

import json
import shutil
from contextlib import suppress
from pathlib import Path

from gatitos.engine.errors import GatitosError

PACKAGE = Path(__file__).parents[2]
LIST = "site.json"
# What a host or a system keeps beside a site. Hidden files, such as .git, stay too.
NEIGHBOURS = ("CNAME", "Thumbs.db", "desktop.ini")


def read_all(folder: Path) -> dict[str, bytes]:
    return {name: (folder / name).read_bytes() for name in _names_in(folder)}


def copy_source(folder: Path) -> None:
    shutil.copytree(PACKAGE, folder, ignore=shutil.ignore_patterns("*.so", "*.pyd", "__pycache__", "static"))


def _names_in(folder: Path) -> list[str]:
    files = (path for path in folder.rglob("*") if path.is_symlink() or not path.is_dir())
    return sorted(path.relative_to(folder).as_posix() for path in files)


def earlier_site(folder: Path) -> list[str]:
    """The files of the site that is there. Refuses a folder that holds any others."""
    if folder.exists() and not folder.is_dir():
        raise GatitosError("site_not_a_folder", folder=str(folder))
    listed: set[str] = set()
    with suppress(OSError, ValueError, KeyError, TypeError):
        about = json.loads((folder / LIST).read_bytes())
        if about["runtime"] and about["version"]:
            listed = {*about["files"], LIST, "sw.js"}
    present = [
        name
        for name in _names_in(folder)
        if not name.startswith(".") and Path(name).name not in (*NEIGHBOURS, ".DS_Store")
    ]
    if stranger := next((name for name in present if name not in listed), None):
        raise GatitosError("site_folder_in_use", folder=str(folder), file=stranger)
    return present


def write_site(folder: Path, files: dict[str, bytes]) -> None:
    """The list goes in before the files that it names, so that a build that is cut short can be run again."""
    folder.mkdir(parents=True, exist_ok=True)
    for name in earlier_site(folder):
        if name not in files:
            (folder / name).unlink()
            if "/" in name:
                with suppress(OSError):  # it isn't empty yet
                    (folder / name).parent.rmdir()
    for name in sorted(files, key=lambda name: name != LIST):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name])
