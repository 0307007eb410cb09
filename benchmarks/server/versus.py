"""This server's moves for each CPU-second, beside another install's: versus.py PATH_OF_ITS_GATITOS

Both keep running and take short turns, so that a machine whose speed drifts treats them alike.
"""

import sys
from contextlib import ExitStack
from statistics import mean, stdev

import aiohttp

from benchmarks.server import load
from benchmarks.server.tables import GatitosTable
from tests.support.server import GATITOS

TABLES = 250
TURNS = 20
SECONDS = 1


async def main(session: aiohttp.ClientSession) -> None:
    with ExitStack() as stack:
        servers = [stack.enter_context(load.gatitos(program=path)) for path in (GATITOS, sys.argv[1])]
        sides = [[GatitosTable(session, server.url, seed) for seed in range(TABLES)] for server in servers]
        rates: list[list[float]] = [[], []]
        for tables in sides:
            await load.seat(tables, spread=50)
            await load.play(tables, SECONDS)
        for _ in range(TURNS):
            for server, tables, measured in zip(servers, sides, rates, strict=True):
                before = server.cpu_seconds()
                tally = await load.play(tables, SECONDS)
                measured.append(tally.moves / (server.cpu_seconds() - before))
        for tables in sides:
            await load.leave(tables)
    ratios = [ours / theirs for ours, theirs in zip(*rates, strict=True)]
    print(f"moves a CPU-second: this {mean(rates[0]):,.0f}, the other {mean(rates[1]):,.0f}")
    print(f"{mean(ratios):.2f} times, ± {2 * stdev(ratios) / TURNS**0.5:.2f}")


if __name__ == "__main__":
    load.run(main)
