"""Paints a beast in several earths, shaded and outlined in charcoal."""

from typing import NamedTuple

from PIL import Image, ImageChops, ImageOps

from cavegame.games.caveman.art import dinosaurs, mammals
from cavegame.games.caveman.art.sketch import Outline, Sketch
from cavegame.render import brush, picture_cache
from cavegame.render.brush import CHALK, SOOT, Colour, blur, lay, levels, through


class Hide(NamedTuple):
    outline: Outline
    belly: Colour
    back: Colour
    trim: Colour = (150, 44, 22)


HIDES = {
    "mammoth": Hide(mammals.mammoth, (206, 130, 52), (124, 46, 22)),
    "mastodon": Hide(mammals.mastodon, (190, 164, 130), (96, 76, 66)),
    "woolly-rhino": Hide(mammals.woolly_rhino, (214, 184, 132), (116, 86, 58)),
    "buffalo": Hide(mammals.buffalo, (208, 104, 44), (132, 36, 20)),
    "cave-bear": Hide(mammals.cave_bear, (164, 108, 60), (82, 48, 30)),
    "cave-lion": Hide(mammals.cave_lion, (244, 208, 124), (212, 146, 50), (126, 58, 24)),
    "sabre-tooth": Hide(mammals.sabre_tooth, (248, 214, 150), (212, 108, 28)),
    "triceratops": Hide(dinosaurs.triceratops, (216, 192, 124), (122, 112, 54), (196, 82, 34)),
    "stegosaurus": Hide(dinosaurs.stegosaurus, (226, 196, 116), (132, 124, 56), (186, 62, 28)),
    "brontosaurus": Hide(dinosaurs.brontosaurus, (198, 200, 150), (82, 116, 88)),
    "brachiosaurus": Hide(dinosaurs.brachiosaurus, (214, 206, 172), (104, 124, 130)),
    "tyrannosaurus": Hide(dinosaurs.tyrannosaurus, (226, 184, 96), (92, 104, 44)),
}


@picture_cache.packed
def beast_sprite(kind: str, pixels: int) -> Image.Image:
    """About `pixels` long and facing right, cropped to its outline and glow."""
    sprite = _paint(HIDES[kind], pixels)
    return sprite.crop(sprite.getbbox())


def _paint(hide: Hide, pixels: int) -> Image.Image:
    sketch = Sketch(pixels)
    hide.outline(sketch)
    far, trim, body, dark, chalk = sketch.masks()
    unit, size = sketch.unit, sketch.size
    grain = brush.clouds(size, [unit * 9, unit * 2 + 1, 1.5], 7, 0.95)
    pressure = levels(brush.noise(size, unit * 12, 1), 130, 400)
    sprite = brush.clear(size)

    def coat(mask: Image.Image, colour: Colour) -> None:
        lay(sprite, colour, through(mask, levels(grain, 175, 330)))

    def contour(mask: Image.Image) -> None:
        """Heavier below and behind, as a stick of charcoal leaves it."""
        inside = ImageChops.darker(mask, brush.shift(mask, 1, -max(1, round(unit / 2))))
        edge = ImageChops.subtract(brush.spread(mask, max(1, unit * 0.55)), inside)
        lay(sprite, SOOT, through(edge, pressure))

    lay(sprite, CHALK, levels(blur(ImageChops.lighter(body, trim), unit * 3.5), 0, 210))
    coat(far, hide.back)
    lay(sprite, SOOT, levels(far, 0, 80))
    contour(far)
    coat(trim, hide.trim)
    contour(trim)
    coat(body, hide.belly)
    # The back is wherever there is no beast a little way above, so necks and tails are shaded too.
    back = ImageOps.invert(blur(brush.shift(body, 0, round(unit * 17)), unit * 6))
    rim = levels(ImageOps.invert(blur(body, unit * 3.5)), 0, 380)
    mottle = levels(brush.clouds(size, [unit * 14, unit * 4, 2], 3, 0.8), 70, 380)
    lay(sprite, hide.back, through(body, ImageChops.screen(back, rim), mottle))
    lay(sprite, SOOT, through(body, levels(ImageOps.invert(blur(body, unit * 1.8)), -20, 260), grain))
    contour(body)
    lay(sprite, SOOT, through(dark, levels(grain, 130, 370)))
    lay(sprite, SOOT, brush.spread(chalk, max(1, unit * 0.5)))
    lay(sprite, CHALK, through(chalk, levels(grain, 215, 320)))
    return sprite
