"""A person's clan, and all that it remembers."""

from msgspec import field

from cavegame.games.caveman.narration import clan_names, house_rules
from cavegame.games.caveman.rules.names import PICTOGRAPHS
from cavegame.games.caveman.rules.pieces import Grudge, Role
from cavegame.rules.values import Value

DEAD_REMEMBERED, FOES_REMEMBERED = 60, 100
PAINTING = house_rules.PAINTING
"""The choice of a pictograph."""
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

    @property
    def citation(self) -> str:
        """What the nickname is for."""
        return clan_names.citation(self.famed_for, self.deeds[self.famed_for])


class Grave(Value, frozen=True):
    member: Member
    died: int
    killer: str
    """A foe: a beast's kind, a clan's key or colour, or a mishap."""


class History(Value, frozen=True, omit_defaults=True):
    """It holds nothing that the clan's owner, or any other clan's, has typed."""

    first_name: str
    people: tuple[Member, ...]
    """The living, with enough of each role for any table."""
    games: int = 0
    dead: tuple[Grave, ...] = ()
    """The latest, oldest first."""
    deaths: int = 0
    wars: dict[str, dict[str, int]] = field(default_factory=dict)
    """How many of each result, by foe, with the latest foe last."""
    kills: dict[str, int] = field(default_factory=dict)
    """By the kind of beast."""

    @property
    def foes(self) -> set[str]:
        grudges = (member.grudge.against for member in self.people if member.grudge)
        return {*self.wars, *(grave.killer for grave in self.dead), *grudges}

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
