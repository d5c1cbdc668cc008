"""A vote's message, and the reactions under it."""

from contextlib import suppress

import discord
from msgspec.structs import asdict

from cavegame.tables.snapshot import Ballot
from cavegame.tables.table_view import VoteView
from cavegame_cogs.publishing.publish_run import PublishRun
from cavegame_cogs.publishing.sender import CANNOT_EDIT, SHUT, Code, Sender, is_passing
from cavegame_cogs.publishing.sent_messages import VoteMessage
from cavegame_cogs.screens.vote import vote_screen

FRONT_END = "discord"
_SETTLED_KEPT = 6
"""Older votes are deleted, to keep the channel tidy. Their verdicts stay in the story."""


async def show_votes(run: PublishRun) -> None:
    table, messages = run.table, run.sent.votes
    for id, vote in table.votes.items():
        if vote.verdict is None and id not in messages:
            umpire = table.umpire and run.preferences.get(table.umpire.id)
            pings = [table.umpire.id] if table.umpire and umpire and umpire.pings else []
            shown = await run.send_once(run.channel, vote_screen(table, id), f"v{id}", pings)
            messages[id] = VoteMessage(**asdict(shown))
        if id in messages and not (messages[id].settled or messages[id].gone):
            await _keep_current(run, id, vote)
    for shown in [each for each in messages.values() if each.settled and not each.gone][:-_SETTLED_KEPT]:
        await run.sender.delete(shown.channel, shown.id)
        shown.gone = True


async def _keep_current(run: PublishRun, id: int, vote: VoteView) -> None:
    shown = run.sent.votes[id]
    try:
        await run.sender.edit(shown, vote_screen(run.table, id))
        if vote.options and not shown.seeded:
            posted = run.sender.channel(shown.channel).get_partial_message(shown.id)
            # Without Add Reactions, people can still add the emoji that the message lists.
            with suppress(discord.Forbidden):
                for option in vote.options:
                    await posted.add_reaction(option.emoji)
    except discord.HTTPException as error:
        if error.code in SHUT:
            run.found_shut = True
            return
        if error.code not in CANNOT_EDIT:
            raise
        if error.code == Code.TOO_MANY_OLD_EDITS and vote.verdict is not None:
            await run.sender.delete(shown.channel, shown.id)
            shown.gone = True
    shown.seeded, shown.settled = True, vote.verdict is not None


def verdict_of(vote: VoteView, emoji: object) -> str | None:
    """Phones differ on whether they send the mark that asks for an emoji in colour."""
    verdicts = {option.emoji.replace("\ufe0f", ""): option.key for option in vote.options}
    return verdicts.get(str(emoji).replace("\ufe0f", ""))


async def count(sender: Sender, shown: VoteMessage, vote: VoteView) -> list[Ballot] | None:
    """The ballots under a vote's message, or None if it cannot be read."""
    found = []
    try:
        message = await sender.channel(shown.channel).fetch_message(shown.id)
        for reaction in message.reactions:
            verdict = verdict_of(vote, reaction.emoji)
            if verdict is not None and reaction.count > reaction.me:
                found += [
                    Ballot(user.id, verdict, FRONT_END) async for user in reaction.users() if not user.bot
                ]
    except discord.HTTPException as error:
        if is_passing(error):
            raise
        return None
    return found
