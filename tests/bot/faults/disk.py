"""Between the bot and its database: it counts writes, and fails them."""

from contextlib import asynccontextmanager

from cavegame.store.database import Database, StoreError


class Disk:
    def __init__(self, monkeypatch):
        self.writes = self.failures = 0
        self.mend()
        writing = Database.writing

        @asynccontextmanager
        async def unreliable(database):
            doomed = self._first <= self.writes < self._first + self._times
            self.writes += 1
            self.failures += doomed
            async with writing(database) as transaction:
                yield transaction
                if doomed and not self._after:
                    raise StoreError("The test failed this write.")
            if doomed:
                raise StoreError("The test failed this write, after its commit.")

        monkeypatch.setattr(Database, "writing", unreliable)

    def fail(self, *, skip=0, times=1, after=False):
        self._first, self._times, self._after = self.writes + skip, times, after

    def mend(self):
        self.fail(times=0)
