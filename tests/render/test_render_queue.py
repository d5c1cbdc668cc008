import asyncio
from contextlib import asynccontextmanager
from threading import Event

import pytest

from cavegame.render.render_queue import RenderQueue
from cavegame.render.turns import Turns


@asynccontextmanager
async def held_up(queue):
    started, release = Event(), Event()
    first = asyncio.create_task(queue.run(lambda: (started.set(), release.wait(10)), owner="first"))
    await asyncio.to_thread(started.wait, 10)
    try:
        yield
    finally:
        release.set()
        await first


async def waiting(queue, done, owners):
    tasks = [asyncio.create_task(queue.run(done.append, owner, owner=owner)) for owner in owners]
    await asyncio.sleep(0)
    return tasks


def test_an_owner_of_slow_jobs_gets_no_more_time_than_one_of_quick_jobs():
    turns, order = Turns(), ""
    for owner, seconds in [("S", 4)] * 3 + [("q", 1)] * 8:
        turns.add(owner, seconds)
    while turn := turns.take():
        order += turn[0]
        turns.charge(*turn)
    assert order == "SqqqqSqqqqS"


def test_a_stream_of_newcomers_does_not_starve_an_owner():
    turns, served = Turns(), []
    for _ in range(2):
        turns.add("old", 5)
    for newcomer in range(60):
        turns.add(newcomer, 1)
        served.append((turn := turns.take())[0])
        turns.charge(*turn)
    assert served.count("old") == 2


async def test_a_newcomer_goes_ahead_of_a_long_line():
    queue, done = RenderQueue(), []
    async with held_up(queue):
        tasks = await waiting(queue, done, "aaaaab")
    await asyncio.gather(*tasks)
    assert done.index("b") <= 1


async def test_a_crowd_that_is_cancelled_is_never_drawn():
    queue, done = RenderQueue(), []
    async with held_up(queue):
        assert not queue.is_crowded
        tasks = await waiting(queue, done, range(100))
        assert queue.is_crowded
        for task in tasks[1:]:
            task.cancel()
        await asyncio.wait(tasks[1:])
        assert not queue.is_crowded
    await queue.run(done.append, "last", owner=0)
    assert done == [0, "last"]


async def test_a_full_queue_refuses_the_owner_with_most_waiting():
    queue, done = RenderQueue(most_waiting=3), []
    async with held_up(queue):
        tasks = await waiting(queue, done, "aaab")
        with pytest.raises(BlockingIOError):
            await tasks.pop(2)
    await asyncio.gather(*tasks)
    assert sorted(done) == ["a", "a", "b"]
