"""What a clan can do with a moon, and the table that is laid for it."""

from collections import Counter
from functools import cache
from random import Random

import msgspec
from msgspec.structs import replace

from cavegame.games.caveman.rules.pieces import Role
from cavegame.games.caveman.rules.scenario import CavemanScenario, Party
from cavegame.games.caveman.toys.quarries import Difficulty, Quarry
from cavegame.games.caveman.toys.surprise import Kind, surprise
from cavegame.rules.values import Value
from cavegame.scenarios.catalogue import library


class Venture(Value, frozen=True, kw_only=True):
    """An entry in `saga.toml`, which explains the keys."""

    key: str
    deck: str
    title: str
    emoji: str
    pitch: str
    kind: Kind = Kind.HUNT
    beasts: tuple[str, ...] = ()
    kills: int = 1
    foes: int | None = None
    lands: tuple[str, ...]
    odds: float
    meat: int
    totems: int = 0
    recruits: int = 0
    shelter: int = 0
    provokes: bool = False


@cache
def ventures() -> dict[str, Venture]:
    entries = library()["saga"]["ventures"]
    return {key: msgspec.convert({"key": key, **entry}, Venture) for key, entry in entries.items()}


def moon_name(moon: int) -> str:
    return str(library()["saga"]["moons"][moon])


def dealt(seed: str, deck: str, moon: int) -> Venture:
    """Each deck is shuffled once and gone through in order, so that no moon is like the last."""
    cards = [venture for venture in ventures().values() if venture.deck == deck]
    Random(f"{seed}/{deck}").shuffle(cards)
    return cards[moon % len(cards)]


def lay(venture: Venture, seed: str, band: Counter[Role], totems: int) -> CavemanScenario:
    """The foes are as strong whatever is left of the clan."""
    table = surprise(
        seed,
        venture.kind,
        lugs=venture.foes,
        landscape=Random(seed).choice(venture.lands),
        quarry=Quarry(Difficulty.FAIR, venture.beasts, venture.kills),
    )
    ours, *foes = table.clans
    ours = replace(
        ours,
        specialists=tuple(name for name in Party(ours.at).specialists if band[Role(name)]),
        lugs=band[Role.LUG],
        dogs=band[Role.DOG],
        totems=totems,
    )
    return replace(table, blurb=venture.pitch, clans=(ours, *foes))
