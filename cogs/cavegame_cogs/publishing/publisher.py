"""The engine's subscriber for Discord."""

import asyncio
from collections.abc import Awaitable
from dataclasses import replace
from functools import partial

import discord
from cachetools import LRUCache

from cavegame.app import App
from cavegame.host_settings import HostSettings
from cavegame.store.games import Games
from cavegame.tables.actor import Address
from cavegame.tables.executor import off_loop
from cavegame.tables.jobs import TryAgain
from cavegame.tables.links import Links
from cavegame.tables.person_view import PersonView
from cavegame.tables.play import PICKED
from cavegame.tables.snapshot import Ballot, Place
from cavegame.tables.subscriber import Exiled, Hindered, Homeless
from cavegame.tables.table_view import TableView
from cavegame.tables.views import Views
from cavegame_cogs.publishing import pings
from cavegame_cogs.publishing.board import show_board
from cavegame_cogs.publishing.channel_activity import ChannelActivity
from cavegame_cogs.publishing.failures import SHUT, Code, is_passing
from cavegame_cogs.publishing.pictures import Pictures
from cavegame_cogs.publishing.private import answer_on_picker, show_by_dm, show_window
from cavegame_cogs.publishing.private_lane import PrivateLane
from cavegame_cogs.publishing.publish_run import PublishRun
from cavegame_cogs.publishing.sender import Sender
from cavegame_cogs.publishing.sent_messages import SentMessages, Shown
from cavegame_cogs.publishing.tokens import is_alive
from cavegame_cogs.publishing.votes import FRONT_END, count, show_votes

LOCKED = "This thread is locked. Ask a moderator to unlock it."
_UNSEEN = (
    "I cannot see this channel. Ask a moderator to give me the View Channel permission "
    "(in a private thread, mention me)."
)
_SILENCED = (
    "I cannot post here. Ask a moderator to give me the Send Messages permission "
    "(in a thread, Send Messages in Threads)."
)

_Seen = tuple[TableView, dict[int, PersonView], dict[int, Address]]


