"""Garbage collection on the server's own schedule.

Every player waits while a collection runs, and with 10,000 of them a full one takes most of a second.
Python would run one every few seconds, mostly to find nothing. They can't be done without, though: aiohttp
leaves a cycle behind each socket.
"""

import asyncio
import gc
import sys
import time

YOUNG_SECONDS = 0.5
YOUNG_PER_CHECK = 4
GROWTH = 1.5
SWEEPING_SHARE = 0.001


async def collect_garbage() -> None:
    """Sweeps new objects often, which is quick. The whole heap is swept once it has grown by half, and
    otherwise for a thousandth of the time, so that old cycles don't pile up."""
    gc.disable()
    gc.freeze()  # what is here at the start stays
    while True:
        began = time.process_time()
        gc.collect()
        due = time.monotonic() + (time.process_time() - began) / SWEEPING_SHARE
        ceiling = GROWTH * sys.getallocatedblocks()
        while sys.getallocatedblocks() <= ceiling and time.monotonic() <= due:
            for _ in range(YOUNG_PER_CHECK):
                await asyncio.sleep(YOUNG_SECONDS)
                gc.collect(1)
