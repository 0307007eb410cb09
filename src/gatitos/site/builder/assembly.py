"""The page and the runtime, put together under one version."""

import json
from hashlib import sha256
from html import escape
from pathlib import Path

from gatitos.site.builder.downloads import download
from gatitos.site.builder.folders import LIST, PACKAGE, read_all, write_site
from gatitos.site.builder.licences import more_licences
from gatitos.site.builder.runtime import runtime_files

PAGE = PACKAGE / "static"


def build_site(folder: Path, engine: dict[str, bytes], relays: list[str]) -> dict[str, bytes]:
    """With no libraries in `engine`, the site's is interpreted."""
    downloads, page = download(), read_all(PAGE)
    page["licenses.txt"] += b"\n\n" + more_licences(downloads)
    files = assemble(page, runtime_files(downloads, engine), "compiled" if engine else "interpreted", relays)
    write_site(folder, files)
    return files


def assemble(
    page: dict[str, bytes], runtime: dict[str, bytes], engine: str, relays: list[str]
) -> dict[str, bytes]:
    runtime_folder = f"runtime-{_hash(runtime)}/"
    files = page | {runtime_folder + name: data for name, data in runtime.items()}
    version = _hash(files | {LIST: json.dumps(relays).encode()})
    mark = f'<meta name="gatitos-site" content="{version}" data-relays="{escape(" ".join(relays))}" />'
    files["index.html"] = files["index.html"].replace(b"<title>", f"{mark}\n    <title>".encode(), 1)
    files["sw.js"] = files["sw.js"].replace(b"__SITE_VERSION__", version.encode())
    about = {"version": version, "runtime": runtime_folder, "engine": engine, "relays": relays}
    return files | {LIST: json.dumps(about | {"files": sorted(files.keys() - {"sw.js"})}, indent=1).encode()}


def _hash(files: dict[str, bytes]) -> str:
    digests = [[name, sha256(data).hexdigest()] for name, data in sorted(files.items())]
    return sha256(json.dumps(digests).encode()).hexdigest()[:16]
