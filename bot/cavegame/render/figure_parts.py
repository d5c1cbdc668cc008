"""Figures built up from outlined parts."""

from PIL import Image, ImageChops, ImageOps

from cavegame.render.brush import SOOT, UMBER, Colour, Pen, blur, clear, lay, levels, spread, through

Stroke = tuple[str, float, float]
"""A path, and its width at either end."""


class FigureParts:
    """Parts go on from back to front. A man is 116 units tall, faces right, and has his feet at 0,50."""

    def __init__(self, height: int, room: int = 132) -> None:
        """`height` is a man's, in pixels, and `room` is the side of the sprite, in units."""
        self._scale = height / 116
        self.sprite = clear((round(room * self._scale), round(room * self._scale)))

    def pen(self) -> Pen:
        return Pen(self.sprite.size, self._scale, (self.sprite.width / 2, self.sprite.height * 0.53))

    def part(self, colour: Colour, *strokes: Stroke, blob: str = "", flat: str = "") -> None:
        """A `blob` is a rounded outline, and a `flat` is one with corners."""
        mask, step = self._mask(strokes, blob, flat), round(3 * self._scale)
        lay(self.sprite, SOOT, spread(mask, 1.7 * self._scale))
        lay(self.sprite, colour, mask)
        unlit = ImageOps.invert(ImageChops.offset(mask, step, -step // 2))
        lay(self.sprite, UMBER, levels(through(mask, unlit), 0, 70))

    def lines(self, colour: Colour, *strokes: Stroke) -> None:
        lay(self.sprite, colour, self._mask(strokes))

    def dots(self, colour: Colour, *spots: tuple[float, float, float]) -> None:
        pen = self.pen()
        for spot in spots:
            pen.dot(*spot)
        lay(self.sprite, colour, pen.mask())

    def shadow(self, colour: Colour, blob: str) -> None:
        lay(self.sprite, colour, levels(blur(self._mask((), blob), 2), 0, 110))

    def _mask(self, strokes: tuple[Stroke, ...], blob: str = "", flat: str = "") -> Image.Image:
        pen = self.pen()
        for stroke in strokes:
            pen.stroke(*stroke)
        if blob:
            pen.blob(blob)
        if flat:
            pen.polygon(flat)
        return pen.mask()
