"""What a clan gives the painter of its wall. Names are as they were typed."""

from cavegame.games.caveman.rules.pieces import Role
from cavegame.rules.values import Value


class Emblem(Value, frozen=True):
    pictograph: str = ""
    """One of the rules' `PICTOGRAPHS`, as its emoji. Anything else is painted as a hand."""
    drawing: bytes | None = None
    """An upload, as `render.drawing.shrink` left it. It takes the pictograph's place."""


NO_EMBLEM = Emblem()


class Portrait(Value, frozen=True):
    name: str
    role: Role
    note: str = ""
    """A nickname, such as "the Unlucky". For the dead it may say how they died, in about 20 letters."""
    wounded: bool = False


class Trophy(Value, frozen=True):
    kind: str
    """The bestiary's key. A beast that a scenario made up is painted as a paw."""
    count: int


class Feud(Value, frozen=True):
    """All the wars with one other clan."""

    foe: str
    won: int = 0
    lost: int = 0
    drawn: int = 0

    @property
    def fought(self) -> int:
        return self.won + self.lost + self.drawn


class Chronicle(Value, frozen=True, kw_only=True):
    """Any of the lists may be empty, or very long: the wall shows the first few and counts the rest."""

    name: str
    emblem: Emblem = NO_EMBLEM
    caption: str = ""
    """A line under the name, such as "Ann's clan · 12 games"."""
    people: tuple[Portrait, ...] = ()
    """The best known first."""
    kills: tuple[Trophy, ...] = ()
    wars: tuple[Feud, ...] = ()
    dead: tuple[Portrait, ...] = ()
    """The latest first."""
    forgotten: int = 0
    """How many more have died than are listed."""
