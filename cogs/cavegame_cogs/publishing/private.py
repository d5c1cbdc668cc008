"""Private screens: a window in the channel, and a picker by DM."""

import zlib

import discord

from cavegame.rules.prompts import Form
from cavegame.tables.actor import Address
from cavegame.tables.person_view import PersonView
from cavegame_cogs.publishing.failures import SHUT, Code, is_passing
from cavegame_cogs.publishing.publish_run import PublishRun
from cavegame_cogs.publishing.sent_messages import Window
from cavegame_cogs.publishing.tokens import TOKEN_LIFE
from cavegame_cogs.screens import story
from cavegame_cogs.screens.calls import call_to_pick
from cavegame_cogs.screens.picker import spent_picker_screen
from cavegame_cogs.screens.private import private_screen
from cavegame_cogs.screens.roll import with_landed
from cavegame_cogs.screens.text import channel_link, small

_UNREACHABLE = (Code.DMS_CLOSED, Code.NO_SHARED_SERVER, Code.DMS_TOO_FAST)


async def show_window(run: PublishRun, person: int) -> None:
    view, address, last = run.people[person], run.addresses[person], run.sent.windows.get(person)
    if last and (last.id == address.id or last.address == address.token):
        await _fill(run, last, view, address)
        return
    id = 0 if address.is_follow_up else address.id
    window = run.sent.windows[person] = Window(run.channel, id, address=address.token)
    try:
        await _fill(run, window, view, address)
    finally:
        # The press that replaces a window takes it away, but only this record has a follow-up's id.
        if last and last.id and address.is_new and run.table.now < last.follow_up_until:
            await run.sender.delete_window(last.address, last.id)


async def _fill(run: PublishRun, window: Window, view: PersonView, address: Address) -> None:
    if window.is_done_with(address) and not story.news(view):
        return
    whole = private_screen(view, view.screen, link=run.link_for(view.person))
    screen = run.at_once(whole, window)
    try:
        await run.sender.show_window(window, screen, address, run.owner)
    except discord.HTTPException as error:
        # A window that was dismissed or has expired is no loss: the board opens another.
        if is_passing(error) or (error.status == 400 and error.code not in SHUT):
            raise
        window.digest = screen.digest
    window.address, window.closed = address.token, not view.screen_open and screen is whole
    window.follow_up_until = address.touched_at + TOKEN_LIFE if address.is_follow_up else 0


async def answer_on_picker(run: PublishRun, person: int) -> None:
    """Bring a picker up to date if a press on it allows, and leave all else to `show_by_dm`."""
    view, shown = run.people[person], run.sent.pickers[person]
    if view.picker and shown.id in run.sender.tokens:
        await run.edit(shown, run.at_once(private_screen(view, view.picker, away_from=run.channel), shown))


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
    in_a_server = run.place.guild is not None and not run.table.private
    return in_a_server and person in run.preferences and person not in run.sent.closed_dms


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
            if not await run.edit(shown, with_landed(view, spent_picker_screen(table, run.channel))):
                await run.sender.delete(shown.channel, shown.id)
            del pickers[person]
        return
    # Someone who was only carried into a rematch has done nothing that invites a DM.
    awaited = wanted and not table.paused and person in table.awaited_people and view.seen_at > 0
    if not (shown or (awaited and not _rolls_in_window(run, person))):
        return
    screen = run.at_once(private_screen(view, view.picker, away_from=run.channel), shown)
    # An edit makes no sound, so someone who must be called gets a new message.
    if shown:
        if not (awaited and person in run.calling) and await run.edit(shown, screen):
            return
        await run.sender.delete(shown.channel, shown.id)
    pickers.pop(person, None)
    if awaited:
        channel = await run.dm_channel(person)
        what = screen if _is_at_window(run, person) else call_to_pick(table, channel_link(run.channel))
        pickers[person] = await run.send(channel, what, table.id, _nonce(run, "d", person))
        run.calling.discard(person)
        await run.edit(pickers[person], screen)


def _rolls_in_window(run: PublishRun, person: int) -> bool:
    """Whether all that is asked of them is a roll, on the screen where they already are."""
    table = run.table
    forms = {each.form for each in table.awaited if table.seats[each.seat].person == person}
    return forms == {Form.ROLL} and _is_at_window(run, person)


def _is_at_window(run: PublishRun, person: int) -> bool:
    return run.people[person].screen_open and person in run.addresses and person not in run.calling


async def _find_picker(run: PublishRun, person: int) -> None:
    """Take up a picker that went out unrecorded. It has called them, and replaced any before."""
    found = await run.sender.find(await run.dm_channel(person), run.table.id)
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
        text = f"{news}\n{small(f'In {channel_link(run.channel)}')}"
        channel, label = await run.dm_channel(person), f"n{zlib.crc32(news.encode())}"
        await run.send_once(channel, text, label, nonce=_nonce(run, "n", person))
    if news:
        informed[person] = news
    else:
        informed.pop(person, None)


def _nonce(run: PublishRun, kind: str, person: int) -> str:
    """Discord tells nonces apart by author, not by channel."""
    return f"{run.table.id}{kind}{person % 16**6:06x}{run.version % 16**6:x}"
