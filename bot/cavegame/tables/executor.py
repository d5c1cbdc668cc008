"""Work that must not be done on the event loop, such as the computer's turn."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

# asyncio's own pool is so small that a few long searches would keep every other press waiting.
_threads = ThreadPoolExecutor(64, "table")


async def off_loop(job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    return await asyncio.get_running_loop().run_in_executor(_threads, partial(job, *args, **kwargs))
