"""The button and the reactions of a vote."""

from contextlib import suppress

import discord

from cavegame.rules.refusals import Refusal
from cavegame.tables import votes
from cavegame.tables.actor import Actor
from cavegame.tables.executor import off_loop
from cavegame.tables.service import GameService
from cavegame.tables.snapshot import Person
from cavegame_cogs.controls.press import Controls, Press
from cavegame_cogs.publishing.sent_messages import SentMessages
from cavegame_cogs.publishing.votes import FRONT_END, verdict_of
from cavegame_cogs.screens.ids import Do


async def ask_the_rocks(press: Press) -> None:
    await press.acknowledge()
    await press.service.recount(press.game_id, press.prompt)
    await press.do(votes.ask_the_rocks, press.prompt)


async def hear_reaction(service: GameService, reaction: discord.RawReactionActionEvent) -> None:
    """Cast or withdraw a ballot, if the reaction is one."""
    id = await service.channels.game_in(reaction.channel_id)
    if id is None:
        return
    name = reaction.member.display_name if reaction.member else ""
    actor = Actor(Person(reaction.user_id, name), FRONT_END, reaction.channel_id)
    command = votes.cast if reaction.event_type == "REACTION_ADD" else votes.withdraw
    with suppress(Refusal):
        # A quick umpire reacts before the vote's message has been stored.
        await service.subscriptions.recorded(id)
        views = await service.views(id, actor)
        for vote, message in SentMessages.read(views.delivery.record).votes.items():
            if message.id == reaction.message_id:
                table = await off_loop(lambda: views.public)
                if verdict := verdict_of(table.votes[vote], reaction.emoji):
                    await service.do(id, actor, command, vote, verdict)


CONTROLS: Controls = {Do.ROCKS: ask_the_rocks}
