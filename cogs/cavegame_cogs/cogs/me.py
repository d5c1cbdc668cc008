"""What the bot keeps about a person."""

from typing import ClassVar

from discord import Interaction
from msgspec.structs import replace

from cavegame.narration.switches import settle
from cavegame.rules.settings import ON
from cavegame_cogs.cogs.base import Cog
from cavegame_cogs.controls.press import Controls, Press
from cavegame_cogs.interaction import Call, answering
from cavegame_cogs.screens import me
from cavegame_cogs.screens.clan import clan_line
from cavegame_cogs.screens.daily import daily_line
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.saga import saga_line
from cavegame_cogs.screens.season import summary_line
from cavegame_cogs.screens.standings import ratings_line


async def _show(call: Call) -> None:
    await call.prepare_screen()
    people, club, id, server = call.service.people, call.bot.club, call.actor.id, call.place.guild
    in_the_club = [
        clan_line(await club.clans.summary(id, server)),
        saga_line(await club.sagas.summary(id)),
        daily_line(await club.daily.summary(id, server)),
        ratings_line(await club.ratings.summary(id, server)),
        summary_line(await club.seasons.summary(id, server)),
    ]
    await call.show(
        me.me_screen(await people.preferences_of(id), await people.record(id), in_the_club, server)
    )


async def _prefer(press: Press) -> None:
    await press.prepare_screen()
    key = press.detail
    value = settle((me.PICKS, me.PINGS, *me.traits()), {key: press.choice})[key]
    before = await press.service.people.preferences_of(press.actor.id)
    if key == me.PICKS.key:
        after = replace(before, picks_by_dm=value == ON)
    elif key == me.PINGS.key:
        after = replace(before, pings=value == ON)
    else:
        after = replace(before, traits=before.traits | {key: value})
    await press.service.people.prefer(press.actor.id, after)
    await _show(press)


async def _forget(press: Press) -> None:
    await press.prepare_screen()
    await press.bot.club.forget(press.actor.id)
    await press.show(me.FORGOTTEN)


class MeCog(Cog):
    controls: ClassVar[Controls] = {
        Do.PREFER: _prefer,
        Do.ASK_FORGET: lambda press: press.show(me.ASK_FORGET),
        Do.FORGET: _forget,
    }

    async def cog_load(self) -> None:
        self.offer("me", self.me)

    async def me(self, interaction: Interaction) -> None:
        """Your record, clan, open games and settings: picks by DM, pings, hand size, forget me."""
        async with answering(interaction) as call:
            await _show(call)
