"""10,000 connected players, beside a tenth of them and beside boardgame.io: waits, memory and CPU."""

from collections.abc import Sequence

import aiohttp

from benchmarks.server import load
from benchmarks.server.tables import BaselineTable, GatitosTable, Table

RATES = (1000, 1800)  # at the second, about 1,000 are not passes, and reach all four players
SECONDS = 30
GAME_LENGTH = 100
CASES = [
    ("Gatitos", load.gatitos, GatitosTable, 2500, RATES),
    ("Gatitos", load.gatitos, GatitosTable, 250, RATES[:1]),
    ("boardgame.io", load.baseline, BaselineTable, 2500, RATES[:1]),
]


async def measure(name: str, process: load.Process, tables: Sequence[Table], rate: int) -> None:
    before = process.cpu_seconds()
    tally = await load.play(tables, SECONDS, rate)
    cost = 1e6 * (process.cpu_seconds() - before) / tally.moves
    print(
        f"{name:13}{4 * len(tables):7,} players, {tally.moves / SECONDS:5,.0f} moves a second"
        f" ({(tally.moves - tally.passes) / SECONDS:,.0f} not passes):"
        f" p50 {load.percentile_ms(tally, 0.5):.1f} ms, p99 {load.percentile_ms(tally, 0.99):.1f} ms,"
        f" {cost:.0f} µs a move, at most {process.mebibytes('VmHWM'):.0f} MiB"
    )


async def main(session: aiohttp.ClientSession) -> None:
    for name, server, kind, count, rates in CASES:
        with server() as process:
            tables = [kind(session, process.url, seed) for seed in range(count)]
            await load.seat(tables, spread=GAME_LENGTH)
            for rate in rates:
                await measure(name, process, tables, rate)
            await load.leave(tables)


if __name__ == "__main__":
    load.run(main)
