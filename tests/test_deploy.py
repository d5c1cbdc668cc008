import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

START = Path(__file__).parents[1] / "deploy" / "start"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the start script is for Linux")


@pytest.fixture
def start(tmp_path):
    """Runs the script with a bot and a `sleep` that only say that they were called."""
    for name in ("cavegame", "sleep"):
        (tmp_path / name).write_text(f'#!/bin/sh\necho {name} "$@"')
        (tmp_path / name).chmod(0o755)
    environment = {"PATH": f"{tmp_path}:{os.environ['PATH']}", "CAVEGAME_START_GAP": "1000"}
    return lambda: subprocess.check_output(["sh", START], env=environment, text=True).split()


def test_a_crash_loop_is_slowed_to_spare_the_login_limit(start):
    assert start() == ["cavegame"]
    first, seconds, then = start()
    assert (first, then) == ("sleep", "cavegame")
    assert 900 < int(seconds) <= 1000


@pytest.mark.parametrize("ago", [2000, -2000])
def test_a_long_run_or_a_clock_set_back_restarts_at_once(start, ago):
    start()
    os.utime(".started", (time.time() - ago,) * 2)
    assert start() == ["cavegame"]
