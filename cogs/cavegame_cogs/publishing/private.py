"""Private screens: a window in the channel, and a picker by DM."""

import zlib

import discord

from cavegame.rules.prompts import Form
from cavegame.tables.executor import off_loop
from cavegame_cogs.publishing.publish_run import PublishRun
from cavegame_cogs.publishing.sender import CANNOT_EDIT, SHUT, Code, is_passing
from cavegame_cogs.publishing.sent_messages import Shown, Window
from cavegame_cogs.screens import story
from cavegame_cogs.screens.parts import Screen
from cavegame_cogs.screens.picker import spent_picker_screen
from cavegame_cogs.screens.private import private_screen
from cavegame_cogs.screens.roll import with_landed
from cavegame_cogs.screens.text import channel_link, small

_UNREACHABLE = (Code.DMS_CLOSED, Code.NO_SHARED_SERVER, Code.DMS_TOO_FAST)


async def show_window(run: PublishRun, person: int) -> None:
    view, address, window = run.people[person], run.addresses[person], run.sent.windows.get(person)
    if window is None or (window.id != address.id and window.address != address.token):
        window = run.sent.windows[person] = Window(run.channel, address.id)
    if window.closed and window.address == address.token and not story.news(view):
        return
    screen = await off_loop(private_screen, view, view.screen)
    try:
        await run.sender.edit_window(window, screen, address.token)
    except discord.HTTPException as error:
        # A window that was dismissed or has expired is no loss: the board opens another.
        if is_passing(error) or (error.status == 400 and error.code not in SHUT):
            raise
        window.digest = screen.digest
    window.address, window.closed = address.token, not view.screen_open


async def show_by_dm(run: PublishRun, person: int) -> None:
    try:
        await _show_picker(run, person)
        await _tell_news(run, person)
    except discord.HTTPException as error:
        if error.code not in _UNREACHABLE and error.status not in (403, 404):
            raise
        run.sent.closed_dms.add(person)
        run.sent.pickers.pop(person, None)


def _takes_dms(run: PublishRun, person: int) -> bool:
    return run.place.guild is not None and person in run.preferences and person not in run.sent.closed_dms


async def _show_picker(run: PublishRun, person: int) -> None:
    table, view, pickers = run.table, run.people[person], run.sent.pickers
    wanted = _takes_dms(run, person) and run.preferences[person].picks_by_dm
    if run.repair and wanted and view.called_to_pick:
        await _find_picker(run, person)
    shown = pickers.get(person)
    if view.picker is None:
        if shown:
            # Without its tag, it is never again taken for a live one.
            shown.tag = None
            await _edit(run, shown, with_landed(view, spent_picker_screen(table, run.channel)))
            del pickers[person]
        return
    # Someone who was only carried into a rematch has done nothing that invites a DM.
    awaited = wanted and not table.paused and person in table.awaited_people and view.seen_at > 0
    if not (shown or (awaited and not _rolls_in_window(run, person))):
        return
    screen = private_screen(view, view.picker, away_from=run.channel)
    # An edit makes no sound, so someone who must be called gets a new message.
    if shown and awaited and person in run.calling:
        await run.sender.delete(shown.channel, shown.id)
    elif shown and await _edit(run, shown, screen):
        return
    pickers.pop(person, None)
    if awaited:
        channel = await run.sender.dm_channel(person)
        pickers[person] = await run.sender.send(channel, screen, table.id, _nonce(run, "d", person), ())
        run.calling.discard(person)
        await _edit(run, pickers[person], screen)


def _rolls_in_window(run: PublishRun, person: int) -> bool:
    """Whether all that is asked of them is a roll, on the screen where they already are."""
    table = run.table
    forms = {each.form for each in table.awaited if table.seats[each.seat].person == person}
    at_window = run.people[person].screen_open and person in run.addresses
    return forms == {Form.ROLL} and at_window and person not in run.calling


async def _find_picker(run: PublishRun, person: int) -> None:
    """Take up a picker that went out unrecorded. It has called them, and replaced any before."""
    found = await run.sender.find(await run.sender.dm_channel(person), run.table.id)
    for stale in found[:-1]:
        await run.sender.delete(stale.channel, stale.id)
    recorded = run.sent.pickers.get(person)
    if found and (recorded is None or found[-1].id > recorded.id):
        run.sent.pickers[person] = found[-1]
        run.calling.discard(person)


async def _tell_news(run: PublishRun, person: int) -> None:
    news, informed = story.news(run.people[person]), run.sent.informed
    shown_in_window = person in run.addresses and not run.table.hindrance
    if news and news != informed.get(person) and not shown_in_window and _takes_dms(run, person):
        screen = Screen.of(news, small(f"In {channel_link(run.channel)}"))
        channel, label = await run.sender.dm_channel(person), f"n{zlib.crc32(news.encode())}"
        await run.send_once(channel, screen, label, nonce=_nonce(run, "n", person))
    if news:
        informed[person] = news
    else:
        informed.pop(person, None)


def _nonce(run: PublishRun, kind: str, person: int) -> str:
    """Discord tells nonces apart by author, not by channel."""
    return f"{run.table.id}{kind}{person % 16**6:06x}{run.version % 16**6:x}"


async def _edit(run: PublishRun, shown: Shown, screen: Screen) -> bool:
    try:
        await run.sender.edit(shown, screen)
    except discord.HTTPException as error:
        if error.code not in CANNOT_EDIT:
            raise
        return False
    return True
