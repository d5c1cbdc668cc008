"""Showing each commit to every front end that follows its game. One's trouble holds up no other."""

import logging
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial

from cavegame.tables import clocks, job_queue, play
from cavegame.tables.denials import Unavailable
from cavegame.tables.facts import Stop
from cavegame.tables.game import Game
from cavegame.tables.jobs import Jobs
from cavegame.tables.repository import Loaded, Repository
from cavegame.tables.snapshot import Ballot, Place, Snapshot, Stage
from cavegame.tables.subscriber import Exiled, Hindered, Homeless, Subscriber
from cavegame.tables.views import Views

log = logging.getLogger(__name__)

# Each command at work takes the room of a few publishes. Some always go on, so that no screen waits for ever.
_ROOM_OF_A_COMMAND = 4
_LEAST_ROOM = 2


class Subscriptions:
    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self._jobs: dict[Subscriber, Jobs] = {}
        self._doubtful: set[tuple[Subscriber, str]] = set()
        self.on_request: list[Callable[[str], None]] = []
        """Each is told at once that a game is to be shown again, though it may still be being shown."""
        repository.on_commit.append(lambda table, _: self.republish(table.id, _server(table)))

    def add(self, subscriber: Subscriber) -> None:
        self._jobs[subscriber] = Jobs("publishing", partial(self._publish, subscriber), self._room)

    async def stop(self) -> None:
        for jobs in self._jobs.values():
            await jobs.stop()

    async def views(self, id: str) -> Views:
        """The latest, for a subscriber that cannot wait for its turn."""
        return await self._repository.views(await self._repository.load(id))

    def republish(self, id: str, server: int | None = None) -> None:
        for listener in self.on_request:
            listener(id)
        for jobs in self._jobs.values():
            jobs.request(id, server)

    def republish_when_idle(self, subscriber: Subscriber, id: str) -> None:
        self._jobs[subscriber].request_repair(id)

    def repair(self, subscriber: Subscriber, id: str) -> None:
        """Have a game shown again by one who may have done more than was recorded."""
        self._doubtful.add((subscriber, id))
        self._jobs[subscriber].request_repair(id)

    async def finished(self, id: str) -> None:
        """Wait until this process has sent all that it has been asked to for a game."""
        for jobs in self._jobs.values():
            await jobs.finished(id)

    async def recorded(self, id: str) -> None:
        """Wait until each message that this process has sent for a game is in its record."""
        for jobs in self._jobs.values():
            await jobs.current_run(id)

    async def repair_unpublished(self) -> None:
        for id in await self._repository.games.unpublished():
            for subscriber, jobs in self._jobs.items():
                if not jobs.is_in_hand(id):
                    self.repair(subscriber, id)

    def hears(self, place: Place | None) -> bool:
        return any(subscriber.hears(place) for subscriber in self._jobs)

    def is_unseen(self, game: Game) -> bool:
        """Whether every front end that follows a game is failing to show it."""
        failing = [self._jobs[each].is_failing(game.table.id) for each in self._followers(game)]
        return bool(failing) and all(failing)

    async def recount(self, loaded: Loaded, vote: int) -> dict[str, Collection[Ballot]]:
        """The ballots of each front end that can see its own, by its name."""
        views = await self._repository.views(loaded)
        counts = {each.name: await each.recount(views, vote) for each in self._followers(loaded.game)}
        return {name: ballots for name, ballots in counts.items() if ballots is not None}

    def _room(self) -> int:
        return max(_LEAST_ROOM, job_queue.AT_ONCE - _ROOM_OF_A_COMMAND * self._repository.commands_at_work)

    def _followers(self, game: Game) -> list[Subscriber]:
        return [each for each in self._jobs if each.follows(game.table.id, game.table.place)]

    async def _publish(self, subscriber: Subscriber, id: str) -> None:
        repository, repair = self._repository, (subscriber, id) in self._doubtful
        with suppress(Unavailable):
            try:
                async with repository.games.publishing(subscriber.name, id):
                    loaded = await repository.load(id)
                    if subscriber in self._followers(loaded.game):
                        views = await repository.views(loaded)
                        self._doubtful.add((subscriber, id))
                        await subscriber.show(views, repair=repair)
            except (Hindered, Homeless) as trouble:
                if self._followers(loaded.game) == [subscriber]:
                    await self._hold(loaded.game, trouble)
        self._doubtful.discard((subscriber, id))
        if id in repository.troubled:
            repository.troubled.remove(id)
            await repository.change_each([id], lambda game: clocks.allow_for_downtime(game, game.now))

    async def _hold(self, game: Game, trouble: Hindered | Homeless) -> None:
        """Stop a game whose players have no way to play it."""
        table, why = game.table, str(trouble)
        if table.stage is Stage.OVER:
            return
        if isinstance(trouble, Homeless):
            await self._repository.change(table.id, partial(play.stop, why=Stop.CHANNEL_GONE))
        elif not table.hindrance:
            log.warning("game %s is paused: %s", table.id, why)
            hold = clocks.exile if isinstance(trouble, Exiled) else clocks.hinder
            await self._repository.change(table.id, partial(hold, why=why))


def _server(table: Snapshot) -> int | None:
    """Whose turn a game's publishing takes. A DM is a server of its own."""
    return (table.place.guild or table.place.channel) if table.place else None
