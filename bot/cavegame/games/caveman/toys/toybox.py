"""The caveman game's toys, as the lobby offers them."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from typing import get_args

from msgspec.structs import replace

from cavegame.games.caveman.narration import toys as words
from cavegame.games.caveman.narration.billing import OWN_TITLE, task
from cavegame.games.caveman.rules.house_rules import agreed
from cavegame.games.caveman.rules.pieces import Role
from cavegame.games.caveman.rules.scenario import (
    MOST_BEASTS,
    MOST_DOGS,
    MOST_LUGS,
    CavemanScenario,
    HouseRules,
    Hunt,
    Party,
    Specialist,
)
from cavegame.games.caveman.rules.setup import sides
from cavegame.games.caveman.toys import by_hand
from cavegame.games.caveman.toys.changes import toggled, with_beast, with_party, without_beast
from cavegame.games.caveman.toys.landscapes import LANDSCAPES, landscaped
from cavegame.games.caveman.toys.quarries import Difficulty
from cavegame.games.caveman.toys.surprise import Kind, bestiary, surprise
from cavegame.narration.options import Option
from cavegame.rules.settings import Settings
from cavegame.toybox import Toy, Toybox, Tray, fixed

_COUNTS = {
    Role.LUG: ("lugs", range(MOST_LUGS + 1)),
    Role.DOG: ("dogs", range(MOST_DOGS + 1)),
    Role.WOMAN: ("women", range(0, 7, 2)),
    Role.CHILD: ("children", range(0, 5, 2)),
}
"""With the specialists, these just fill a menu."""


class CavemanToybox(Toybox[CavemanScenario]):
    party_rules = ("lugs", "dogs")

    def surprise(self, seed: str, *, rivals: bool) -> CavemanScenario:
        luck = Random(f"kind/{seed}")
        if rivals or luck.random() < 0.5:
            return surprise(seed, Kind.WAR)
        return surprise(seed, Kind.HUNT, difficulty=luck.choice(list(Difficulty)))

    def trays(self, scenario: CavemanScenario) -> list[Tray[CavemanScenario]]:
        landscapes = {
            words.landscape(key, each.label, each.emoji, list(each.features)): partial(
                landscaped, scenario, each
            )
            for key, each in LANDSCAPES.items()
        }
        trays = [Tray("landscape", words.LANDSCAPE, landscapes), *_beast_trays(scenario)]
        for clan, (party, side) in enumerate(
            zip(scenario.clans, sides(scenario, HouseRules()), strict=False)
        ):
            changes = {
                option: fixed(with_party, scenario, clan, changed)
                for option, changed in _other_parties(party)
                if changed.specialists or changed.lugs or changed.women
            }
            trays.append(Tray(f"party {clan}", words.PARTY.format(clan=side.name), changes))
        return trays

    def settled(self, scenario: CavemanScenario, chosen: Settings) -> CavemanScenario:
        """Sizes that the house rules give every clan are written into each party."""
        given = agreed(chosen)
        rules = replace(scenario.house_rules, **{key: getattr(given, key) for key in chosen})
        sizes = {key: size for key in self.party_rules if (size := getattr(rules, key)) is not None}
        clans = tuple(replace(party, **sizes) for party in scenario.clans)
        return _tidy(replace(scenario, clans=clans, house_rules=replace(rules, lugs=None, dogs=None)))

    def as_own(self, scenario: CavemanScenario) -> CavemanScenario:
        return _tidy(replace(scenario, title=OWN_TITLE, blurb=task(scenario)))

    def toys(self, scenario: CavemanScenario) -> list[Toy]:
        return by_hand.toys(scenario)

    def spares(self, scenario: CavemanScenario) -> dict[str, list[Toy]]:
        return by_hand.spares(scenario)

    def holding(self, scenario: CavemanScenario, toys: Sequence[Toy]) -> CavemanScenario:
        return by_hand.holding(scenario, toys)


def _tidy(scenario: CavemanScenario) -> CavemanScenario:
    """A file may describe only those beasts of its own that are on the table."""
    used = {lair.kind: scenario.bestiary[lair.kind] for lair in scenario.beasts}
    return replace(scenario, bestiary=bestiary() | used)


def _beast_trays(scenario: CavemanScenario) -> Iterator[Tray[CavemanScenario]]:
    count, objective = len(scenario.beasts), scenario.objective
    offers = {kind: words.beast(kind, species) for kind, species in scenario.bestiary.items()}
    if count < MOST_BEASTS:
        more = {option: fixed(with_beast, scenario, kind) for kind, option in offers.items()}
        yield Tray("add", words.ADD_BEAST, more)
    if count > isinstance(objective, Hunt):
        fewer = {offers[lair.kind]: fixed(without_beast, scenario, lair.kind) for lair in scenario.beasts}
        yield Tray("remove", words.REMOVE_BEAST, fewer)
    if isinstance(objective, Hunt):
        others = (Hunt(kills) for kills in range(1, count + 1) if kills != objective.kills)
        hunts = {words.kills(hunt.kills): fixed(replace, scenario, objective=hunt) for hunt in others}
        yield Tray("kills", words.KILLS, hunts)


def _other_parties(party: Party) -> Iterator[tuple[Option, Party]]:
    for role, (key, counts) in _COUNTS.items():
        for count in counts:
            if count != getattr(party, key):
                yield words.figures(role, count), replace(party, **{key: count})
    for role in get_args(Specialist):
        yield words.specialist(role, comes=role not in party.specialists), toggled(party, role)
