"""Writing a chant, with its drawing."""

from discord import ui

from cavegame.render import drawing
from cavegame.tables import votes
from cavegame_cogs import components
from cavegame_cogs.controls.press import Controls, Press
from cavegame_cogs.interaction import Call
from cavegame_cogs.screens.ids import Do

_CHANT, _DRAWING = "chant", "drawing"


async def ask_chant(press: Press) -> None:
    await press.check(votes.singer, press.prompt)
    words = ui.TextInput[ui.Modal](
        custom_id=_CHANT, placeholder="Ooga ooga HUNGA! 🔥", max_length=votes.LONGEST_CHANT, required=False
    )
    upload = ui.FileUpload[ui.Modal](custom_id=_DRAWING, required=False, min_values=0)
    await press.ask(
        components.form(
            Do.CHANT.id(press.game_id, press.prompt),
            "Impress the spirits",
            ui.Label(text="Your chant", description="Grunts and emoji go down best.", component=words),
            ui.Label(text="A drawing, if you like", description="PNG, JPEG, WebP or GIF.", component=upload),
        )
    )


async def sing(call: Call, prompt: int | None, chant: str, upload: tuple[str, int] | None) -> None:
    """`upload` is the address and size of a drawing."""
    kept = None
    if upload:
        url, size = upload
        drawing.check_size(size)
        await call.check(votes.singer, prompt)
        kept = await call.bot.slow_jobs.run(drawing.shrink, await call.bot.http.get_from_cdn(url))
    await call.do(votes.sing, prompt, chant, kept)
    await call.note("🎶 The spirits have your chant. It is shown with the vote.")


async def take_chant(press: Press) -> None:
    await press.think()
    file = press.upload(_DRAWING)
    await sing(press, press.prompt, press.typed(_CHANT), (file["url"], file["size"]) if file else None)


CONTROLS: Controls = {Do.ASK_CHANT: ask_chant, Do.CHANT: take_chant}
