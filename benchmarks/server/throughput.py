"""Moves for each second of the server's CPU: Gatitos with SQLite on disk, beside boardgame.io in memory."""

from statistics import median

import aiohttp

from benchmarks.server import load
from benchmarks.server.tables import BaselineTable, GatitosTable

TABLES = 250
WARM_UP_SECONDS = 4
SECONDS = 10
ROUNDS = 3
SIDES = {"Gatitos": (load.gatitos, GatitosTable), "boardgame.io": (load.baseline, BaselineTable)}


async def measure(session: aiohttp.ClientSession, side: str) -> float:
    server, kind = SIDES[side]
    with server() as process:
        tables = [kind(session, process.url, seed) for seed in range(TABLES)]
        await load.seat(tables, spread=50)
        await load.play(tables, WARM_UP_SECONDS)
        before = process.cpu_seconds()
        tally = await load.play(tables, SECONDS)
        rate = tally.moves / (process.cpu_seconds() - before)
        await load.leave(tables)
    print(f"{side:13}{rate:7,.0f} moves a CPU-second ({tally.passes / tally.moves:.0%} are passes)")
    return rate


async def main(session: aiohttp.ClientSession) -> None:
    rounds = [[await measure(session, side) for side in SIDES] for _ in range(ROUNDS)]
    ours, theirs = map(median, zip(*rounds, strict=True))
    print(f"medians: Gatitos {ours:,.0f}, boardgame.io {theirs:,.0f}: {ours / theirs:.2f} times")


if __name__ == "__main__":
    load.run(main)
