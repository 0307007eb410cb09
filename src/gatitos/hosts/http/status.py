"""Liveness and metrics. No metric names a table or a player, or moves with a hidden card."""

import sys
import time
from contextlib import suppress
from hmac import compare_digest
from pathlib import Path

from aiohttp import web

from gatitos.hosts.http.callers import is_from_this_machine
from gatitos.hosts.http.state import APP, SOCKETS

_COUNTERS = {
    "moves": "Moves stored by this node.",
    "games_finished": "Games that ended on this node.",
    "changes": "Changes stored by this node: moves and all else but passes.",
    "store_wait_seconds": "Time that those changes waited for the store.",
    "storage_errors": "Reads and changes that the store refused.",
    "bots_late": "Decisions outside Nope windows for which a hard bot was late or failed.",
    "reviews": "Reviews computed.",
    "refusals": "Requests and frames refused, limits included.",
    "limits_hit": "Requests and frames refused by a limit.",
    "slow_readers": "Sockets dropped for not reading.",
    "accept_errors": "Times that a connection could not be taken, as when no file descriptor is left.",
    "errors": "Requests and frames that met a fault in the server.",
}

routes = web.RouteTableDef()


@routes.get("/healthz")
async def health(request: web.Request) -> web.Response:
    return web.json_response({"status": "ok"})


@routes.get("/metrics")
async def metrics(request: web.Request) -> web.Response:
    if not (is_from_this_machine(request) or _has_metrics_token(request)):
        raise web.HTTPNotFound
    app = request.app[APP]
    counts = app.resources.counts
    counts["storage_errors"] = app.resources.store.refusals
    rows = [
        ("gatitos_tables", "Tables in the store that changed within 30 days.", app.hall.table_count),
        ("gatitos_tables_loaded", "Tables in this node's memory.", len(app.hall.rooms)),
        ("gatitos_sockets", "Open sockets.", len(request.app[SOCKETS])),
        ("gatitos_reviews_queued", "Reviews waiting or running.", len(app.reviews.queue)),
        *((f"gatitos_{name}_total", meaning, counts[name]) for name, meaning in _COUNTERS.items()),
        # In whole seconds, which are too coarse to show the work of one bot's answer.
        ("process_cpu_seconds_total", "CPU time of the server's main process.", int(time.process_time())),
        *_resident_memory(),
    ]
    text = "".join(
        f"# HELP {name} {meaning}\n# TYPE {name} {'counter' if name.endswith('_total') else 'gauge'}\n"
        f"{name} {value}\n"
        for name, meaning, value in rows
    )
    return web.Response(text=text, headers={"Content-Type": "text/plain; version=0.0.4; charset=utf-8"})


def _has_metrics_token(request: web.Request) -> bool:
    token = request.app[APP].config.metrics_token
    scheme, _, given = request.headers.get("Authorization", "").partition(" ")
    if token is None or scheme.lower() != "bearer":
        return False
    return compare_digest(given.strip().encode(errors="replace"), token.encode(errors="replace"))


def _resident_memory() -> list[tuple[str, str, float]]:
    if sys.platform == "linux":
        import resource

        with suppress(OSError):
            pages = int(Path("/proc/self/statm").read_text().split()[1])
            return [("process_resident_memory_bytes", "Resident memory.", pages * resource.getpagesize())]
    return []
