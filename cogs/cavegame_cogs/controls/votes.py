"""The button and the reactions of a vote."""

from contextlib import suppress

import discord

from cavegame.rules.refusals import Refusal
from cavegame.tables import seats, votes
from cavegame.tables.game import Game
from cavegame.tables.service import GameService
from cavegame_cogs.controls.press import Controls, Press
from cavegame_cogs.publishing.sent_messages import SentMessages
from cavegame_cogs.publishing.votes import choice_of
from cavegame_cogs.screens.ids import Do


async def ask_the_rocks(press: Press) -> None:
    await press.acknowledge()
    ballots = await press.service.ballots(press.game_id, press.prompt)
    await press.change(lambda game: votes.ask_the_rocks(game, press.person, press.prompt, ballots))


async def hear_reaction(service: GameService, reaction: discord.RawReactionActionEvent) -> None:
    """Only the umpire's reaction does anything at once. The others are counted at the close."""
    id = await service.games.holding(reaction.channel_id)
    if id is None:
        return
    with suppress(Refusal):
        # A quick umpire reacts before the vote's message has been stored.
        await service.published(id)
        loaded = await service.load(id)
        umpire, ballots = loaded.game.table.umpire, SentMessages.read(loaded.stored.posts).votes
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

        await service.change(id, settle)


CONTROLS: Controls = {Do.ROCKS: ask_the_rocks}
