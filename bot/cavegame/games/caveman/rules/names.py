"""The names of the sides and the figures, and the pictographs that a clan can paint."""

from collections.abc import Sequence
from typing import NamedTuple

from cavegame.games.caveman.rules.pieces import Role, Temperament
from cavegame.rules.ruleset import Side


class Colours(NamedTuple):
    """What tells one clan from another."""

    name: str
    colour: str
    emoji: str
    temperament: Temperament


CLANS = (
    Colours("Red", "red", "🔴", Temperament.FIERCE),
    Colours("Ash", "grey", "⚪", Temperament.GLOOMY),
    Colours("Sun", "yellow", "🟡", Temperament.SMUG),
    Colours("River", "blue", "🔵", Temperament.BAFFLED),
)
BEASTS_SIDE = Side("Beasts", "🐾", 0)
PICTOGRAPHS = {
    "mammoth": "🦣",
    "moon": "🌙",
    "sun": "🌞",
    "fish": "🐟",
    "fire": "🔥",
    "bone": "🦴",
    "foot": "👣",
    "spiral": "🌀",
    "lightning": "⚡",
    "mushroom": "🍄",
}
"""The first is the default."""

_MEN = (
    "Grok Twang Mumbo Ug Og Thud Bonk Krag Dug Zog Lump Gronk Nub Burp Kevin "
    "Thok Ping Hoodoo Mog Gug Clod Drab Snork Glum Wug Oaf Murk Slog Grunk Nigel "
    "Brag Zip Wobba Tog Bok Chunk Yub Flint Gob Honk Rok Smug Blot Durg Colin "
    "Hulg Doink Umm Dob Erk Plop Wot Huh Blub Sog Drip Gulp Munk Bog Keith"
)
_WOMEN = (
    "Oona Ayla Grizza Bruna Ugga Hilg Tuva Mooma Sniv Orla Drusa Nagga Urga Brenda "
    "Loa Zuzu Goona Hagga Ina Yarra Sheila Wooma Eeka Brook Olba Minna Splosha Doris"
)
_NAMES = {
    Role.DOG: "Woof Fang Grr Bones Yip Gnash Wag Fleas".split(),  # noqa: SIM905
    Role.CHILD: "Pip Nit Wah Squib Tot Bub Mite Snot".split(),  # noqa: SIM905
    Role.WOMAN: _WOMEN.split(),
    Role.LUG: _MEN.split(),
}


def names_for(role: Role) -> Sequence[str]:
    """A stock of names that the four clans share out."""
    return _NAMES.get(Role.WOMAN if role is Role.HEALER else role, _NAMES[Role.LUG])
