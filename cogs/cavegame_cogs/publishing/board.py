"""The one live board: edited in place, and posted anew when it must be seen."""

from collections.abc import Sequence

import discord

from cavegame.tables.table import Stage
from cavegame.tables.threads import off_loop
from cavegame_cogs.publishing.courier import CANNOT_EDIT, is_alive, is_passing
from cavegame_cogs.publishing.edition import Edition
from cavegame_cogs.publishing.posts import Shown, Spent
from cavegame_cogs.publishing.watch import Watch
from cavegame_cogs.screens import story
from cavegame_cogs.screens.board import board_screen
from cavegame_cogs.screens.parts import Screen
from cavegame_cogs.screens.text import pages

_LEFT_BEHIND = 3500


async def show_board(edition: Edition, watch: Watch, honours: Sequence[str]) -> None:
    game, posts = edition.game, edition.posts
    screen = await off_loop(board_screen, game, honours)
    _turn_page(edition)
    if posts.round is None and game.table.stage is not Stage.LOBBY:
        posts.round = game.round
    for found in await edition.courier.find(edition.channel, game.table.id) if edition.repair else ():
        if posts.board is None or found.id > posts.board.id:
            _adopt(edition, watch, found)

    if posts.final and posts.summons == game.table.summons:
        await _edit(edition, watch, screen)
    else:
        if _should_move(edition, watch):
            await _post(edition, watch, screen)
        if not await _edit(edition, watch, screen):
            await _post(edition, watch, screen)
            await _edit(edition, watch, screen)
    posts.final = game.table.stage is Stage.OVER
    while posts.spent:
        await _retire(edition, watch, posts.spent[0])
        del posts.spent[0]


def _should_move(edition: Edition, watch: Watch) -> bool:
    game, posts, table = edition.game, edition.posts, edition.game.table
    if posts.board is None or posts.summons != table.summons or edition.calling:
        return True
    # A new board would push a picker or a panel out of sight under its owner's thumb.
    if table.paused or any(
        not window.closed and is_alive(window, game.now) for window in table.windows.values()
    ):
        return False
    ended = table.stage is Stage.OVER and game.state is not None
    return ended or posts.round not in (None, game.round) or watch.has_scrolled(posts.board)


async def _post(edition: Edition, watch: Watch, screen: Screen) -> None:
    id, last = edition.game.table.id, edition.posts.board
    # A board has one successor, however often it is sent.
    nonce = f"{id}b{last.id % 16**12 if last else 0:x}"
    try:
        _adopt(
            edition, watch, await edition.courier.send(edition.channel, screen, id, nonce, edition.calling)
        )
    except discord.Forbidden:
        await _edit(edition, watch, screen)
        raise


async def _edit(edition: Edition, watch: Watch, screen: Screen) -> bool:
    if edition.posts.board is None or watch.was_deleted(edition.posts.board.id):
        return False
    try:
        await edition.courier.edit(edition.posts.board, screen)
    except discord.HTTPException as error:
        if error.code not in CANNOT_EDIT:
            raise
        return False
    return True


def _turn_page(edition: Edition) -> None:
    posts = edition.posts
    if posts.page != edition.game.table.page and posts.telling:
        posts.told = pages([*posts.told, *posts.telling.split("\n")], _LEFT_BEHIND)[-1].split("\n")
    posts.page, posts.telling = edition.game.table.page, story.latest(edition.game)


def _adopt(edition: Edition, watch: Watch, board: Shown) -> None:
    """Old boards leave the story behind them in the channel, in one message a round at most."""
    game, posts = edition.game, edition.posts
    if posts.board and not watch.was_deleted(posts.board.id):
        keep = posts.told and (game.round > posts.told_until or game.table.stage is Stage.OVER)
        posts.spent.append(Spent(posts.board.id, "\n".join(posts.told) if keep else ""))
        if keep:
            posts.told, posts.told_until = [], game.round
    posts.board, posts.summons = board, game.table.summons
    posts.round = None if game.table.stage is Stage.LOBBY else game.round
    posts.final = game.table.stage is Stage.OVER
    edition.calling.clear()


async def _retire(edition: Edition, watch: Watch, spent: Spent) -> None:
    if spent.story:
        try:
            return await edition.courier.edit(Shown(edition.channel, spent.id), Screen.of(spent.story))
        except discord.HTTPException as error:
            if is_passing(error):
                raise
    watch.expect_deletion(spent.id)
    try:
        await edition.courier.delete(edition.channel, spent.id)
    except discord.HTTPException as error:
        if is_passing(error):
            raise
