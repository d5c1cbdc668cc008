"""The changes that a host can make to the table, in words."""

from cavegame.games.caveman.rules.pieces import Ground, Nature, Role, Species
from cavegame.narration.options import Option
from cavegame.narration.words import counted

LANDSCAPE, ADD_BEAST, REMOVE_BEAST = "Choose the landscape", "Add a beast", "Remove a beast"
KILLS, PARTY = "Change how many must be killed", "Change the {clan} party"
SCENERY, BEASTS, FIGURES = "Scenery", "Beasts", "Figures"
FIGURE, NEW_CLAN = "{clan} {role}", "New clan"
NO_QUARRY = "One clan alone needs a beast to hunt. Add a beast or another clan first."
NO_GROWN_UP = "A clan needs one grown-up at least."
NO_CLAN = "Only the last clan can leave the table, and one must stay."
LANDMARKS = {
    Ground.TREES: "wood",
    Ground.BOULDERS: "boulders",
    Ground.ROUGH: "scrub",
    Ground.LOW_CRAG: "ledge",
    Ground.HIGH_CRAG: "peak",
    Ground.WATER: "pool",
    Ground.CAVE: "cave",
    Ground.FIRE: "fire",
    Ground.CARCASS: "carcass",
}
_ORDINALS = (
    "second third fourth fifth sixth seventh eighth ninth tenth "
    "eleventh twelfth thirteenth fourteenth fifteenth sixteenth"
)
_TEMPERS = {Nature.GRAZER: "Eats grass.", Nature.CHARGER: "Has a temper.", Nature.CARNIVORE: "Eats people."}
_PLURALS = {Role.WOMAN: "women", Role.CHILD: "children"}


def landscape(key: str, label: str, emoji: str, features: list[str]) -> Option:
    return Option(key, label, emoji, f"{', '.join(features).capitalize()}. Pick it again for new ground.")


def beast(kind: str, species: Species) -> Option:
    hint = f"{counted(species.hits, 'hit')} to kill. {_TEMPERS[species.nature]}"
    return Option(kind, species.name.capitalize(), hint=hint)


def kills(count: int) -> Option:
    return Option(str(count), f"Kill {counted(count, 'beast')} to win")


def figures(role: Role, count: int) -> Option:
    label = f"{count or 'no'} {_PLURALS[role]}" if count != 1 and role in _PLURALS else counted(count, role)
    return Option(f"{role} {count}", label.capitalize())


def specialist(role: str, *, comes: bool) -> Option:
    return Option(f"{role} {comes:d}", f"Bring the {role}" if comes else f"Leave the {role} at home")


def landmark_names(kind: Ground) -> list[str]:
    """Enough for a table that has nothing else."""
    return [LANDMARKS[kind], *(f"{nth} {LANDMARKS[kind]}" for nth in _ORDINALS.split())]


def says_where(name: str) -> bool:
    """Whether a landmark's name would be untrue if it were moved."""
    return name.casefold().startswith(("north", "south", "east", "west"))
