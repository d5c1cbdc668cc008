"""Chanting, and the controls and reactions of a vote."""

import asyncio
from contextlib import suppress

import discord
from discord import ui

from cavegame.render import drawing
from cavegame.rules.prompts import Refusal
from cavegame.tables import seats, votes
from cavegame.tables.game import Game
from cavegame.tables.hall import Hall
from cavegame_cogs import layout
from cavegame_cogs.call import Call
from cavegame_cogs.controls.press import Controls, Press
from cavegame_cogs.publishing.posts import Posts
from cavegame_cogs.publishing.votes import choice_of
from cavegame_cogs.screens.ids import Do

_CHANT, _DRAWING = "chant", "drawing"


async def ask_chant(press: Press) -> None:
    votes.singer(await press.game(), press.person, press.prompt)
    words = ui.TextInput[ui.Modal](
        custom_id=_CHANT, placeholder="Ooga ooga HUNGA! 🔥", max_length=votes.LONGEST_CHANT, required=False
    )
    upload = ui.FileUpload[ui.Modal](custom_id=_DRAWING, required=False, min_values=0)
    await press.ask(
        layout.form(
            Do.CHANT.id(press.game_id, press.prompt),
            "Impress the spirits",
            ui.Label(text="Your chant", description="Grunts and emoji go down best.", component=words),
            ui.Label(text="A drawing, if you like", description="PNG, JPEG, WebP or GIF.", component=upload),
        )
    )


async def sing(call: Call, prompt: int | None, chant: str, upload: tuple[str, int] | None) -> None:
    """`upload` is the address and size of a drawing."""
    kept = None
    if upload:
        url, size = upload
        drawing.check_size(size)
        kept = await asyncio.to_thread(drawing.shrink, await call.bot.http.get_from_cdn(url))
    await call.change(lambda game: votes.sing(game, call.person, prompt, chant, kept))
    await call.note("🎶 The spirits have your chant. It is shown with the vote.")


async def take_chant(press: Press) -> None:
    await press.think()
    file = press.upload(_DRAWING)
    await sing(press, press.prompt, press.typed(_CHANT), (file["url"], file["size"]) if file else None)


async def ask_the_rocks(press: Press) -> None:
    await press.acknowledge()
    ballots = await press.hall.ballots(press.game_id, press.prompt)
    await press.change(lambda game: votes.ask_the_rocks(game, press.person, press.prompt, ballots))


async def hear_reaction(hall: Hall, reaction: discord.RawReactionActionEvent) -> None:
    """Only the umpire's reaction does anything at once. The others are counted at the close."""
    id = await hall.games.holding(reaction.channel_id)
    if id is None:
        return
    with suppress(Refusal):
        loaded = await hall.load(id)
        umpire, ballots = loaded.game.table.umpire, Posts.read(loaded.stored.posts).votes
        for prompt in votes.open_votes(loaded.game):
            choice = choice_of(prompt, reaction.emoji)
            on_it = prompt.id in ballots and ballots[prompt.id].id == reaction.message_id
            if umpire and umpire.id == reaction.user_id and on_it and choice is not None:
                break
        else:
            return

        def settle(game: Game) -> None:
            seats.require_umpire(game, umpire)
            seats.attend(game, umpire)
            votes.close(game, prompt.id, {umpire.id: choice})

        await hall.change(id, settle)


CONTROLS: Controls = {Do.ASK_CHANT: ask_chant, Do.CHANT: take_chant, Do.ROCKS: ask_the_rocks}
