"""The rules of a saga: six moons, what each carries over to the next, and the winter that decides."""

from collections import Counter
from random import Random

from msgspec.structs import replace

from cavegame.club.saga_ventures import Venture, dealt, lay, moon_name, ventures
from cavegame.games.caveman.art.year import Month, year_scene
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.pieces import Health
from cavegame.games.caveman.rules.pieces import Role as Role
from cavegame.games.caveman.rules.scenario import FIRST_TOTEMS, CavemanScenario
from cavegame.render.scene import Scene
from cavegame.rules.values import Value

MOONS = 6
WHOLE_BAND = Counter({Role.HERO: 1, Role.HEALER: 1, Role.SHAMAN: 1, Role.ARCHER: 1, Role.LUG: 8, Role.DOG: 1})
"""In the order in which recruits fill empty places."""
MILDEST, HARSHEST = 23, 29
"""The meat that a winter takes from a whole clan."""
PLUNDER = 4
"""The meat that raided neighbours take back, unless they are beaten in the next moon."""
FEUD = "feud"
"""The deck that takes the safe one's place after a raid."""
_FEWEST = 5
"""With fewer fit than this, the wounded must come too."""


class Casualty(Value, frozen=True):
    name: str
    role: Role


class Moon(Value, frozen=True, kw_only=True):
    """How a venture went."""

    venture: str
    won: bool
    meat: int
    plundered: int
    dead: tuple[Casualty, ...]
    wounded: tuple[Casualty, ...]
    recruits: int


class Year(Value, frozen=True):
    seed: str
    """It settles the ventures, their ground and the winter. Each game has dice of its own."""
    moons: tuple[Moon, ...] = ()
    totems: int = 1
    empty: tuple[Role, ...] = ()
    """The places of the dead that no recruit has filled."""

    @property
    def over(self) -> bool:
        return len(self.moons) == MOONS

    @property
    def meat(self) -> int:
        return sum(moon.meat - moon.plundered for moon in self.moons)

    @property
    def shelter(self) -> int:
        return max((ventures()[moon.venture].shelter for moon in self.moons if moon.won), default=0)

    @property
    def wounded(self) -> tuple[Casualty, ...]:
        return self.moons[-1].wounded if self.moons else ()

    @property
    def resting(self) -> tuple[Casualty, ...]:
        """The wounded who miss the next game."""
        fit = WHOLE_BAND.total() - len(self.empty) - len(self.wounded)
        return self.wounded if fit >= _FEWEST else ()

    @property
    def band(self) -> Counter[Role]:
        """Who can take the field."""
        return WHOLE_BAND - Counter(self.empty) - Counter(each.role for each in self.resting)

    @property
    def feud(self) -> bool:
        return bool(self.moons) and ventures()[self.moons[-1].venture].provokes

    @property
    def hardship(self) -> int:
        """What is added to the winter's toll as things stand. It may be less than nothing."""
        return len(self.empty) - self.totems - self.shelter

    @property
    def toll(self) -> tuple[int, int]:
        """The least and the most meat that winter may take, which are the same once it has come."""
        cold = Random(f"{self.seed}/winter").randint(MILDEST, HARSHEST)
        least, most = (cold, cold) if self.over else (MILDEST, HARSHEST)
        return least + self.hardship, most + self.hardship

    @property
    def survived(self) -> bool:
        return self.over and self.meat >= self.toll[0]


def choices(year: Year) -> list[Venture]:
    """A clan needs only one cave, so the next boon takes the place of a second."""
    moon = len(year.moons)
    boon = dealt(year.seed, "boon", moon)
    if boon.shelter and year.shelter:
        boon = dealt(year.seed, "boon", moon + 1)
    return [dealt(year.seed, FEUD if year.feud else "safe", moon), dealt(year.seed, "bold", moon), boon]


def chance(year: Year, venture: Venture) -> float:
    """A rule of thumb for winning it with those who can go."""
    return float(venture.odds ** ((WHOLE_BAND.total() / year.band.total()) ** 2))


def advice(year: Year) -> Venture:
    """The computer's choice. A thinned clan is warier, and in the last moon only surviving counts."""

    def promise(venture: Venture) -> float:
        gain = venture.meat + venture.shelter + min(venture.recruits, len(year.empty))
        gain += min(venture.totems, FIRST_TOTEMS - year.totems)
        gain -= PLUNDER if year.feud and venture.deck != FEUD else 0
        odds = chance(year, venture)
        if len(year.moons) < MOONS - 1:
            return odds * gain - 3 * (1 - odds) - PLUNDER / 2 * venture.provokes
        least, most = year.toll
        hope = sum(year.meat + gain >= toll for toll in range(least, most + 1))
        return odds * hope if hope else gain - most

    return max(choices(year), key=promise)


def table(year: Year, venture: Venture) -> CavemanScenario:
    moon = len(year.moons)
    laid = lay(venture, f"{year.seed}/{moon}/{venture.key}", year.band, year.totems)
    return replace(laid, title=f"{moon_name(moon)}: {venture.title}")


def picture(year: Year, clan: str) -> Scene:
    months = []
    for moon in year.moons:
        venture, meat = ventures()[moon.venture], moon.meat - moon.plundered
        months.append(Month(venture.title, next(iter(venture.beasts), ""), moon.won, meat, len(moon.dead)))
    return year_scene(clan, months, MOONS, year.toll, year.survived if year.over else None)


def after(year: Year, venture: Venture, field: Field, *, won: bool) -> Year:
    """The year once a game has left the field like this. Each moon, one recruit fills an empty place."""
    ours = field.members(0)
    dead, wounded = (
        tuple(Casualty(figure.name, figure.role) for figure in ours if figure.health is health)
        for health in (Health.DEAD, Health.WOUNDED)
    )
    killed = sum(not beast.standing for beast in field.natives) if venture.beasts else 0
    meat = venture.meat if won else venture.meat * min(killed, venture.kills) // venture.kills
    plundered = PLUNDER if year.feud and not (won and venture.deck == FEUD) else 0
    empty = sorted((*year.empty, *(each.role for each in dead)), key=list(WHOLE_BAND).index)
    recruits = min(len(empty), 1 + won * venture.recruits)
    totems = field.clans[0].totems if year.band[Role.SHAMAN] else year.totems
    moon = Moon(
        venture=venture.key,
        won=won,
        meat=meat,
        plundered=min(plundered, year.meat + meat),
        dead=dead,
        wounded=wounded,
        recruits=recruits,
    )
    return replace(
        year,
        moons=(*year.moons, moon),
        totems=min(FIRST_TOTEMS, totems + won * venture.totems),
        empty=tuple(empty[recruits:]),
    )
