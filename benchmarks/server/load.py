"""Putting a server under load, and measuring it from outside. Linux only."""

import asyncio
import os
import resource
import subprocess
import tempfile
from collections.abc import Callable, Coroutine, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter
from typing import Any

import aiohttp
import uvloop

from benchmarks.server.tables import Table, Tally
from gatitos.hosts.http.garbage import collect_garbage
from tests.support.programs import free_port
from tests.support.server import GATITOS, running_server

BASELINE = Path(__file__).with_name("baseline")
AT_ONCE = 100
NO_SPEED_LIMIT = ("--limit", "moves_per_second=100000")


@dataclass
class Process:
    pid: int
    url: str

    def cpu_seconds(self) -> float:
        """Of all its threads, in the kernel too."""
        threads = Path(f"/proc/{self.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9

    def mebibytes(self, which: str = "VmRSS") -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition(f"{which}:")[2].split()[0]) / 1024


@contextmanager
def scratch_database() -> Iterator[Path]:
    """Under /var/tmp, which unlike /tmp is never a RAM disk."""
    with tempfile.TemporaryDirectory(dir="/var/tmp") as folder:
        yield Path(folder) / "gatitos.db"


@contextmanager
def gatitos(*flags: str, program: str = GATITOS) -> Iterator[Process]:
    with (
        scratch_database() as db,
        running_server(db, flags=[*NO_SPEED_LIMIT, *flags], program=(program,)) as server,
    ):
        yield Process(server.process.pid, server.url)


@contextmanager
def baseline() -> Iterator[Process]:
    if not (BASELINE / "node_modules").exists():
        subprocess.run(["npm", "ci", "--silent"], cwd=BASELINE, check=True)
    port = free_port()
    command, environment = ["node", "server.js", str(port)], os.environ | {"NODE_ENV": "production"}
    with subprocess.Popen(command, cwd=BASELINE, env=environment, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout is not None
            process.stdout.readline()
            yield Process(process.pid, f"http://127.0.0.1:{port}")
        finally:
            process.kill()


def run(benchmark: Callable[[aiohttp.ClientSession], Coroutine[Any, Any, None]]) -> None:
    async def with_session() -> None:
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
            collector = asyncio.create_task(collect_garbage())  # or the client's pauses count as waits
            await benchmark(session)
            collector.cancel()

    subprocess.run([GATITOS, "--version", "--lang", "en"], check=True)
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    uvloop.run(with_session())


async def in_batches(jobs: Iterable[Coroutine[Any, Any, None]]) -> None:
    queue = iter(jobs)

    async def work() -> None:
        for job in queue:
            await job

    await asyncio.gather(*(work() for _ in range(AT_ONCE)))


async def seat(tables: Sequence[Table], spread: int = 0) -> None:
    """Seats the tables, and plays each up to `spread` moves in, so that games are at every stage."""

    async def prepare(table: Table) -> None:
        await table.sit_down()
        for _ in range(table.chance.randint(0, spread)):
            await table.move(Tally())

    await in_batches(prepare(table) for table in tables)


async def play(tables: Sequence[Table], seconds: float, rate: float | None = None) -> Tally:
    """Plays flat out, or at `rate` moves a second in all. A late move doesn't put off the next."""
    tally, began = Tally(), perf_counter()

    async def keep_playing(table: Table) -> None:
        interval = 0 if rate is None else len(tables) / rate
        moment = began + table.chance.random() * interval
        while max(moment, perf_counter()) < began + seconds:
            if rate is not None:
                await asyncio.sleep(moment - perf_counter())
            await table.move(tally)
            moment += interval

    await asyncio.gather(*map(keep_playing, tables))
    return tally


async def leave(tables: Sequence[Table]) -> None:
    await in_batches(table.leave() for table in tables)


def percentile_ms(tally: Tally, share: float) -> float:
    return 1000 * sorted(tally.waits)[int(share * (len(tally.waits) - 1))]
