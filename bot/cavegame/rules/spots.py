"""A spot on the table, as someone typed it."""

import re

from cavegame.rules.geometry import COLUMNS, HEIGHT, SQUARE, WIDTH, Point, square_middle
from cavegame.rules.typed_text import folded

_LOOK_ALIKES = str.maketrans("авсенјкмх" + "αβεηκμχ" + "×،、٫。؛", "abcehjkmx" + "abehkmx" + "x,,..;")
"""Cyrillic and Greek letters whose capitals look Latin, and other scripts' marks."""
_WRAPPING = " .,;:!?()[]{}<>`'\"‘’“”«»「」"
_UNIT = re.compile(r"(?<=[0-9]) ?(inches|inch|ins|in|[\"”′'’]+)")
_COLUMN, _ROW = f"(?P<column>[{COLUMNS.lower()}])", f"0?(?P<row>[1-{HEIGHT // SQUARE}])"
_INCHES = re.compile(r"[0-9]{1,2}([.,][0-9]{1,3})?")


def read_spots(typed: str) -> list[Point]:
    """Each spot that may be meant: the middle of a square such as "C4", or inches such as "21, 14".

    There are two for "21,5,14", where either comma may be a decimal one.
    """
    text = " ".join(_UNIT.sub(" ", folded(typed).translate(_LOOK_ALIKES)).split()).strip(_WRAPPING)
    for pattern in (f"{_COLUMN}[ ,.:-]*{_ROW}", f"{_ROW}[ ,.:-]*{_COLUMN}"):
        if square := re.fullmatch(pattern, text):
            return [square_middle(COLUMNS.index(square["column"].upper()), int(square["row"]) - 1)]
    # A hyphen parts two numbers only where it could not be a minus.
    halves = ((text[: gap.start()], text[gap.end() :]) for gap in re.finditer("[ ,;:x/]+|(?<=[0-9])-", text))
    spots = (Point(*map(_nearest_inch, pair)) for pair in halves if all(map(_INCHES.fullmatch, pair)))
    return list(dict.fromkeys(spot for spot in spots if spot.x <= WIDTH and spot.y <= HEIGHT))


def _nearest_inch(number: str) -> int:
    return int(float(number.replace(",", ".")) + 0.5)
