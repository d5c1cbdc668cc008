"""The toys: figures, beasts, scenery and clans."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from cavegame.games.caveman.rules.habits import Habit
from cavegame.games.caveman.rules.measures import ELBOW, SPAN, WALK
from cavegame.rules.geometry import MAN, Disc, Point
from cavegame.rules.values import Value

Name = Annotated[str, Meta(min_length=1, max_length=20)]
BIG = 10
"""A beast of this many hits kills outright, and fights to the last."""


class Role(StrEnum):
    HERO = "hero"
    ARCHER = "archer"
    SHAMAN = "shaman"
    HEALER = "healer"
    LUG = "lug"
    WOMAN = "woman"
    DOG = "dog"
    CHILD = "child"


class Health(StrEnum):
    STANDING = "standing"
    WOUNDED = "wounded"
    """On his back. He still takes up room."""
    DEAD = "dead"
    """On his chest. He is drawn where he fell, but others may stand there."""
    GONE = "gone"
    """Off the table with his broken clan."""


_WOMEN = frozenset({Role.WOMAN, Role.HEALER})
_UNCOUNTED = frozenset({Role.DOG, Role.CHILD})
_PRESENT = frozenset({Health.STANDING, Health.WOUNDED})


class Grudge(Value, frozen=True, array_like=True):
    against: str
    """As `roster.people_of` gives it."""
    friend: str
    """Whom they killed."""


class Kin(Value, frozen=True, array_like=True, omit_defaults=True):
    """One of a clan that outlasts the game."""

    id: int
    name: str
    nickname: str = ""
    grudge: Grudge | None = None


class Figure(Value, frozen=True, omit_defaults=True):
    id: int
    """Unique among figures and beasts. It is what orders, prompts and events name."""
    clan: int
    seat: int
    """Who gives his orders and shows his hands."""
    role: Role
    name: str
    number: int
    """His label on the picture, unique in his clan."""
    at: Point
    missiles: int = 0
    health: Health = Health.STANDING
    hand: int = SPAN
    """His owner's hand span, which scales all his distances."""
    roused: bool = False
    """A woman whom an enemy has come too near. She is a warrior for good."""
    blessed: bool = False
    """A healer whose chant was approved, until her next attempt."""
    kin: Kin | None = None

    @property
    def base(self) -> Disc:
        return Disc(self.at, MAN)

    @property
    def standing(self) -> bool:
        return self.health is Health.STANDING

    @property
    def present(self) -> bool:
        """Whether he takes up room."""
        return self.health in _PRESENT

    @property
    def active(self) -> bool:
        """Whether he takes orders, bars the way and can be attacked: standing, and no child."""
        return self.health is Health.STANDING and self.role is not Role.CHILD

    @property
    def adult(self) -> bool:
        """Only adults count for morale and for holding ground."""
        return self.role not in _UNCOUNTED

    @property
    def woman(self) -> bool:
        return self.role in _WOMEN

    @property
    def peaceful(self) -> bool:
        """A woman who is still keeping out of it: she neither throws nor charges."""
        return self.role in _WOMEN and not self.roused

    def measure(self, inches: float) -> float:
        """A distance as his owner's hand measures it."""
        return inches * self.hand / SPAN


class Gait(StrEnum):
    SLOW = "slow"
    ACTIVE = "active"
    FAST = "fast"


_STRIDES = {Gait.SLOW: WALK, Gait.ACTIVE: SPAN, Gait.FAST: ELBOW}


class Nature(StrEnum):
    GRAZER = "grazer"
    CHARGER = "charger"
    """A grazer with the temper of a rhino."""
    CARNIVORE = "carnivore"


