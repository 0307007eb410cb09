"""Waits at ordinary tables, alone and while `hard` bots think at twenty others."""

import asyncio

import aiohttp

from benchmarks.server import load
from benchmarks.server.tables import GatitosTable
from tests.support.client import Api

TABLES = 250
RATE = 1000
SECONDS = 20
CASES = [(0, 0), (20, 0.9), (20, 0)]  # tables of bots, and their bot_seconds


async def keep_bots_thinking(api: Api, bot_seconds: float) -> None:
    while True:
        (host,) = await api.table("hard", "hard", "hard", bot_seconds=bot_seconds)
        await host.post("/start")
        await host.call("DELETE", "/seats/0")
        while (await host.spectator.get())["status"] != "over":
            await asyncio.sleep(0.5)


async def main(session: aiohttp.ClientSession) -> None:
    with load.gatitos() as process:
        api = Api(session, process.url)
        tables = [GatitosTable(session, process.url, seed) for seed in range(TABLES)]
        await load.seat(tables, spread=100)
        for bot_tables, pause in CASES:
            bots = [asyncio.create_task(keep_bots_thinking(api, pause)) for _ in range(bot_tables)]
            tally = await load.play(tables, SECONDS, RATE)
            assert not any(task.done() for task in bots)
            slowest = load.percentile_ms(tally, 0.99)
            late = (await api.metrics())["gatitos_bots_late_total"]
            print(f"{bot_tables:2} tables, {pause} s a move: p99 {slowest:.1f} ms, {late:.0f} late")
            for task in bots:
                task.cancel()  # their games play on to the end, beside the next case's
        await load.leave(tables)


if __name__ == "__main__":
    load.run(main)
