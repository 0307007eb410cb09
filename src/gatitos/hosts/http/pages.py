"""The built browser game."""

from pathlib import Path

from aiohttp import web

from gatitos.engine.errors import GatitosError

STATIC = Path(__file__).parents[2] / "static"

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
_CONDITIONS = ("If-None-Match", "If-Modified-Since", "If-Match", "If-Unmodified-Since", "Range")
_FILE = r"[A-Za-z0-9_-][A-Za-z0-9_.-]{0,99}"
# A page that was open before an upgrade asks for files that are gone. What it gets loads the new page, and
# never resolves. A page that has only just loaded waits, as it may be getting files from two releases' nodes.
_OUTDATED = {
    ".js": "await new Promise(() => setTimeout(() => location.reload(), 3000 - performance.now()));",
    ".css": "",
}

routes = web.RouteTableDef()


def _gets_all_of_it(request: web.Request) -> bool:
    """Otherwise aiohttp would compress a range, or send the end of a compressed stream after no body."""
    return request.method == "GET" and not any(name in request.headers for name in _CONDITIONS)


def _serve(request: web.Request, path: Path, caching: str) -> web.FileResponse:
    if path.suffix not in _TYPES or not path.is_file():
        raise GatitosError("no_such_route")
    headers = {"Cache-Control": caching, "Content-Type": _TYPES[path.suffix], "Vary": "Accept-Encoding"}
    response = web.FileResponse(path, headers=headers)
    if path.suffix in _TEXT_TYPES and _gets_all_of_it(request):
        response.enable_compression()
    return response


@routes.get("/")
@routes.get("/tournament/new")
@routes.get("/{section:[tT][vV]?|[gG]}/{name:.+}")
async def page(request: web.Request) -> web.Response:
    return the_page(200)


def the_page(status: int) -> web.Response:
    """Its links are relative, for the static site, but here it has several paths."""
    html = (STATIC / "index.html").read_bytes().replace(b'="./', b'="/')
    return web.Response(
        body=html, status=status, headers={"Cache-Control": "no-cache", "Content-Type": _TYPES[".html"]}
    )


@routes.get(f"/assets/{{name:{_FILE}}}")
async def asset(request: web.Request) -> web.StreamResponse:
    path = STATIC / "assets" / request.match_info["name"]
    if path.suffix in _OUTDATED and not path.is_file():
        return web.Response(text=_OUTDATED[path.suffix], headers={"Content-Type": _TYPES[path.suffix]})
    return _serve(request, path, "max-age=31536000, immutable")


@routes.get(f"/{{name:{_FILE}}}")
async def top_file(request: web.Request) -> web.StreamResponse:
    return _serve(request, STATIC / request.match_info["name"], "no-cache")
