"""What an organiser would do for a season: open its matches, remind, call time, and show the table.

Each step is chosen from what is stored, and is harmless to repeat. So the steward can be stopped anywhere.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Protocol

from cavegame.club import season_games, season_rules
from cavegame.club.season import Fixture, How, Phase, Season
from cavegame.rules.refusals import Refusal
from cavegame.store.database import Database
from cavegame.store.seasons import SeasonId, SeasonRows
from cavegame.tables import lobby, matches
from cavegame.tables.clocks import DAY, EXILE, HOUR
from cavegame.tables.denials import Denied, Unavailable, Why
from cavegame.tables.service import GameService
from cavegame.tables.subscriber import Hindered, Homeless

_LOOK_AGAIN = HOUR
"""After a hindrance."""


class Venue(Protocol):
    """Where seasons are held. It may raise `Hindered`, or `Homeless` if the channel is gone."""

    async def open_thread(self, season: Season, fixture: Fixture, taken: int | None) -> int:
        """The fixture's own channel, which may have been made already. It is never the one `taken`."""

    async def give_notice(self, season: Season, fixture: Fixture) -> None:
        """The fixture's next notice, unless it is there."""

    async def show(self, season: Season, posts: bytes | None) -> bytes:
        """Bring the table up to date, and crown any winner. It is handed what it last returned."""


class Steward:
    def __init__(self, database: Database, service: GameService, venue: Venue) -> None:
        self._database, self._rows = database, SeasonRows(database)
        self._service, self._venue, self._now = service, venue, service.now

    async def attend(self, id: SeasonId) -> float | None:
        """Do all that is due, and say when more will be."""
        async with self._database.alone(f"season {id}"):
            hindered = False
            while stored := await self._rows.load(id):
                season = season_games.read(stored.document)
                try:
                    if step := self._next_step(season, hindered):
                        await step()
                        continue
                    await self._rows.save_posts(id, await self._venue.show(season, stored.posts))
                except Homeless:
                    if not season.is_over:
                        await self._change(season, season_rules.call_off)
                        continue
                except Hindered as why:
                    if not hindered:
                        hindered = True
                        await self._change(season, partial(self._hinder, why=str(why)))
                        continue
                wake = self._next_wake(season, hindered)
                if await self._rows.sleep(id, stored.version, wake):
                    return wake
        return None

    def _next_step(self, season: Season, hindered: bool) -> Callable[[], Awaitable[None]] | None:
        now = self._now()
        for fixture in season.fixtures:
            if fixture.game and fixture.how:
                return partial(self._end_game, season, fixture)
        if hindered:
            return None
        if season.hindrance:
            return partial(self._change, season, lambda latest: setattr(latest, "hindrance", ""))
        if season.phase is Phase.ENTRY and season.entry_closes <= now:
            return partial(self._close_entry, season)
        for fixture in season.live:
            notice_at = season.notice_at(fixture)
            if fixture.thread is None:
                return partial(self._open_thread, season, fixture)
            if notice_at is not None and notice_at <= now:
                return partial(self._give_notice, season, fixture)
            if fixture.game is None:
                return partial(self._open_game, season, fixture, fixture.thread)
            if fixture.due <= now:
                return partial(self._call_time, season, fixture)
        return None

    def _next_wake(self, season: Season, hindered: bool) -> float | None:
        if hindered and season.hindered_at and self._now() < season.hindered_at + EXILE:
            return self._now() + _LOOK_AGAIN
        if season.phase is Phase.ENTRY:
            return season.entry_closes
        return min((season.notice_at(fixture) or fixture.due for fixture in season.live), default=None)

    def _hinder(self, season: Season, why: str) -> None:
        season.hindrance, season.hindered_at = why, season.hindered_at or self._now()
        if season.hindered_at + EXILE <= self._now() and not season.is_over:
            season_rules.call_off(season)

    def _was_away_at(self, moment: float) -> bool:
        """Whether nobody could press anything just before a deadline."""
        up_since = self._service.timekeeper.up_since
        return up_since is None or moment <= up_since

    async def _close_entry(self, season: Season) -> None:
        if self._was_away_at(season.entry_closes):
            later = self._now() + season.last_notice
            await self._change(season, lambda latest: setattr(latest, "entry_closes", later))
        else:
            await self._change(season, season_rules.close_entry)

    async def _open_thread(self, season: Season, fixture: Fixture) -> None:
        thread = await self._venue.open_thread(season, fixture, fixture.thread)
        await self._amend(season, fixture, thread=thread, due=self._now() + season.days * DAY, notices=0)

    async def _give_notice(self, season: Season, fixture: Fixture) -> None:
        """After downtime only the latest is given, and it still leaves time to play."""
        now = self._now()
        if fixture.due < now + season.last_notice / 2:
            await self._amend(season, fixture, due=now + season.last_notice)
            return
        await self._venue.give_notice(season, fixture)
        while (at := season.notice_at(fixture)) is not None and at <= now:
            fixture.notices += 1
        await self._amend(season, fixture, notices=fixture.notices)

    async def _open_game(self, season: Season, fixture: Fixture, thread: int) -> None:
        table, noted = season_games.lay_table(season, fixture, thread, self._now())
        try:
            with suppress(season_games.Settled):
                await self._service.openings.open_occasion(table, lobby.set_out, [noted])
        except Refusal as refusal:
            if not (isinstance(refusal, Denied) and refusal.why is Why.CHANNEL_TAKEN):
                raise Hindered(str(refusal)) from None
            # Someone has opened a game of their own in the thread first.
            await self._open_thread(season, fixture)

    async def _call_time(self, season: Season, fixture: Fixture) -> None:
        if self._was_away_at(fixture.due):
            await self._amend(season, fixture, due=self._now() + season.last_notice)
        else:
            await self._end_game(season, fixture)

    async def _end_game(self, season: Season, fixture: Fixture) -> None:
        """Its ending settles the fixture. One that cannot be read is void, and holds up no other."""
        gone = [side for side, at in enumerate(fixture.players) if season.players[at].withdrawn]
        end = matches.call_time if fixture.how is None else matches.call_off
        with suppress(Unavailable):
            await self._service.arrange(
                fixture.game or "", partial(matches.concede, side=gone[0]) if len(gone) == 1 else end
            )
        await self._change(season, lambda latest: season_rules.settle(latest, fixture.number, How.VOID, None))

    async def _amend(self, season: Season, fixture: Fixture, **fields: object) -> None:
        def amend(latest: Season) -> None:
            latest.hindered_at = None
            for name, value in fields.items():
                setattr(latest.fixtures[fixture.number - 1], name, value)

        await self._change(season, amend)

    async def _change(self, season: Season, edit: season_games.Edit) -> None:
        await self._database.transact(partial(season_games.change, season.id, edit))
