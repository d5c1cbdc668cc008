"""A picture that is mostly empty, kept as the few strips that are not."""

from typing import NamedTuple

from PIL import Image


class Piece(NamedTuple):
    left: int
    top: int
    picture: Image.Image


Pieces = tuple[Piece, ...]

_ROWS = 32


def strips(picture: Image.Image, mask: Image.Image, columns: int | None = None) -> Pieces:
    """What `mask` covers of the picture, in pieces that are no wider than `columns`."""
    pieces, columns = [], columns or mask.width
    for top in range(0, mask.height, _ROWS):
        for left in range(0, mask.width, columns):
            if box := mask.crop((left, top, left + columns, top + _ROWS)).getbbox():
                x, y = left + box[0], top + box[1]
                pieces.append(Piece(x, y, picture.crop((x, y, left + box[2], top + box[3]))))
    return tuple(pieces)


def put(picture: Image.Image, pieces: Pieces, corner: tuple[int, int] = (0, 0)) -> None:
    """Put pieces, opaque or not, on an opaque picture."""
    for left, top, piece in pieces:
        picture.paste(piece, (corner[0] + left, corner[1] + top), None if piece.mode == "RGB" else piece)
