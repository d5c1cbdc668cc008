"""The keys of a caveman scenario file."""

from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta, field

from cavegame.games.caveman.rules.pieces import Name, Role, Scenery, Species
from cavegame.rules.geometry import HEIGHT, WIDTH, Point
from cavegame.rules.ruleset import Scenario
from cavegame.rules.values import Value

MOST_LUGS, MOST_DOGS, MOST_BEASTS = 12, 2, 8
MOST_WOMEN, MOST_CHILDREN, MOST_SCENERY = 6, 4, 16
FIRST_TOTEMS = 3
Specialist = Literal["hero", "archer", "shaman", "healer"]
_Missiles = Annotated[int, Meta(ge=0, le=20)]
_Totems = Annotated[int, Meta(ge=0, le=FIRST_TOTEMS)]
_Clans = Annotated[int, Meta(ge=1, le=4)]


class Talk(StrEnum):
    GRUNTS = "grunts"
    GENEROUS = "generous"
    FREE = "free"


class HouseRules(Value, frozen=True, omit_defaults=True):
    skull: bool = True
    run_and_throw: bool = False
    hit_chance: Literal[30, 40, 50, 60, 70] = 50
    cover: bool = True
    paper_ball: bool = False
    early_flight: bool = False
    small_hands: bool = False
    talk: Talk = Talk.GENEROUS
    lugs: Annotated[int, Meta(ge=6, le=MOST_LUGS)] | None = None
    """For every clan. None leaves each party as the scenario has it, and so for `dogs`."""
    dogs: Annotated[int, Meta(ge=0, le=MOST_DOGS)] | None = None
    clans: _Clans | None = None
    """How many of the scenario's clans play, from the first. None is all."""


class Battle(Value, frozen=True, tag_field="kind", tag="battle"):
    """Nothing counts but breaking the other clans."""


class Hunt(Value, frozen=True, tag_field="kind", tag="hunt"):
    """The one clan must kill beasts in time. Side 1 is the beasts."""

    kills: Annotated[int, Meta(ge=1, le=8)] = 1


class Hold(Value, frozen=True, tag_field="kind", tag="hold"):
    """Each round, the clan with the most adults standing near a landmark scores a point."""

    place: Name
    within: Annotated[int, Meta(ge=1, le=18)] = 6
    """From the landmark's edge to a base."""
    points: Annotated[int, Meta(ge=1, le=20)] = 3


class Raid(Hold, frozen=True, tag="raid"):
    """As `Hold`, but only the first clan scores, and the second wins by lasting out."""


Objective = Battle | Hunt | Hold | Raid


class Missiles(Value, frozen=True):
    each: _Missiles = 3
    hero: _Missiles = 6
    archer: _Missiles = 10


class Party(Value, frozen=True):
    """A clan as it is set out: in ranks behind `at`, each figure on the nearest free spot."""

    at: Point
    """The middle of the front rank."""
    faces: Point = Point(WIDTH // 2, HEIGHT // 2)
    abreast: Annotated[int, Meta(ge=2, le=11)] = 9
    name: Name | None = None
    specialists: Annotated[tuple[Specialist, ...], Meta(max_length=4)] = (
        "hero",
        "archer",
        "shaman",
        "healer",
    )
    lugs: Annotated[int, Meta(ge=0, le=MOST_LUGS)] = 8
    dogs: Annotated[int, Meta(ge=0, le=MOST_DOGS)] = 2
    women: Annotated[int, Meta(ge=0, le=MOST_WOMEN)] = 0
    children: Annotated[int, Meta(ge=0, le=MOST_CHILDREN)] = 0
    places: dict[Role, Point] = field(default_factory=dict)
    """Roles that gather round a spot of their own, and not in the ranks."""
    totems: _Totems | None = None
    """None is as many as the scenario gives every shaman."""
    spots: dict[Role, Annotated[tuple[Point, ...], Meta(max_length=MOST_LUGS)]] = field(default_factory=dict)
    """By role, a spot for each figure. Any further figures stand where they would without these."""


class Lair(Value, frozen=True):
    """Where a beast begins."""

    kind: Name
    at: Point
    herd: bool = False


class CavemanScenario(Scenario, frozen=True, kw_only=True):
    clans: Annotated[tuple[Party, ...], Meta(min_length=1, max_length=4)]
    fewest_clans: _Clans | None = None
    """If set, the host may leave out the last clans, down to this many."""
    rounds: Annotated[int, Meta(ge=1, le=30)] = 8
    objective: Objective = Battle()
    tutorial: bool = False
    """Explain each rule in a sentence when it first comes up."""
    missiles: Missiles = Missiles()
    totems: _Totems = FIRST_TOTEMS
    """What each shaman has left at the start."""
    scenery: Annotated[tuple[Scenery, ...], Meta(max_length=MOST_SCENERY)] = ()
    beasts: Annotated[tuple[Lair, ...], Meta(max_length=MOST_BEASTS)] = ()
    bestiary: dict[str, Species] = field(default_factory=dict)
    """The library's beasts, with whatever the file changes or adds."""
    house_rules: HouseRules = HouseRules()
