"""A title and a blurb for a table that nobody wrote."""

from collections import Counter
from random import Random

from msgspec.structs import replace

from cavegame.games.caveman.rules.scenario import CavemanScenario, Hold, Hunt, Raid
from cavegame.narration.words import listed

OWN_TITLE = "A Table of Your Own"
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
_HUNTS = ("Supper {where}", "A Hunt {where}", "Tracks {where}", "Big Feet {where}")
_WARS = ("Words {where}", "A Feud {where}", "Trouble {where}", "No Room {where}")
_RAIDS = ("A Raid {where}", "Visitors {where}")
_HUNGER = (
    "The children have started looking at the dog.",
    "It has been berries for nine days.",
    "The shaman dreamed of meat, and would not stop talking about it.",
    "The fire is lit, so it is too late to back out.",
    "Somebody promised a feast.",
)
_GRUDGES = (
    "Somebody grunted at somebody's mother.",
    "A borrowed rock was never given back.",
    "Each side says that it invented fire.",
    "Nobody remembers how it began, which was this morning.",
    "There has been a disagreement about art.",
)


def billed(scenario: CavemanScenario, where: str, luck: Random) -> CavemanScenario:
    """The scenario with a title for its landscape, and a blurb that says what is on the table."""
    objective = scenario.objective
    titles = _HUNTS if isinstance(objective, Hunt) else _RAIDS if isinstance(objective, Raid) else _WARS
    cause = luck.choice(_HUNGER if isinstance(objective, Hunt) else _GRUDGES)
    return replace(scenario, title=luck.choice(titles).format(where=where), blurb=f"{cause} {task(scenario)}")


def task(scenario: CavemanScenario) -> str:
    """What is to be done, and which beasts are about."""
    counts = Counter(scenario.bestiary[lair.kind].name for lair in scenario.beasts)
    beasts = listed(_some(name, count) for name, count in counts.items()) if counts else ""
    match scenario.objective:
        case Hunt(kills) if kills == len(scenario.beasts):
            return f"Kill {beasts}."
        case Hunt(kills):
            return f"You have found {beasts}. Kill {_NUMBERS[kills]}."
        case Raid(place):
            aim = f"The raiders want the {place}."
        case Hold(place):
            aim = f"Hold the {place}."
        case _:
            aim = "Make the others run away."
    return f"{aim} Mind {beasts}." if counts else aim


def _some(name: str, count: int) -> str:
    if count == 1:
        return f"the {name}"
    return f"{_NUMBERS[count]} {name}{'' if name.endswith(('s', 'buffalo')) else 's'}"
