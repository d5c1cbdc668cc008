"""The real bot, as a process of its own."""

import asyncio
import os
import signal
import sys
import time
from pathlib import Path

from tests.loopback.server import TOKEN

_LAUNCHER = Path(__file__).with_name("launcher.py")


async def until(condition, patience=60):
    """The patience only keeps a broken run from hanging."""
    async with asyncio.timeout(patience):
        while not (found := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    return found


class Bot:
    """As a context manager, it makes sure that no process is left running."""

    def __init__(
        self, discord, folder, database=None, *, shard=None, turn=None, token=TOKEN, slow_commit=0, **settings
    ):
        """`shard` is one of two. `turn` is the seconds that a live game allows for one."""
        self._discord, self._folder, self._shard = discord, folder, shard or 0
        self._arguments = [str(each) for each in (discord.port, turn) if each]
        self.database = database or str(folder / "cavegame.db")
        self.journal = Path(f"{self.database}-wal")
        self._settings = {"DISCORD_TOKEN": token, "CAVEGAME_DATABASE": self.database, **settings}
        self._settings["CAVEGAME_LOG_LEVEL"] = "DEBUG"
        if slow_commit:
            self._settings["LOOPBACK_SLOW_COMMIT"] = str(slow_commit)
        if shard is not None:
            self._settings |= {"CAVEGAME_SHARDS": str(shard), "CAVEGAME_SHARD_COUNT": "2"}
        self.process, self.output = None, ""

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        if self.process:
            await self.stop(signal.SIGKILL)

    async def launch(self):
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(("CAVEGAME_", "DISCORD_"))}
        self.process = await asyncio.create_subprocess_exec(
            *(sys.executable, _LAUNCHER, *self._arguments),
            cwd=self._folder,
            env=inherited | self._settings,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self._reading = asyncio.create_task(self._read())

    async def start(self):
        """Returns once it is on the gateway, and gives the seconds that this took."""
        began, gateway = time.perf_counter(), self._discord.gateway
        await until(lambda: not gateway.is_connected(self._shard))
        await self.launch()
        await until(lambda: gateway.is_connected(self._shard) or self._reading.done())
        assert not self._reading.done(), self.output
        return time.perf_counter() - began

    async def stop(self, how=signal.SIGTERM):
        if self.process.returncode is None:
            self.process.send_signal(how)
        return await self.exit_code()

    async def exit_code(self):
        await until(self._reading.done)
        return await self.process.wait()

    async def _read(self):
        async for line in self.process.stdout:
            self.output += line.decode()
