"""Waking each game at its deadline or for the computer's next step, and clearing away old ones."""

from contextlib import suppress

from cavegame.tables import clocks, votes
from cavegame.tables.alarm import Alarm
from cavegame.tables.denials import Unavailable
from cavegame.tables.game import Game
from cavegame.tables.jobs import Jobs
from cavegame.tables.repository import Repository
from cavegame.tables.subscriptions import Subscriptions
from cavegame.tables.thinking import Thinker

RETENTION = 365 * clocks.DAY
_LOOK_FOR_ORPHANS = clocks.MINUTE
_OVERSLEPT = 30
_ALL_GAMES = "(all)"


class Timekeeper:
    def __init__(self, repository: Repository, subscriptions: Subscriptions, thinker: Thinker) -> None:
        self._thinker = thinker
        self._repository, self._subscriptions, self._now = repository, subscriptions, repository.now
        self._waking = Jobs("a deadline", self._wake)
        self._rounds = Jobs("the rounds", self._make_rounds)
        self._tidying = Jobs("tidying", self._tidy)
        self._alarm = Alarm(self._now, self._ring)
        self.up_since: float | None = None
        """Since when commands have been able to arrive."""
        self._repair_at = self._tidy_at = 0.0
        self._elsewhere: set[str] = set()
        """Overdue games of a process that may be down. There may be thousands, so each is read once."""
        repository.on_commit.append(lambda _, revision: self._alarm.set(revision.wakes_at))

    async def start(self) -> None:
        self.set_reachable(True)
        await self._repair()
        self._rounds.request(_ALL_GAMES)

    async def stop(self) -> None:
        await self._rounds.stop()
        await self._waking.stop()
        await self._tidying.stop()
        self._alarm.stop()

    def set_reachable(self, reachable: bool) -> None:
        """No deadline passes while commands cannot arrive, nor just afterwards."""
        self.up_since = self._now() if reachable else None

    def _ring(self, late: float) -> None:
        if late > _OVERSLEPT and self.up_since is not None:
            # The machine was asleep, so nobody could move, though the gateway has yet to notice.
            self.up_since = self._now()
        self._rounds.request(_ALL_GAMES)

    async def _repair(self) -> None:
        await self._subscriptions.repair_unpublished()
        self._repair_at = self._now() + _LOOK_FOR_ORPHANS

    async def _make_rounds(self, _: str) -> None:
        games, now = self._repository.games, self._now()
        due = await games.due(now)
        self._elsewhere.intersection_update(due)
        for id in due:
            if not (id in self._elsewhere or self._waking.is_failing(id)):
                self._waking.request(id)
        self._alarm.set(await games.next_wake(after=now))
        if games.shared:
            # Another process may have set a deadline for us, or died with a board half posted.
            if self._repair_at <= now:
                await self._repair()
            self._alarm.set(self._repair_at)
        if now < self._tidy_at:
            self._alarm.set(self._tidy_at)
        elif not self._tidying.is_in_hand(_ALL_GAMES):
            self._tidying.request(_ALL_GAMES)

    async def _tidy(self, _: str) -> None:
        """It waits behind every move, so no deadline may wait for it."""
        games, now = self._repository.games, self._now()
        await games.delete_ended_before(now - RETENTION)
        oldest = await games.first_ended()
        self._tidy_at = (now if oldest is None else oldest) + RETENTION + clocks.HOUR
        self._alarm.set(self._tidy_at)

    async def _wake(self, id: str) -> None:
        repository, subscriptions = self._repository, self._subscriptions
        with suppress(Unavailable):
            before = await repository.load(id)
            if not subscriptions.hears(before.game.table.place):
                self._elsewhere.add(id)
                return
            if subscriptions.is_unseen(before.game):
                repository.troubled.add(id)
            if id in repository.troubled:
                return
            if clocks.is_time_to_think(before.game):
                await self._thinker.take_step(before.game)
                return
            counts = {vote: await subscriptions.recount(before, vote) for vote in votes.overdue(before.game)}

            def wake(game: Game) -> None:
                clocks.allow_for_downtime(game, game.now if self.up_since is None else self.up_since)
                for vote in sorted(counts):
                    if vote in votes.overdue(game):
                        votes.take_recount(game, vote, counts[vote])
                        votes.close(game, vote)
                clocks.tick(game)

            await repository.change(id, wake)
