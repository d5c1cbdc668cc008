"""Between the bot and its database: it counts writes, and fails them."""

from cavegame.store.database import Database, StoreError


class Disk:
    def __init__(self, monkeypatch):
        self.writes = self.failures = 0
        self.mend()
        transact = Database.transact

        async def unreliable(database, work, *rank):
            doomed = self._first <= self.writes < self._first + self._times
            self.writes += 1
            self.failures += doomed

            def undone():
                yield from work()
                raise StoreError("The test failed this write.")

            result = await transact(database, undone if doomed and not self._after else work, *rank)
            if doomed:
                raise StoreError("The test failed this write, after its commit.")
            return result

        monkeypatch.setattr(Database, "transact", unreliable)

    def fail(self, *, skip=0, times=1, after=False):
        self._first, self._times, self._after = self.writes + skip, times, after

    def mend(self):
        self.fail(times=0)
