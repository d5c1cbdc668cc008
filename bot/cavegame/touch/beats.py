"""How an event plays out on a board."""

from cavegame.render.brush import XY
from cavegame.rules.values import Value
from cavegame.touch.layout import Art, Sprite


class Walk(Value, frozen=True, tag="walk"):
    piece: int
    to: XY


class Fly(Value, frozen=True, tag="fly"):
    """A missile goes from where one piece is by now, to where another is."""

    piece: int
    target: int
    missile: Sprite
    hit: bool
    pointed: bool = False
    """It is drawn pointing right, and flies point first. Otherwise it spins."""


class Tumble(Value, frozen=True, tag="tumble"):
    """A piece is knocked over. It then looks as it does in the layout, or is gone if that lacks it."""

    piece: int


class Face(Value, frozen=True):
    art: Art
    label: str


class Dice(Value, frozen=True, tag="dice"):
    faces: tuple[Face, ...]


class Hands(Value, frozen=True, tag="hands"):
    """Fists are shaken on a count of three, and then opened."""

    fists: tuple[Art, ...]
    shown: tuple[Face, ...]


Beat = Walk | Fly | Tumble | Dice | Hands
