"""What a browser and the server say to each other, as JSON over one WebSocket."""

from typing import Annotated, Any

from msgspec import Meta

from cavegame.rules.values import Value
from cavegame_web.page import Button, Goto, Page

NOT_UNDERSTOOD = "That was not understood. Reload the page."
Path = Annotated[str, Meta(max_length=200)]


class Hello(Value, frozen=True, tag="hello"):
    """A browser's first message."""

    secret: Annotated[str, Meta(pattern=r"^[0-9a-f]{32}$")]
    """It makes this once, and keeps it."""
    path: Path
    link: Annotated[str, Meta(max_length=1000)] = ""
    """The signed part of a link from Discord."""


class Open(Value, frozen=True, tag="open"):
    path: Path


class Press(Value, frozen=True, tag="press"):
    """It gets one `Reply`, after any page that it has changed."""

    name: Annotated[str, Meta(max_length=100)]
    args: list[Any]


class Welcome(Value, frozen=True, tag="welcome"):
    now: float
    """So that clocks are right on a device whose own is wrong."""


class Shown(Value, frozen=True, tag="shown"):
    path: str
    page: Page


class Farewell(Value, frozen=True, tag="farewell"):
    """The connection is about to be closed, and trying again at once would not help."""

    text: str


class Done(Value, frozen=True, tag="done"):
    text: str = ""


class Refused(Value, frozen=True, tag="refused"):
    text: str


class Confirm(Value, frozen=True, tag="confirm"):
    """A warning, with the button that goes ahead."""

    text: str
    button: Button


class File(Value, frozen=True, tag="file"):
    name: str
    data: bytes


Reply = Done | Refused | Confirm | File
Outcome = Reply | Goto | None
"""What an action gives."""
