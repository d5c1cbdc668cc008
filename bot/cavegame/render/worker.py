"""A process that does nothing but draw.

Pillow lets go of the interpreter's lock at every sprite. A drawing thread must then queue for it behind the
event loop some seventy times a picture, and falls behind while half idle.
"""

import os
import pickle
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from subprocess import PIPE
from typing import IO, TypeVar, cast

T = TypeVar("T")

_A_WHOLE_PICTURE = 1 << 19
_NICENESS = 5
_KEEP_MEMORY = {"MALLOC_MMAP_THRESHOLD_": str(16 << 20), "MALLOC_TRIM_THRESHOLD_": str(16 << 20)}
"""Or glibc gives each picture's pages back to the system, and takes a fault on every one for the next."""


class RenderWorker:
    """For one thread at a time. The process starts when it is needed, and ends when its input does."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def run(self, job: Callable[..., T], *args: object) -> T:
        """The job, its arguments and its result must pickle. Raises `OSError` if the process dies."""
        order = pickle.dumps((job, args))
        if self._process is None:
            command = [sys.executable, "-P", "-m", __name__]
            self._process = subprocess.Popen(
                command, stdin=PIPE, stdout=PIPE, pipesize=_A_WHOLE_PICTURE, env=_KEEP_MEMORY | os.environ
            )
        orders, results = cast("tuple[IO[bytes], IO[bytes]]", (self._process.stdin, self._process.stdout))
        try:
            orders.write(order)
            orders.flush()
            result, failure = pickle.load(results)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.close()
            raise ChildProcessError("the drawing process has died") from None
        if failure:
            raise RuntimeError(f"a picture could not be drawn:\n{failure}")
        return cast(T, result)

    def close(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            with suppress(OSError), process:
                process.kill()


def _work(orders: IO[bytes], results: IO[bytes]) -> None:
    while True:
        job, args = pickle.load(orders)
        answer: tuple[object, str | None]
        try:
            answer = job(*args), None
        except Exception:
            answer = None, traceback.format_exc()
        pickle.dump(answer, results)
        results.flush()


if __name__ == "__main__":
    # Ctrl+C reaches the whole group, and the bot may still want a last board.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Where they must share a core, moves and words go before pictures.
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError), open(1, "wb", closefd=False) as output:
        _work(sys.stdin.buffer, output)
