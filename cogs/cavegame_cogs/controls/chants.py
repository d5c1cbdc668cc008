"""Building a chant from the palette, or writing one, with its drawing."""

from discord import ui

from cavegame.games.caveman.narration.talk.palette import SUNG
from cavegame.render import drawing
from cavegame.rules.refusals import Refusal
from cavegame.tables import chants
from cavegame_cogs import components
from cavegame_cogs.controls.press import NOT_UNDERSTOOD, Controls, Press
from cavegame_cogs.interaction import Call
from cavegame_cogs.screens.chant import FROM_PALETTE, chant_screen
from cavegame_cogs.screens.ids import Do

_CHANT, _DRAWING, _ERASE = "chant", "drawing", "erase"


async def open_palette(press: Press) -> None:
    await press.think()
    await _show_palette(press, await press.check(chants.performance, press.prompt, press.detail))


async def add_to_chant(press: Press) -> None:
    kind, _, key = press.detail.partition(":")
    more = SUNG.get(press.values[0] if press.values else key)
    if more is None:
        raise Refusal(NOT_UNDERSTOOD)
    await _show_palette(press, await press.do(chants.add, press.prompt, kind, more))


async def hush(press: Press) -> None:
    await _show_palette(press, await press.do(chants.hush, press.prompt, press.detail.partition(":")[0]))


async def _show_palette(press: Press, sung: chants.Performance) -> None:
    await press.show(chant_screen(press.game_id, sung.vote or press.prompt, sung))


async def ask_chant(press: Press) -> None:
    kind, _, origin = press.detail.partition(":")
    sung = await press.check(chants.performance, press.prompt, kind)
    words = ui.TextInput[ui.Modal](
        custom_id=_CHANT,
        placeholder="Ooga ooga HUNGA! 🔥",
        default=(sung.saved.text or None) if sung.saved else None,
        max_length=chants.LONGEST_CHANT,
        required=False,
    )
    upload = ui.FileUpload[ui.Modal](custom_id=_DRAWING, required=False, min_values=0)
    whose = f"Your {sung.performer}'s chant" if sung.performer else "Your chant"
    fields: list[ui.Label[ui.Modal]] = [
        ui.Label(text=whose, description="Grunts and emoji go down best.", component=words),
        ui.Label(text="A drawing, if you like", description="PNG, JPEG, WebP or GIF.", component=upload),
    ]
    if sung.saved and sung.saved.drawing:
        kept = "It stays unless you tick this, or send another."
        box = ui.Checkbox[ui.Modal](custom_id=_ERASE)
        fields.append(ui.Label(text="Rub out the saved drawing", description=kept, component=box))
    id = Do.CHANT.id(press.game_id, press.prompt, f"{sung.kind}:{origin}" if origin else sung.kind)
    await press.ask(components.form(id, "Impress the spirits", *fields))


async def sing(
    call: Call,
    prompt: int | None,
    words: str,
    upload: tuple[str, int] | None,
    kind: str = "",
    erase: bool = False,
) -> None:
    """`upload` is the address and size of a drawing."""
    kept = None
    if upload:
        await call.check(chants.performance, prompt, kind)
        try:
            kept = await _fetch_drawing(call, *upload)
        except Exception as error:
            if words.strip():
                await call.do(chants.sing, prompt, kind, words, None)
                if isinstance(error, Refusal):
                    raise Refusal(f"{error} Your words are saved.") from error
            raise
    performer = await call.do(chants.sing, prompt, kind, words, kept, erase)
    await call.note(
        f"🎶 The spirits have your {performer}'s chant. It is shown with the vote."
        if performer
        else "🎶 The spirits have your chant. It is shown with your next vote."
    )


async def _fetch_drawing(call: Call, url: str, size: int) -> bytes:
    drawing.check_size(size)
    return await drawing.shrink(lambda: call.bot.http.get_from_cdn(url), call.actor.id)


async def take_chant(press: Press) -> None:
    kind, _, origin = press.detail.partition(":")
    await (press.acknowledge() if origin == FROM_PALETTE else press.think())
    file = press.upload(_DRAWING)
    upload = (file["url"], file["size"]) if file else None
    await sing(press, press.prompt, press.typed(_CHANT), upload, kind, bool(press.typed(_ERASE)))
    if origin == FROM_PALETTE:
        await _show_palette(press, await press.check(chants.performance, press.prompt, kind))


CONTROLS: Controls = {
    Do.BUILD_CHANT: open_palette,
    Do.ADD_TO_CHANT: add_to_chant,
    Do.HUSH: hush,
    Do.ASK_CHANT: ask_chant,
    Do.CHANT: take_chant,
}
