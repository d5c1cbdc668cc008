"""A server's seasons: what people may ask of them, and waking each when its steward has work to do."""

from functools import partial

import msgspec

from cavegame.club import season_games, season_rules
from cavegame.club.season import LONGEST_ENTRY, MOST_DAYS, Phase, Season
from cavegame.club.season_steward import Steward, Venue
from cavegame.club.season_table import Standing, standings
from cavegame.rules.refusals import Refusal
from cavegame.rules.values import Value
from cavegame.scenarios.catalogue import Playable
from cavegame.store.database import Database
from cavegame.store.failures import Duplicate
from cavegame.store.games import Revision
from cavegame.store.seasons import SeasonId, SeasonRows
from cavegame.tables import matches
from cavegame.tables.actor import Actor
from cavegame.tables.alarm import Alarm
from cavegame.tables.clocks import DAY, MINUTE
from cavegame.tables.denials import Unwarned, Why
from cavegame.tables.jobs import Jobs
from cavegame.tables.service import GameService
from cavegame.tables.snapshot import Place, Snapshot

_ONE_AT_A_TIME = "This server has a season open already. /cavegame league season shows it."
_ALL = "(all)"


class Summary(Value, frozen=True):
    """A person's part in a server's latest season."""

    season: Season
    standing: Standing | None
    thread: int | None
    """Of the match that they have to play now."""


class Seasons:
    def __init__(self, database: Database, service: GameService) -> None:
        self._database, self._rows, self._service = database, SeasonRows(database), service
        self._steward: Steward | None = None
        self._attending, self._rounds = Jobs("its season", self._attend), Jobs("seasons", self._make_rounds)
        self._alarm = Alarm(service.now, lambda _: self._rounds.request(_ALL))
        service.on_ending.append(season_games.record_result)
        service.on_commit.append(self._follow_up)
        service.on_close.append(self._stop)

    def hold_at(self, venue: Venue) -> None:
        """Carry on from whatever is stored. The service must be open."""
        self._steward = Steward(self._database, self._service, venue)
        self._rounds.request(_ALL)

    async def latest(self, guild: int) -> Season | None:
        document = await self._rows.latest(guild)
        return None if document is None else season_games.read(document)

    async def summary(self, person: int, server: int | None) -> Summary | None:
        season = await self.latest(server) if server else None
        if season is None:
            return None
        player = season.place_of(person)
        standing = next((each for each in standings(season) if each.player.person == person), None)
        return Summary(season, standing, next((f.thread for f in season.live if player in f.players), None))

    async def open(self, actor: Actor, guild: int, channel: int, playable: Playable, days: int) -> SeasonId:
        _require_moderator(actor)
        if not 1 <= days <= MOST_DAYS:
            raise Refusal(f"A round can last from 1 to {MOST_DAYS} days.")
        now, last = self._service.now(), await self.latest(guild)
        if last and not last.is_over:
            raise Refusal(_ONE_AT_A_TIME)
        # A scenario that would not make a match is refused now, and not on the first day.
        matches.new_match(playable, None, [actor.person] * 2, now)
        season = Season(
            guild=guild,
            number=last.number + 1 if last else 1,
            channel=channel,
            ruleset=playable.kit.rules.name,
            scenario_name=playable.name,
            title=playable.scenario.title,
            scenario=msgspec.Raw(msgspec.json.encode(playable.scenario)),
            days=days,
            opened_at=now,
            entry_closes=now + min(days * DAY, LONGEST_ENTRY),
        )
        try:
            await self._rows.create(season.id, msgspec.json.encode(season))
        except Duplicate:
            raise Refusal(_ONE_AT_A_TIME) from None
        self._request(season.id)
        return season.id

    async def join(self, id: SeasonId, actor: Actor) -> None:
        await self._change(id, lambda season: season_rules.join(season, actor.person))

    async def leave(self, id: SeasonId, actor: Actor, *, warned: bool = False) -> None:
        def leave(season: Season) -> None:
            has_begun = season.phase is Phase.PLAYING
            season_rules.leave(season, actor.id)
            if has_begun and not warned:
                raise Unwarned(Why.WOULD_WITHDRAW)

        await self._change(id, leave)

    async def start(self, id: SeasonId, actor: Actor) -> None:
        _require_moderator(actor)
        await self._change(id, season_rules.start)

    async def call_off(self, id: SeasonId, actor: Actor, *, warned: bool = False) -> None:
        _require_moderator(actor)
        if not warned:
            raise Unwarned(Why.WOULD_CALL_OFF)
        await self._change(id, season_rules.call_off)

    async def forget(self, person: int) -> None:
        """Before their games are forgotten, so that no new one is opened for them meanwhile."""
        for id in await self._rows.entered_by(person):
            await self._change(id, partial(season_rules.forget, person=person))

    async def _change(self, id: SeasonId, edit: season_games.Edit) -> None:
        await self._database.transact(partial(season_games.change, id, edit))
        self._request(id)

    def _follow_up(self, table: Snapshot, revision: Revision) -> None:
        if revision.ended_at is not None and (fixture := season_games.fixture_of(table.occasion)):
            self._request(fixture[0])

    def _request(self, id: SeasonId) -> None:
        self._attending.request(str(id), id.guild)

    async def _attend(self, key: str) -> None:
        if self._steward:
            self._alarm.set(await self._steward.attend(SeasonId.read(key)))

    async def _make_rounds(self, _: str) -> None:
        now = self._service.now()
        for id in await self._rows.due(now):
            is_ours = self._service.subscriptions.hears(Place(id.guild, 0))
            if is_ours and not self._attending.is_in_hand(str(id)):
                self._request(id)
        self._alarm.set(await self._rows.next_wake(after=now))
        if self._database.shared:
            # Another process may have set a deadline for us, or died with a step half done.
            self._alarm.set(now + MINUTE)

    async def _stop(self) -> None:
        await self._rounds.stop()
        await self._attending.stop()
        self._alarm.stop()


def _require_moderator(actor: Actor) -> None:
    if not actor.moderator:
        raise Refusal("That is for moderators: it needs the Manage Server or Manage Messages permission.")
