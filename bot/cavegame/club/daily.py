"""The daily hunt: one table and one seed for everyone, played in private, of which the first try counts."""

import asyncio
from functools import partial

from cachetools import LRUCache

from cavegame.club import daily_hunt, daily_score
from cavegame.club.daily_hunt import DAILY, PRACTICE, Hunt, closes, day_at
from cavegame.club.daily_views import MOST_TRIES, Day, Summary, Visit, place_of
from cavegame.rules.dice import draw
from cavegame.rules.refusals import Refusal
from cavegame.store import daily as rows
from cavegame.store.daily import DailyStore, Entry, Tries
from cavegame.store.database import Database
from cavegame.store.work import Work
from cavegame.tables import lobby
from cavegame.tables.denials import Denied, Why
from cavegame.tables.fair_turns import Asker
from cavegame.tables.finished import Finished
from cavegame.tables.service import GameService
from cavegame.tables.slow_lane import SlowLane
from cavegame.tables.snapshot import Occasion, Pace, Person, Place, Seat


class Daily:
    def __init__(self, database: Database, service: GameService, lane: SlowLane) -> None:
        self.store, self._service, self._lane = DailyStore(database), service, lane
        self._hunts: LRUCache[int, Hunt] = LRUCache(4)
        self._laying = asyncio.Lock()
        service.on_ending.append(_scored)

    @property
    def today(self) -> int:
        return day_at(self._service.now())

    async def visit(self, person: Person, server: int | None, day: int | None = None) -> Visit:
        """Today, unless a day is named or they are still out on yesterday's hunt.

        Their score joins the table of each server in which they look at it before the day closes.
        """
        number = self.today if day is None else day
        tries, before = await self.store.tries(person.id, number)
        if day is None and before and before.playing == before.first and self._is_open(before.day):
            return await self.visit(person, server, before.day)
        if server and tries and tries.score is not None and self._is_open(number):
            await self.store.enter(server, number, Entry(person.id, person.name, tries.score))
        if number == self.today:
            await self._lay(number, Asker(server, person.id))
        if (shown := await self.day(number, server)) is None:
            raise Refusal("Nobody went hunting on that day. /cavegame daily has today's hunt.")
        has_yesterday = before is not None or bool(server and await self.store.best(server, number - 1))
        return Visit(shown, tries, _streak(tries, before), has_yesterday)

    async def day(self, number: int, server: int | None) -> Day | None:
        if (hunt := await self._hunt(number)) is None:
            return None
        scenario, seed = hunt.playable.scenario, None if self._is_open(number) else hunt.seed
        best = await self.store.best(server, number) if server else None
        return Day(
            number, scenario.title, scenario.blurb, hunt.scene, hunt.par, number == self.today, seed, best
        )

    async def summary(self, person: int, server: int | None) -> Summary | None:
        """None for someone with no score today and no streak to keep."""
        today = self.today
        tries, before = await self.store.tries(person, today)
        if not (streak := _streak(tries, before)):
            return None
        score = tries.score if tries else None
        best = await self.store.best(server, today) if server and score is not None else ()
        return Summary(score, place_of(person, best), streak)

    async def set_out(self, person: Person, place: Place, day: int) -> str:
        """The id of their open game of that day, which is opened now if they have none."""
        tries, _ = await self.store.tries(person.id, day)
        if tries and tries.playing:
            return tries.playing
        if day != self.today or (hunt := await self._hunt(day)) is None:
            raise Denied(Why.CLOSED)
        if tries and tries.begun >= MOST_TRIES:
            raise Refusal(f"{MOST_TRIES} hunts are enough for one day. There will be a new one tomorrow.")
        table = lobby.new_table(hunt.playable, place, person, self._service.now())
        table.occasion = Occasion(PRACTICE if tries else DAILY, str(day))
        table.seed, table.closes_at = hunt.seed, closes(day)
        table.exclusive, table.private, table.pace, table.seats = False, True, Pace.NONE, [Seat(0, person)]
        if tries:
            # Two presses at once make the same id, as two first tries make the same row.
            table.id = f"{draw(tries.first, str(tries.begun)):x}"[: len(table.id)]
        begun = Tries(person.id, day, table.id, table.id, tries.begun + 1 if tries else 1)
        try:
            return await self._service.openings.open_occasion(
                table, lobby.set_out, [partial(rows.begin, begun)]
            )
        except Denied as denied:
            tries, _ = await self.store.tries(person.id, day)
            if denied.why is Why.CHANNEL_TAKEN and tries and tries.playing:
                return tries.playing
            raise

    def _is_open(self, day: int) -> bool:
        return self._service.now() < closes(day)

    async def _hunt(self, day: int) -> Hunt | None:
        if day not in self._hunts and (laid := await self.store.hunt(day)):
            self._hunts[day] = Hunt(laid)
        return self._hunts.get(day)

    async def _lay(self, day: int, asker: Asker) -> None:
        """The day's first visitor waits while the computer plays for par."""
        async with self._laying:
            if await self._hunt(day) is None:
                seeds = [lobby.new_seed() for _ in range(daily_hunt.SEEDS_TRIED)]
                await self.store.lay(await self._lane.run(asker, daily_hunt.lay, day, seeds))


def _streak(tries: Tries | None, before: Tries | None) -> int:
    """Yesterday's stands until today is over."""
    return next((each.streak for each in (tries, before) if each and each.streak), 0)


def _scored(game: Finished) -> Work[None] | None:
    if game.occasion is None or game.occasion.kind not in (DAILY, PRACTICE) or game.place is None:
        return None
    score = daily_score.score(game.board) if game.played_out else None
    marks = daily_score.marks(game.board, game.events) if game.played_out else ""
    return partial(rows.end, game.id, score, marks, game.place.guild, game.seats[0].name)
