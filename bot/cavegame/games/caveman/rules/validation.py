"""Reading a scenario file, and refusing any that could not be set up or played."""

from collections.abc import Iterator, Mapping, Sequence

import msgspec
from msgspec.structs import replace

from cavegame.games.caveman.rules.facts.mistakes import Flaw, Unplayable
from cavegame.games.caveman.rules.layout import posts
from cavegame.games.caveman.rules.pieces import Species
from cavegame.games.caveman.rules.scenario import CavemanScenario, Hold, HouseRules, Hunt, Lair, Raid
from cavegame.games.caveman.rules.setup import sides
from cavegame.rules.geometry import HEIGHT, WIDTH, Disc, Point, on_table, overlap
from cavegame.rules.refusals import Illegal
from cavegame.rules.values import Document, Value


class _Menagerie(Value, frozen=True, forbid_unknown_fields=False):
    """The part of a file that must be read before the rest, as it draws on the library."""

    beasts: tuple[Lair, ...] = ()
    bestiary: dict[str, Document] = msgspec.field(default_factory=dict)


def read(document: Document, bestiary: Mapping[str, Document]) -> CavemanScenario:
    scenario = msgspec.convert({**document, "bestiary": _species(document, bestiary)}, CavemanScenario)
    scenario = replace(
        scenario, beasts=tuple(replace(lair, kind=name_key(lair.kind)) for lair in scenario.beasts)
    )
    if isinstance(objective := scenario.objective, Hold):
        names = {name_key(scenery.name): scenery.name for scenery in scenario.scenery}
        place = names.get(name_key(objective.place), objective.place)
        scenario = replace(scenario, objective=replace(objective, place=place))
    for faults in (_off_the_table, _bad_clans, _bad_objective, _crowded_beasts):
        if fault := next(faults(scenario), None):
            raise Illegal(fault)
    posts(scenario)
    return scenario


def name_key(name: str) -> str:
    """What is left of a name when its case and spacing no longer matter."""
    return "-".join(name.casefold().replace("_", " ").split())


def _species(document: Document, bestiary: Mapping[str, Document]) -> dict[str, Document]:
    """The library's entry for each beast on the table, with the file's own changes."""
    menagerie = msgspec.convert(document, _Menagerie)
    own = {name_key(kind): entry for kind, entry in menagerie.bestiary.items()}
    species: dict[str, Document] = {}
    for index, lair in enumerate(menagerie.beasts):
        kind = name_key(lair.kind)
        if kind not in bestiary and kind not in own:
            known = tuple({**bestiary, **own})
            raise Illegal(Unplayable(f"beasts[{index}].kind", Flaw.UNKNOWN_BEAST, lair.kind, known))
        species[kind] = {**bestiary.get(kind, {}), **own.get(kind, {})}
        if missing := [key for key in Species.__struct_fields__ if key not in species[kind]]:
            raise Illegal(Unplayable(f"bestiary.{kind}", Flaw.INCOMPLETE_BEAST, wanted=tuple(missing)))
    if unused := sorted(own.keys() - species.keys()):
        raise Illegal(Unplayable(f"bestiary.{unused[0]}", Flaw.UNUSED_BEAST, unused[0], tuple(species)))
    return species


def _off_the_table(scenario: CavemanScenario) -> Iterator[Unplayable]:
    points: dict[str, Point] = {}
    for index, party in enumerate(scenario.clans):
        points |= {f"clans[{index}].at": party.at, f"clans[{index}].faces": party.faces}
        points |= {f"clans[{index}].places.{role}": at for role, at in party.places.items()}
    points |= {f"scenery[{index}].at": scenery.at for index, scenery in enumerate(scenario.scenery)}
    points |= {f"beasts[{index}].at": lair.at for index, lair in enumerate(scenario.beasts)}
    for key, (x, y) in points.items():
        if not (0 <= x <= WIDTH and 0 <= y <= HEIGHT):
            yield Unplayable(key, Flaw.OFF_TABLE)


def _repeats(names: Sequence[str]) -> Iterator[tuple[int, str]]:
    keys = [name_key(name) for name in names]
    return ((index, name) for index, name in enumerate(names) if keys[index] in keys[:index])


def _bad_clans(scenario: CavemanScenario) -> Iterator[Unplayable]:
    for index, party in enumerate(scenario.clans):
        for _, role in _repeats(party.specialists):
            yield Unplayable(f"clans[{index}].specialists", Flaw.REPEATED_SPECIALIST, role)
        if not (party.specialists or party.lugs or party.women):
            yield Unplayable(f"clans[{index}].lugs", Flaw.NO_ADULT)
    names = [side.name for side in sides(scenario, HouseRules())][: len(scenario.clans)]
    for index, name in _repeats(names):
        yield Unplayable(f"clans[{index}].name", Flaw.REPEATED_CLAN, name)
    most = len(scenario.clans)
    fewest = scenario.fewest_clans or most
    if not min(2, most) <= fewest <= most:
        yield Unplayable("fewest_clans", Flaw.FEWEST_CLANS, least=min(2, most), most=most)
    if not fewest <= (scenario.house_rules.clans or most) <= most:
        yield Unplayable("house_rules.clans", Flaw.CLANS_IN_PLAY, least=fewest, most=most)


def _bad_objective(scenario: CavemanScenario) -> Iterator[Unplayable]:
    objective, clans = scenario.objective, len(scenario.clans)
    landmarks = [scenery.name for scenery in scenario.scenery]
    for index, name in _repeats(landmarks):
        yield Unplayable(f"scenery[{index}].name", Flaw.REPEATED_LANDMARK, name)
    if isinstance(objective, Hunt):
        if clans > 1:
            yield Unplayable("clans", Flaw.RIVALS_IN_HUNT)
        if objective.kills > len(scenario.beasts):
            yield Unplayable("objective.kills", Flaw.TOO_MANY_KILLS, most=len(scenario.beasts))
    elif clans < 2:
        yield Unplayable("clans", Flaw.NO_RIVAL)
    if isinstance(objective, Raid) and clans > 2:
        yield Unplayable("clans", Flaw.THIRD_CLAN_IN_RAID)
    if isinstance(objective, Hold) and objective.place not in landmarks:
        yield Unplayable("objective.place", Flaw.UNKNOWN_LANDMARK, objective.place, tuple(landmarks))
    if isinstance(objective, Hold) and objective.points > scenario.rounds:
        yield Unplayable("objective.points", Flaw.TOO_MANY_POINTS, most=scenario.rounds)


def _crowded_beasts(scenario: CavemanScenario) -> Iterator[Unplayable]:
    bases = [Disc(lair.at, scenario.bestiary[lair.kind].radius) for lair in scenario.beasts]
    for index, base in enumerate(bases):
        if not on_table(base):
            yield Unplayable(f"beasts[{index}].at", Flaw.BEAST_AT_EDGE, least=base.radius)
        if any(overlap(base, other) for other in bases[:index]):
            yield Unplayable(f"beasts[{index}].at", Flaw.BEASTS_OVERLAP)
