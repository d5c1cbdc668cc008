"""The one live board: edited in place, and posted anew when it must be seen."""

from collections.abc import Sequence

import discord

from cavegame.tables.executor import off_loop
from cavegame.tables.snapshot import Stage
from cavegame_cogs.publishing.channel_activity import ChannelActivity
from cavegame_cogs.publishing.publish_run import PublishRun
from cavegame_cogs.publishing.sender import CANNOT_EDIT, is_alive, is_passing
from cavegame_cogs.publishing.sent_messages import Shown, Spent
from cavegame_cogs.screens import story
from cavegame_cogs.screens.board import board_screen
from cavegame_cogs.screens.parts import Screen
from cavegame_cogs.screens.text import pages

_LEFT_BEHIND = 3500


async def show_board(run: PublishRun, watch: ChannelActivity, honours: Sequence[str]) -> None:
    game, posts = run.game, run.posts
    screen = await off_loop(board_screen, game, honours)
    _turn_page(run)
    if posts.round is None and game.table.stage is not Stage.LOBBY:
        posts.round = game.round
    for found in await run.sender.find(run.channel, game.table.id) if run.repair else ():
        if posts.board is None or found.id > posts.board.id:
            _adopt(run, watch, found)

    if posts.final and posts.summons == game.table.summons:
        await _edit(run, watch, screen)
    else:
        if _should_move(run, watch):
            await _post(run, watch, screen)
        if not await _edit(run, watch, screen):
            await _post(run, watch, screen)
            await _edit(run, watch, screen)
    posts.final = game.table.stage is Stage.OVER
    while posts.spent:
        await _retire(run, watch, posts.spent[0])
        del posts.spent[0]


def _should_move(run: PublishRun, watch: ChannelActivity) -> bool:
    game, posts, table = run.game, run.posts, run.game.table
    if posts.board is None or posts.summons != table.summons or run.calling:
        return True
    # A new board would push a picker or a panel out of sight under its owner's thumb.
    if table.paused or any(
        not window.closed and is_alive(window, game.now) for window in table.windows.values()
    ):
        return False
    ended = table.stage is Stage.OVER and game.state is not None
    return ended or posts.round not in (None, game.round) or watch.has_scrolled(posts.board)


async def _post(run: PublishRun, watch: ChannelActivity, screen: Screen) -> None:
    id, last = run.game.table.id, run.posts.board
    # A board has one successor, however often it is sent.
    nonce = f"{id}b{last.id % 16**12 if last else 0:x}"
    try:
        _adopt(run, watch, await run.sender.send(run.channel, screen, id, nonce, run.calling))
    except discord.Forbidden:
        await _edit(run, watch, screen)
        raise


async def _edit(run: PublishRun, watch: ChannelActivity, screen: Screen) -> bool:
    if run.posts.board is None or watch.was_deleted(run.posts.board.id):
        return False
    try:
        await run.sender.edit(run.posts.board, screen)
    except discord.HTTPException as error:
        if error.code not in CANNOT_EDIT:
            raise
        return False
    return True


def _turn_page(run: PublishRun) -> None:
    posts = run.posts
    if posts.page != run.game.table.page and posts.telling:
        posts.told = pages([*posts.told, *posts.telling.split("\n")], _LEFT_BEHIND)[-1].split("\n")
    posts.page, posts.telling = run.game.table.page, story.latest(run.game)


def _adopt(run: PublishRun, watch: ChannelActivity, board: Shown) -> None:
    """Old boards leave the story behind them in the channel, in one message a round at most."""
    game, posts = run.game, run.posts
    if posts.board and not watch.was_deleted(posts.board.id):
        keep = posts.told and (game.round > posts.told_until or game.table.stage is Stage.OVER)
        posts.spent.append(Spent(posts.board.id, "\n".join(posts.told) if keep else ""))
        if keep:
            posts.told, posts.told_until = [], game.round
    posts.board, posts.summons = board, game.table.summons
    posts.round = None if game.table.stage is Stage.LOBBY else game.round
    posts.final = game.table.stage is Stage.OVER
    run.calling.clear()


async def _retire(run: PublishRun, watch: ChannelActivity, spent: Spent) -> None:
    if spent.story:
        try:
            return await run.sender.edit(Shown(run.channel, spent.id), Screen.of(spent.story))
        except discord.HTTPException as error:
            if is_passing(error):
                raise
    watch.expect_deletion(spent.id)
    try:
        await run.sender.delete(run.channel, spent.id)
    except discord.HTTPException as error:
        if is_passing(error):
            raise
