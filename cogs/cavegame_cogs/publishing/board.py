"""The one live board: edited in place, and posted anew when it must be seen."""

import discord

from cavegame.tables.snapshot import Stage
from cavegame_cogs.publishing import pings
from cavegame_cogs.publishing.channel_activity import ChannelActivity
from cavegame_cogs.publishing.failures import is_passing
from cavegame_cogs.publishing.publish_run import PublishRun
from cavegame_cogs.publishing.sender import is_old
from cavegame_cogs.publishing.sent_messages import Shown, Spent
from cavegame_cogs.publishing.votes import pointers
from cavegame_cogs.screens import story
from cavegame_cogs.screens.board import board_screen
from cavegame_cogs.screens.calls import call_to_board
from cavegame_cogs.screens.parts import Screen
from cavegame_cogs.screens.text import pages

_LEFT_BEHIND = 3500


async def show_board(run: PublishRun, activity: ChannelActivity) -> None:
    table, sent = run.table, run.sent
    if table.private:
        return
    if sent.redactions != table.redactions:
        sent.told, sent.telling, sent.redactions = [], "", table.redactions
        if sent.final:
            # Forgetting someone changes what is stored, and leaves alone what has been said.
            return
    screen = run.at_once(board_screen(table, run.own_scenarios), sent.board)
    _turn_page(run)
    if sent.round is None and table.stage is not Stage.LOBBY:
        sent.round = table.round
    if run.repair:
        for found in await run.sender.find(run.channel, table.id):
            if sent.board is None or found.id > sent.board.id:
                _adopt(run, activity, found)
    if sent.final and sent.summons == table.summons:
        await _edit(run, activity, screen)
    else:
        if _should_move(run, activity):
            await _post(run, activity, screen)
        if not await _edit(run, activity, screen):
            await _post(run, activity, screen)
            await _edit(run, activity, screen)
    sent.final = table.stage is Stage.OVER
    while sent.spent:
        await _retire(run, activity, sent.spent[0])
        del sent.spent[0]


def _should_move(run: PublishRun, activity: ChannelActivity) -> bool:
    table, sent = run.table, run.sent
    if sent.board is None or sent.summons != table.summons or run.calling:
        return True
    # A new board would push a picker or a panel out of sight under its owner's thumb.
    if table.paused or any(
        view.screen_open for person, view in run.people.items() if person in run.addresses
    ):
        return False
    ended = table.stage is Stage.OVER and table.board is not None
    return ended or sent.round not in (None, table.round) or activity.has_scrolled(sent.board)


async def _post(run: PublishRun, activity: ChannelActivity, screen: Screen) -> None:
    id, last = run.table.id, run.sent.board
    # A board has one successor, however often it is sent.
    nonce = f"{id}b{last.id % 16**12 if last else 0:x}"
    what = call_to_board(run.table, run.calling) or Screen.of(*screen.parts, *pointers(run, None))
    try:
        _adopt(run, activity, await run.send(run.channel, what, id, nonce, run.calling))
    except discord.Forbidden:
        await _edit(run, activity, screen)
        raise


async def _edit(run: PublishRun, activity: ChannelActivity, screen: Screen) -> bool:
    table, board = run.table, run.sent.board
    if board is None or activity.was_deleted(board.id):
        return False
    # Only the channel can show whether a hindrance has gone. A live board is not left to grow old.
    if table.hindrance or (is_old(board.id) and not run.sent.final):
        run.sender.tokens.pop(board.id, None)
    whole = Screen.of(*screen.parts, *pointers(run, board.id))
    return await run.edit(board, whole, [*table.awaited_people, *pings.invited(table)])


def _turn_page(run: PublishRun) -> None:
    sent = run.sent
    if sent.page != run.table.page and sent.telling:
        sent.told = pages([*sent.told, *sent.telling.split("\n")], _LEFT_BEHIND)[-1].split("\n")
    sent.page, sent.telling = run.table.page, "\n".join(story.recap(run.table))


def _adopt(run: PublishRun, activity: ChannelActivity, board: Shown) -> None:
    """Old boards leave their recaps behind them in the channel, in one message a round at most."""
    table, sent = run.table, run.sent
    if sent.board and not activity.was_deleted(sent.board.id):
        due = table.round > sent.told_until or table.stage is Stage.OVER
        keep = sent.told and due and not is_old(sent.board.id)
        sent.spent.append(Spent(sent.board.id, "\n".join(sent.told) if keep else ""))
        if keep:
            sent.told, sent.told_until = [], table.round
    sent.board, sent.summons = board, table.summons
    sent.round = None if table.stage is Stage.LOBBY else table.round
    sent.final = table.stage is Stage.OVER
    run.calling.clear()


async def _retire(run: PublishRun, activity: ChannelActivity, spent: Spent) -> None:
    if spent.story:
        try:
            if await run.edit(Shown(run.channel, spent.id), Screen.of(spent.story)):
                return
        except discord.HTTPException as error:
            if is_passing(error):
                raise
    activity.expect_deletion(spent.id)
    try:
        await run.sender.delete(run.channel, spent.id)
    except discord.HTTPException as error:
        if is_passing(error):
            raise
