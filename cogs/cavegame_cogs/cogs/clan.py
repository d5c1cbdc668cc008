"""A person's own clan."""

from typing import ClassVar

import discord
from discord import Interaction, app_commands, ui

from cavegame.club.clan import PAINTING, Clan
from cavegame.club.clan_naming import LONGEST_NAME
from cavegame.render import drawing as drawings
from cavegame.render.scene import Scene
from cavegame.rules.refusals import Refusal
from cavegame_cogs import components
from cavegame_cogs.cogs.base import Cog, choices
from cavegame_cogs.controls.press import Controls, Press
from cavegame_cogs.interaction import Call, answering
from cavegame_cogs.screens import clan as screens
from cavegame_cogs.screens.ids import Do

_NAME, _DRAWING, _ERASE = "name", "drawing", "erase"


async def _own(call: Call) -> Clan:
    return await call.bot.club.clans.of(call.actor.id, call.place.guild)


async def _wall(call: Call, clan: Clan, owner: str = "") -> tuple[Scene, dict[str, str]]:
    """With the names of its foes."""
    clans = call.bot.club.clans
    foes = await clans.foes(clan, call.place.guild)
    return await clans.wall(clan, owner or call.actor.person.name, foes), foes


async def _home(call: Call) -> None:
    await call.prepare_screen()
    clan = await _own(call)
    await call.show(screens.home_screen(clan, *await _wall(call, clan)))


async def _post(press: Press) -> None:
    press.require_voice("Save the picture, or try in another.")
    press.bot.walls.admit(press.actor.id, press.service.now())
    await press.think(public=True)
    clan = await _own(press)
    wall, _ = await _wall(press, clan)
    await press.show(screens.posted_wall(clan, wall))


async def _ask_name(call: Call) -> None:
    box = ui.TextInput[ui.Modal](custom_id=_NAME, placeholder="Thunder Toe", max_length=LONGEST_NAME)
    label = ui.Label[ui.Modal](text="Its name", description="It is used from your next game.", component=box)
    await call.ask(components.form(Do.CLAN_NAME.id(), "Name your clan", label))


async def _name(call: Call, typed: str) -> None:
    await call.prepare_screen()
    await call.bot.club.clans.name(call.actor.id, typed)
    await _home(call)


async def _ask_drawing(call: Call) -> None:
    upload = ui.FileUpload[ui.Modal](custom_id=_DRAWING, required=False, min_values=0)
    erase = ui.Checkbox[ui.Modal](custom_id=_ERASE)
    fields = (
        ui.Label[ui.Modal](text="A drawing", description="PNG, JPEG, WebP or GIF.", component=upload),
        ui.Label[ui.Modal](text="Or rub it out, and use the pictograph", component=erase),
    )
    await call.ask(components.form(Do.CLAN_DRAWING.id(), "Paint your clan's mark", *fields))


async def _paint(call: Call, url: str, size: int) -> None:
    drawings.check_size(size)
    shrunk = await drawings.shrink(lambda: call.bot.http.get_from_cdn(url), call.actor.id)
    await call.bot.club.clans.paint(call.actor.id, shrunk)


async def _take_drawing(press: Press) -> None:
    await press.prepare_screen()
    if file := press.upload(_DRAWING):
        await _paint(press, file["url"], file["size"])
    elif press.typed(_ERASE):
        await press.bot.club.clans.paint(press.actor.id, None)
    await _home(press)


async def _pictograph(press: Press) -> None:
    await press.prepare_screen()
    await press.bot.club.clans.choose_pictograph(press.actor.id, press.choice)
    await _home(press)


async def _ask_retire(call: Call) -> None:
    await call.prepare_screen()
    clan = await _own(call)
    wall, _ = await _wall(call, clan)
    await call.show(screens.retire_screen(clan, wall))


async def _retire(press: Press) -> None:
    await press.prepare_screen()
    await press.bot.club.clans.retire(press.actor.id, press.detail)
    await _home(press)


class ClanCog(Cog):
    controls: ClassVar[Controls] = {
        Do.CLAN: _home,
        Do.POST_WALL: _post,
        Do.ASK_CLAN_NAME: _ask_name,
        Do.CLAN_NAME: lambda press: _name(press, press.typed(_NAME)),
        Do.ASK_CLAN_DRAWING: _ask_drawing,
        Do.CLAN_DRAWING: _take_drawing,
        Do.PICTOGRAPH: _pictograph,
        Do.ASK_RETIRE: _ask_retire,
        Do.RETIRE: _retire,
    }

    async def cog_load(self) -> None:
        for command in (self.show, self.name, self.paint, self.retire, self.reset):
            self.offer(f"clan {command.__name__}", command)

    @app_commands.describe(player="Whose. Left out, yours.")
    async def show(
        self, interaction: Interaction, player: discord.User | discord.Member | None = None
    ) -> None:
        """Paint a clan's cave wall."""
        async with answering(interaction) as call:
            if player is None or player.id == call.actor.id:
                await _home(call)
                return
            if not isinstance(player, discord.Member):
                raise Refusal("They are not in this server, so their clan cannot be shown here.")
            await call.think()
            if not (clan := await self.bot.club.clans.summary(player.id, call.place.guild)):
                raise Refusal(screens.NO_CLAN.format(name=player.display_name))
            wall, _ = await _wall(call, clan, player.display_name)
            await call.show(screens.wall_screen(clan, wall))

    @app_commands.describe(name=f"Up to {LONGEST_NAME} letters.")
    async def name(self, interaction: Interaction, name: str = "") -> None:
        """Name your clan."""
        async with answering(interaction) as call:
            await (_name(call, name) if name else _ask_name(call))

    @app_commands.describe(pictograph="For its rock.", drawing="Your own picture.")
    @app_commands.choices(pictograph=choices(PAINTING.options))
    async def paint(
        self, interaction: Interaction, pictograph: str = "", drawing: discord.Attachment | None = None
    ) -> None:
        """Give your clan a pictograph or a drawing."""
        async with answering(interaction) as call:
            await call.think()
            if drawing:
                await _paint(call, drawing.url, drawing.size)
            if pictograph:
                await self.bot.club.clans.choose_pictograph(call.actor.id, pictograph)
            await _home(call)

    async def retire(self, interaction: Interaction) -> None:
        """Start again with a new clan."""
        async with answering(interaction) as call:
            await _ask_retire(call)

    @app_commands.describe(player="Whose clan.")
    async def reset(self, interaction: Interaction, player: discord.User) -> None:
        """Moderators: hide a clan's name and drawing here."""
        async with answering(interaction) as call:
            await call.think()
            await call.note(
                screens.was_reset(await self.bot.club.clans.reset(call.actor, call.place.guild, player.id))
            )
