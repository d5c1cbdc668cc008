"""A person's clan, and all that it remembers."""

from msgspec import field

from cavegame.games.caveman.rules.names import PICTOGRAPHS
from cavegame.games.caveman.rules.pieces import Grudge, Role
from cavegame.rules.values import Value

DEAD_REMEMBERED, WARS_REMEMBERED = 60, 30
BAND = {Role.HERO: 1, Role.ARCHER: 1, Role.SHAMAN: 1, Role.HEALER: 1, Role.LUG: 8, Role.DOG: 2}
"""Those who are known before they have taken the field."""


class Member(Value, frozen=True, omit_defaults=True):
    id: int
    """Never used again in the clan. His figure has it as `kin.id`."""
    role: Role
    name: str
    joined: int = 0
    """This and other moments are counts of the clan's games."""
    deeds: dict[str, int] = field(default_factory=dict)
    nickname: str = ""
    """It follows the name, as "the Bold" does."""
    famed_for: str = ""
    """The deed that earned it."""
    famed_since: int = 0
    grudge: Grudge | None = None

    @property
    def full_name(self) -> str:
        return f"{self.name} {self.nickname}".strip()


class Grave(Value, frozen=True):
    member: Member
    died: int
    killer: str
    """A beast's kind or a clan's key or colour, as in a grudge. It is empty for a mishap."""


class War(Value, frozen=True):
    foes: tuple[str, ...]
    """The key of each person's clan, and the colour of each of the computer's."""
    result: str
    """Won, lost or drew."""


class History(Value, frozen=True, omit_defaults=True):
    """It holds nothing that the clan's owner, or any other clan's, has typed."""

    first_name: str
    people: tuple[Member, ...]
    """The living, with enough of each role for any table."""
    games: int = 0
    dead: tuple[Grave, ...] = ()
    """The latest, oldest first. So are the wars."""
    deaths: int = 0
    wars: tuple[War, ...] = ()
    war_results: dict[str, int] = field(default_factory=dict)
    kills: dict[str, int] = field(default_factory=dict)
    """By the kind of beast."""

    @property
    def known(self) -> list[Member]:
        """The usual band, and whoever else has taken the field."""
        by_role = ([each for each in self.people if each.role is role] for role in Role)
        return [m for alike in by_role for at, m in enumerate(alike) if m.deeds or at < BAND.get(m.role, 0)]


class Clan(Value, frozen=True):
    """As one server sees it."""

    person: int
    key: str
    name: str
    pictograph: str
    """A key of `PICTOGRAPHS`."""
    badge: bytes | None
    """Its drawing, small enough to keep with a game."""
    history: History
    reset: bool
    """Whether this server hides a name or a drawing that it has elsewhere."""

    @property
    def emoji(self) -> str:
        return PICTOGRAPHS[self.pictograph]
