"""Words for a battle that nobody wrote, and for the changes that a host can make to it."""

from cavegame.games.steven.rules.scenario import Look, StevensScenario
from cavegame.narration.options import Option
from cavegame.narration.words import counted

LANDSCAPE, ARMY, OWN_TITLE = "Choose the landscape", "Change the {army}", "A Battle of Your Own"
SCENERY, SOLDIERS, NO_MEN = "Scenery", "Soldiers", "Each army needs one soldier at least."
TROOPS = {"foot": "{one} on foot", "horse": "{one} rider"}
ARMIES: dict[Look, str] = {
    "guards": "Redcoats",
    "romans": "Romans",
    "britons": "Britons",
    "french": "Bluecoats",
}
"""From the name that suits only red plastic to the one that suits only blue."""
PLACES = {
    "kitchen": Option("kitchen", "The Kitchen", "☕", "Mugs and cookery books."),
    "toy-box": Option("toy-box", "The Toy Box", "🧱", "Bricks, and a tree or two."),
    "bookshelf": Option("bookshelf", "The Bookshelf", "📚", "Books, and more books."),
    "woods": Option("woods", "The Toy Woods", "🌳", "Trees to hide behind."),
}
_CAUSES = (
    "Someone took the last biscuit.",
    "It is raining, so the war is indoors.",
    "Both armies say that they were here first.",
    "The cat has gone out. It is safe to fight.",
)


def title(place: str) -> str:
    return f"The Battle of {PLACES[place].label.replace('The', 'the')}"


def blurbs(battle: StevensScenario) -> list[str]:
    goal = "every enemy" if battle.house_rules.last_man else "half of the other army"
    return [f"{cause} Knock over {goal} to win." for cause in _CAUSES]


def own_blurb(battle: StevensScenario) -> str:
    first, second = (f"{army.name}, {len(army.foot) + len(army.horse)} strong" for army in battle.armies)
    return f"The {first}, meet the {second}."


def men(troop: str, count: int) -> Option:
    label = f"{count or 'nobody'} on foot" if troop == "foot" else counted(count, "rider")
    return Option(f"{troop} {count}", label.capitalize())


def uniform(look: Look) -> Option:
    return Option(look, f"Make them {ARMIES[look]}")
