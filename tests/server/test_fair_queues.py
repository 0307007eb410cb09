"""What is scarce goes round its owners."""

import asyncio
import time

from gatitos.tables.live.fair_queues import FairSemaphore, WorkQueue


async def test_a_newcomer_waits_behind_one_job_of_each_other_owner():
    places, served = FairSemaphore(1), []

    async def job(owner):
        async with places.held(owner):
            await asyncio.sleep(0)
            served.append(owner)

    await asyncio.gather(*map(job, "aaaaaabc"))
    assert "".join(served) == "aabcaaaa"


async def test_giving_up_loses_no_place():
    places = FairSemaphore(1)
    await places.acquire("a")
    waiting, granted = (asyncio.create_task(places.acquire(owner)) for owner in "bc")
    await asyncio.sleep(0)
    waiting.cancel()
    places.release()
    granted.cancel()
    await asyncio.wait([waiting, granted])
    await asyncio.wait_for(places.acquire("d"), 5)


async def test_chores_go_one_at_a_time_with_the_loop_turning_between():
    work_queue, done = WorkQueue(), []

    async def chore(owner):
        await work_queue.turn(owner)
        done.append(owner)
        asyncio.get_running_loop().call_soon(done.append, ".")

    await asyncio.gather(*map(chore, "aaab"))
    assert "".join(done) == "a.b.a.a."


async def test_while_people_play_an_owner_who_has_had_their_share_lets_the_others_by():
    work_queue, done = WorkQueue(), []
    work_queue.note_a_persons_move()

    async def chore(owner):
        await work_queue.turn(owner)
        time.sleep(0.1 * (owner == "a"))
        done.append(owner)

    await asyncio.gather(*map(chore, "aabbb"))
    assert "".join(done) == "abbba"
