"""A screen as Discord's components and files."""

from random import sample
from typing import Any

import discord
from discord import ui

from cavegame.render.render_queue import render_queue
from cavegame.render.scene import ALT_LIMIT, encode
from cavegame_cogs.screens.parts import MOST_CHARACTERS, Button, Menu, Part, Picture, Row, Screen, Tone
from cavegame_cogs.screens.text import clip, length

MENU_NUMBERS = range(15 * 10**8, 2 * 10**9)
"""Above any message's tag, and within Discord's 31 bits."""
_STYLES = {
    Tone.PLAIN: discord.ButtonStyle.secondary,
    Tone.CHOSEN: discord.ButtonStyle.primary,
    Tone.ONWARD: discord.ButtonStyle.success,
    Tone.DANGER: discord.ButtonStyle.danger,
    Tone.LINK: discord.ButtonStyle.link,
}


async def draw(picture: Picture, owner: int) -> bytes:
    """`owner` is the server, or outside one the channel, whose turn at drawing it takes."""
    return await render_queue.run(encode, picture.scene, owner=owner)


def view(screen: Screen, tag: int | None = None) -> ui.LayoutView:
    """`tag` marks the message, so that it can be known again."""
    layout = ui.LayoutView(timeout=None)
    # There is no container round the parts: its margins would cost the board a tenth of a phone's width.
    for part in _within_limit(screen):
        layout.add_item(_item(part))
    layout.children[0].id = tag
    return _finished(layout)


def view_again(message: discord.Message) -> ui.LayoutView:
    """What a message shows already, with its menus as they were before any pick."""
    return _finished(ui.LayoutView.from_message(message, timeout=None))


def _finished(layout: ui.LayoutView) -> ui.LayoutView:
    # A client keeps a menu's last choice for as long as the menu keeps its number.
    menus = [item for item in layout.walk_children() if isinstance(item, ui.Select)]
    for menu, number in zip(menus, sample(MENU_NUMBERS, len(menus)), strict=True):
        menu.id = number
    # Presses are routed by their ids. A view left running would be kept in memory for each message sent.
    layout.stop()
    return layout


def _within_limit(screen: Screen) -> list[Part]:
    """Each screen budgets its own text. Should one still run over, its longest text gives way."""
    parts = list(screen.parts)
    lengths = {at: length(part) for at, part in enumerate(parts) if isinstance(part, str)}
    while (excess := sum(lengths.values()) - MOST_CHARACTERS) > 0:
        at = max(lengths, key=lengths.__getitem__)
        lengths[at] = max(lengths[at] - excess, lengths[at] // 2)
        parts[at] = clip(str(parts[at]), lengths[at])
    return parts


def _item(part: Part) -> ui.Item[Any]:
    match part:
        case str():
            return ui.TextDisplay(part)
        case Picture():
            alt = clip(part.scene.alt, ALT_LIMIT)
            return ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{part.filename}", description=alt))
        case Row():
            return ui.ActionRow(*map(_button, part.buttons))
        case Menu():
            return ui.ActionRow(_select(part))


def _button(button: Button) -> ui.Button[Any]:
    is_link = button.tone is Tone.LINK
    return ui.Button(
        custom_id=None if is_link else button.id,
        url=button.id if is_link else None,
        label=clip(button.label, 80),
        emoji=button.emoji or None,
        style=_STYLES[button.tone],
        disabled=button.disabled,
    )


def _select(menu: Menu) -> ui.Select[Any]:
    options = [
        discord.SelectOption(
            label=clip(option.label, 100),
            value=option.key,
            description=clip(option.hint, 100) or None,
            emoji=option.emoji or None,
            default=option.key in menu.chosen,
        )
        for option in menu.options
    ]
    return ui.Select(
        custom_id=menu.id,
        placeholder=clip(menu.placeholder, 150),
        options=options,
        min_values=0 if menu.several else 1,
        max_values=len(options) if menu.several else 1,
    )


def form(id: str, title: str, *fields: ui.Label[Any]) -> ui.Modal:
    """Its answers are routed by id too, and so survive a restart."""
    modal = ui.Modal(title=title, custom_id=id)
    for field in fields:
        modal.add_item(field)
    modal.stop()
    return modal
