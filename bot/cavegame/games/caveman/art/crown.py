"""The crowning of a season's winner."""

from collections.abc import Sequence

from PIL import Image

from cavegame.games.caveman.art.wall_data import Emblem
from cavegame.render.brush import UMBER
from cavegame.render.frame import SIZE
from cavegame.render.grounds import Surface, ground
from cavegame.render.lettering import name_or, write
from cavegame.render.scene import Scene, alt_text
from cavegame.rules.values import Value


class Finisher(Value, frozen=True):
    name: str
    record: str = ""
    """Such as "6 won, 1 lost"."""
    emblem: Emblem | None = None


class Crown(Scene, frozen=True, kw_only=True):
    title: str
    podium: tuple[Finisher, ...]

    def draw(self) -> Image.Image:
        picture = ground(Surface.WALL, SIZE)
        write(picture, name_or(self.podium[0].name, "The winner"), (600, 100), UMBER, 80)
        return picture


def crown(title: str, finishers: Sequence[Finisher]) -> Crown:
    """`title` names the season. The winner comes first, and the next two stand beside them."""
    return Crown(
        alt=alt_text([f"{title}: {finishers[0].name} is crowned."]), title=title, podium=tuple(finishers[:3])
    )
