"""Reading a scenario file, and refusing any that could not be set up or played."""

import math
from collections.abc import Iterator, Mapping, Sequence

import msgspec
from msgspec.structs import replace

from cavegame.games.caveman.rules.facts.mistakes import Flaw, Unplayable
from cavegame.games.caveman.rules.layout import goals, posts
from cavegame.games.caveman.rules.pieces import Species
from cavegame.games.caveman.rules.scenario import CavemanScenario, Hold, HouseRules, Hunt, Lair, Raid
from cavegame.games.caveman.rules.setup import sides
from cavegame.rules.geometry import HEIGHT, MAN, WIDTH, Disc, Point, on_table, overlap
from cavegame.rules.refusals import Illegal
from cavegame.rules.values import Document, Value

_BEAST_NEEDS = tuple(key.name for key in msgspec.structs.fields(Species) if key.required)


class _Menagerie(Value, frozen=True, forbid_unknown_fields=False):
    """The part of a file that must be read before the rest, as it draws on the library."""

    beasts: tuple[Lair, ...] = ()
    bestiary: dict[str, Document] = msgspec.field(default_factory=dict)


def read(document: Document, bestiary: Mapping[str, Document], strict: bool) -> CavemanScenario:
    species, mistakes = _species(document, bestiary)
    scenario = msgspec.convert({**document, "bestiary": {**bestiary, **species}}, CavemanScenario)
    scenario = replace(
        scenario, beasts=tuple(replace(lair, kind=name_key(lair.kind)) for lair in scenario.beasts)
    )
    if isinstance(objective := scenario.objective, Hold):
        names = {name_key(scenery.name): scenery.name for scenery in scenario.scenery}
        place = names.get(name_key(objective.place), objective.place)
        scenario = replace(scenario, objective=replace(objective, place=place))
    for faults in (_off_the_table, _bad_clans, _bad_objective, _crowded_beasts):
        mistakes += faults(scenario)
    if strict:
        mistakes += _beasts_on_clans(scenario)
    if mistakes:
        raise Illegal(*mistakes)
    posts(scenario)
    return scenario


def name_key(name: str) -> str:
    """What is left of a name when its case and spacing no longer matter."""
    return "-".join(name.casefold().replace("_", " ").split())


def _species(
    document: Document, bestiary: Mapping[str, Document]
) -> tuple[dict[str, Document], list[Unplayable]]:
    """The library's entry for each beast on the table with the file's own changes, and what is wrong."""
    menagerie = msgspec.convert(document, _Menagerie)
    own = {name_key(kind): entry for kind, entry in menagerie.bestiary.items()}
    known, used = tuple({**bestiary, **own}), [name_key(lair.kind) for lair in menagerie.beasts]
    mistakes = [
        Unplayable(f"beasts[{index}].kind", Flaw.UNKNOWN_BEAST, lair.kind, known)
        for index, lair in enumerate(menagerie.beasts)
        if used[index] not in known
    ]
    kinds = tuple(kind for kind in dict.fromkeys(used) if kind in known)
    species: dict[str, Document] = {}
    for kind in kinds:
        entry = {**bestiary.get(kind, {}), **own.get(kind, {})}
        if missing := tuple(key for key in _BEAST_NEEDS if key not in entry):
            mistakes.append(Unplayable(f"bestiary.{kind}", Flaw.INCOMPLETE_BEAST, wanted=missing))
        else:
            species[kind] = entry
    mistakes += (
        Unplayable(f"bestiary.{kind}", Flaw.UNUSED_BEAST, kind, kinds) for kind in own if kind not in used
    )
    return species, mistakes


def _off_the_table(scenario: CavemanScenario) -> Iterator[Unplayable]:
    points: dict[str, Point] = {}
    for index, party in enumerate(scenario.clans):
        points |= {f"clans[{index}].at": party.at, f"clans[{index}].faces": party.faces}
        points |= {f"clans[{index}].places.{role}": at for role, at in party.places.items()}
        for role, spots in party.spots.items():
            points |= {f"clans[{index}].spots.{role}[{nth}]": at for nth, at in enumerate(spots)}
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
    elif not fewest <= (scenario.house_rules.clans or most) <= most:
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


def _bases(scenario: CavemanScenario) -> dict[int, Disc]:
    """Where each beast stands, by its place in the file, unless its kind or its spot is wrong already."""
    return {
        index: Disc(lair.at, scenario.bestiary[lair.kind].radius)
        for index, lair in enumerate(scenario.beasts)
        if lair.kind in scenario.bestiary and on_table(Disc(lair.at, 0))
    }


def _crowded_beasts(scenario: CavemanScenario) -> Iterator[Unplayable]:
    bases = _bases(scenario)
    for index, base in bases.items():
        if not on_table(base):
            yield Unplayable(f"beasts[{index}].at", Flaw.BEAST_AT_EDGE, least=base.radius)
        if any(overlap(base, other) for earlier, other in bases.items() if earlier < index):
            yield Unplayable(f"beasts[{index}].at", Flaw.BEASTS_OVERLAP)


def _beasts_on_clans(scenario: CavemanScenario) -> Iterator[Unplayable]:
    """Setting out would push the figures aside, and leave them within reach before their first move."""
    for party, side in zip(scenario.clans, sides(scenario, HouseRules()), strict=False):
        spots = [goal for _, goal in goals(party)]
        for index, base in _bases(scenario).items():
            if any(math.dist(base.at, spot) < base.radius + MAN for spot in spots):
                yield Unplayable(f"beasts[{index}].at", Flaw.BEAST_ON_CLAN, side.name)
