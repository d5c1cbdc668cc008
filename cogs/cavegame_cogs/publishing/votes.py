"""A vote's message, and the reactions under it."""

from contextlib import suppress

import discord
from msgspec.structs import asdict

from cavegame.rules.prompts import Prompt
from cavegame.tables import votes
from cavegame_cogs.publishing.courier import CANNOT_EDIT, SHUT, Code, Courier, is_passing
from cavegame_cogs.publishing.edition import Edition
from cavegame_cogs.publishing.posts import Ballot
from cavegame_cogs.screens.vote import vote_screen

_SETTLED_KEPT = 6
"""Older votes are deleted, to keep the channel tidy. Their verdicts stay in the story."""


async def show_votes(edition: Edition) -> None:
    game, ballots = edition.game, edition.posts.votes
    prompts = {prompt.id: prompt for prompt in votes.open_votes(game)}
    for id in game.table.votes:
        if id in prompts and id not in ballots:
            umpire = [game.table.umpire.id] if game.table.umpire else []
            pings = [person for person in umpire if edition.preferences[person].pings]
            sent = await edition.send_once(edition.channel, vote_screen(game, id), f"v{id}", pings)
            ballots[id] = Ballot(**asdict(sent))
        if id in ballots and not (ballots[id].settled or ballots[id].gone):
            await _keep_current(edition, id, prompts.get(id))
    for ballot in [each for each in ballots.values() if each.settled and not each.gone][:-_SETTLED_KEPT]:
        await edition.courier.delete(ballot.channel, ballot.id)
        ballot.gone = True


async def _keep_current(edition: Edition, id: int, prompt: Prompt | None) -> None:
    ballot = edition.posts.votes[id]
    try:
        await edition.courier.edit(ballot, vote_screen(edition.game, id))
        if prompt and not ballot.seeded:
            message = edition.courier.channel(ballot.channel).get_partial_message(ballot.id)
            # Without Add Reactions, people can still add the emoji that the message lists.
            with suppress(discord.Forbidden):
                for option in prompt.options:
                    await message.add_reaction(option.emoji)
    except discord.HTTPException as error:
        if error.code in SHUT:
            edition.found_shut = True
            return
        if error.code not in CANNOT_EDIT:
            raise
        if error.code == Code.TOO_MANY_OLD_EDITS and prompt is None:
            await edition.courier.delete(ballot.channel, ballot.id)
            ballot.gone = True
    ballot.seeded, ballot.settled = True, prompt is None


def choice_of(prompt: Prompt, emoji: object) -> int | None:
    """Phones differ on whether they send the mark that asks for an emoji in colour."""
    bare = [option.emoji.replace("\ufe0f", "") for option in prompt.options]
    wanted = str(emoji).replace("\ufe0f", "")
    return bare.index(wanted) if wanted in bare else None


async def count(courier: Courier, ballot: Ballot, prompt: Prompt) -> votes.Ballots:
    """Someone who has pressed several counts once, for the kindest."""
    found: dict[int, int] = {}
    try:
        message = await courier.channel(ballot.channel).fetch_message(ballot.id)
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
