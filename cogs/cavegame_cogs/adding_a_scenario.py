"""Adding a scenario to a server, from a file or from a lobby."""

from cavegame.rules.refusals import Refusal
from cavegame.scenarios import files
from cavegame.simulate import opening_scene
from cavegame_cogs.interaction import Call
from cavegame_cogs.screens.parts import Picture, Screen
from cavegame_cogs.screens.text import clip, lines, plain

_LONGEST_MISTAKE = 300
"""So that as many as are listed fit one message."""


async def added(call: Call, guild: int, name: str, source: bytes, replace: bool) -> Screen:
    """The new scenario's board, or else its mistakes."""
    try:
        reading = await call.bot.library.add(guild, name, source, replace=replace, by=call.actor.id)
    except Refusal as refusal:
        # Any other refusal is one paragraph. A file's has a line for each mistake.
        return Screen.of(lines(clip(line, _LONGEST_MISTAKE) for line in str(refusal).splitlines()))
    playable = reading.playable
    return Screen.of(
        f"### Added {plain(playable.name)}",
        Picture(await call.bot.slow_lane.run(call.asker, opening_scene, playable)),
        lines(files.summary(playable)),
        lines(reading.remarks, "-# "),
        f"Play it with `/cavegame {playable.kit.rules.name} scenario:{playable.name}`.",
    )


def moderated_guild(call: Call) -> int:
    if call.place.guild is None:
        raise Refusal("Scenarios belong to a server. Use this command in one.")
    if not call.actor.moderator:
        raise Refusal("That is for moderators: it needs the Manage Server or Manage Messages permission.")
    return call.place.guild
