"""Names for the clans that last, for their people, and for what those people have done."""

from functools import cache
from itertools import product
from typing import NamedTuple

from cavegame.games.caveman.rules.names import CLANS, names_for
from cavegame.games.caveman.rules.pieces import Role
from cavegame.narration.words import counted

_QUALITIES = "Damp Loud Old Lost Bent Cold Odd Flat Mossy Muddy Sore Smoky Wild Lucky Grim Burnt"
_THINGS = "Rock Toe Tusk Cave Bog Club Elk Flint Twig Pelt Crag Newt Thumb Fern Yak Owl"
CLAN_NAMES = tuple(map(" ".join, product(_QUALITIES.split(), _THINGS.split())))

_STARTS = "B Bl Br D Dr G Gl Gr Kr M Skr Sn Th Thr Vr Z"
_WOMEN = "oona ula izza ooma agga orla unna"
_MEN = "ok ug unk ump orp arg ub onk urg oof ab ulk"
_ENDS = {
    Role.WOMAN: _WOMEN,
    Role.HEALER: _WOMEN,
    Role.DOG: "arf ip owl ops iffy",
    Role.CHILD: "ib eep oo izz ibby",
}


@cache
def recruit_names(role: Role) -> tuple[str, ...]:
    """More than a clan's living and remembered dead can use up. None is in the computer's clans."""
    names = map("".join, product(_STARTS.split(), _ENDS.get(role, _MEN).split()))
    stock = {name for each in Role for name in names_for(each)}
    return tuple(name for name in names if name not in stock)


class Fame(NamedTuple):
    needed: int
    nicknames: tuple[str, ...]
    """No two of the living have the same."""
    citation: str
    """It follows "has"."""


FAMES = {
    "revenge": Fame(1, ("the Avenger", "Long-Memory", "the Unforgiving"), "avenged a friend {times}"),
    "giant": Fame(1, ("Hero-Toppler", "the Upstart", "the Cheeky"), "felled a hero {times}"),
    "kill": Fame(
        1, ("Beast-Bane", "the Provider", "Last-Blow", "the Butcher"), "finished off a beast {times}"
    ),
    "corpse": Fame(1, ("Wrong-Dung",), "killed a patient {times}"),
    "cure": Fame(2, ("Right-Dung",), "cured {count} patients"),
    "totem": Fame(3, ("Twinkle-Toes",), "danced up {count} totems"),
    "bout": Fame(2, ("Heavy-Hand", "the Thumper", "the Rude"), "won {count} fights hand to hand"),
    "missile": Fame(2, ("Dead-Eye", "Long-Arm", "Skull-Denter"), "felled {count} foes from afar"),
    "bounce": Fame(2, ("Rubber-Bones", "the Bouncy"), "landed feet first after {count} falls"),
    "flight": Fame(2, ("the Brisk", "Back-Soon"), "run away from {count} fights"),
    "hit": Fame(6, ("the Tenderiser", "Hide-Bruiser"), "landed {count} hits on the wildlife"),
    "miss": Fame(8, ("Bush-Bane", "Wide-Shot", "the Hopeful"), "missed with {count} throws"),
    "game": Fame(10, ("the Elder", "Not-Dead-Yet", "the Leathery"), "come home from {count} outings"),
}
"""By deed, the greatest first."""

MISHAP, POULTICE, STRANGERS = "(mishap)", "(poultice)", "(strangers)"
"""Foes that are neither a beast nor a clan that is remembered."""
CLAN_KEY = "clan-"
"""The start of every lasting clan's key."""
_FOES = {MISHAP: "accident", POULTICE: "wrong dung"} | {each.colour: each.name for each in CLANS}


def foe_name(foe: str) -> str:
    """For anything but a person's clan that still exists."""
    if foe == STRANGERS or foe.startswith(CLAN_KEY):
        return "a vanished clan"
    return _FOES.get(foe) or f"the {foe.replace('-', ' ')}"


def citation(deed: str, count: int) -> str:
    """Such as "cured 3 patients"."""
    return FAMES[deed].citation.format(
        count=count, times={1: "once", 2: "twice"}.get(count, f"{count} times")
    )


def caption(owner: str, games: int) -> str:
    return f"{owner}'s clan · {counted(games, 'game')}" if games else f"{owner}'s clan"


def epitaph(killer: str) -> str:
    return f"by {killer}"
