"""A game's record and its replay, by command or by the buttons on its last board."""

from io import BytesIO
from itertools import groupby
from typing import ClassVar

import discord
from discord import Interaction

from cavegame.records.replay import Replay
from cavegame.render.scene import Scene
from cavegame.rules.refusals import Refusal
from cavegame.tables.snapshot import Stage
from cavegame_cogs import components
from cavegame_cogs.choosing_a_game import with_one_of
from cavegame_cogs.cogs.base import Cog
from cavegame_cogs.controls.press import Controls
from cavegame_cogs.interaction import Call, answering
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.parts import Picture, Screen
from cavegame_cogs.screens.refusals import NO_FINISHED_GAME
from cavegame_cogs.screens.text import clip, plain, small

_FINISHED = (
    "Here is the whole game. `cavegame verify {0}` checks every roll in it against the dice fingerprint, "
    "and `cavegame replay {0}` draws it."
)
_SO_FAR = "Here is the game so far. It holds no secret, so its dice can be checked only once it is over."
_SEALED = "Here is the hunt, without its seed. To check its dice, ask again once its day has closed."
_NO_FILES = "I may not attach files here. Ask a moderator to give me the Attach Files permission."
_LONGEST_LINE = 300


async def _last_finished(call: Call) -> str:
    id = await call.service.channels.last_played(call.place.channel)
    if id is None:
        raise Refusal(NO_FINISHED_GAME)
    return id


async def _recorded_games(call: Call) -> list[str]:
    """The games under way here, and the person's last bout. With none, the channel's last game."""
    service, channel, begun = call.service, call.place.channel, []
    for id in filter(
        None,
        (await service.channels.game_in(channel), *await service.channels.bouts_in(channel, call.actor.id)),
    ):
        call.game_id = id
        if (await call.table()).board is not None:
            begun.append(id)
    if bout := await service.channels.last_bout(channel, call.actor.id):
        return [*(begun or filter(None, [await service.channels.last_played(channel)])), bout]
    return begun or [await _last_finished(call)]


async def _send_record(call: Call) -> None:
    await call.think()
    table = await call.table()
    record, finished = await call.service.record_file(call.game_id, call.actor)
    name = f"{table.scenario_name}-{table.id}.json"
    unproven = _SEALED if table.stage is Stage.OVER else _SO_FAR
    try:
        await call.note(
            _FINISHED.format(name) if finished else unproven, [discord.File(BytesIO(record), name)]
        )
    except discord.Forbidden:
        raise Refusal(_NO_FILES) from None


class _Animation(Picture, frozen=True):
    """Its scene is only its alt text, since the file is made beforehand."""

    @property
    def filename(self) -> str:
        return "replay.gif"


async def _post_replay(call: Call) -> None:
    with call.bot.slow_lane.place_for(call.actor.id, making=("replay", call.game_id)):
        await call.think(public=True)
        replay, film = await call.service.replay(call.game_id, call.actor)
        animation = _Animation(Scene(alt=replay.alt), small(_NO_FILES))
        screen, file = _screen(replay, animation), discord.File(BytesIO(film), animation.filename)
        try:
            await call.interaction.edit_original_response(view=components.view(screen), attachments=[file])
        except discord.Forbidden:
            await call.show(screen.in_words())


def _screen(replay: Replay, animation: Picture) -> Screen:
    story = []
    for heading, told in groupby(replay.story, key=lambda caption: caption.heading):
        story += [f"**{plain(heading)}**", *(clip(plain(caption.text), _LONGEST_LINE) for caption in told)]
    return Screen.of(
        f"### 🎞️ {plain(replay.title)}: the replay", animation, *story, f"🏁 **{plain(replay.ending)}**"
    )


class RecordsCog(Cog):
    controls: ClassVar[Controls] = {Do.RECORD: _send_record, Do.REPLAY: _post_replay}

    async def cog_load(self) -> None:
        self.offer("record", self.record)
        self.offer("replay", self.replay)

    async def record(self, interaction: Interaction) -> None:
        """Download the record of this channel's game, to keep it or to check its dice."""
        async with answering(interaction) as call:
            await call.think()
            await with_one_of(call, await _recorded_games(call), _send_record, Do.RECORD)

    async def replay(self, interaction: Interaction) -> None:
        """Show this channel's last finished game as one animated picture."""
        async with answering(interaction) as call:
            await call.think(public=True)
            call.game_id = await _last_finished(call)
            await _post_replay(call)
