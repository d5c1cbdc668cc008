"""A board as loose pieces, which a front end can draw at any size and let people move."""

from enum import StrEnum

from cavegame.render.brush import XY
from cavegame.render.scene import Scene
from cavegame.rules.values import Value

Rect = tuple[float, float, float, float]
"""Left, top, width and height. Like every measure here, in inches of the table."""


class Art:
    """A scene shown by reference. It is no `Value`, so that an encoder must ask what to do with it."""

    __slots__ = ("scene",)

    def __init__(self, scene: Scene) -> None:
        self.scene = scene

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Art) and other.scene == self.scene

    def __hash__(self) -> int:
        return hash(self.scene)


class Sprite(Value, frozen=True):
    art: Art
    box: Rect
    """Where the picture goes, measured from whatever it stands for."""


class Piece(Value, frozen=True, kw_only=True):
    id: int
    at: XY
    sprite: Sprite
    radius: float
    """Of its base. With none it cannot be touched."""
    label: str
    """Who it is and how it fares, for a tap or a screen reader."""
    tag: str = ""
    """A number or a short name, shown at its feet."""
    colour: str = "#3b2a1a"
    """Its side's, dark enough to carry white lettering."""


class Stroke(StrEnum):
    MOVE = "move"
    """An arrow."""
    THROW = "throw"
    """A dotted arrow."""
    CLASH = "clash"
    """A burst at the end."""
    WORD = "word"
    """Only the text, at the end."""


class Mark(Value, frozen=True, kw_only=True):
    stroke: Stroke
    start: XY
    end: XY
    colour: str
    text: str = ""
    ghost: Sprite | None = None
    """Drawn faintly at the end."""


class Reach(Value, frozen=True, kw_only=True):
    """A circle, with what measures it laid along a radius."""

    at: XY
    radius: float
    label: str
    measure: Sprite | None = None
    """A hand or a stick, drawn from the middle towards the right. It is turned to follow the finger."""
    walk: bool = True
    """Or else it is the range of a throw or a shot."""


class Target(Value, frozen=True):
    piece: int
    odds: str
    """Six letters at most, shown on the target."""
    words: str
    """What would be done to it, and how likely that is to work."""


class Spot(Value, frozen=True):
    box: Rect
    label: str


class Handle(Value, frozen=True, kw_only=True):
    """Makes a piece movable."""

    piece: int
    reach: tuple[Reach, ...] = ()
    spots: tuple[Spot, ...] = ()
    """The places to which it can go, in a game of squares."""
    targets: tuple[Target, ...] = ()
    """Given only while it is picked."""


class Layout(Value, frozen=True, kw_only=True):
    alt: str
    backdrop: Sprite
    """Its box is the whole board."""
    pieces: tuple[Piece, ...]
    """From the back to the front."""
    marks: tuple[Mark, ...] = ()
    handles: tuple[Handle, ...] = ()
    action: Rect | None = None
    """The part that a small screen should show first."""


def css(colour: tuple[int, int, int]) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)
