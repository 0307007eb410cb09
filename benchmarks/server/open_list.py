"""What one `GET /api/open` costs the server, with few listed tables and with many."""

import asyncio
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from aiohttp import ClientSession
from aiohttp.test_utils import TestServer

from gatitos.api.config import Config, Limits
from gatitos.hosts.http.app import make_app
from gatitos.hosts.http.state import server_application
from gatitos.storage import open_store
from tests.server.clock import ManualClock
from tests.support.client import Api

SIZES = (50, 5000)
REQUESTS = 200
LIMITS = Limits(new_tables_per_hour=10**6, lookups_per_second=10**6)


async def cpu_seconds(api: Api) -> float:
    """The client shares the process, so its part is counted too."""
    began = time.process_time()
    for _ in range(REQUESTS):
        await api.call("GET", "/api/open")
    return (time.process_time() - began) / REQUESTS


async def main(database: str) -> None:
    # Time stands still, so every host stays present.
    node = server_application(Config(database, limits=LIMITS), await open_store(database), ManualClock())
    async with TestServer(make_app(node)) as server, ClientSession() as session:
        api = Api(session, f"http://127.0.0.1:{server.port}")
        for size in SIZES:
            while len(node.hall.rooms) < size:
                await asyncio.gather(*(api.host(listed=True) for _ in range(50)))
            cost = median([await cpu_seconds(api) for _ in range(5)])
            print(f"{size:>5} listed tables: {cost * 1e6:.0f} µs a request")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(main(str(Path(folder, "gatitos.db"))))
