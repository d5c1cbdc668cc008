"""What every picture is before it is drawn, and how it becomes a file."""

from collections.abc import Iterable, Sequence
from io import BytesIO
from typing import Protocol, TypeVar

from PIL import Image

from cavegame.narration.narrator import Line
from cavegame.rules.prompts import Plan
from cavegame.rules.values import Value

V_contra = TypeVar("V_contra", contravariant=True)

ALT_LIMIT = 1024


class Scene(Value, frozen=True, kw_only=True):
    """All that a picture shows. Equal scenes draw the same picture, so one need not be sent twice."""

    alt: str
    """For those who cannot see it: 1024 characters at most."""

    def draw(self) -> Image.Image:
        raise NotImplementedError

    def in_hindsight(self) -> "Scene":
        """As a replay shows it, when nobody is waited for."""
        return self


def alt_text(sentences: Iterable[str]) -> str:
    """Join sentences, most important first, cutting them short where Discord would refuse more."""
    text = " ".join(sentences)
    # Discord counts in UTF-16, where an emoji takes two units.
    units = text.encode("utf-16-le", "replace")
    if len(units) <= 2 * ALT_LIMIT:
        return text
    return units[: 2 * (ALT_LIMIT - 1)].decode("utf-16-le", "ignore").rsplit(" ", 1)[0] + "…"


class Focus(Value, frozen=True):
    """What a seat's private picture adds to the board."""

    seat: int
    plan: Plan
    picked: tuple[int, ...] = ()
    """Figures whose reach is shown."""
    verb: str | None = None
    """Their order, if it waits for its target."""


class Artist(Protocol[V_contra]):
    """Shows one game's views in pictures."""

    def board(self, view: V_contra, names: Sequence[str], focus: Focus | None = None) -> Scene:
        """The whole table. `names` are the seats' names as their people typed them."""

    def rolls(self, view: V_contra, story: Sequence[Line]) -> Scene | None:
        """The story's dice in one picture, or None if it has none."""

    def close_up(self, view: V_contra, figures: Sequence[int]) -> Scene | None:
        """The figures that are fighting, drawn large, or None if the board shows them well enough."""


def encode(scene: Scene) -> bytes:
    return jpeg(scene.draw())


def jpeg(picture: Image.Image) -> bytes:
    """PNG is far slower. Colour at half size saves 40% of the time, and no type is fine enough to show it."""
    file = BytesIO()
    picture.save(file, "JPEG", quality=75, subsampling="4:2:0")
    return file.getvalue()
