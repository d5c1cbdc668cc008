"""Private screens: a window in the channel, and a picker by DM."""

import discord

from cavegame.tables import private_screens
from cavegame.tables.executor import off_loop
from cavegame_cogs.publishing.publish_run import PublishRun
from cavegame_cogs.publishing.sender import CANNOT_EDIT, SHUT, Code, is_alive, is_passing
from cavegame_cogs.publishing.sent_messages import Pane, Shown
from cavegame_cogs.screens import story
from cavegame_cogs.screens.parts import Screen
from cavegame_cogs.screens.picker import spent_picker_screen
from cavegame_cogs.screens.private import desk_screen
from cavegame_cogs.screens.text import channel_link, small

_UNREACHABLE = (Code.DMS_CLOSED, Code.NO_SHARED_SERVER, Code.DMS_TOO_FAST)


async def show_window(run: PublishRun, person: int) -> None:
    game, panes = run.game, run.posts.windows
    window, pane = game.table.windows[person], panes.get(person)
    if not is_alive(window, game.now):
        panes.pop(person, None)
        return
    if pane is None or (pane.id != window.id and pane.address != window.address):
        pane = panes[person] = Pane(run.channel, window.id)
    if pane.closed and pane.address == window.address and not story.news(game, person):
        return
    screen = await off_loop(
        desk_screen, game, person, None if window.closed else private_screens.desk(game, person)
    )
    try:
        await run.sender.edit_window(pane, screen, window.address)
    except discord.HTTPException as error:
        # A window that was dismissed or has expired is no loss: the board opens another.
        if is_passing(error) or (error.status == 400 and error.code not in SHUT):
            raise
        pane.digest = screen.digest
    pane.address, pane.closed = window.address, window.closed


async def show_by_dm(run: PublishRun, person: int) -> None:
    try:
        await _show_picker(run, person)
        await _tell_news(run, person)
    except discord.HTTPException as error:
        if error.code not in _UNREACHABLE and error.status not in (403, 404):
            raise
        run.posts.closed_dms.add(person)
        run.posts.pickers.pop(person, None)
        run.posts.unconfirmed.discard(person)


def _takes_dms(run: PublishRun, person: int) -> bool:
    in_a_server = run.game.table.place.guild is not None
    return in_a_server and person in run.preferences and person not in run.posts.closed_dms


async def _show_picker(run: PublishRun, person: int) -> None:
    game, pickers = run.game, run.posts.pickers
    desk = private_screens.picker(game, person)
    wanted = _takes_dms(run, person) and run.preferences[person].picks_by_dm
    # A crash can lose the record of a picker that has been sent, and even used.
    fought = desk is not None or any(event.hands for event in game.table.story)
    if person in run.posts.unconfirmed or (run.repair and wanted and fought):
        await _find_picker(run, person)
    shown = pickers.get(person)
    if desk is None:
        if shown:
            await _edit(run, shown, spent_picker_screen(game))
            del pickers[person]
        return
    awaited = wanted and not game.table.paused and person in game.awaited_people()
    if not (shown or awaited):
        return
    screen = desk_screen(game, person, desk, by_dm=True)
    # An edit makes no sound, so someone who must be called gets a new message.
    if shown and awaited and person in run.calling:
        await run.sender.delete(shown.channel, shown.id)
    elif shown and await _edit(run, shown, screen):
        return
    pickers.pop(person, None)
    if awaited:
        run.posts.unconfirmed.add(person)
        pickers[person] = await _send(run, person, screen)
        run.posts.unconfirmed.discard(person)
        run.calling.discard(person)


async def _find_picker(run: PublishRun, person: int) -> None:
    """Take up the next message, if it went out unrecorded. It has called them, and replaced any before."""
    posts = run.posts
    if found := await run.find(await run.sender.dm_channel(person), _next_label(run, person)):
        posts.pickers[person] = found
        posts.dms_sent[person] = posts.dms_sent.get(person, 0) + 1
        run.calling.discard(person)
    posts.unconfirmed.discard(person)


async def _tell_news(run: PublishRun, person: int) -> None:
    game, informed = run.game, run.posts.informed
    news, window = story.news(game, person), game.table.windows.get(person)
    shown_in_window = window is not None and is_alive(window, game.now) and not game.table.hindrance
    if news and news != informed.get(person) and not shown_in_window and _takes_dms(run, person):
        await _send(run, person, Screen.of(news, small(f"In {channel_link(run.channel)}")))
    if news:
        informed[person] = news
    else:
        informed.pop(person, None)


def _next_label(run: PublishRun, person: int) -> str:
    """Discord tells nonces apart by author, not by channel."""
    return f"d{person % 16**6:06x}{run.posts.dms_sent.get(person, 0)}"


async def _send(run: PublishRun, person: int, screen: Screen) -> Shown:
    channel = await run.sender.dm_channel(person)
    shown = await run.send_once(channel, screen, _next_label(run, person))
    await _edit(run, shown, screen)
    run.posts.dms_sent[person] = run.posts.dms_sent.get(person, 0) + 1
    return shown


async def _edit(run: PublishRun, shown: Shown, screen: Screen) -> bool:
    try:
        await run.sender.edit(shown, screen)
    except discord.HTTPException as error:
        if error.code not in CANNOT_EDIT:
            raise
        return False
    return True
