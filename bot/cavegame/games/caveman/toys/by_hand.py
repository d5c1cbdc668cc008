"""A table as loose toys, and loose toys as a table."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import get_args

from msgspec.structs import replace

from cavegame.games.caveman.narration import toys as words
from cavegame.games.caveman.rules.layout import posts
from cavegame.games.caveman.rules.names import CLANS
from cavegame.games.caveman.rules.pieces import Ground, Role, Scenery
from cavegame.games.caveman.rules.scenario import (
    MOST_BEASTS,
    MOST_CHILDREN,
    MOST_DOGS,
    MOST_LUGS,
    MOST_SCENERY,
    MOST_WOMEN,
    Battle,
    CavemanScenario,
    Hold,
    Hunt,
    Lair,
    Objective,
    Party,
    Specialist,
)
from cavegame.games.caveman.rules.setup import manned, muster
from cavegame.games.caveman.rules.validation import name_key
from cavegame.rules.geometry import HEIGHT, MAN, WIDTH, Disc, Point
from cavegame.rules.refusals import Refusal
from cavegame.toybox import Toy

_MOST = {Role.LUG: MOST_LUGS, Role.DOG: MOST_DOGS, Role.WOMAN: MOST_WOMEN, Role.CHILD: MOST_CHILDREN}
_SIZES = (1.0, 1.5, 2.0, 2.5, 3.0, 3.5, 4.0, 5.0, 6.0, 8.0, 10.0)
_NOWHERE = Point(0, 0)
_INSET = 12
"""A clan's home is this far from the edges, to leave room around it for more lugs."""


def toys(table: CavemanScenario) -> list[Toy]:
    figures = (
        _figure(table, side, role, at)
        for side, (party, its_posts) in enumerate(zip(_playing(table), posts(table), strict=False))
        for role, at in manned(its_posts, muster(party, table.house_rules))
    )
    return [*map(_scenery, table.scenery), *(_beast(table, lair) for lair in table.beasts), *figures]


def spares(table: CavemanScenario) -> dict[str, list[Toy]]:
    grounds = Ground if len(table.scenery) < MOST_SCENERY else ()
    kinds = table.bestiary if len(table.beasts) < MOST_BEASTS else ()
    herds, parties = {lair.kind for lair in table.beasts if lair.herd}, _playing(table)
    figures = [
        _figure(table, side, role, _NOWHERE)
        for side, party in enumerate(parties)
        for role in Role
        if muster(party, table.house_rules)[role] < _MOST.get(role, 1)
    ]
    if len(parties) < len(CLANS):
        figures.append(_figure(table, len(parties), Role.HERO, _NOWHERE)._replace(label=words.NEW_CLAN))
    return {
        words.SCENERY: [_scenery(Scenery(kind, words.LANDMARKS[kind], _NOWHERE, 3.0)) for kind in grounds],
        words.BEASTS: [_beast(table, Lair(kind, _NOWHERE, kind in herds)) for kind in kinds],
        words.FIGURES: figures,
    }


def holding(table: CavemanScenario, toys: Sequence[Toy]) -> CavemanScenario:
    """What is fought over follows from what is left: one clan hunts, and with no prize there is a battle."""
    count = max((toy.side + 1 for toy in toys if toy.side is not None), default=1)
    clans = tuple(_party(table, side, [toy for toy in toys if toy.side == side]) for side in range(count))
    beasts = tuple(replace(toy.entry, at=toy.base.at) for toy in toys if isinstance(toy.entry, Lair))
    landmarks = _landmarks(toys)
    return replace(
        table,
        clans=clans,
        fewest_clans=None,
        house_rules=replace(table.house_rules, clans=None),
        beasts=beasts,
        scenery=tuple(now for _, now in landmarks),
        objective=_objective(table.objective, count, len(beasts), {was: now.name for was, now in landmarks}),
    )


def _playing(table: CavemanScenario) -> tuple[Party, ...]:
    return table.clans[: table.house_rules.clans]


def _scenery(scenery: Scenery) -> Toy:
    return Toy(scenery.name.capitalize(), scenery.base, scenery, solid=False, radii=_SIZES)


def _beast(table: CavemanScenario, lair: Lair) -> Toy:
    species = table.bestiary[lair.kind]
    return Toy(species.name.capitalize(), Disc(lair.at, species.radius), lair)


def _figure(table: CavemanScenario, side: int, role: Role, at: Point) -> Toy:
    name = table.clans[side].name if side < len(table.clans) else None
    return Toy(words.FIGURE.format(clan=name or CLANS[side].name, role=role), Disc(at, MAN), role, side)


def _party(table: CavemanScenario, side: int, figures: Sequence[Toy]) -> Party:
    """Every figure gets a spot of his own, so that moving one moves no other."""
    if not figures:
        raise Refusal(words.NO_CLAN)
    count = Counter(toy.entry for toy in figures)
    if not count.keys() - {Role.DOG, Role.CHILD}:
        raise Refusal(words.NO_GROWN_UP)
    x, y = (round(fmean(toy.base.at[axis] for toy in figures)) for axis in (0, 1))
    middle = Point(min(WIDTH - _INSET, max(_INSET, x)), min(HEIGHT - _INSET, max(_INSET, y)))
    return replace(
        table.clans[side] if side < len(table.clans) else Party(middle),
        at=middle,
        specialists=tuple(role for role in get_args(Specialist) if count[role]),
        lugs=count[Role.LUG],
        dogs=count[Role.DOG],
        women=count[Role.WOMAN],
        children=count[Role.CHILD],
        places={},
        spots={
            role: tuple(toy.base.at for toy in figures if toy.entry is role) for role in Role if count[role]
        },
    )


def _landmarks(toys: Sequence[Toy]) -> list[tuple[str, Scenery]]:
    """Each piece of scenery, after the name that it had. One that is new had none."""
    laid = [(toy.entry, toy.base) for toy in toys if isinstance(toy.entry, Scenery)]
    found: list[tuple[str, Scenery]] = []
    for index, (was, (at, radius)) in enumerate(laid):
        taken = {name_key(each.name) for _, each in found}
        name = was.name
        if name_key(name) in taken or (at != was.at and words.says_where(name)):
            taken |= {name_key(later.name) for later, _ in laid[index + 1 :]}
            name = next(each for each in words.landmark_names(was.kind) if name_key(each) not in taken)
        is_new = any(before == was.name for before, _ in found)
        found.append(("" if is_new else was.name, Scenery(was.kind, name, at, radius)))
    return found


def _objective(was: Objective, clans: int, beasts: int, names: dict[str, str]) -> Objective:
    if clans == 1:
        if not beasts:
            raise Refusal(words.NO_QUARRY)
        return Hunt(min(was.kills, beasts) if isinstance(was, Hunt) else 1)
    if isinstance(was, Hold) and was.place in names:
        return (type(was) if clans == 2 else Hold)(names[was.place], was.within, was.points)
    return Battle()
