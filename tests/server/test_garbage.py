import asyncio
import gc
import weakref

from gatitos.hosts.http import garbage


class Cycle:
    def __init__(self):
        self.itself = self


async def test_an_old_cycle_is_swept_though_the_heap_does_not_grow(monkeypatch):
    monkeypatch.setattr(garbage, "YOUNG_SECONDS", 0)
    monkeypatch.setattr(garbage, "GROWTH", 1000)
    collector = asyncio.create_task(garbage.collect_garbage())
    try:
        await asyncio.sleep(0)
        cycle, swept = Cycle(), asyncio.Event()
        weakref.finalize(cycle, swept.set)
        gc.collect()  # which makes it old
        del cycle
        await asyncio.wait_for(swept.wait(), 30)
    finally:
        collector.cancel()
        gc.unfreeze()
        gc.enable()
    assert swept.is_set()
