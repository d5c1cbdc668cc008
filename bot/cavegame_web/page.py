"""All that a browser can be asked to show. `static/types.d.ts` says the same to the page's code.

Every string is shown as text, and never read as markup.
"""

from typing import Literal

from cavegame.narration.options import Option
from cavegame.rules.values import Value
from cavegame.touch.beats import Beat
from cavegame.touch.layout import Art, Layout, Piece


class Act(Value, frozen=True, tag="act"):
    """An action to ask the server for. A control adds what was picked or typed to its arguments."""

    name: str
    args: tuple[object, ...] = ()


class Goto(Value, frozen=True, tag="goto"):
    path: str


class Print(Value, frozen=True, tag="print"):
    """Opens the browser's own printing."""


class Button(Value, frozen=True):
    label: str
    does: Act | Goto | Print
    emoji: str = ""
    tone: Literal["plain", "go", "bright", "chosen", "danger"] = "plain"
    """A page has one green "go" at most, and pressing only those finishes a game.

    "bright" invites a press, and "chosen" is the option that is in force.
    """
    hint: str = ""
    art: Art | None = None


class Text(Value, frozen=True, tag="text"):
    text: str
    tone: Literal["plain", "heading", "big", "quiet", "warning"] = "plain"


class Row(Value, frozen=True, tag="row"):
    buttons: tuple[Button, ...]


class Menu(Value, frozen=True, tag="menu"):
    """Adds the key of the option that is picked."""

    label: str
    options: tuple[Option, ...]
    does: Act
    chosen: str | None = None
    hint: str = ""


class Field(Value, frozen=True):
    label: str
    kind: Literal["text", "lines", "code", "file"] = "text"
    """A file is sent in base64, and the others as they were typed."""
    value: str = ""
    most: int = 200
    """Letters, or a file's bytes."""


class Form(Value, frozen=True, tag="form"):
    """Its button adds a string for each field. What is being typed outlasts a new version of the page."""

    fields: tuple[Field, ...]
    button: Button


class Picture(Value, frozen=True, tag="picture"):
    art: Art
    alt: str


class Grid(Value, frozen=True, tag="grid"):
    caption: str
    head: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class Clock(Value, frozen=True, tag="clock"):
    label: str
    due: float


class Moment(Value, frozen=True):
    """One event of the story. A browser plays each that it has not seen, unless the board is new to it."""

    key: str
    caption: str
    beats: tuple[Beat, ...]


class Board(Value, frozen=True, kw_only=True, tag="board"):
    key: str
    """The same for as long as it is the same game."""
    layout: Layout
    moments: tuple[Moment, ...] = ()
    picked: int | None = None
    pick: Act | None = None
    """Adds the piece with a handle that was tapped, or None when it is put down."""
    give: Act | None = None
    """Adds that piece, and the piece or the place to which it was sent."""
    tray: tuple[Piece, ...] = ()
    """Pieces beside the board, which are given a place on it in the same way."""


class Card(Value, frozen=True, tag="card"):
    """Neighbouring cards stand side by side where there is room."""

    title: str
    blocks: "tuple[Block, ...]"
    folded: bool = False


Block = Text | Row | Menu | Form | Picture | Grid | Clock | Board | Card


class Page(Value, frozen=True, kw_only=True):
    title: str
    look: Literal["plain", "child", "projector"] = "plain"
    say: str = ""
    """What is going on or what to do, in one sentence. A screen reader hears each change."""
    board: Board | None = None
    """It fills the screen, and `main` is then a drawer, or a column where there is room."""
    main: tuple[Block, ...] = ()
    dock: tuple[Block, ...] = ()
    """Always in view."""
    bar: tuple[Button, ...] = ()
    """Beside the title: the way back, and one or two more."""


def row(*buttons: Button | None) -> Row | None:
    shown = tuple(button for button in buttons if button)
    return Row(shown) if shown else None


def blocks(*parts: Block | str | None) -> tuple[Block, ...]:
    """A string is plain text, and whatever is empty is left out."""
    return tuple(Text(part) if isinstance(part, str) else part for part in parts if part)


def back(path: str = "home") -> Button:
    return Button("Back", Goto(path), "←")
