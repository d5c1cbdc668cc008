import os
import signal
from contextlib import closing

import pytest

from cavegame.games.registry import KITS
from cavegame.render.scene import Scene, encode
from cavegame.render.worker import RenderWorker
from cavegame.scenarios import catalogue
from cavegame.simulate import opening_scene


@pytest.fixture
def worker():
    with closing(RenderWorker()) as worker:
        yield worker


def test_another_process_draws_the_same_picture(worker):
    scene = opening_scene(catalogue.built_in(KITS, "quick-battle"))
    assert worker.run(os.getpid) != os.getpid()
    assert worker.run(encode, scene) == encode(scene)


def test_a_picture_that_fails_says_why_and_spoils_no_other(worker):
    pid = worker.run(os.getpid)
    with pytest.raises(RuntimeError, match="NotImplementedError"):
        worker.run(encode, Scene(alt="Nothing"))
    assert worker.run(os.getpid) == pid


def test_a_process_that_dies_fails_one_job_and_is_replaced(worker):
    pid = worker.run(os.getpid)
    os.kill(pid, signal.SIGKILL)
    with pytest.raises(ChildProcessError):
        worker.run(os.getpid)
    assert worker.run(os.getpid) != pid
