"""Lets a long job give way to others. It is started again later, and must keep its own progress."""

from collections.abc import Callable
from contextvars import ContextVar
from enum import Enum, auto
from typing import TypeVar

T = TypeVar("T")

_shares_the_worker = ContextVar("shares_the_worker", default=False)


class Step(Enum):
    UNFINISHED = auto()


class _GaveWay(Exception):
    pass


def give_way() -> None:
    """Ends the job's turn, if it is taking turns."""
    if _shares_the_worker.get():
        raise _GaveWay


def one_step(job: Callable[..., T], *args: object) -> T | Step:
    """The job's result, unless it gave way."""
    token = _shares_the_worker.set(True)
    try:
        return job(*args)
    except _GaveWay:
        return Step.UNFINISHED
    finally:
        _shares_the_worker.reset(token)
