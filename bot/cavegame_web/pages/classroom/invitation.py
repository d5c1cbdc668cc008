"""How other devices join a room: a QR code, and the same in words."""

from dataclasses import replace

import segno
from PIL import Image

from cavegame.render.scene import Scene
from cavegame.touch.layout import Art
from cavegame_web.messages import Done
from cavegame_web.page import Block, Picture, Text
from cavegame_web.rooms import new_code
from cavegame_web.routes import ENTRANCE, action
from cavegame_web.visit import Visit

_PIXELS_A_MODULE = 10


class QrCode(Scene, frozen=True, kw_only=True):
    text: str
    salt: str
    """Anyone could otherwise work out the picture's address for each code, and try them with no limit."""

    def draw(self) -> Image.Image:
        rows = list(segno.make_qr(self.text).matrix_iter(scale=_PIXELS_A_MODULE))
        shades = bytes(0 if dark else 255 for row in rows for dark in row)
        return Image.frombytes("L", (len(rows), len(rows)), shades).convert("RGB")


def invitation(visit: Visit) -> tuple[Block, ...]:
    address, code = visit.site.lan_address, visit.room.code
    if address is None:
        why = "Other devices cannot reach this table. To let them, start it with: cavegame table --lan"
        return Text(why, "warning"), Text(f"The room code is {code}.", "quiet")
    qr = QrCode(
        alt="A QR code that opens this room.", text=f"{address}#{ENTRANCE}/{code}", salt=visit.site.salt
    )
    return (
        Text(f"Scan the picture, or open {address} and give this code."),
        Text(code, "big"),
        Picture(Art(qr), qr.alt),
    )


@action
async def change_code(visit: Visit) -> Done:
    visit.require_keeper()
    await visit.site.rooms.amend(visit.room.id, lambda room: replace(room, code=new_code()))
    return Done("The old code opens nothing now. Everyone who is in stays in.")
