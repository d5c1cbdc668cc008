"""Background work under pressure, and the alarm on a machine that sleeps."""

import asyncio
import threading

import pytest

from cavegame.tables import alarm, clocks, job_queue, jobs, repository
from cavegame.tables.job_queue import AT_ONCE, MOST, MOST_OF_ONE_SERVER, MOST_REPAIRS, JobQueue
from cavegame.tables.jobs import Jobs, TryAgain


def queue_of(servers, each):
    queue = JobQueue(lambda: AT_ONCE)
    for server in servers:
        for number in range(each):
            queue.add(f"{server} {number}", server)
    return queue


def start(queue, now=0):
    return list(iter(lambda: queue.start_next(now), None))


async def until(condition):
    async with asyncio.timeout(10):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.002)


def test_servers_take_turns():
    queue = queue_of([1], 1000)
    queue.add("quiet", 2)
    started = start(queue)
    assert (started[:3], len(started)) == (["1 0", "quiet", "1 1"], AT_ONCE)


def test_jobs_that_sleep_make_room_for_others_up_to_a_limit():
    queue = queue_of(range(10), 100)
    assert sum(len(start(queue, second)) for second in range(20)) == MOST > AT_ONCE


def test_one_servers_sleeping_jobs_leave_room_for_another():
    queue = queue_of([1], 1000)
    assert sum(len(start(queue, second)) for second in range(20)) == MOST_OF_ONE_SERVER
    queue.add("quiet", 2)
    assert start(queue, 20) == ["quiet"]


def test_repairs_go_a_few_at_a_time_behind_live_work_unless_someone_moves():
    queue = JobQueue(lambda: AT_ONCE)
    for number in range(1000):
        queue.add_repair(str(number))
    queue.add("999", 1)
    assert start(queue) == ["999", *map(str, range(MOST_REPAIRS))]
    assert start(queue, 60) == []


async def test_a_thousand_games_are_each_run_once_and_few_at_a_time(monkeypatch):
    monkeypatch.setattr(job_queue, "BRISK_SECONDS", 60)
    running, done, most = set(), [], 0

    async def job(game):
        nonlocal most
        running.add(game)
        most = max(most, len(running))
        await asyncio.sleep(0)
        running.remove(game)
        done.append(game)

    work, games = Jobs("a test", job), [str(number) for number in range(1000)]
    for game in games + games[AT_ONCE:]:
        work.request(game)
    await work.stop(patience=30)
    assert (done, most) == (games, AT_ONCE)


async def test_a_job_starts_though_all_before_it_are_asleep_and_a_stop_starts_no_more(monkeypatch):
    monkeypatch.setattr(job_queue, "BRISK_SECONDS", 0.01)
    begun = []

    async def job(game):
        begun.append(game)
        await asyncio.Future()

    work = Jobs("a test", job)
    for number in range(MOST + 1):
        work.request(str(number), number)
    await until(lambda: len(begun) == MOST)
    await work.stop(patience=0)
    await work.finished(str(MOST))
    assert len(begun) == MOST


async def test_retries_come_back_behind_live_work(monkeypatch):
    monkeypatch.setattr(jobs, "_RETRY_SECONDS", (0.01, 1))
    failed, running, free = set(), [], asyncio.Event()

    async def job(game):
        if game not in failed:
            failed.add(game)
            raise TryAgain
        running.append(game)
        await free.wait()

    work = Jobs("a test", job)
    for number in range(20):
        work.request(str(number))
    await until(lambda: len(failed) == 20 and not work._retries)
    failed.add("live")
    work.request("live")
    await until(lambda: "live" in running)
    assert len(running) == MOST_REPAIRS + 1
    free.set()
    await until(lambda: not any(map(work.is_in_hand, failed)))
    assert sorted(running) == sorted(failed)


async def test_publishing_gives_way_to_a_crowd_of_commands_but_never_stops(room, monkeypatch):
    monkeypatch.setattr(job_queue, "BRISK_SECONDS", 60)
    ids, shown, free, thought = [], [], asyncio.Event(), asyncio.Event()
    for _ in range(10):
        await room.open("quick-battle", start=False)
        await room.service.subscriptions.finished(room.id)
        ids.append(room.id)
    service, load = room.service, repository.Repository.load

    async def show(views, *, repair):
        shown.append(views)
        await free.wait()

    async def slow_load(self, id):
        if asyncio.current_task() in commands:
            await thought.wait()
        return await load(self, id)

    room.wall.show = show
    monkeypatch.setattr(repository.Repository, "load", slow_load)
    commands = [asyncio.create_task(service._repository.change(id, lambda game: None)) for id in ids]
    await asyncio.sleep(0)
    for id in ids:
        service.subscriptions.republish(id)
    await until(lambda: len(shown) >= 2)
    await service._games.set_aside("a moment later")
    assert len(shown) == 2
    thought.set()
    await asyncio.gather(*commands)
    await until(lambda: len(shown) == 10)
    free.set()


@pytest.fixture
def watchful(monkeypatch):
    monkeypatch.setattr(alarm, "_LOOK_SECONDS", 0.005)


async def test_after_the_machine_sleeps_through_a_deadline_there_is_a_grace_and_then_it_passes(
    watchful, room
):
    await room.open("quick-battle", room.bob)
    games, version = room.service._games, room.wall.views.delivery.version
    room.time += clocks.HOUR
    await until(lambda: room.wall.views.delivery.version > version)
    assert (await room.service._repository.read(room.id)).table.unattended == 0
    version, room.time = room.wall.views.delivery.version, await games.next_wake(after=room.time) + 1
    await until(lambda: room.wall.views.delivery.version > version)
    assert (await room.service._repository.read(room.id)).table.unattended == 1


async def test_a_stopped_alarm_leaves_no_thread():
    before, clock = set(threading.enumerate()), alarm.Alarm(lambda: 0, print)
    clock.set(60)
    [watcher] = set(threading.enumerate()) - before
    clock.stop()
    await until(lambda: not watcher.is_alive())


async def test_games_that_fail_together_are_tried_again_apart():
    async def job(game):
        raise TryAgain

    work = Jobs("a test", job)
    for number in range(20):
        work.request(str(number))
    await until(lambda: len(work._retries) == 20)
    moments = [retry.when() for retry in work._retries.values()]
    await work.stop()
    assert max(moments) - min(moments) > 0.05
