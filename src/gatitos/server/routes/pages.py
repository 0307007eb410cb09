"""The built browser game."""

import gzip
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from aiohttp import web

from gatitos.engine.errors import GatitosError

STATIC = Path(__file__).parent.parent / "static"

# Not the system's table, which on some machines calls a script plain text.
_TEXT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_TYPES = _TEXT_TYPES | {".png": "image/png", ".woff2": "font/woff2"}
_FILE = r"[A-Za-z0-9_-][A-Za-z0-9_.-]{0,99}"
# A page that was open before an upgrade asks for files that are gone. What it gets loads the new page, and
# never resolves. A page that has only just loaded waits, as it may be getting files from two releases' nodes.
_OUTDATED = {
    ".js": "await new Promise(() => setTimeout(() => location.reload(), 3000 - performance.now()));",
    ".css": "",
}

routes = web.RouteTableDef()


@lru_cache(maxsize=64)
def _read(path: Path, modified: int) -> tuple[bytes, bytes, str]:
    """The file plain and gzipped, and its tag. `modified` makes a rebuild show without a restart."""
    data = path.read_bytes()
    if path.name == "index.html":  # its links are relative, for the static site; here it has several paths
        data = data.replace(b'="./', b'="/')
    return data, gzip.compress(data), f'W/"{sha256(data).hexdigest()[:16]}"'


def _serve(request: web.Request, path: Path, caching: str) -> web.Response:
    if path.suffix not in _TYPES or not path.is_file():
        raise GatitosError("no_such_route")
    plain, packed, tag = _read(path, path.stat().st_mtime_ns)
    headers = {"Cache-Control": caching, "ETag": tag, "Vary": "Accept-Encoding"}
    if request.headers.get("If-None-Match") == tag:
        return web.Response(status=304, headers=headers)
    headers["Content-Type"] = _TYPES[path.suffix]
    if path.suffix in _TEXT_TYPES and "gzip" in request.headers.get("Accept-Encoding", ""):
        return web.Response(body=packed, headers=headers | {"Content-Encoding": "gzip"})
    return web.Response(body=plain, headers=headers)


@routes.get("/")
@routes.get("/tournament/new")
@routes.get("/t/{code:.+}")
@routes.get("/tv/{code:.+}")
@routes.get("/g/{id:.+}")
async def page(request: web.Request) -> web.Response:
    return _serve(request, STATIC / "index.html", "no-cache")


@routes.get(f"/assets/{{name:{_FILE}}}")
async def asset(request: web.Request) -> web.Response:
    path = STATIC / "assets" / request.match_info["name"]
    if path.suffix in _OUTDATED and not path.is_file():
        return web.Response(text=_OUTDATED[path.suffix], headers={"Content-Type": _TYPES[path.suffix]})
    return _serve(request, path, "max-age=31536000, immutable")


@routes.get(f"/{{name:{_FILE}}}")
async def top_file(request: web.Request) -> web.Response:
    return _serve(request, STATIC / request.match_info["name"], "no-cache")
