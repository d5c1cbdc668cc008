"""Reading a scenario file, and refusing any that could not be set up or played."""

from collections.abc import Iterator, Mapping, Sequence

import msgspec
from msgspec.structs import replace

from cavegame.games.caveman.rules.layout import posts
from cavegame.games.caveman.rules.pieces import Species
from cavegame.games.caveman.rules.scenario import CavemanScenario, Hold, HouseRules, Hunt, Lair, Raid
from cavegame.games.caveman.rules.setup import sides
from cavegame.narration.words import nearest
from cavegame.rules.geometry import HEIGHT, WIDTH, Disc, Point, on_table, overlap
from cavegame.rules.refusals import Refusal
from cavegame.rules.values import Document, Value


class _Menagerie(Value, frozen=True, forbid_unknown_fields=False):
    """The part of a file that must be read before the rest, as it draws on the library."""

    beasts: tuple[Lair, ...] = ()
    bestiary: dict[str, Document] = msgspec.field(default_factory=dict)


def read(document: Document, bestiary: Mapping[str, Document]) -> CavemanScenario:
    scenario = msgspec.convert({**document, "bestiary": _species(document, bestiary)}, CavemanScenario)
    scenario = replace(
        scenario, beasts=tuple(replace(lair, kind=_key(lair.kind)) for lair in scenario.beasts)
    )
    if isinstance(objective := scenario.objective, Hold):
        names = {_key(scenery.name): scenery.name for scenery in scenario.scenery}
        place = names.get(_key(objective.place), objective.place)
        scenario = replace(scenario, objective=replace(objective, place=place))
    for faults in (_off_the_table, _bad_clans, _bad_objective, _crowded_beasts):
        if fault := next(faults(scenario), None):
            raise Refusal(fault)
    posts(scenario)
    return scenario


def _key(name: str) -> str:
    """What is left of a name when its case and spacing no longer matter."""
    return "-".join(name.casefold().replace("_", " ").split())


def _species(document: Document, bestiary: Mapping[str, Document]) -> dict[str, Document]:
    """The library's entry for each beast on the table, with the file's own changes."""
    menagerie = msgspec.convert(document, _Menagerie)
    own = {_key(kind): entry for kind, entry in menagerie.bestiary.items()}
    species: dict[str, Document] = {}
    for index, lair in enumerate(menagerie.beasts):
        kind = _key(lair.kind)
        if kind not in bestiary and kind not in own:
            hint = nearest(kind, {**bestiary, **own})
            raise Refusal(f"beasts[{index}].kind: there is no beast called {lair.kind!r}. {hint}")
        species[kind] = {**bestiary.get(kind, {}), **own.get(kind, {})}
        if missing := [key for key in Species.__struct_fields__ if key not in species[kind]]:
            raise Refusal(f"bestiary.{kind}: a beast of your own also needs {', '.join(missing)}.")
    if unused := sorted(own.keys() - species.keys()):
        raise Refusal(f"bestiary.{unused[0]}: no such beast is on the table. {nearest(unused[0], species)}")
    return species


def _off_the_table(scenario: CavemanScenario) -> Iterator[str]:
    points: dict[str, Point] = {}
    for index, party in enumerate(scenario.clans):
        points |= {f"clans[{index}].at": party.at, f"clans[{index}].faces": party.faces}
        points |= {f"clans[{index}].places.{role}": at for role, at in party.places.items()}
    points |= {f"scenery[{index}].at": scenery.at for index, scenery in enumerate(scenario.scenery)}
    points |= {f"beasts[{index}].at": lair.at for index, lair in enumerate(scenario.beasts)}
    for key, (x, y) in points.items():
        if not (0 <= x <= WIDTH and 0 <= y <= HEIGHT):
            yield f"{key}: that is off the table, which runs from [0, 0] to [{WIDTH}, {HEIGHT}]."


def _repeats(names: Sequence[str]) -> Iterator[tuple[int, str]]:
    keys = [_key(name) for name in names]
    return ((index, name) for index, name in enumerate(names) if keys[index] in keys[:index])


def _bad_clans(scenario: CavemanScenario) -> Iterator[str]:
    for index, party in enumerate(scenario.clans):
        for _, role in _repeats(party.specialists):
            yield f"clans[{index}].specialists: a clan has one {role} at most."
        if not (party.specialists or party.lugs or party.women):
            yield f"clans[{index}].lugs: a clan needs one grown-up at least."
    names = [side.name for side in sides(scenario, HouseRules())][: len(scenario.clans)]
    for index, name in _repeats(names):
        yield f"clans[{index}].name: two clans are called {name!r}. Rename one."
    most = len(scenario.clans)
    fewest = scenario.fewest_clans or most
    if not min(2, most) <= fewest <= most:
        yield f"fewest_clans: with {most} in the file, it can be from {min(2, most)} to {most}."
    if not fewest <= (scenario.house_rules.clans or most) <= most:
        yield f"house_rules.clans: it can be from {fewest} to {most}. Set fewest_clans to allow fewer."


def _bad_objective(scenario: CavemanScenario) -> Iterator[str]:
    objective, clans = scenario.objective, len(scenario.clans)
    landmarks = [scenery.name for scenery in scenario.scenery]
    for index, name in _repeats(landmarks):
        yield f"scenery[{index}].name: two landmarks are called {name!r}. Rename one."
    if isinstance(objective, Hunt):
        if clans > 1:
            yield "clans: a hunt has one clan, which all the players share."
        if objective.kills > len(scenario.beasts):
            yield f"objective.kills: it cannot be more than the number of beasts, {len(scenario.beasts)}."
    elif clans < 2:
        yield 'clans: one clan has nobody to fight. Add another, or set objective.kind to "hunt".'
    if isinstance(objective, Raid) and clans > 2:
        yield "clans: a raid has two clans, the raiders and then the defenders."
    if isinstance(objective, Hold) and objective.place not in landmarks:
        hint = nearest(objective.place, landmarks)
        yield f"objective.place: no scenery is called {objective.place!r}. {hint}"
    if isinstance(objective, Hold) and objective.points > scenario.rounds:
        yield f"objective.points: one is scored a round, so {scenario.rounds} is the most possible."


def _crowded_beasts(scenario: CavemanScenario) -> Iterator[str]:
    bases = [Disc(lair.at, scenario.bestiary[lair.kind].radius) for lair in scenario.beasts]
    for index, base in enumerate(bases):
        if not on_table(base):
            yield f"beasts[{index}].at: it must be {base.radius:g}in or more from every edge."
        if any(overlap(base, other) for other in bases[:index]):
            yield f"beasts[{index}].at: there is no room, as another beast is standing there."
