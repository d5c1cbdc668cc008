"""Slow work takes fair turns, outside the bot's process."""

import asyncio
import os
from contextlib import ExitStack

import pytest

from cavegame.games.farmers.experiment import Experiment
from cavegame.records.record import read
from cavegame.rules.refusals import Refusal
from cavegame.simulate import opening_scene
from cavegame.tables import ending, keepsakes, slow_lane
from cavegame.tables.fair_turns import Asker
from cavegame.tables.slow_lane import SlowLane

ANN, BOB, STRANGER = Asker(1, 11), Asker(1, 12), Asker(2, 13)


async def order_of(askers):
    lane, done = SlowLane(), []
    await asyncio.gather(*(lane.run(asker, done.append, asker) for asker in askers))
    return done


async def test_a_crowded_server_gets_no_more_turns_than_another():
    done = await order_of([*(Asker(1, person) for person in range(100, 120)), STRANGER, STRANGER])
    assert done[:4].count(STRANGER) == 2


async def test_a_person_with_many_jobs_gets_no_more_turns_than_their_neighbour():
    assert (await order_of([*[ANN] * 20, BOB, BOB]))[:4] == [ANN, BOB, ANN, BOB]


async def test_a_step_that_is_cancelled_or_fails_gives_up_its_turn():
    lane, done = SlowLane(), []
    failing = asyncio.create_task(lane.run(ANN, int, "no number"))
    cancelled = asyncio.create_task(lane.run(ANN, done.append, "cancelled"))
    await asyncio.sleep(0)
    cancelled.cancel()
    await lane.run(ANN, done.append, "last")
    assert done == ["last"]
    assert isinstance(failing.exception(), ValueError)


def test_only_the_person_who_is_over_their_share_is_refused():
    lane = SlowLane()
    with ExitStack() as held:
        for person in [*range(50)] * slow_lane.MOST_JOBS:
            held.enter_context(lane.place_for(person))
        with pytest.raises(Refusal, match="2 things for you"):
            held.enter_context(lane.place_for(0))
        held.enter_context(lane.place_for(50))
    with lane.place_for(0):
        pass


async def test_the_worker_gives_way_and_ends_when_idle_and_starts_again(monkeypatch):
    lane = SlowLane()
    with lane.in_a_worker():
        first = await lane.run(ANN, os.getpid)
        assert first != os.getpid()
        assert os.getpriority(os.PRIO_PROCESS, first) >= 10
        monkeypatch.setattr(slow_lane, "IDLE_SECONDS", 0)
        assert await lane.run(ANN, os.getpid) == first
        await asyncio.sleep(0.01)
        assert await lane.run(ANN, os.getpid) != first
        with pytest.raises(ProcessLookupError):
            os.getpriority(os.PRIO_PROCESS, first)


async def test_every_kind_of_slow_work_can_be_done_in_the_worker(room, monkeypatch):
    lane, service, experiment = room.app.slow_lane, room.service, Experiment(games=25)
    with lane.in_a_worker():
        assert await experiment.cell_in(lane, ANN, 2, 2) == experiment.cell(2, 2)

        with pytest.raises(Refusal, match="The file is empty"):
            await room.app.library.add(1, "mine", b"", replace=False)
        source = await room.app.library.source(1, "quarrel")
        playable = (await room.app.library.add(1, "mine", source, replace=False)).playable
        assert (await lane.run(ANN, opening_scene, playable)).alt == opening_scene(playable).alt

        await room.open("quick-battle", level="hard")
        while room.table.round < 2:
            await (room.step(room.ann) if room.table.awaited else asyncio.sleep(0.01))
        await service.do(room.id, room.ann, ending.end, warned=True)
        story, record = await service.story(room.id, room.ann), await service.record(room.id, room.ann)
        monkeypatch.setattr(keepsakes, "LONG_GAME", 0)
        monkeypatch.setattr(keepsakes, "off_loop", None)
        assert await service.story(room.id, room.ann) == story
        file, finished = await service.record_file(room.id, room.ann)
        assert (read(file), finished) == (record, True)
        _, film = await service.replay(room.id, room.ann)
        assert film.startswith(b"GIF89a")