class DiscordPublisher:
    name = FRONT_END

    def __init__(self, client: discord.Client, app: App, settings: HostSettings) -> None:
        self._subscriptions = app.service.subscriptions
        self.sender, self.activity = (
            Sender(client, Pictures(partial(self._subscriptions.republish_when_idle, self))),
            ChannelActivity(),
        )
        self._games, self._people, self._settings = Games(app.database), app.service.people, settings
        self._library = app.library
        self.links: Links | None = None
        """To the touch table, if this process serves it."""
        self._lanes: dict[str, PrivateLane] = {}
        self._recorded: LRUCache[str, bool] = LRUCache(4096)
        """Games whose last run failed, and yet recorded all that it did. They need no search."""
        self._subscriptions.on_request.append(self._hurry)

    def _hurry(self, game: str) -> None:
        if game in self._lanes:
            self._lanes[game].request()

    def follows(self, game: str, place: Place | None) -> bool:
        return place is not None

    def hears(self, place: Place | None) -> bool:
        """By Discord's own formula. A DM belongs to shard 0."""
        count, ours = self._settings.shard_count, self._settings.shard_ids
        return place is not None and (not (count and ours) or ((place.guild or 0) >> 22) % count in ours)

    async def show(self, views: Views, *, repair: bool) -> None:
        async def send_dm(person: int) -> None:
            try:
                await show_by_dm(run, person)
            finally:
                dms_due.remove(person)

        id, lane = views.id, PrivateLane(lambda: self._catch_up(run, dms_due))
        in_windows: list[BaseException] = []
        self._lanes[id] = lane
        try:
            run = await self._begin(views, repair and not self._recorded.pop(id, False))
            dms_due = set(run.people)
            lane.start(_show_windows(run, in_windows))
            # DMs go first, since whoever gets none must be pinged on the board. A new vote goes lowest.
            by_dm = await _failures(*map(send_dm, sorted(run.people)))
            if lane.was_requested:
                lane.request()
            on_board = await _failures(show_board(run, self.activity))
            in_votes = await _failures(show_votes(run))
            await lane.close()
        finally:
            del self._lanes[id]
            lane.cancel()
        pings.note_made(run)
        run.sent.keep_only(run.preferences, run.addresses)
        (self.sender.pictures.owe if run.owes_pictures else self.sender.pictures.settle)(id)

        failures = [*map(meaning, [*on_board, *in_votes, *by_dm]), *map(_retry_if_passing, in_windows)]
        unfinished = [failure for failure in failures if not isinstance(failure, Hindered | Homeless)]
        showing = None if unfinished or run.owes_pictures else run.version
        await self._games.save_posts(id, run.sent.save(), showing=showing)
        if unfinished and not run.repair:
            self._recorded[id] = True
        if failures:
            raise (unfinished or failures)[0]

    async def _catch_up(self, run: PublishRun, dms_due: set[int]) -> None:
        """Show a later version in private, while a run's public messages may be waiting on a rate limit.

        Anyone whose DM is still on its way is left until then, or it would ask what they have answered.
        """

        async def show() -> None:
            views = await self._subscriptions.views(run.table.id)
            pickers, left = run.sent.pickers, set(dms_due)
            self._clear_menus([*run.sent.windows.values(), *pickers.values()])
            table, people, addresses = await off_loop(_look, views, run.sent, set(pickers))
            people = {person: view for person, view in people.items() if person not in left}
            later = replace(run, table=table, people=people, addresses=addresses)
            answers = _failures(
                *(answer_on_picker(later, person) for person in people.keys() & pickers.keys())
            )
            await asyncio.gather(_show_windows(later, []), answers)
            run.addresses = {**run.addresses, **addresses}

        # The run that follows does all of this again, and reports whatever fails.
        await _failures(show())

    def _clear_menus(self, messages: list[Shown]) -> None:
        for shown in messages:
            if self.activity.take_pick(shown.id):
                shown.doubt()

    async def _begin(self, views: Views, repair: bool) -> PublishRun:
        delivery, sent = views.delivery, SentMessages.read(views.delivery.record)
        repair = repair or sent.lost

        def look() -> _Seen:
            table, people = views.public, {*sent.pickers, *sent.informed}
            if any(each.form in PICKED for each in table.awaited):
                people.update(table.awaited_people)
            return _look(views, sent, people.union(table.players if repair or table.hindrance else ()))

        table, people, addresses = await off_loop(look)
        assert table.place is not None
        everyone = [*table.players, *pings.invited(table), *([table.umpire.id] if table.umpire else [])]
        guild = table.place.guild if table.lobby else None
        run = PublishRun(
            table=table,
            place=table.place,
            version=delivery.version,
            people=people,
            addresses=addresses,
            preferences=await self._people.preferences([person for person in everyone if person > 0]),
            own_scenarios=await self._library.own_names(guild, table.ruleset),
            sent=sent,
            sender=self.sender,
            links=self.links,
            repair=repair,
        )
        if run.repair:
            sent.doubt()
        self._clear_menus(sent.messages)
        sent.lost, run.calling = False, pings.due(run)
        self.activity.follow(run.channel)
        return run

    async def recount(self, views: Views, vote: int) -> list[Ballot] | None:
        shown = SentMessages.read(views.delivery.record).votes.get(vote)
        try:
            return await count(self.sender, shown, views.public.votes[vote]) if shown else None
        except Exception as error:
            raise _retry_if_passing(error) from None


def _look(views: Views, sent: SentMessages, people: set[int]) -> _Seen:
    """Views for some people, and for anyone with news or a window to fill. The rest are sent nothing."""
    table = views.public
    addresses = {person: at for person, at in views.delivery.addresses.items() if is_alive(at, table.now)}
    windows = {
        person
        for person, at in addresses.items()
        if not (person in sent.windows and sent.windows[person].is_done_with(at))
    }
    everyone = people | windows | views.whispered_to
    return table, {person: views.of(person) for person in everyone if person > 0}, addresses


async def _show_windows(run: PublishRun, failures: list[BaseException]) -> None:
    failures += await _failures(
        *(show_window(run, person) for person in run.addresses if person in run.people)
    )


async def _failures(*jobs: Awaitable[None]) -> list[BaseException]:
    """One message's trouble does not keep the others from being sent."""
    return [failure for failure in await asyncio.gather(*jobs, return_exceptions=True) if failure]


def _retry_if_passing(error: BaseException) -> BaseException:
    # A network error can quote its URL, and an interaction's URL holds its token.
    status = error.status if isinstance(error, discord.HTTPException) else type(error).__name__
    return TryAgain(f"Discord: {status}") if is_passing(error) else error


def meaning(error: BaseException) -> BaseException:
    if isinstance(error, discord.HTTPException):
        if error.code == Code.UNKNOWN_CHANNEL:
            return Homeless()
        if error.code in SHUT:
            return Hindered(LOCKED)
        if error.code == Code.MISSING_ACCESS:
            return Exiled(_UNSEEN)
        if error.status == 403:
            return Hindered(_SILENCED)
    return _retry_if_passing(error)
