"""A vote's message, and the reactions under it."""

import re
from contextlib import suppress

import discord
from msgspec.structs import asdict

from cavegame.tables.snapshot import Ballot
from cavegame.tables.table_view import VoteView
from cavegame_cogs.publishing.failures import CANNOT_EDIT, SHUT, is_passing
from cavegame_cogs.publishing.publish_run import PublishRun
from cavegame_cogs.publishing.sender import Sender, is_old
from cavegame_cogs.publishing.sent_messages import VoteMessage
from cavegame_cogs.screens.calls import call_to_judge
from cavegame_cogs.screens.vote import pointer, vote_screen

FRONT_END = "discord"
_MODIFIERS = re.compile("[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]")
"""Skin tones, and the marks that ask for an emoji in colour or without."""
_SETTLED_KEPT = 6
"""Older votes are deleted, to keep the channel tidy. Their verdicts stay in the story."""


async def show_votes(run: PublishRun) -> None:
    table, messages = run.table, run.sent.votes
    for id, vote in table.votes.items():
        if vote.verdict is None and id not in messages:
            pings = _judges(run)
            what = call_to_judge(table, id, *pings) if pings else vote_screen(table, id)
            shown = await run.send_once(run.channel, what, f"v{id}", pings)
            messages[id] = VoteMessage(**asdict(shown))
        if id in messages and not (messages[id].settled or messages[id].gone):
            await _keep_current(run, id, vote)
    for shown in [each for each in messages.values() if each.settled and not each.gone][:-_SETTLED_KEPT]:
        await run.sender.delete(shown.channel, shown.id)
        shown.gone = True


def pointers(run: PublishRun, board: int | None) -> list[str]:
    """One line for the open votes, if any, that are above the board. None is a board about to be posted."""
    where = f"https://discord.com/channels/{run.place.guild or '@me'}/{run.channel}"
    above = [
        pointer(run.table.votes[id], f"{where}/{shown.id}")
        for id, shown in run.sent.votes.items()
        if id in run.table.votes
        and run.table.votes[id].verdict is None
        and (board is None or shown.id < board)
    ]
    return [" ".join(above)] if above else []


def _judges(run: PublishRun) -> list[int]:
    return run.pingable([run.table.umpire.id] if run.table.umpire else [])


async def _keep_current(run: PublishRun, id: int, vote: VoteView) -> None:
    shown, screen, is_open = run.sent.votes[id], vote_screen(run.table, id), vote.verdict is None
    try:
        # An open vote is edited however old it is, since a new message would lose its reactions.
        if not await run.sender.edit(shown, screen, run.owner, _judges(run), even_if_old=is_open):
            if is_open:
                return
            if is_old(shown.id):
                anew = await run.send_once(run.channel, screen, f"w{id}")
                await run.sender.delete(shown.channel, shown.id)
                shown.id = anew.id
            else:
                await run.sender.delete(shown.channel, shown.id)
                shown.gone = True
        if is_open and not shown.seeded:
            posted = run.sender.channel(shown.channel).get_partial_message(shown.id)
            # Without Add Reactions, people can still add the emoji that the message lists.
            with suppress(discord.Forbidden):
                for option in vote.options:
                    await posted.add_reaction(option.emoji)
    except discord.HTTPException as error:
        if error.code in SHUT:
            return
        if error.code not in CANNOT_EDIT:
            raise
    shown.seeded, shown.settled = True, vote.verdict is not None


def verdict_of(vote: VoteView, emoji: object) -> str | None:
    verdicts = {_MODIFIERS.sub("", option.emoji): option.key for option in vote.options}
    return verdicts.get(_MODIFIERS.sub("", str(emoji)))


async def count(sender: Sender, shown: VoteMessage, vote: VoteView) -> list[Ballot] | None:
    """The ballots under a vote's message, or None if it cannot be read."""
    found = []
    try:
        message = await sender.channel(shown.channel).fetch_message(shown.id)
        for reaction in message.reactions:
            verdict = verdict_of(vote, reaction.emoji)
            if verdict is not None and reaction.count > reaction.me:
                users = [user async for user in reaction.users()]
                if reaction.burst_count:
                    users += [user async for user in reaction.users(type=discord.ReactionType.burst)]
                found += [Ballot(user.id, verdict, FRONT_END) for user in users if not user.bot]
    except discord.HTTPException as error:
        if is_passing(error):
            raise
        return None
    return found
