"""Private screens: a window in the channel, and a picker by DM."""

import discord

from cavegame.tables import desks
from cavegame.tables.threads import off_loop
from cavegame_cogs.publishing.courier import CANNOT_EDIT, SHUT, Code, is_alive, is_passing
from cavegame_cogs.publishing.edition import Edition
from cavegame_cogs.publishing.posts import Pane, Shown
from cavegame_cogs.screens import story
from cavegame_cogs.screens.desk import desk_screen
from cavegame_cogs.screens.parts import Screen
from cavegame_cogs.screens.picker import spent_picker_screen
from cavegame_cogs.screens.text import channel_link, small

_UNREACHABLE = (Code.DMS_CLOSED, Code.NO_SHARED_SERVER, Code.DMS_TOO_FAST)


async def show_window(edition: Edition, person: int) -> None:
    game, panes = edition.game, edition.posts.windows
    window, pane = game.table.windows[person], panes.get(person)
    if not is_alive(window, game.now):
        panes.pop(person, None)
        return
    if pane is None or (pane.id != window.id and pane.address != window.address):
        pane = panes[person] = Pane(edition.channel, window.id)
    if pane.closed and pane.address == window.address and not story.news(game, person):
        return
    screen = await off_loop(desk_screen, game, person, None if window.closed else desks.desk(game, person))
    try:
        await edition.courier.edit_window(pane, screen, window.address)
    except discord.HTTPException as error:
        # A window that was dismissed or has expired is no loss: the board opens another.
        if is_passing(error) or (error.status == 400 and error.code not in SHUT):
            raise
        pane.digest = screen.digest
    pane.address, pane.closed = window.address, window.closed


async def show_by_dm(edition: Edition, person: int) -> None:
    try:
        await _show_picker(edition, person)
        await _tell_news(edition, person)
    except discord.HTTPException as error:
        if error.code not in _UNREACHABLE and error.status not in (403, 404):
            raise
        edition.posts.closed_dms.add(person)
        edition.posts.pickers.pop(person, None)
        edition.posts.unconfirmed.discard(person)


def _takes_dms(edition: Edition, person: int) -> bool:
    in_a_server = edition.game.table.place.guild is not None
    return in_a_server and person in edition.preferences and person not in edition.posts.closed_dms


async def _show_picker(edition: Edition, person: int) -> None:
    game, pickers = edition.game, edition.posts.pickers
    desk = desks.picker(game, person)
    wanted = _takes_dms(edition, person) and edition.preferences[person].picks_by_dm
    # A crash can lose the record of a picker that has been sent, and even used.
    fought = desk is not None or any(event.hands for event in game.table.story)
    if person in edition.posts.unconfirmed or (edition.repair and wanted and fought):
        await _find_picker(edition, person)
    shown = pickers.get(person)
    if desk is None:
        if shown:
            await _edit(edition, shown, spent_picker_screen(game))
            del pickers[person]
        return
    awaited = wanted and not game.table.paused and person in game.awaited_people()
    if not (shown or awaited):
        return
    screen = desk_screen(game, person, desk, by_dm=True)
    # An edit makes no sound, so someone who must be called gets a new message.
    if shown and awaited and person in edition.calling:
        await edition.courier.delete(shown.channel, shown.id)
    elif shown and await _edit(edition, shown, screen):
        return
    pickers.pop(person, None)
    if awaited:
        edition.posts.unconfirmed.add(person)
        pickers[person] = await _send(edition, person, screen)
        edition.posts.unconfirmed.discard(person)
        edition.calling.discard(person)


async def _find_picker(edition: Edition, person: int) -> None:
    """Take up the next message, if it went out unrecorded. It has called them, and replaced any before."""
    posts = edition.posts
    if found := await edition.find(await edition.courier.dm_channel(person), _next_label(edition, person)):
        posts.pickers[person] = found
        posts.dms_sent[person] = posts.dms_sent.get(person, 0) + 1
        edition.calling.discard(person)
    posts.unconfirmed.discard(person)


async def _tell_news(edition: Edition, person: int) -> None:
    game, informed = edition.game, edition.posts.informed
    news, window = story.news(game, person), game.table.windows.get(person)
    shown_in_window = window is not None and is_alive(window, game.now) and not game.table.hindrance
    if news and news != informed.get(person) and not shown_in_window and _takes_dms(edition, person):
        await _send(edition, person, Screen.of(news, small(f"In {channel_link(edition.channel)}")))
    if news:
        informed[person] = news
    else:
        informed.pop(person, None)


def _next_label(edition: Edition, person: int) -> str:
    """Discord tells nonces apart by author, not by channel."""
    return f"d{person % 16**6:06x}{edition.posts.dms_sent.get(person, 0)}"


async def _send(edition: Edition, person: int, screen: Screen) -> Shown:
    channel = await edition.courier.dm_channel(person)
    shown = await edition.send_once(channel, screen, _next_label(edition, person))
    await _edit(edition, shown, screen)
    edition.posts.dms_sent[person] = edition.posts.dms_sent.get(person, 0) + 1
    return shown


async def _edit(edition: Edition, shown: Shown, screen: Screen) -> bool:
    try:
        await edition.courier.edit(shown, screen)
    except discord.HTTPException as error:
        if error.code not in CANNOT_EDIT:
            raise
        return False
    return True
