"""A vote's message, and the reactions under it."""

from contextlib import suppress

import discord
from msgspec.structs import asdict

from cavegame.rules.prompts import Prompt
from cavegame.tables import votes
from cavegame_cogs.publishing.publish_run import PublishRun
from cavegame_cogs.publishing.sender import CANNOT_EDIT, SHUT, Code, Sender, is_passing
from cavegame_cogs.publishing.sent_messages import Ballot
from cavegame_cogs.screens.vote import vote_screen

_SETTLED_KEPT = 6
"""Older votes are deleted, to keep the channel tidy. Their verdicts stay in the story."""


async def show_votes(run: PublishRun) -> None:
    game, ballots = run.game, run.posts.votes
    prompts = {prompt.id: prompt for prompt in votes.open_votes(game)}
    for id in game.table.votes:
        if id in prompts and id not in ballots:
            umpire = [game.table.umpire.id] if game.table.umpire else []
            pings = [person for person in umpire if run.preferences[person].pings]
            sent = await run.send_once(run.channel, vote_screen(game, id), f"v{id}", pings)
            ballots[id] = Ballot(**asdict(sent))
        if id in ballots and not (ballots[id].settled or ballots[id].gone):
            await _keep_current(run, id, prompts.get(id))
    for ballot in [each for each in ballots.values() if each.settled and not each.gone][:-_SETTLED_KEPT]:
        await run.sender.delete(ballot.channel, ballot.id)
        ballot.gone = True


async def _keep_current(run: PublishRun, id: int, prompt: Prompt | None) -> None:
    ballot = run.posts.votes[id]
    try:
        await run.sender.edit(ballot, vote_screen(run.game, id))
        if prompt and not ballot.seeded:
            message = run.sender.channel(ballot.channel).get_partial_message(ballot.id)
            # Without Add Reactions, people can still add the emoji that the message lists.
            with suppress(discord.Forbidden):
                for option in prompt.options:
                    await message.add_reaction(option.emoji)
    except discord.HTTPException as error:
        if error.code in SHUT:
            run.found_shut = True
            return
        if error.code not in CANNOT_EDIT:
            raise
        if error.code == Code.TOO_MANY_OLD_EDITS and prompt is None:
            await run.sender.delete(ballot.channel, ballot.id)
            ballot.gone = True
    ballot.seeded, ballot.settled = True, prompt is None


def choice_of(prompt: Prompt, emoji: object) -> int | None:
    """Phones differ on whether they send the mark that asks for an emoji in colour."""
    bare = [option.emoji.replace("\ufe0f", "") for option in prompt.options]
    wanted = str(emoji).replace("\ufe0f", "")
    return bare.index(wanted) if wanted in bare else None


async def count(sender: Sender, ballot: Ballot, prompt: Prompt) -> votes.Ballots:
    """Someone who has pressed several counts once, for the kindest."""
    found: dict[int, int] = {}
    try:
        message = await sender.channel(ballot.channel).fetch_message(ballot.id)
        for reaction in message.reactions:
            choice = choice_of(prompt, reaction.emoji)
            if choice is not None and reaction.count > reaction.me:
                async for user in reaction.users():
                    if not user.bot:
                        found[user.id] = max(choice, found.get(user.id, 0))
    except discord.HTTPException as error:
        if is_passing(error):
            raise
    return found
