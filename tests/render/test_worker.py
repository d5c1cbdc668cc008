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
def studio():
    with closing(RenderWorker()) as studio:
        yield studio


def test_another_process_draws_the_same_picture(studio):
    scene = opening_scene(catalogue.built_in(KITS, "quick-battle"))
    assert studio.run(os.getpid) != os.getpid()
    assert studio.run(encode, scene) == encode(scene)


def test_a_picture_that_fails_says_why_and_spoils_no_other(studio):
    worker = studio.run(os.getpid)
    with pytest.raises(RuntimeError, match="NotImplementedError"):
        studio.run(encode, Scene(alt="Nothing"))
    assert studio.run(os.getpid) == worker


def test_a_process_that_dies_fails_one_job_and_is_replaced(studio):
    worker = studio.run(os.getpid)
    os.kill(worker, signal.SIGKILL)
    with pytest.raises(ChildProcessError):
        studio.run(os.getpid)
    assert studio.run(os.getpid) != worker