class Species(Value, frozen=True):
    """An entry in the bestiary."""

    name: Name
    hits: Annotated[int, Meta(ge=1, le=40)]
    pace: Gait
    nature: Nature
    radius: Annotated[float, Meta(ge=2, le=5)]
    cry: Name
    habit: Habit = Habit.NONE

    @property
    def big(self) -> bool:
        return self.hits >= BIG

    @property
    def stride(self) -> int:
        return _STRIDES[self.pace]

    @property
    def rush(self) -> int:
        """How far it charges or stampedes: even a slow beast manages a hand span."""
        return max(self.stride, SPAN)


class Mood(StrEnum):
    """What a beast did last."""

    GRAZING = "grazing"
    FLEEING = "fleeing"
    CHARGING = "charging"
    STALKING = "stalking"


class Steer(Value, frozen=True, omit_defaults=True):
    """Where the umpire has sent a beast: at a figure, at a clan or, with neither, away."""

    figure: int | None = None
    clan: int | None = None


class Beast(Value, frozen=True, omit_defaults=True):
    id: int
    kind: str
    """Its key in the bestiary, such as "woolly-rhino"."""
    species: Species
    letter: str
    """Its label on the picture."""
    at: Point
    herd: bool = False
    """It moves as one with the others of its kind that are so marked."""
    hits: int = 0
    """Taken so far. `beasts.hits_left` allows for the men around it."""
    health: Health = Health.STANDING
    """Standing or dead."""
    mood: Mood = Mood.GRAZING
    heading: int = 9
    """The hour that it faces, with 12 at the top of the table."""
    stung: bool = False
    """Hit since it last acted, which is a threat from any distance."""
    stray: bool = False
    """Released by the umpire, and no part of a hunt."""
    steer: Steer | None = None

    @property
    def base(self) -> Disc:
        return Disc(self.at, self.species.radius)

    @property
    def standing(self) -> bool:
        return self.health is Health.STANDING

    @property
    def hostile(self) -> bool:
        return self.species.nature is Nature.CARNIVORE or self.mood is Mood.CHARGING or self.hits > 0


Piece = Figure | Beast


class Ground(StrEnum):
    TREES = "trees"
    BOULDERS = "boulders"
    ROUGH = "rough"
    LOW_CRAG = "low-crag"
    HIGH_CRAG = "high-crag"
    WATER = "water"
    CAVE = "cave"
    FIRE = "fire"
    CARCASS = "carcass"


_CRAGS = frozenset({Ground.LOW_CRAG, Ground.HIGH_CRAG})
_SLOW = _CRAGS | {Ground.ROUGH, Ground.WATER}
_FLAT = frozenset({Ground.ROUGH, Ground.WATER, Ground.FIRE})


class Scenery(Value, frozen=True):
    kind: Ground
    name: Name
    """A landmark that reads well after "the", such as "north wood"."""
    at: Point
    radius: Annotated[float, Meta(ge=1, le=10)] = 2.0

    @property
    def base(self) -> Disc:
        return Disc(self.at, self.radius)

    @property
    def crag(self) -> bool:
        return self.kind in _CRAGS

    @property
    def slow(self) -> bool:
        """Crossed at a little finger a turn."""
        return self.kind in _SLOW

    @property
    def cover(self) -> bool:
        """Nobody can hide behind a puddle."""
        return self.kind not in _FLAT


class Temperament(StrEnum):
    """Colours a clan's grunts, and no rule."""

    FIERCE = "fierce"
    GLOOMY = "gloomy"
    SMUG = "smug"
    BAFFLED = "baffled"


class Clan(Value, frozen=True, omit_defaults=True):
    """A clan's place in `Field.clans` is its side."""

    name: str
    colour: str
    """One of red, grey, yellow and blue, in that order of sides."""
    emoji: str
    temperament: Temperament
    pictograph: str
    """The emoji on its rock in the skull."""
    totems: int = 0
    totem_spent: bool = False
    """In this turn, whoever's it is."""
    points: int = 0
    broken: bool = False
    key: str = ""
    """Its roster's, if it outlasts the game."""
    drawing: bytes | None = None
    """Its owner's, as a small JPEG."""
